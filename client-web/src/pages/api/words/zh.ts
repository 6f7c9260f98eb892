import type { words as en } from "./en";

export const words: typeof en = {
  title: "REST API",
  pitch: "公开的读取接口无需令牌，允许任何来源，并带有 ETag。接口说明为英文。",
  document: "OpenAPI 文档",
  needsToken: "需要请求头 Authorization: Bearer TOKEN。",
  takesToken: "令牌可选。",
  parameters: "参数",
  body: "请求体",
  replies: "响应",
  optional: "可选",
  send: "发送",
  reply: "服务器的响应",
  sendToken: "使用我的令牌",
  sendTokenHint: "令牌会出现在 curl 命令里，拿到它的人可以用你的身份游玩。",
  notText: (bytes) => `一个 ${bytes} 字节的文件，不是文本。`,
  cut: "这里只显示了响应的开头。",
  save: "保存为文件",
};
