import type { words as en } from "./en";

export const words: typeof en = {
  name: "竞速",
  preset: { title: "好友竞速", detail: "每人一个棋盘", go: "创建竞速" },
  wayDetail: "也可举办锦标赛",
  layoutPreset: { title: "好友竞速", detail: "每人一份" },
  start: "开始竞速",
  rematch: "再赛一场",
  inTeams: "分队",
  inTeamsHint: "每队共用一个棋盘和生命。",
  teams: "队伍数",
  teamsOf: (count) => `${count} 支队伍`,
  boards: "棋盘",
  boardKinds: {
    same: { title: "相同棋盘", detail: "所有人布局相同" },
    twin: { title: "孪生棋盘", detail: "难度相同；需标准难度且无猜" },
  },
  showBoards: "观战者可以看棋盘",
  showBoardsHint: "否则只能看到进度。",
  freezeSeconds: "冻结（秒）",
  freezeOf: (seconds) => `冻结 ${seconds} 秒`,
  timersHint: "踩雷的选手会被冻结。第一个人扫完后，收尾计时开始。",
  closingSeconds: "收尾（秒）",
};
