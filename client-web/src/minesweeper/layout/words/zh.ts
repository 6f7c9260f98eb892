import type { BoardFault, ReplayFlaw } from "../../../generated/protocol";
import type { words as en } from "./en";

const place = ({ line, column }: { line: number; column: number }): string =>
  `第 ${line} 行第 ${column} 列`;

function flaw(it: ReplayFlaw): string {
  switch (it.kind) {
    case "truncated":
      return "不完整，请重新复制或下载";
    case "version":
      return `的版本是 ${it.version}，暂不支持`;
    case "bad_byte":
      return `在第 ${it.offset} 字节处损坏`;
    case "bad_line":
      return `在第 ${it.line} 行损坏`;
    case "bad_mines":
      return "有雷在棋盘之外或重复出现，或者没有安全的格子";
    case "other_rules":
      return "使用了这里没有的规则";
    case "other_ending":
      return "记录的结果与其中的点击不符，可能不完整或已损坏";
    case "too_long":
      return "的步数太多或时间太长";
    case "nothing_opened":
      return "没有挖开任何格子";
  }
}

function fault(it: BoardFault): string {
  switch (it.kind) {
    case "too_large":
      return `棋盘文件最大 ${it.most_bytes / 1024} KiB`;
    case "size":
      return `棋盘的边长须在 2 到 100 之间，而这个是 ${it.cols}×${it.rows}`;
    case "no_safe_cell":
      return "全部都是雷，至少要有一个安全的格子";
    case "no_grid":
      return "没有找到棋盘。每行文字写一行格子，* 是雷，. 是安全的格子";
    case "unknown_symbol":
      return `${place(it)}的“${it.found}”不是格子。请用 * 或 x 表示雷，用 . 表示安全的格子`;
    case "empty_cell":
      return `${place(it)}是空的。请用 . 表示安全的格子`;
    case "ragged":
      return `第 ${it.line} 行有 ${it.found} 格，而第 ${it.model} 行有 ${it.expected} 格`;
    case "two_blanks":
      return `${place(it)}：同时用了“${it.found}”和“${it.other}”，其中一种可能是雷。请一律用 * 表示雷，用 . 表示安全的格子`;
    case "wrong_number":
      return `${place(it)}写的是 ${it.found}，但它周围有 ${it.actual} 颗雷`;
    case "wrong_heading":
      return `第 ${it.line} 行写的尺寸与棋盘不符，棋盘是 ${it.cols}×${it.rows}，${it.mines} 颗雷`;
    case "empty":
      return "内容是空的";
    case "two_boards":
      return `第 ${it.line} 行起可能是另一个棋盘。请只给一个棋盘，各行之间不要留空`;
    case "rule_or_row":
      return `第 ${it.line} 行既可能是分隔线，也可能是一行格子。请删掉它，或在棋盘上方写明尺寸，如 30x16x99`;
    case "blank_or_zero":
      return `${place(it)}的空白可能是周围没有雷的格子。请写成 0，或删掉它`;
    case "long_number":
      return `${place(it)}的格子不止一位数字`;
    case "unclosed":
      return `${place(it)}的括号没有闭合，可能缺了几行`;
    case "bad_json":
      return `${place(it)}：JSON 在这里有误、不完整，或有重复的键`;
    case "bad_field":
      return `JSON 缺少“${it.field}”，或它与棋盘不符`;
    case "position":
      return "这是进行中的局面，没有写明雷的位置";
    case "no_position":
      return "没有找到局面。每行文字写一行格子，. 是未挖开的格子";
    case "not_in_position":
      return `${place(it)}的“${it.found}”不是格子。请用 0 到 8 表示已挖开的格子，F 表示旗子，未挖开的格子一律用 . 或一律用 H`;
    case "wrong_position_size":
      return `第 ${it.line} 行写的尺寸与局面不符，局面是 ${it.cols}×${it.rows}`;
    case "wrong_length":
      return `这不是文本，而作为 MBF 或 ABF 文件，它的长度（${it.bytes} 字节）与文件头不符`;
    case "bad_mine":
      return `第 ${it.offset} 字节处的雷在棋盘之外，或重复出现`;
    case "not_a_replay":
      return "这不是 AVF、EVF、MVF、RAWVF 或 RMV 录像";
    case "replay":
      return `这个 ${it.format.toUpperCase()} 文件${flaw(it.flaw)}`;
  }
}

export const words: typeof en = {
  fault,
  refusals: {
    analysis_off: "本服务器已关闭局面分析。",
    still_competing: "每日挑战或快速竞速进行中不能使用局面分析。请先完成或认输。",
  },
  analyse: "在局面分析中打开",
  preview: "读到的棋盘",
  previewHint: "开始之前，棋盘会先显示在这里。",
  noStart: "这个棋盘无论从哪里开始都会立刻扫完，不能用来竞速。",
  openStart: "先挖开一个安全的起点",
  openStartHint: "否则第一下就可能踩雷。竞速总是有起点。",
  unranked: "指定棋盘的游戏不计入排名。",
  go: "玩这个棋盘",
  file: "MBF、ABF 或文本文件",
  paste: "或粘贴文本棋盘",
  pasteHint: "每行文字是棋盘的一行：* 或 x 是雷，. 是安全的格子。也支持 JSON 和表情符号。",
};
