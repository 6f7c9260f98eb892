import type { Theme } from "../base/prefs";

export interface Palette {
  /** Rounded keys, square bevels, or flat outlines. */
  readonly shape: "soft" | "bevelled" | "outlined";
  readonly frame: string;
  readonly open: string;
  readonly gridLine: string;
  readonly pressed: string;
  readonly covered: string;
  readonly hovered: string;
  /** A covered cell's lit edge and its shaded one. */
  readonly light: string;
  readonly shade: string;
  /** Mines, flagpoles and question marks. */
  readonly ink: string;
  readonly flag: string;
  readonly accent: string;
  /** An exploded cell, and the mine on it. */
  readonly danger: string;
  readonly onDanger: string;
  /** For 1 to 8: blue, green, red, navy, maroon, teal, black and grey, as near as reads well. */
  readonly numbers: readonly string[];
}

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  light: {
    shape: "soft",
    frame: "#d9d3c5",
    open: "#fffdf9",
    gridLine: "#ebe6da",
    pressed: "#e2ebe7",
    covered: "#a5c6c1",
    hovered: "#b9d6d1",
    light: "#c3dcd8",
    shade: "#7ba5a0",
    ink: "#1f2a30",
    flag: "#c9281e",
    accent: "#14a398",
    danger: "#d3352a",
    onDanger: "#ffffff",
    numbers: "#1a56db #187a33 #d0281f #1b2380 #801a1a #08787f #1f2a30 #6b7278".split(" "),
  },
  dark: {
    shape: "soft",
    frame: "#33414c",
    open: "#11181e",
    gridLine: "#1f2a33",
    pressed: "#22313a",
    covered: "#3f5b68",
    hovered: "#4c6c7b",
    light: "#567684",
    shade: "#2a3f49",
    ink: "#eef3f4",
    flag: "#ff8a7a",
    accent: "#4fd1c1",
    danger: "#d8402f",
    onDanger: "#ffffff",
    numbers: "#6cb0ff #62cf7c #ff7b72 #b09cff #e5a06b #4fd1c1 #eef3f4 #97a4ad".split(" "),
  },
  classic: {
    shape: "bevelled",
    frame: "#808080",
    open: "#c0c0c0",
    gridLine: "#808080",
    pressed: "#c0c0c0",
    covered: "#c0c0c0",
    hovered: "#c0c0c0",
    light: "#ffffff",
    shade: "#808080",
    ink: "#000000",
    flag: "#ff0000",
    accent: "#ffffff",
    danger: "#ff0000",
    onDanger: "#000000",
    numbers: "#0000ff #008000 #ff0000 #000080 #800000 #008080 #000000 #808080".split(" "),
  },
  // No state rests on hue alone, and the common numbers avoid pairing red with green.
  contrast: {
    shape: "outlined",
    frame: "#ffffff",
    open: "#000000",
    gridLine: "#444444",
    pressed: "#2b2b2b",
    covered: "#5e5e5e",
    hovered: "#737373",
    light: "#ffffff",
    shade: "#ffffff",
    ink: "#ffffff",
    flag: "#ffe14d",
    accent: "#6fd3ff",
    danger: "#ffab5e",
    onDanger: "#000000",
    numbers: "#6fc8ff #ffffff #ffa033 #d9a8ff #fff04d #4de8c8 #ff9ec4 #c8c8c8".split(" "),
  },
};
