import type { JSX } from "preact";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  back: "M14 6l-6 6 6 6",
  blast: "M12 3l2 6 6-3-3 6 4 4-6 0-3 5-2-6-7 1 5-5-3-6 5 3z",
  bolt: "M13 3L5 14h6l-1 7 9-11h-7z",
  bot: "M5 9h14v10H5zM12 9V5M12 4h.01M9 13v2M15 13v2M2 13v2M22 13v2",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  cards: "M4 8h11v13H4zM9 8V3h11v13h-5",
  check: "M5 13l4 4L19 7",
  clock: "M12 5a8 8 0 100 16 8 8 0 000-16zM12 9v4l2 2M10 2h4",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M5 18L3 7l5 4 4-6 4 6 5-4-2 11z",
  eye: "M2 12q10-14 20 0-10 14-20 0zM12 10a2 2 0 100 4 2 2 0 000-4z",
  flag: "M6 21V4l13 5-13 5",
  flame: "M12 3c1 5 6 6 6 12a6 6 0 01-12 0c0-3 2-4 2-6 2 1 2 2 2 3 2-2 2-5 2-9z",
  forward: "M10 6l6 6-6 6",
  heart: "M12 20l-7-7a4.5 4.5 0 017-6 4.5 4.5 0 017 6z",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 10a2.5 2.5 0 113.5 2.3q-1 .5-1 1.2M12 16.5h.01",
  history: "M4 12a8 8 0 103-6.2L4 9M4 4v5h5M12 8v4l3 2",
  hourglass: "M6 3h12M6 21h12M8 3v4l8 10v4M16 3v4L8 17v4",
  link: "M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 018 0v3",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  next: "M6 6l9 6-9 6zM18 6v12",
  pause: "M8 5v14M16 5v14",
  people: "M9 5a3 3 0 100 7 3 3 0 000-7zM2 20a7 5 0 0114 0M16 5a3 3 0 010 7M19 16q3 1 3 4",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM5 21a7 5 0 0114 0",
  play: "M7 5l12 7-12 7z",
  previous: "M18 6l-9 6 9 6zM6 6v12",
  renew: "M20 12a8 8 0 11-3-6.2L20 9M20 4v5h-5",
  send: "M12 19V5M6 11l6-6 6 6",
  sliders:
    "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 100 6 3 3 0 000-6zM9 14a3 3 0 100 6 3 3 0 000-6z",
  snow: "M12 3v18M4 7.5l16 9M20 7.5l-16 9M9 4l3 3 3-3M9 20l3-3 3 3",
  steps: "M3 20h6v-5h6v-5h6V4",
  target: "M12 6a6 6 0 100 12 6 6 0 000-12zM12 2v6M12 16v6M2 12h6M16 12h6",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H3q0 6 5 6M17 6h4q0 6-5 6M12 15v5M8 20h8",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10H9",
};

export type IconName = keyof typeof PATHS;

/** Without a `label`, it is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" role="img" aria-hidden={!label}>
      <title>{label}</title>
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  pressed?: boolean;
  tabIndex?: number;
}

export function IconButton(props: IconButtonProps): JSX.Element {
  const { icon, label, onClick, pressed, tabIndex } = props;
  return (
    <button
      type="button"
      class="button quiet square"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      tabIndex={tabIndex}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
