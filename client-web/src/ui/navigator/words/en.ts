export const words = {
  goTo: (name: string): string => `Go to ${name}`,
  follow: (name: string): string => `Follow ${name}`,
};
