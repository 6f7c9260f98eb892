// A page with nothing but a board, whose props the tests set and whose output they read.
import { render } from "preact";
import { applyTheme, prefs } from "../../src/base/prefs";
import { loadWords } from "../../src/base/words/define";
import { Board } from "../../src/ui/board/Board";
import { MiniBoard } from "../../src/ui/board/MiniBoard";
import { PrefsDialog } from "../../src/ui/prefs/PrefsDialog";
import "../../src/ui/styles/index.css";

const root = document.body.appendChild(document.createElement("main"));
// An awkward corner, as a real page's layout gives.
root.style.cssText = "position: fixed; inset: 100.3px 8.6px 8px";

let props = {};
const fixture = {
  prefs,
  moves: [],
  wasted: [],
  pings: [],
  pointer: null,
  pressing: false,
  restarts: 0,
  /** Changes some of the board's props. `owners` and `names` come as entries. */
  show({ owners, names, ...rest }) {
    props = { ...props, ...rest };
    if (owners) props.owners = new Map(owners);
    if (names) props.names = new Map(names);
    render(
      <Board
        gameId="first"
        interactive
        seat={0}
        onMove={({ op, r, c, wasted }) =>
          fixture[wasted ? "wasted" : "moves"].push(`${op} ${r},${c}`)
        }
        onPing={({ r, c }) => fixture.pings.push(`${r},${c}`)}
        onPointer={(pointer) => Object.assign(fixture, { pointer })}
        onPressing={(pressing) => Object.assign(fixture, { pressing })}
        onRestart={() => fixture.restarts++}
        {...props}
      />,
      root,
    );
  },
  showMini: (cells) => render(<MiniBoard cells={cells} label="A rival's board" />, root),
  openPrefs() {
    const host = document.body.appendChild(document.createElement("div"));
    render(<PrefsDialog onClose={() => render(null, host)} />, host);
  },
};

applyTheme();
await loadWords();
Object.assign(window, { fixture });
