import { count } from "../../../base/words/en/count";

export const words = {
  isPrivate: "This server is private",
  howToGetIn: "Ask whoever runs it for an invite link, and open that link on this device.",
  haveRoomCode: "Enter a room code",
  invited: "You are invited to play",
  invitedAsAdmin: "Become this server's admin",
  accept: "Accept the invite",
  keepsPlayer: (name: string): string => `You stay ${name}, with all your games.`,
  dead: "This invite doesn't work",
  deadWhy:
    "It is used up, has expired or was withdrawn, or the link is cut short. Ask for another.",
  alreadyIn: "You are already a player here",
  nowAdmin: "You are an admin",
  keepAdmin: "This browser holds your rights. A recovery code brings them to another.",
  openAdmin: "Open the admin page",

  signIn: "Sign in",
  signInAgain: "Sign in as a returning player",
  signInHint: (host: string): string =>
    `Sign in with ${host} to keep your games, and to be the same player on every device.`,
  signInToGetIn: (host: string): string => `Sign in with your account at ${host} to play.`,
  signInToAccept: "Sign in first. You will come back here to accept.",
  playedWithoutSignIn: "Use a recovery code",
  noProvider: "This server has no sign-in",
  signingIn: "Signing you in…",
  signedInAs: (account: string): string => `Signed in as ${account}`,
  welcome: (name: string): string => `You are signed in, and play as ${name}.`,
  goOn: "Continue",
  notSignedIn: "You weren't signed in",
  anotherAccount: "Use another account",
  forTheHost: "For whoever runs this server:",
  notBegunHere: "That sign-in wasn't begun in this browser, or has been used already.",
  declined: (code: string): string => `It was cancelled, or the provider declined it (${code}).`,
  needsStorage: "Signing in needs storage, which this browser blocks. Allow it for this site.",
  signInElsewhere: (url: string): string => `Signing in works only at ${url}`,
  signInErrors: {
    sign_in_failed: "The provider's answer couldn't be verified, so nothing has changed.",
    sign_in_refused: "That account isn't among those that this server lets in.",
    sign_in_unavailable: "Signing in isn't possible just now. Try again in a while.",
    invite_required: "No player here has that account. Newcomers need an invite link first.",
  },
  twoPlayers: "This browser has another player",
  twoPlayersWhy: (guest: string, games: number, player: string): string =>
    `It plays as ${guest}, who has ${count(games, "finished game")}, and your account is ${player}. Two players can't be merged. If you switch, only a recovery code brings ${guest} back.`,
  stay: (name: string): string => `Stay ${name}`,
  switchTo: (name: string): string => `Switch to ${name}`,
};
