import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { HowToPlay } from "../pages/HowToPlay";
import { Home } from "../pages/home/Home";
import { NotFound } from "../pages/NotFound";
import { RoomPage } from "../room/RoomPage";
import { Toast } from "../ui/Toast";
import { Lazy } from "./Lazy";
import { path } from "./router";

/** Each page's path, whose groups are its arguments. `Header.tsx` lists those in the navigation. */
const ROUTES: [RegExp, (...groups: string[]) => JSX.Element][] = [
  [/^$/, () => <Home />],
  [/^how-to-play$/, () => <HowToPlay />],
  [/^r\/([\w-]+)$/, (id) => <RoomPage key={id} id={id} />],
  [/^g\/([\w-]+)$/, (id) => <Lazy>{(extras) => <extras.ReplayPage key={id} id={id} />}</Lazy>],
  [
    /^daily(?:\/([\d-]+))?$/,
    (date) => <Lazy>{(extras) => <extras.DailyPage key={date} date={date} />}</Lazy>,
  ],
  [/^leaderboards$/, () => <Lazy>{(extras) => <extras.LeaderboardsPage />}</Lazy>],
  [/^profile$/, () => <Lazy>{(extras) => <extras.OwnProfilePage />}</Lazy>],
  [/^p\/([\w-]+)$/, (id) => <Lazy>{(extras) => <extras.ProfilePage key={id} id={id} />}</Lazy>],
  [/^api-docs$/, () => <Lazy>{(extras) => <extras.ApiPage />}</Lazy>],
];

function pageAt(current: string): JSX.Element {
  for (const [pattern, page] of ROUTES) {
    const match = pattern.exec(current);
    if (match) return page(...match.slice(1));
  }
  return <NotFound />;
}

export function App(): JSX.Element {
  const shown = useRef(path.value);
  useEffect(() => {
    // The link that was followed is gone, so a keyboard or screen reader needs a new place.
    if (shown.current !== path.value)
      document.querySelector("main")?.focus({ preventScroll: true });
    shown.current = path.value;
  }, [path.value]);
  return (
    <>
      {pageAt(path.value)}
      <Toast />
    </>
  );
}
