import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { enterNewRoom } from "../app/rooms";
import type { SettingsRequest } from "../generated/protocol";
import { t } from "../i18n";
import { ActionForm, Check, Choices } from "../ui/forms";
import { type KnownBoard, safeStart } from "./layout";
import { replayWords } from "./words";

const WAYS = {
  solo: { mode: "coop" },
  assisted: { mode: "coop", assisted: true },
  together: { mode: "coop", lives: 3 },
  race: { mode: "race" },
} satisfies Record<string, SettingsRequest>;

type Way = keyof typeof WAYS;

interface BoardFormProps {
  /** Called when the form is sent. */
  board(): Promise<KnownBoard>;
  children?: ComponentChildren;
}

/** Asks how to play a board whose mines are known, and makes its room. */
export function BoardForm({ board, children }: BoardFormProps): JSX.Element {
  const [way, setWay] = useState<Way>("solo");
  const [wantsStart, setWantsStart] = useState(true);
  const words = replayWords.value;
  const hasStart = wantsStart || way === "race";
  const play = async (): Promise<void> => {
    const chosen = await board();
    const start = hasStart ? (chosen.start ?? safeStart(chosen)) : undefined;
    await enterNewRoom({ ...chosen, ...WAYS[way], start });
  };
  return (
    <ActionForm label={words.go} action={play}>
      {children}
      <Choices<Way>
        label={t.value.home.way}
        value={way}
        options={(Object.keys(WAYS) as Way[]).map((value) => ({ value, ...words.ways[value] }))}
        onChange={setWay}
      />
      {way !== "race" && (
        <Check
          label={words.openStart}
          hint={words.openStartHint}
          value={wantsStart}
          onChange={setWantsStart}
        />
      )}
      <p class="hint">{words.unranked}</p>
    </ActionForm>
  );
}
