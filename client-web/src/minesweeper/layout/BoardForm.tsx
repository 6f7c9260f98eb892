import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError } from "../../base/http";
import { enterNewRoom } from "../../base/rooms";
import { t } from "../../base/words";
import type { ImportedBoard, Mode } from "../../generated/protocol";
import type { ModeInfo } from "../../settings/mode";
import { ActionForm, Check, Choices } from "../../ui/forms";
import { safeStart } from "./knownBoard";
import { layoutWords } from "./words";

interface BoardFormProps {
  modes: Record<Mode, ModeInfo>;
  /** Called when the form is sent. If it gives none, the form stays as it is. */
  board(): Promise<ImportedBoard | undefined>;
  children?: ComponentChildren;
}

/** Asks how to play a board whose mines are known, and makes its room. */
export function BoardForm({ modes, board, children }: BoardFormProps): JSX.Element | null {
  const [chosen, setChosen] = useState<string>();
  const [wantsStart, setWantsStart] = useState(true);
  const presets = Object.values(modes).flatMap((mode) => mode.layoutPresets ?? []);
  const preset = presets.find(({ id }) => id === chosen) ?? presets[0];
  if (!preset) return null;
  const words = layoutWords.value;
  const hasStart = wantsStart || preset.needsStart;
  const play = async (): Promise<void> => {
    const known = await board();
    if (!known) return;
    const start = hasStart ? safeStart(known) : undefined;
    if (!start && preset.needsStart) throw new ApiError("", words.noStart);
    await enterNewRoom({ ...known, ...preset.settings, start }, { solo: preset.isSolo });
  };
  return (
    <ActionForm label={words.go} action={play}>
      {children}
      <Choices
        label={t.value.settings.howToPlay}
        value={preset.id}
        options={presets.map(({ id, text }) => ({ value: id, ...text() }))}
        onChange={setChosen}
      />
      {!preset.needsStart && (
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
