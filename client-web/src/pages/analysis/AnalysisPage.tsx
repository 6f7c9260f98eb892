// The analysis board: a position that is pasted or clicked together, and what follows from it.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { announceNow } from "../../base/announce";
import { t } from "../../base/words";
import { type Position as Place, symbolAt, withCells } from "../../board/cells";
import type { Gesture } from "../../board/gestures";
import { describeCell } from "../../board/speech";
import { type Position, readPosition } from "../../minesweeper/analysis/position";
import { ChainNote } from "../../minesweeper/chain/ChainNote";
import { useChain } from "../../minesweeper/chain/useChain";
import { withFaultInWords } from "../../minesweeper/layout/faults";
import { Board } from "../../ui/board/Board";
import { Header } from "../../ui/Header";
import { useTitle } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { showFailure } from "../../ui/Toast";
import { NewDialog, PasteDialog, ShareDialog } from "./dialogs";
import { chanceAt, shapesOf } from "./findings";
import { MinesField } from "./MinesField";
import { symbolOfKey, type Tool, Tools } from "./Tools";
import { useAnalysis } from "./useAnalysis";
import { usePosition } from "./usePosition";
import { Verdict } from "./Verdict";
import { analysisWords } from "./words";

import "./analysis.css";

const DIALOGS = { paste: PasteDialog, fresh: NewDialog, share: ShareDialog };
const FLAGGING: readonly Gesture[] = ["rightClick", "longPress", "secondaryKey"];

const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && !!target.closest("dialog, textarea, input:not([type=radio])");

export function AnalysisPage(): JSX.Element {
  const words = analysisWords.value;
  useTitle(words.title);
  const { position, change, undo } = usePosition();
  const { cells } = position;
  const [tool, setTool] = useState<Tool>(() => (/\d/.test(cells.join()) ? "ask" : "1"));
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  // A question is about one position, and lapses with it.
  const [question, setQuestion] = useState<{ position: Position; at: Place }>();
  const asked = question?.position === position ? question.at : undefined;
  const analysed = useAnalysis(position, asked);
  const { answer, isCurrent, hasProof } = analysed;
  // A chain takes an exploded mine as known, and a crossed-out flag as open.
  const proofCells = cells.map((row) => row.replaceAll("*", "X").replaceAll("W", "0"));
  const walk = useChain(asked && hasProof ? answer?.steps : undefined, proofCells);
  const shapes = useMemo(() => (answer && isCurrent ? shapesOf(answer) : []), [answer, isCurrent]);
  const pointed = useRef<Place | null>(null);

  function put(at: Place, symbol: string): void {
    if (symbolAt(cells, at) === "") return;
    const after = withCells(cells, [[at.r, at.c, symbol]]);
    if (symbolAt(cells, at) !== symbol) change({ ...position, cells: after });
    announceNow(describeCell(t.value.board, after, at));
  }

  function pick(at: Place, gesture: Gesture): void {
    const wanted = FLAGGING.includes(gesture) ? "F" : tool;
    if (wanted !== "ask") put(at, symbolAt(cells, at) === wanted ? "." : wanted);
    else setQuestion(/[.F?]/.test(symbolAt(cells, at)) ? { position, at } : undefined);
  }

  function replace(to: Position): void {
    change(to);
    setTool(/\d/.test(to.cells.join()) ? "ask" : "1");
    setDialog(undefined);
  }

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (isTyping(event) || event.altKey) return;
      const symbol = symbolOfKey(event.key);
      if (event.ctrlKey || event.metaKey) {
        if (event.key === "z") undo?.();
      } else if (symbol && pointed.current) {
        // Otherwise the board would take 0 for its key that fits it to the window.
        event.preventDefault();
        put(pointed.current, symbol);
      }
    };
    const onPaste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text");
      if (!text || isTyping(event)) return;
      readPosition(new Blob([text]))
        .catch(withFaultInWords)
        .then(replace, showFailure);
    };
    const lifetime = new AbortController();
    addEventListener("keydown", onKey, { signal: lifetime.signal, capture: true });
    document.addEventListener("paste", onPaste, { signal: lifetime.signal });
    return () => lifetime.abort();
  });

  // The last odds stay until the next arrive, so that the board doesn't flicker with each edit.
  const odds = cells.map((row, r) =>
    [...row].map((symbol, c) =>
      answer && ".F?".includes(symbol) ? chanceAt(answer, { r, c }) : null,
    ),
  );
  const OpenDialog = dialog && DIALOGS[dialog];
  const opener = (name: keyof typeof DIALOGS): JSX.Element => (
    <button type="button" class="button small" onClick={() => setDialog(name)}>
      {words[name]}
    </button>
  );
  return (
    <div class="analysis">
      <Header>
        <h1>{words.title}</h1>
      </Header>
      <main tabIndex={-1}>
        <div class="analysis-board">
          <Board
            gameId="analysis"
            cells={cells}
            interactive={false}
            seat={null}
            odds={walk.highlights ? undefined : odds}
            highlights={walk.highlights}
            marks={walk.highlights ? undefined : shapes}
            onPick={pick}
            onPointer={(at) => {
              pointed.current = at && { r: Math.floor(at.r), c: Math.floor(at.c) };
            }}
          />
        </div>
        <div class="analysis-panel">
          <Tools tool={tool} onChange={setTool} />
          <section
            class="analysis-words"
            aria-label={words.findings}
            aria-busy={!isCurrent}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a small screen
            tabIndex={0}
          >
            {walk.highlights ? (
              <ChainNote walk={walk}>
                <IconButton
                  icon="close"
                  label={words.hideProof}
                  onClick={() => setQuestion(undefined)}
                />
              </ChainNote>
            ) : (
              <Verdict
                analysed={analysed}
                asked={asked}
                onAsk={(at) => setQuestion({ position, at })}
              />
            )}
            {!walk.highlights && (
              <p class="hint">{tool === "ask" ? words.askHint : words.editHint}</p>
            )}
          </section>
          <div class="analysis-actions">
            <MinesField
              mines={position.mines ?? answer?.mines}
              onChange={(mines) => change({ cells, mines })}
            />
            {opener("paste")}
            {opener("fresh")}
            {opener("share")}
            <button type="button" class="button small" aria-disabled={!undo} onClick={undo}>
              {words.undo}
            </button>
          </div>
        </div>
      </main>
      {OpenDialog && (
        <OpenDialog position={position} onReplace={replace} onClose={() => setDialog(undefined)} />
      )}
    </div>
  );
}
