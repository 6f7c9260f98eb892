// Fills a server with an evening's play, all of it through the API.
import type { Server } from "../e2e/harness/server";
import type { ClubInvite, NewPlayer, NewRoom } from "../src/generated/protocol";
import { Actor } from "./actor";

const NAMES = "Brave Falcon,Calm Otter,Swift Lynx,Quiet Heron,Lucky Panda,Bright Fox".split(",");

export interface Scene {
  /** Whom the pages are shown to. */
  viewer: NewPlayer;
  club: string;
  /** An Expert game that three are in the middle of. */
  coop: NewRoom;
  /** Those three but for the viewer. */
  teammates: Actor[];
  /** A tournament that is over. */
  tournament: NewRoom;
  /** The viewer's won solo game. */
  game: string;
  challenge: string;
  /** A friend's game against that challenge's ghost. */
  attempt: string;
}

export async function stage(server: Server): Promise<Scene> {
  const players: NewPlayer[] = await Promise.all(NAMES.map((name) => server.player(name)));
  const [viewer, friend] = players as [NewPlayer, NewPlayer];
  const club: ClubInvite = await server.api("clubs", { name: "Friday Sappers" }, viewer.token);
  for (const { token } of players.slice(1)) {
    await server.api(`clubs/${club.id}/members`, { invite: club.invite }, token);
  }
  const clubRoom = (settings: object, { token }: NewPlayer): Promise<NewRoom> =>
    server.api(`clubs/${club.id}/rooms`, { settings }, token);
  const gather = async (room: NewRoom, count: number): Promise<Actor[]> => {
    const actors: Actor[] = [];
    for (const one of players.slice(0, count)) actors.push(await Actor.join(server, room.id, one));
    return actors;
  };
  // Each has a pace of their own, slow enough for the times to pass as a person's.
  const paceOf = (nth: number): { pauseMs: number } => ({
    pauseMs: 300 + ((nth * 5 + 1) % 6) * 70,
  });

  const playAlone = async (room: string, nth: number): Promise<string> => {
    const actor = await Actor.join(server, room, players[nth] ?? viewer);
    await actor.send({ op: "start" });
    await actor.solve(paceOf(nth));
    actor.leave();
    return actor.game;
  };
  const [game = ""] = await Promise.all(
    players.map(async (player, nth) => {
      const daily = await server.api("daily/attempts", { level: "beginner" }, player.token);
      await playAlone(daily.room, nth);
      return playAlone((await server.room(player, { mode: "coop", no_guess: true })).id, nth);
    }),
  );
  const challenge = (await server.api(`games/${game}/challenge`, {}, viewer.token)).id;
  const taken = await server.api(`challenges/${challenge}/attempts`, {}, friend.token);
  const attempt = await playAlone(taken.room, 1);

  const plan = { name: "Friday night", rounds: [{}, {}] };
  const tournament = await clubRoom({ mode: "race", no_guess: true, tournament: plan }, viewer);
  const racers = await gather(tournament, players.length);
  for (const _ of plan.rounds) {
    await racers[0]?.send({ op: "start" });
    await Promise.all(racers.map((racer, nth) => racer.solve(paceOf(nth))));
    for (const racer of racers) await racer.send();
  }
  const next = { ...plan, name: "Next Friday", starts_at_ms: Date.now() + 6 * 86_400_000 };
  await clubRoom({ mode: "race", tournament: next }, friend);

  const settings = { mode: "coop", level: "expert", no_guess: true, lives: 3, public: true };
  const coop: NewRoom = await server.room(viewer, { ...settings, name: "Lunch break" });
  const team = await gather(coop, 3);
  await team[0]?.send({ op: "start" });
  for (const [nth, actor] of team.entries()) {
    await actor.send();
    await actor.solve({ share: 0.25 + 0.15 * nth, flags: true });
  }
  await team[1]?.send({ op: "chat", text: "I'll take the bottom edge" });
  await team[2]?.send({ op: "chat", text: "No guessing, please" });
  team[0]?.leave();
  return {
    viewer,
    club: club.id,
    coop,
    teammates: team.slice(1),
    tournament,
    game,
    challenge,
    attempt,
  };
}

/** A quick race that the viewer is in the middle of. */
export async function stageQuickRace(server: Server, viewer: NewPlayer): Promise<string> {
  const rivals: NewPlayer[] = [await server.player("Bold Wren"), await server.player("Keen Hare")];
  const { room } = await server.api("quick-races", { level: "expert" }, viewer.token);
  const racers = await Promise.all([viewer, ...rivals].map((one) => Actor.join(server, room, one)));
  await Promise.all(racers.map((racer, nth) => racer.solve({ share: 0.3 + 0.1 * nth })));
  racers[0]?.leave();
  return room;
}
