import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatDate } from "../../base/format";
import { identity } from "../../base/identity";
import { t } from "../../base/words";
import type { ClubMember, ClubOverview, Level } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import { ReplayTime, Table } from "../../records/Table";
import { recordWords } from "../../records/words";
import { modeName } from "../../settings/describe";
import { Icon } from "../../ui/Icon";
import { PlayerLink } from "../../ui/PlayerLink";
import { Part, toldApart, useFirstRows } from "./parts";
import { Rooms, Tournaments } from "./Rooms";
import { clubWords } from "./words";

const LEVELS: Level[] = ["beginner", "intermediate", "expert"];

interface TodayProps {
  club: ClubOverview;
  modes: Modes;
}

export function Today(props: TodayProps): JSX.Element {
  return (
    <>
      <Daily club={props.club} />
      {props.club.role && <Rooms {...props} />}
      <Tournaments {...props} />
      <Bests {...props} />
    </>
  );
}

const attempts = ({ cleared, failed }: ClubMember): number => cleared.length + failed.length;

/** Who has played, with no time and no link to a game. */
function Daily({ club }: { club: ClubOverview }): JSX.Element {
  const words = clubWords.value;
  const members = useMemo(
    () => toldApart(club.members).sort((a, b) => attempts(b) - attempts(a)),
    [club.members],
  );
  const [shown, more] = useFirstRows(members);
  const own = members.find(({ id }) => id === identity.value.id);
  if (own && !shown.includes(own)) shown.push(own);
  const play = (
    <a class={own && attempts(own) === 0 ? "button primary" : "button"} href="daily">
      {words.playDaily}
    </a>
  );
  const levels = LEVELS.map((level) => t.value.settings.levels[level]);
  return (
    <Part title={words.daily} action={play}>
      <p class="muted">{words.played(members.filter(attempts).length, members.length)}</p>
      <Table class="club-daily" headings={[recordWords.value.player, ...levels]}>
        {shown.map((member) => (
          <tr key={member.id} aria-current={member === own || undefined}>
            <th scope="row">
              <PlayerLink id={member.id} name={member.name} />
            </th>
            {LEVELS.map((level) => (
              <td key={level}>
                <Mark member={member} level={level} />
              </td>
            ))}
          </tr>
        ))}
      </Table>
      {more}
    </Part>
  );
}

function Mark({ member, level }: { member: ClubMember; level: Level }): JSX.Element {
  const { marks } = clubWords.value;
  if (member.cleared.includes(level)) return <Icon name="check" label={marks.cleared} />;
  if (member.failed.includes(level)) return <Icon name="blast" label={marks.failed} />;
  return (
    <span class="muted" role="img" aria-label={marks.none}>
      –
    </span>
  );
}

function Bests({ club, modes }: TodayProps): JSX.Element {
  const [words, boards] = [clubWords.value, recordWords.value];
  return (
    <Part title={words.bests}>
      {club.bests.length === 0 ? (
        <p class="empty">{words.noBests}</p>
      ) : (
        <Table headings={[boards.player, boards.time]}>
          {club.bests.map(({ player, mode, level, no_guess, time_ms, game, ended_at_ms }) => {
            const facts = [
              modeName(modes[mode], 1),
              level && t.value.settings.levels[level],
              no_guess && boards.styles.no_guess,
              formatDate(ended_at_ms, { dateStyle: "medium" }),
            ];
            return (
              <tr key={game}>
                <th scope="row">
                  <PlayerLink {...player} />
                  <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
                </th>
                <td>
                  <ReplayTime game={game} ms={time_ms} />
                </td>
              </tr>
            );
          })}
        </Table>
      )}
    </Part>
  );
}
