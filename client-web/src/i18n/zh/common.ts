import type { common as en } from "../en/common";

export const common: typeof en = {
  close: "关闭",
  cancel: "取消",
};
