import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/words";
import { type Draft, NEW_DRAFT } from "../../settings/draft";
import type { ModeInfo, Preset } from "../../settings/mode";
import { Dialog } from "../../ui/Dialog";
import { ActionForm, Choices } from "../../ui/forms";
import { Icon } from "../../ui/Icon";
import { showFailure } from "../../ui/Toast";
import { homeWords } from "./words";

interface MoreWaysProps {
  sources: Pick<ModeInfo, "morePresets">[];
  onClose(): void;
}

/** The ways to play that the home page has no tile for. */
export function MoreWays({ sources, onClose }: MoreWaysProps): JSX.Element | null {
  const [presets, setPresets] = useState<Preset[]>([]);
  const [way, setWay] = useState<string>();
  const [changes, setChanges] = useState<Partial<Draft>>({});
  useEffect(() => {
    Promise.all(sources.map(({ morePresets }) => morePresets?.load() ?? [])).then(
      (loaded) => setPresets(loaded.flat()),
      (error) => {
        showFailure(error);
        onClose();
      },
    );
  }, []);
  const preset = presets.find(({ id }) => id === way) ?? presets[0];
  if (!preset) return null;
  const draft = { ...NEW_DRAFT, ...preset.changes, ...changes };
  return (
    <Dialog title={homeWords.value.moreWays} onClose={onClose}>
      <ActionForm label={preset.text().go} action={() => preset.start(draft)}>
        <Choices
          class="three ways"
          label={t.value.settings.howToPlay}
          value={preset.id}
          options={presets.map(({ id, text, icon }) => ({
            ...text(),
            value: id,
            art: <Icon name={icon} />,
          }))}
          onChange={(chosen) => {
            setWay(chosen);
            setChanges({});
          }}
        />
        {preset.fields({ draft, onChange: (part) => setChanges({ ...changes, ...part }) })}
      </ActionForm>
    </Dialog>
  );
}
