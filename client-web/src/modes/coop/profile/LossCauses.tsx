import type { JSX } from "preact";
import type { Losses } from "../../../generated/protocol";
import { soloRecordWords } from "./words";

/** There must be at least one loss. */
export function LossCauses({ losses }: { losses: Losses }): JSX.Element {
  const words = soloRecordWords.value;
  const total = Object.values(losses).reduce((sum, count) => sum + count);
  const causes = (Object.keys(words.causes) as (keyof Losses)[]).filter(
    (cause) => cause !== "unknown" || losses.unknown > 0,
  );
  return (
    <>
      <h3>{words.losses}</h3>
      <ul class="card loss-causes">
        {causes.map((cause) => {
          const [name, meaning] = words.causes[cause];
          const share = `${Math.round((100 * losses[cause]) / total)}%`;
          return (
            <li key={cause}>
              <span>
                <b>{name}</b> <small>{meaning}</small>
              </span>
              <span>
                <b>{losses[cause]}</b> <small>{share}</small>
              </span>
              <span class="progress" style={{ "--share": share }} />
            </li>
          );
        })}
      </ul>
    </>
  );
}
