import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  root: "根",
  otherRoot: "其他根",
  reverse: "反向",
  reverseTooltip: "求后支配点",
  weight: "权值",
  noWeight: "点数",
  excludeEdges: "排除边",
  summary: (summary) => `${summary}。`,
  unreachableVertices: "被排除的点",
  queries: "询问",
  openQueries: "打开询问文件",
  pairPlaceholder: "每行一次询问：两个名称",
  eventPlaceholder: "每行一次事件：正常 故障 正常 故障 …",
};
