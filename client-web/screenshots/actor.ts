// A scripted player, who has a socket and no page.
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { BINARY, type Server } from "../e2e/harness/server";
import type { ClientMessage, NewPlayer, ServerEvent } from "../src/generated/protocol";

type Cell = [r: number, c: number];

export class Actor {
  board: string[][] = [];
  game = "";
  isPlaying = false;
  #mines = 0;
  #socket: WebSocket;
  #onEcho = (): void => {};

  private constructor(socket: WebSocket) {
    this.#socket = socket;
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
  }

  static async join(server: Server, room: string, { token }: NewPlayer): Promise<Actor> {
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/api/v1/rooms/${room}/ws`);
    await new Promise((resolve) => socket.addEventListener("open", resolve));
    const actor = new Actor(socket);
    await actor.send({ op: "join", token });
    return actor;
  }

  #hear(event: ServerEvent): void {
    if (event.ev === "echo") this.#onEcho();
    if (event.ev === "over") this.isPlaying = false;
    if ((event.ev === "game" || event.ev === "sync") && event.game) {
      const { id, phase, mines, board } = event.game;
      [this.game, this.#mines, this.isPlaying] = [id, mines, phase === "playing" && !!board];
      this.board = board?.map((row) => [...row]) ?? [];
    }
    if (event.ev !== "cells" || !this.isPlaying) return;
    for (const [r, c, symbol] of event.cells) this.board[r]?.splice(c, 1, symbol);
  }

  /** Resolves once the room has acted on the messages. */
  send(...messages: ClientMessage[]): Promise<void> {
    for (const one of [...messages, { op: "echo", n: 0 }]) this.#socket.send(JSON.stringify(one));
    return new Promise((resolve) => {
      this.#onEcho = resolve;
    });
  }

  async untilPlaying(): Promise<void> {
    for (let tries = 0; !this.isPlaying; tries++) {
      if (tries === 600) throw new Error("the game didn't begin");
      await sleep(50);
    }
  }

  /** The covered cells that are certainly safe, and those that are certainly mines. */
  async certainCells(): Promise<{ safe: Cell[]; mines: Cell[] }> {
    const view = this.board.map((row) => row.join(""));
    const analysis = promisify(execFile)(BINARY, ["analyze", "-"]);
    analysis.child.stdin?.end(JSON.stringify({ mines: this.#mines, view }));
    const { p }: { p: number[][] } = JSON.parse((await analysis).stdout);
    const at = (chance: number): Cell[] =>
      this.board.flatMap((row, r) =>
        row.flatMap((cell, c): Cell[] => (cell === "." && p[r]?.[c] === chance ? [[r, c]] : [])),
      );
    return { safe: at(0), mines: at(1) };
  }

  /** Plays a no-guess board until this share of it is open, with a pause after each move. */
  async solve({ share = 1, pauseMs = 0, flags = false } = {}): Promise<void> {
    await this.untilPlaying();
    const opened = (): number => this.board.flat().filter((cell) => /\d/.test(cell)).length;
    const wanted = share * (this.board.flat().length - this.#mines);
    if (opened() === 0) await this.send({ op: "reveal", r: 4, c: 4 });
    while (this.isPlaying && opened() < wanted) {
      const { safe, mines } = await this.certainCells();
      if (flags) await this.send(...mines.map(([r, c]) => ({ op: "flag" as const, r, c })));
      for (const [r, c] of safe) {
        if (!this.isPlaying || opened() >= wanted || this.board[r]?.[c] !== ".") continue;
        await this.send({ op: "reveal", r, c });
        await sleep(pauseMs);
      }
    }
  }

  leave(): void {
    this.#socket.close();
  }
}
