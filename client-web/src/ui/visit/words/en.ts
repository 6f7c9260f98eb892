export const words = {
  roomCode: "Room code",
  enterAt: "Enter it at",
  until: (time: string): string => `It works until ${time}.`,
  noCode: "This room has no code.",
  hostMakesCode: "The host can make one.",
  makeRoomCode: "Make a code",
  withdraw: "Withdraw the code",

  askName: "What's your name?",
  join: "Join",
  blankName: (name: string): string => `Leave it blank to play as ${name}.`,
  playedBefore: "Played here on another device?",

  lost: "Your player is no longer on this server or in this browser: it was signed out or deleted from another device, or had long been unused. You are starting afresh.",
  dismiss: "Dismiss",
  storageBlocked:
    "This browser blocks storage. You can play, but your preferences, and perhaps your player, will be lost when you close the page. A recovery code, under Profile, keeps your player.",

  offer: "Only this browser holds your ranked results.",
  decline: "No thanks",
  getCode: "Get a recovery code",
  getCodeHint: "It brings your player to another device. Any earlier code will stop working.",
  makeCode: "Make a new code",
  code: "Recovery code",
  codeHint: "Keep it safe: it is shown only now, and whoever has it can play as you.",
  useCode: "Use a recovery code",
  useCodeHint: (name: string): string =>
    `This browser will stop being ${name}, whom only their own code can bring back.`,
  recover: "Switch player",
};
