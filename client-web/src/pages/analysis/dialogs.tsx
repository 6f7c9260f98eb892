// The ways to bring a position in, to start afresh and to pass one on.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { siteUrl } from "../../base/http";
import { t } from "../../base/words";
import { sizeOf } from "../../board/cells";
import type { Level } from "../../generated/protocol";
import {
  analysisPath,
  type Position,
  readPosition,
  textOf,
} from "../../minesweeper/analysis/position";
import { withFaultInWords } from "../../minesweeper/layout/faults";
import { GridField } from "../../minesweeper/layout/GridField";
import { LEVELS as SIZES } from "../../minesweeper/settings";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { ActionForm, Choices, NumberField } from "../../ui/forms";
import { covered } from "./usePosition";
import { analysisWords } from "./words";

export interface DialogProps {
  position: Position;
  /** Also closes the dialog. */
  onReplace(position: Position): void;
  onClose(): void;
}

export function PasteDialog({ onReplace, onClose }: DialogProps): JSX.Element {
  const [text, setText] = useState("");
  const words = analysisWords.value;
  const read = (): Promise<void> =>
    readPosition(new Blob([text])).then(onReplace, withFaultInWords);
  return (
    <Dialog title={words.pasteTitle} onClose={onClose}>
      <ActionForm label={words.analyse} action={read}>
        <GridField
          label={words.asText}
          hint={words.pasteHint}
          example={"5x3x3\n001HH\n002FH\n001HH"}
          value={text}
          onChange={setText}
          autofocus
        />
      </ActionForm>
    </Dialog>
  );
}

const LEVELS = (Object.keys(SIZES) as Level[]).map((level) => ({ level, ...SIZES[level] }));

export function NewDialog({ position, onReplace, onClose }: DialogProps): JSX.Element {
  const [board, setBoard] = useState({ ...sizeOf(position.cells), mines: position.mines ?? 10 });
  const { rows, cols, mines } = board;
  const words = analysisWords.value;
  const { settings } = t.value;
  const level = LEVELS.find((it) => it.rows === rows && it.cols === cols && it.mines === mines);
  const field = (key: keyof typeof board, min: number, max: number): JSX.Element => (
    <NumberField
      label={settings[key]}
      value={board[key]}
      min={min}
      max={max}
      onChange={(value) => setBoard({ ...board, [key]: value })}
    />
  );
  return (
    <Dialog title={words.newTitle} onClose={onClose}>
      <ActionForm label={words.begin} action={async () => onReplace(covered(rows, cols, mines))}>
        <Choices<string>
          class="three"
          label={settings.level}
          value={level?.level ?? ""}
          options={LEVELS.map((it) => ({ value: it.level, title: settings.levels[it.level] }))}
          onChange={(chosen) => setBoard(LEVELS.find((it) => it.level === chosen) ?? board)}
        />
        <div class="analysis-size">
          {field("cols", 2, 100)}
          {field("rows", 2, 100)}
          {field("mines", 0, rows * cols || 0)}
        </div>
      </ActionForm>
    </Dialog>
  );
}

export function ShareDialog({ position, onClose }: DialogProps): JSX.Element {
  const words = analysisWords.value;
  return (
    <Dialog title={words.shareTitle} onClose={onClose}>
      <h3>{words.link}</h3>
      <CopyField label={words.link} text={siteUrl(analysisPath(position)).href} />
      <h3>{words.asText}</h3>
      <CopyField label={words.asText} text={textOf(position)} />
    </Dialog>
  );
}
