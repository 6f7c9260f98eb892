import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeatView, Team } from "../../../generated/protocol";
import { isHost } from "../../../session/state";
import { Dialog } from "../../../ui/Dialog";
import { SeatBadge } from "../../../ui/SeatBadge";
import { AddBotButton } from "../../AddBotButton";
import type { RoomProps } from "../../store";
import { sideColour, TeamBadge, teamName } from "./SideBadge";
import { teamWords } from "./words";

/** The teams of the next game. Players join one, and the host can move anyone. */
export function TeamPicker({ store, count }: RoomProps & { count: number }): JSX.Element {
  const { room, seat, superseded } = store.state;
  const [moving, setMoving] = useState<SeatView | null>(null);
  const words = teamWords.value;
  const host = isHost(store.state);
  const teams = Array.from({ length: count }, (_, team) => team);
  const present = room?.seats.filter(({ seated, online }) => seated && online) ?? [];
  const own = superseded ? undefined : present.find((one) => one.seat === seat);
  const isShort = present.length < teams.length;
  const membersOf = (team?: Team): JSX.Element => (
    <ul>
      {present
        .filter((one) => one.team === team)
        .map((one) => {
          const name = (
            <>
              <SeatBadge seat={one.seat} />
              <bdi>{store.nameOf(one.seat)}</bdi>
            </>
          );
          return (
            <li key={one.seat}>
              {host ? (
                <button type="button" title={words.moveToTeam} onClick={() => setMoving(one)}>
                  {name}
                </button>
              ) : (
                name
              )}
            </li>
          );
        })}
    </ul>
  );
  const deal = (balanced: boolean) => () => store.send({ op: "shuffle_teams", balanced });
  const move = (team: Team) => () => {
    store.send({ op: "team", team, player: moving?.player });
    setMoving(null);
  };

  return (
    <div class="team-picker">
      <div class="team-list">
        {teams.map((team) => (
          <section key={team} class="team" style={sideColour({ seat: 0, team })}>
            <div class="row">
              <h3 class="row grow">
                <TeamBadge team={team} />
                {teamName(team)}
              </h3>
              {own && (
                <button
                  type="button"
                  class={own.team === team ? "button small" : "button small primary"}
                  aria-label={`${own.team === team ? words.leaveTeam : words.joinTeam}: ${teamName(team)}`}
                  onClick={() => store.send({ op: "team", team: own.team === team ? null : team })}
                >
                  {own.team === team ? words.leaveTeam : words.joinTeam}
                </button>
              )}
            </div>
            {membersOf(team)}
          </section>
        ))}
      </div>
      {present.some(({ team }) => team === undefined) && (
        <section class="team undecided">
          <p class="hint">{words.undecided}</p>
          {membersOf(undefined)}
        </section>
      )}
      {isShort && <p class="hint">{words.tooFewForTeams(teams.length)}</p>}
      {host && (
        <div class="row wrap">
          <button type="button" class="button" onClick={deal(false)}>
            {words.shuffle}
          </button>
          <button type="button" class="button" title={words.balanceHint} onClick={deal(true)}>
            {words.balance}
          </button>
          <AddBotButton store={store} />
        </div>
      )}
      {moving && (
        <Dialog title={words.teamOf(store.nameOf(moving.seat))} onClose={() => setMoving(null)}>
          {teams.map((team) => (
            <button key={team} type="button" class="button" onClick={move(team)}>
              <TeamBadge team={team} />
              {teamName(team)}
            </button>
          ))}
        </Dialog>
      )}
    </div>
  );
}
