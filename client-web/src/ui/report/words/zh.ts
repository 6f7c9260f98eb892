import type { words as en } from "./en";

export const words: typeof en = {
  report: "举报",
  title: "向管理人员举报",
  reportName: "举报这个名字",
  reportResult: "举报成绩",
  what: "举报内容",
  name: (name) => `名字“${name}”`,
  message: (name, text) => `${name}：“${text}”`,
  room: "房主在这个房间里起的名字",
  result: (name, time) => `${name} 的成绩：${time}`,
  note: "有什么问题？（选填）",
  hint: "只有管理人员能看到是谁举报的。",
  send: "提交举报",
  sent: "谢谢，管理人员已收到你的举报。",
  gone: "服务器上已经没有这项内容，无法举报。",
  tooMany: "你刚才举报得太多了，请稍后再试。",
};
