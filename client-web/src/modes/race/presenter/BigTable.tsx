import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SideBadge, sideName } from "../../../room/lazy/teams/SideBadge";
import { isTeam, type Names, type Side } from "../../../room/lazy/teams/sides";
import { Members } from "../results";
import "./presenter.css";

const ONE_COLUMN = 10;
const A_PAGE = 24;
const PAGE_MS = 8_000;

export interface BigRow {
  side: Side;
  place: number;
  value: string;
  /** In small type, before the value. */
  note?: string;
  /** Out of the running, or about to be. */
  state?: "out" | "at-risk";
}

/** A ranking to be read across a hall. A long one turns its own pages. */
export function BigTable(props: { title: string; rows: BigRow[]; names: Names }): JSX.Element {
  const { title, rows, names } = props;
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const pages = Math.ceil(rows.length / A_PAGE);
  const page = pages > 1 ? turns % pages : 0;
  const lines =
    rows.length > ONE_COLUMN ? Math.ceil(Math.min(rows.length, A_PAGE) / 2) : rows.length;
  return (
    <section class="big-table">
      <h2>
        {title} {pages > 1 && <small>{`${page + 1} / ${pages}`}</small>}
      </h2>
      <ol style={{ "--lines": Math.max(lines, 7) }} data-columns={rows.length > ONE_COLUMN ? 2 : 1}>
        {rows
          .slice(page * A_PAGE, (page + 1) * A_PAGE)
          .map(({ side, place, value, note, state }) => (
            <li key={side.seats[0]} data-place={place} data-state={state}>
              <b class="rank">{place}</b>
              <SideBadge side={side} />
              <span class="who">
                <bdi>{sideName(side, names)}</bdi>
                {isTeam(side) && <Members side={side} names={names} />}
              </span>
              {note && <small>{note}</small>}
              <b>{value}</b>
            </li>
          ))}
      </ol>
    </section>
  );
}
