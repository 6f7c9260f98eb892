import { isInClub } from "../base/clubs";
import { ownRole } from "../base/identity";
import { onDemand } from "../base/onDemand";
import type { Route } from "../base/router";
import { t } from "../base/words";
import { loadRecords } from "../modes/definition";
import { presenterOffer } from "../pages/presenter/offer";
import type { LoadedRecords } from "../records/mode";
import { Icon } from "../ui/Icon";
import { MODES, POLICIES } from "./modes";

const OFFERS = [...Object.values(POLICIES).flatMap(({ offer }) => offer ?? []), presenterOffer];

const loadProfile = (): Promise<[typeof import("../pages/profile/ProfilePage"), LoadedRecords[]]> =>
  Promise.all([import("../pages/profile/ProfilePage"), loadRecords(MODES, POLICIES)]);

/** Every page. Those with a `link` are in the header's navigation, in this order. */
export const ROUTES: Route[] = [
  {
    pattern: /^$/,
    page: onDemand(async () => {
      const { Home } = await import("../pages/home/Home");
      return () => <Home modes={MODES} policies={POLICIES} />;
    }),
    link: { path: "", icon: <Icon name="play" />, label: () => t.value.common.play },
  },
  ...Object.values(MODES).flatMap((mode) => mode.routes ?? []),
  ...Object.values(POLICIES).flatMap((policy) => policy.routes ?? []),
  {
    pattern: /^r\/([\w-]+)$/,
    page: onDemand(async () => {
      const { RoomPage } = await import("../room/RoomPage");
      return (id) => (
        <RoomPage key={id} id={id} modes={MODES} policies={POLICIES} offers={OFFERS} />
      );
    }),
  },
  {
    pattern: /^present\/(\w+)$/,
    page: onDemand(async () => {
      const { PresenterPage } = await import("../pages/presenter/PresenterPage");
      return (id) => <PresenterPage key={id} watchId={id} modes={MODES} policies={POLICIES} />;
    }),
  },
  {
    pattern: /^join$/,
    page: onDemand(async () => {
      const { JoinPage } = await import("../pages/join/JoinPage");
      return () => <JoinPage />;
    }),
  },
  {
    pattern: /^g\/([\w-]+)$/,
    page: onDemand(async () => {
      const { ReplayPage } = await import("../replay/ReplayPage");
      return (id) => <ReplayPage key={id} id={id} modes={MODES} />;
    }),
  },
  {
    pattern: /^learn(?:\/([\w-]+))?$/,
    page: onDemand(async () => {
      const { LearnPages } = await import("../pages/learn/LearnPages");
      return (part) => <LearnPages part={part} />;
    }),
    link: { path: "learn", icon: <Icon name="bulb" />, label: () => t.value.common.learn },
  },
  {
    pattern: /^analysis$/,
    page: onDemand(async () => {
      const { AnalysisPage } = await import("../pages/analysis/AnalysisPage");
      return () => <AnalysisPage />;
    }),
  },
  {
    pattern: /^leaderboards$/,
    page: onDemand(async () => {
      const [{ LeaderboardsPage }, records] = await Promise.all([
        import("../pages/leaderboards/LeaderboardsPage"),
        loadRecords(MODES, POLICIES),
      ]);
      return () => <LeaderboardsPage records={records} />;
    }),
    link: {
      path: "leaderboards",
      icon: <Icon name="trophy" />,
      label: () => t.value.common.leaderboards,
    },
  },
  {
    pattern: /^clubs$/,
    page: onDemand(async () => {
      const { ClubsPage } = await import("../pages/club");
      return () => <ClubsPage />;
    }),
    link: {
      path: "clubs",
      icon: <Icon name="people" />,
      label: () => t.value.common.clubs,
      isShown: () => isInClub.value,
    },
  },
  {
    pattern: /^c\/([\w-]+)$/,
    page: onDemand(async () => {
      const [{ ClubPage }, records] = await Promise.all([
        import("../pages/club"),
        loadRecords(MODES, POLICIES),
      ]);
      return (id) => <ClubPage key={id} id={id} modes={MODES} records={records} />;
    }),
  },
  {
    pattern: /^profile$/,
    page: onDemand(async () => {
      const [{ OwnProfilePage }, records] = await loadProfile();
      return () => <OwnProfilePage modes={MODES} policies={POLICIES} records={records} />;
    }),
    link: { path: "profile", icon: <Icon name="person" />, label: () => t.value.common.profile },
  },
  {
    pattern: /^p\/([\w-]+)$/,
    page: onDemand(async () => {
      const [{ ProfilePage }, records] = await loadProfile();
      return (id) => (
        <ProfilePage key={id} id={id} modes={MODES} policies={POLICIES} records={records} />
      );
    }),
  },
  {
    pattern: /^how-to-play$/,
    page: onDemand(async () => {
      const { HowToPlay } = await import("../pages/help/HowToPlay");
      return () => <HowToPlay />;
    }),
    link: { path: "how-to-play", icon: <Icon name="help" />, label: () => t.value.common.help },
  },
  {
    pattern: /^invite$/,
    page: onDemand(async () => {
      const { InvitePage } = await import("../pages/invite/InvitePage");
      return () => <InvitePage />;
    }),
  },
  {
    pattern: /^sign-in$/,
    page: onDemand(async () => {
      const { SignInPage } = await import("../pages/sign-in/SignInPage");
      return () => <SignInPage />;
    }),
  },
  {
    pattern: /^admin$/,
    page: onDemand(async () => {
      const { AdminPage } = await import("../pages/admin/AdminPage");
      return () => <AdminPage modes={MODES} />;
    }),
    link: {
      path: "admin",
      icon: <Icon name="lock" />,
      label: () => t.value.common.admin,
      isShown: () => ownRole.value === "admin" || ownRole.value === "moderator",
    },
  },
  {
    pattern: /^embed\/(.+)$/,
    page: onDemand(async () => {
      const [{ EmbedPage }, records] = await Promise.all([
        import("../pages/embed/EmbedPage"),
        loadRecords(MODES, POLICIES),
      ]);
      return (page) => <EmbedPage page={page} modes={MODES} records={records} />;
    }),
  },
  {
    pattern: /^api-docs$/,
    page: onDemand(async () => {
      const { ApiPage } = await import("../pages/api/ApiPage");
      return () => <ApiPage />;
    }),
  },
];

/** The pages that a private server shows to someone with no player: ways in, and watch links. */
export const OPEN_TO_STRANGERS = /^(r|present|invite|sign-in|join)\b/;

export function routeOf(path: string): Route | undefined {
  return ROUTES.find(({ pattern }) => pattern.test(path));
}
