import type { words } from "../en";

export const names: typeof words.names = {
  adjectives:
    "勇敢 沉着 聪明 大胆 热心 温柔 快乐 开朗 敏锐 幸运 活泼 灵巧 顽强 飞快 安静 机智 稳重 阳光 细心 好奇",
  animals:
    "熊猫 白鹤 海豚 猎鹰 雪貂 狐狸 壁虎 野兔 白鹭 考拉 山猫 松鼠 鼹鼠 企鹅 水獭 猫头鹰 刺猬 海鹦 喜鹊 海豹",
  join: (adjective, animal) => `${adjective}的${animal}`,
};
