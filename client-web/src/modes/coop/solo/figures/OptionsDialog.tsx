import type { JSX } from "preact";
import { openDialog } from "../../../../room/actions";
import type { DialogProps } from "../../../../room/store";
import { Dialog } from "../../../../ui/Dialog";
import { Check } from "../../../../ui/forms";
import { type SoloOption, setOption, soloOptions } from "../options";
import { soloWords } from "../words";
import { figureWords } from "./words";

export function OptionsDialog({ store, onClose }: DialogProps): JSX.Element {
  const words = figureWords.value;
  const check = (option: SoloOption): JSX.Element => (
    <Check
      key={option}
      {...words.options[option]}
      value={soloOptions.value[option]}
      onChange={(isOn) => setOption(option, isOn)}
    />
  );
  return (
    <Dialog title={soloWords.value.options} onClose={onClose}>
      <h3>{words.whilePlaying}</h3>
      {(["tenths", "clicks", "share", "pace"] as const).map(check)}
      <div class="stack solo-settings">
        {check("numberKeys")}
        <button type="button" class="button" onClick={openDialog(store, "settings")}>
          {words.otherSettings}
        </button>
      </div>
    </Dialog>
  );
}
