"""An outside bot: it signs up, joins a room, and plays what single numbers prove.

    pip install websockets
    python server/examples/bot.py http://localhost:8080/r/ROOM [INVITE]
"""

import json
import random
import sys
import time
import urllib.request
from collections.abc import Iterator

from websockets.sync.client import connect

Board = list[list[str]]
Move = tuple[str, int, int]

SECONDS_A_MOVE = 0.2


def sign_up(site: str, invite: str | None) -> str:
    """Gives a token. A bot that wants to keep its results should store it, and use it again."""
    account = {"name": "Python example", "bot": True, "invite": invite}
    with urllib.request.urlopen(f"{site}/api/v1/players", json.dumps(account).encode()) as reply:
        return json.load(reply)["token"]


def around(board: Board, r: int, c: int) -> Iterator[tuple[int, int]]:
    for row in range(max(r - 1, 0), min(r + 2, len(board))):
        for col in range(max(c - 1, 0), min(c + 2, len(board[0]))):
            yield row, col


def choose(board: Board) -> Move | None:
    cells = [(r, c) for r, row in enumerate(board) for c in range(len(row))]
    for r, c in (cell for cell in cells if board[cell[0]][cell[1]].isdigit()):
        covered = [(y, x) for y, x in around(board, r, c) if board[y][x] in ".?"]
        missing = int(board[r][c]) - sum(board[y][x] in "FX" for y, x in around(board, r, c))
        if covered and missing in (0, len(covered)):
            return ("flag" if missing else "reveal", *covered[0])
    guesses = [(r, c) for r, c in cells if board[r][c] in ".?"]
    return ("reveal", *random.choice(guesses)) if guesses else None


def play(link: str, invite: str | None = None) -> None:
    site, room = link.split("?")[0].split("/r/")
    token = sign_up(site, invite)
    with connect(f"{site.replace('http', 'ws', 1)}/api/v1/rooms/{room}/ws") as socket:
        socket.send(json.dumps({"op": "join", "token": token}))
        board: Board = []
        seat, move_at = None, 0.0
        while True:
            if time.monotonic() >= move_at:
                move_at = time.monotonic() + SECONDS_A_MOVE
                if move := choose(board):
                    socket.send(json.dumps(dict(zip(("op", "r", "c"), move))))
            try:
                event = json.loads(socket.recv(timeout=SECONDS_A_MOVE))
            except TimeoutError:
                continue
            match event["ev"]:
                case "welcome" | "role":
                    seat = event["seat"]
                case "sync" | "game":
                    game = event["game"] or {}
                    # Once a racer is done, `boards` appears and `cells` may be other people's.
                    is_playing = game.get("phase") == "playing" and not game.get("boards")
                    board = [list(row) for row in game.get("board") or []] if is_playing else []
                case "cells" if board:
                    for r, c, symbol in event["cells"]:
                        board[r][c] = symbol
                case "finished" if event["seat"] == seat:
                    board = []
                case "over":
                    print(f"{event['result']}: {site}/g/{event['game']}", flush=True)
                    board = []
                case "error" if event["code"] == "room_not_found":
                    sys.exit(event["message"])


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or "/r/" not in sys.argv[1]:
        sys.exit(__doc__)
    play(*sys.argv[1:])
