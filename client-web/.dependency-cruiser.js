// The client's layers, lowest first. A folder of src/ imports only from the rows above its own.
const LAYERS = [
  ["generated"],
  ["base"],
  ["board"],
  ["ui"],
  ["session", "settings", "records"],
  ["room", "replay"],
  ["minesweeper"],
  ["modes"],
  ["policies", "pages"],
  ["app"],
];

const folders = (names) => `^src/(${names.join("|")})/`;

const layerRules = LAYERS.flatMap((row, index) =>
  row.map((name) => ({
    name: "layer-order",
    comment: "A layer imports only itself and lower layers.",
    from: { path: folders([name]) },
    to: { path: "^src/", pathNot: folders([...LAYERS.slice(0, index).flat(), name]) },
  })),
);

const rules = [
  ...layerRules,
  {
    name: "no-cycles",
    from: {},
    to: { circular: true },
  },
  {
    name: "modes-and-policies-stand-alone",
    comment: "What two of them share belongs in a lower layer.",
    from: { path: "^src/(modes|policies)/([^/]+)/" },
    to: { path: "^src/$1/[^/]+/", pathNot: "^src/$1/$2/" },
  },
  {
    name: "modes-come-from-the-table",
    comment:
      "Other code is handed a mode or policy. A policy may use the mode that it is made for.",
    from: { pathNot: "^src/(modes/[^/]+/|policies/|app/modes\\.ts$)" },
    to: { path: "^src/(modes|policies)/[^/]+/" },
  },
  {
    name: "no-framework",
    comment: "The canvas board and the session work without Preact.",
    from: { path: folders(["board", "session"]) },
    to: { path: "node_modules/preact/" },
  },
  {
    name: "every-folder-is-a-layer",
    from: { pathNot: folders(LAYERS.flat()) },
    to: {},
  },
  {
    name: "imports-resolve",
    comment: "The other rules can't judge an import that wasn't found.",
    from: {},
    to: { couldNotResolve: true },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // Imports of types count too. Reading them needs TypeScript's JavaScript API, which version 7
    // lacks, so package.json installs version 6 as `typescript` and 7 as `@typescript/native`.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
