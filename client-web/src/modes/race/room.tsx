import { announce } from "../../base/announce";
import { preciseTime } from "../../base/format";
import { t } from "../../base/words";
import type { ServerEvent } from "../../generated/protocol";
import { SeatProgress } from "../../minesweeper/SeatProgress";
import { TeamBadge, teamName } from "../../room/lazy/teams/SideBadge";
import { isTeam, sideAt } from "../../room/lazy/teams/sides";
import { TeamPicker } from "../../room/lazy/teams/TeamPicker";
import type { RoomParts } from "../../room/mode";
import { isSmallRoom } from "../../room/narrate";
import type { RoomStore } from "../../room/store";
import type { RoomState } from "../../session/state";
import { RaceStage } from "./RaceStage";
import { FollowButton, RacerFacts } from "./racers";
import { verdictOf } from "./results";
import { raceWords } from "./words";
import "./race.css";

export const raceRoom: RoomParts = {
  Stage: ({ store, game }) =>
    game.race && <RaceStage key={game.id} store={store} game={game} race={game.race} />,
  lineup(store) {
    const teams = store.state.room?.settings.race?.teams;
    return teams ? <TeamPicker store={store} count={teams} /> : null;
  },
  showsCountdown: () => true,
  rosterLines: (store, game) =>
    (game.race?.racers ?? []).map((racer) => ({
      seat: racer.seat,
      progress: (
        <SeatProgress game={game} seat={racer.seat} opened={racer.opened}>
          <RacerFacts game={game} racer={racer} />
          {isTeam(racer) && (
            <span class="facts" role="img" aria-label={teamName(racer.team)}>
              <TeamBadge team={racer.team} />
            </span>
          )}
        </SeatProgress>
      ),
      action: <FollowButton store={store} seat={racer.seat} />,
    })),
  chatNote({ state: { game, seat } }) {
    const own = game?.phase === "over" ? undefined : sideAt(game?.race?.racers ?? [], seat);
    return own && isTeam(own) && !own.outcome ? raceWords.value.teamChat : undefined;
  },
  narrate: narrateRace,
};

function narrateRace(store: RoomStore, event: ServerEvent, before: RoomState): void {
  const words = raceWords.value;
  switch (event.ev) {
    case "game": {
      const own = sideAt(event.game.race?.racers ?? [], before.seat);
      if (own && isTeam(own) && event.game.phase === "countdown") announce(teamName(own.team));
      break;
    }
    case "cells": {
      const own = event.lives ? sideAt(before.game?.race?.racers ?? [], before.seat) : undefined;
      if (own?.seats.includes(event.by)) announce(t.value.room.livesLeft(event.lives ?? 0));
      break;
    }
    case "finished":
      if (isSmallRoom(before) || event.seat === before.seat) {
        announce(`${store.nameOf(event.seat)}: ${words.outcomes[event.outcome]}`);
      }
      if (event.closes_at_ms !== null && before.game?.race?.closes_at_ms === null) {
        announce(words.closesIn(Math.round((event.closes_at_ms - event.ms) / 1000)));
      }
      break;
    case "over":
      announce(`${verdictOf(event, before.seat)} ${preciseTime(event.ms)}`);
      break;
  }
}
