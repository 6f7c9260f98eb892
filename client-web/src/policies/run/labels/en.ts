export const words = {
  name: "Run",
  detail: "How far can you get?",
  stage: (stage: number): string => `Stage ${stage}`,
};
