import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { replaceQuery } from "../../base/router";
import { t } from "../../base/words";
import type { Champions, ClubId, Level } from "../../generated/protocol";
import { Table } from "../../records/Table";
import { LevelTabs } from "../../records/tabs";
import { useLevelFilter } from "../../records/useFilter";
import { recordWords } from "../../records/words";
import { EmbedButton } from "../../ui/embed/EmbedButton";
import { FetchStatus } from "../../ui/FetchStatus";
import { Icon, type IconName } from "../../ui/Icon";
import { PlayerLink } from "../../ui/PlayerLink";
import { useFetch } from "../../ui/useFetch";
import { askedMonth, LeagueRows, useLeague } from "./LeagueTable";
import { monthName, Part, useFirstRows } from "./parts";
import { clubWords } from "./words";

function monthsAfter(month: string, months: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + months);
  return date.toISOString().slice(0, 7);
}

function showMonth(month: string): void {
  const params = new URLSearchParams(location.search);
  params.set("month", month);
  replaceQuery(params);
}

export function League({ club, isPublic }: { club: ClubId; isPublic: boolean }): JSX.Element {
  const [level, setLevel] = useLevelFilter("daily-level");
  const asked = askedMonth();
  const fetched = useLeague({ club, level, month: asked });
  // The buttons stay, and keep the focus, while the next table loads.
  const latest = useRef(fetched.pages.value?.[0]);
  latest.current = fetched.pages.value?.[0] ?? latest.current;
  const league = latest.current;
  const month = asked ?? league?.month;
  const words = clubWords.value;
  return (
    <>
      <section class="stack">
        <div class="row spread wrap">
          {league && month && (
            <div class="row">
              <Step
                icon="back"
                label={words.earlier}
                to={month > league.first_month && monthsAfter(month, -1)}
              />
              <h2 aria-live="polite">
                {monthName(month)}{" "}
                {league.month === month && league.closed && (
                  <small class="hint">{words.final}</small>
                )}
              </h2>
              <Step
                icon="forward"
                label={words.later}
                to={month < league.this_month && monthsAfter(month, 1)}
              />
            </div>
          )}
          <LevelTabs value={level} onChange={setLevel} />
        </div>
        <LeagueRows {...fetched} />
        {isPublic && (
          <div class="row">
            <EmbedButton />
          </div>
        )}
      </section>
      <ChampionList club={club} level={level} />
    </>
  );
}

function Step(props: { icon: IconName; label: string; to: string | false }): JSX.Element {
  const { icon, label, to } = props;
  return (
    <button
      type="button"
      class="button quiet square month-step"
      aria-label={label}
      aria-disabled={!to}
      onClick={() => to && showMonth(to)}
    >
      <Icon name={icon} />
    </button>
  );
}

function ChampionList({ club, level }: { club: ClubId; level: Level }): JSX.Element {
  const fetched = useFetch<Champions>(`clubs/${club}/champions`);
  const champions = fetched.value?.champions.filter((one) => one.level === level) ?? [];
  const [shown, more] = useFirstRows(champions);
  const words = clubWords.value;
  return (
    <Part title={`${words.champions} · ${t.value.settings.levels[level]}`}>
      {shown.length > 0 && (
        <Table headings={[recordWords.value.player, words.month, words.points]}>
          {shown.map(({ month, player, name, points }) => (
            <tr key={month}>
              <th scope="row">
                <Icon name="crown" /> <PlayerLink id={player} name={name} />
              </th>
              <td>
                <a href={`c/${club}?show=league&level=${level}&month=${month}`}>
                  {monthName(month)}
                </a>
              </td>
              <td>{points}</td>
            </tr>
          ))}
        </Table>
      )}
      {fetched.value && shown.length === 0 && <p class="empty">{words.noChampions}</p>}
      <FetchStatus fetched={fetched} />
      {more}
    </Part>
  );
}
