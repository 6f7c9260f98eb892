export const words = {
  classic: "Classic",
  withKey: (name: string, key: string): string => `${name} (${key})`,
  options: "Figures and options",
  inviteHint: "Invite a friend to this board",
};
