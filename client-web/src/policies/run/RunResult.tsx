import type { JSX } from "preact";
import { clockTime, preciseTime } from "../../base/format";
import { t } from "../../base/words";
import type { RunView } from "../../generated/protocol";
import { isAlone, openDialog } from "../../room/actions";
import type { RoomProps } from "../../room/store";
import { isHost } from "../../session/state";
import { Icon } from "../../ui/Icon";
import { runWords } from "./words";

/** After each stage, where the run stands. After the last, its summary. */
export function RunResult({ store }: RoomProps): JSX.Element | null {
  const run = store.state.game?.run;
  if (!run) return null;
  const words = runWords.value;
  const time = clockTime(Math.round(run.ms / 1000));
  const note = !run.ranked ? words.unranked : !run.timed && words.untimed;
  if (run.over) {
    return (
      <section class="run-summary">
        <h3>{run.cleared === run.stages ? words.complete : words.over}</h3>
        <p>
          {words.total(run.cleared, time)} {note}
        </p>
        <Tables store={store} run={run} />
        <a href="leaderboards?board=runs">{t.value.common.leaderboards}</a>
      </section>
    );
  }
  const last = run.played.at(-1);
  const wonLife = last?.result === "won" && run.lives > (store.state.game?.max_lives ?? 0);
  const canStartOver = isHost(store.state) && (store.state.room?.settings.stage ?? 1) > 1;
  const startOver = openDialog(store, {
    ...words.confirmStartOver,
    onConfirm: () => {
      store.send({ op: "end_run" });
      store.send({ op: "start" });
    },
  });
  return (
    <details class="run-summary">
      <summary>
        {wonLife && `${words.flawless} `}
        {t.value.room.livesLeft(run.lives)} · {time}
      </summary>
      <p class="hint">
        {words.canLeave} {note}
      </p>
      <Tables store={store} run={run} />
      {canStartOver && (
        <button type="button" class="button small" onClick={startOver}>
          {words.confirmStartOver.verb}
        </button>
      )}
    </details>
  );
}

function Tables({ store, run }: RoomProps & { run: RunView }): JSX.Element {
  const words = runWords.value;
  const headings = (texts: string[]): JSX.Element => (
    <thead>
      <tr>
        {texts.map((text) => (
          <th key={text}>{text}</th>
        ))}
      </tr>
    </thead>
  );
  return (
    <>
      <table>
        {headings(words.partColumns)}
        <tbody>
          {run.parts.map(({ player, seat, opened, flags, mines_hit }) => (
            <tr key={player}>
              <th scope="row">
                <bdi>{store.nameOf(seat)}</bdi>
              </th>
              <td>{opened}</td>
              <td>{flags}</td>
              <td>{mines_hit}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <table>
        {headings(words.stageColumns)}
        <tbody>
          {run.played.map(({ stage, game, rows, cols, difficulty, result, ms, lives_lost }) => (
            <tr key={game}>
              <th scope="row">
                {stage}{" "}
                <Icon
                  name={result === "won" ? "check" : "close"}
                  label={t.value.room.results[result]}
                />{" "}
                <small>
                  {cols}×{rows} {t.value.settings.difficulties[difficulty]}
                </small>
              </th>
              <td>{lives_lost + Number(result === "aborted")}</td>
              <td>
                <a href={`g/${game}`} target={isAlone(store) ? undefined : "_blank"}>
                  {preciseTime(ms)}
                </a>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
