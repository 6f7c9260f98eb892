import type { words } from "../en";

export const bots: typeof words.bots = {
  add: "添加机器人",
  seat: "让它入座",
  remove: (name) => `移除${name}`,
  label: "机器人",
  strength: "水平",
  strengths: {
    novice: { name: "新手机器人", detail: "较慢，常点错" },
    regular: { name: "熟手机器人", detail: "稳定，偶尔点错" },
    master: { name: "高手机器人", detail: "又快又准" },
    champion: { name: "冠军机器人", detail: "接近纪录的速度" },
  },
  fairness: "机器人只能看到同一座位的玩家能看到的内容，也不参加排名。",
  tooMany: (most) => `一个房间最多 ${most} 个机器人。移除一个才能再添加。`,
};
