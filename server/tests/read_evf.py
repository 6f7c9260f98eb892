"""Prints, as one JSON list, what ms_toollib finds when it plays each EVF file that is named."""

import json
import math
import sys

import ms_toollib

MINE = -1
EXPLODED = 15


def is_pointer_move(record: object) -> bool:
    event = record.event
    return event.is_mouse() and event.unwrap_mouse().mouse == "mv"


def finite(figure: float) -> float:
    """For a division by zero, ms_toollib gives 0 in some figures and infinity or NaN in others."""
    return figure if math.isfinite(figure) else 0


def play(path: str) -> dict[str, object]:
    video = ms_toollib.EvfVideo(path)
    video.parse()
    video.analyse()
    video.current_time = video.video_end_time + 1
    cells = [(r, c) for r in range(video.row) for c in range(video.column)]
    board = video.board
    # From the board that the clicks lead to, as the header holds only what the writer claims.
    shown = [cell for row in video.game_board for cell in row]
    is_cleared = sum(0 <= cell <= 8 for cell in shown) == len(cells) - video.mine_num
    return {
        "rows": video.row,
        "cols": video.column,
        "layout": [(r, c) for r, c in cells if board[r][c] == MINE],
        "bbbv": ms_toollib.cal_bbbv(board),
        "solved_bbbv": video.bbbv_solved,
        "result": "lost" if EXPLODED in shown else "won" if is_cleared else "aborted",
        "time_ms": video.rtime_ms,
        "pointer_moves": sum(is_pointer_move(event) for event in video.events),
        # Under the names that Minefield's `stats` has for them.
        "figures": {
            "clicks": video.cl,
            "reveals": video.left,
            "marks": video.right,
            "chords": video.double,
            "effective_clicks": video.ce,
            "bbbv_per_s": finite(video.bbbv_s),
            "efficiency": finite(video.ioe),
            "correctness": finite(video.corr),
            "throughput": finite(video.thrp),
            "estimated_ms": round(finite(video.etime) * 1000),
            "openings": video.op,
            "islands": video.isl,
        },
    }


print(json.dumps([play(path) for path in sys.argv[1:]]))
