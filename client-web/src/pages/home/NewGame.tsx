import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readStored, writeStored } from "../../base/storage";
import { t } from "../../base/words";
import { type Draft, LAST_CHOICE, NEW_DRAFT } from "../../settings/draft";
import type { Preset } from "../../settings/mode";
import { ActionForm, Choices } from "../../ui/forms";
import { Icon } from "../../ui/Icon";
import { homeWords } from "./words";

/**
 * A draft, with the id of the chosen preset. It is stored as it is, so its keys must not change.
 */
type Choice = Draft & { way: string };

function lastChoice(presets: Preset[]): Choice | undefined {
  const stored = readStored<Choice>(LAST_CHOICE);
  const preset = presets.find(({ id }) => id === stored?.way) ?? presets[0];
  if (!preset) return undefined;
  // A room is public, or has a name, only if the player asks for that each time.
  const unasked = { public: false, name: "" };
  return { ...NEW_DRAFT, ...stored, ...unasked, way: preset.id, mode: preset.changes.mode };
}

export function NewGame({ presets }: { presets: Preset[] }): JSX.Element | null {
  const [choice, setChoice] = useState(() => lastChoice(presets));
  const preset = presets.find(({ id }) => id === choice?.way);
  if (!choice || !preset) return null;
  const change = (part: Partial<Choice>): void => setChoice({ ...choice, ...part });

  const play = async (): Promise<void> => {
    await preset.start(choice);
    writeStored(LAST_CHOICE, choice);
  };

  return (
    <section class="card new-game" aria-label={homeWords.value.newGame}>
      <ActionForm label={preset.text().go} action={play}>
        <Choices
          class="ways"
          label={t.value.settings.howToPlay}
          value={preset.id}
          options={presets.map(({ id, text, icon }) => ({
            ...text(),
            value: id,
            art: <Icon name={icon} />,
          }))}
          onChange={(way) => change({ way, ...presets.find(({ id }) => id === way)?.changes })}
        />
        {preset.fields({ draft: choice, onChange: change })}
      </ActionForm>
    </section>
  );
}
