export const words = {
  title: "Join a room",
  code: "Room code",
  hint: "The host has it under Invite, or on the big screen.",
  join: "Join",
  malformed: "A room's code has six letters and digits.",
  unknown: "No room has that code. Check it, or ask the host for a new one.",
  limited: "Too many wrong codes have been tried. Use the room's link or QR code, or try later.",
};
