import type { words as en } from "./en";

export const words: typeof en = {
  title: "玩法说明",
  goal: "挖开所有没有雷的格子。第一个格子一定安全。",
  course: "也可以跟着课程边玩边学，每课一分钟",
  steps: {
    dig: {
      title: "1. 看数字",
      text: "数字表示它周围八个格子里有几颗雷。",
      picture: "一个只挨着一个未挖开格子的 1",
    },
    flag: {
      title: "2. 给雷插旗",
      text: "如果 1 只挨着一个未挖开的格子，那里就是雷。插上旗。",
      picture: "该格子已插旗",
    },
    chord: {
      title: "3. 挖开其余格子",
      text: "数字周围的旗插够后，点它就能挖开其余相邻格子，这叫连开。",
      picture: "旗子旁边的安全格已挖开",
    },
  },
  controls: "操作",
  columns: ["动作", "鼠标", "触屏", "键盘"],
  ways: {
    dig: { action: "挖开", mouse: "单击", touch: "轻点" },
    flag: { action: "插旗", mouse: "右键", touch: "长按" },
    chord: { action: "连开", mouse: "单击数字", touch: "轻点数字" },
    pan: { action: "移动", mouse: "滚轮", touch: "拖动" },
    zoom: { action: "缩放", mouse: "Ctrl 加滚轮", touch: "双指捏合" },
    ping: { action: "指出格子", mouse: "Alt 加单击", touch: "先点图钉，再点格子" },
    restart: { action: "新棋盘", mouse: "单击笑脸", touch: "轻点笑脸" },
  },
  chordByDoubleClick: "双击数字",
  chordByMiddleClick: "中键单击数字",
  holding: (seconds) =>
    `长按 ${seconds} 秒后会出现圆环，松手才生效；想取消就把手指滑开。棋盘旁的“挖开／插旗”开关可以对调轻点和长按的作用。`,
  allKeys: "全部按键",
  keysHint: "按键作用于带框的格子，或鼠标所指的格子。可以在偏好设置中修改。",
  withOthers: "和别人一起",
  modes: (pingKey) => [
    {
      name: "一起玩",
      meaning: `大家在同一个棋盘上扫雷，共用生命。指向一个格子并按 ${pingKey}，可以提醒队友“看这里”。`,
    },
    { name: "竞速", meaning: "每人一个棋盘，最先扫完的获胜。踩雷会失去一条命，并被冻结片刻。" },
    { name: "观战", meaning: "每个房间在“邀请”里都有一个观战链接，给只想看的人。" },
  ],
  figures: "对局数据",
};
