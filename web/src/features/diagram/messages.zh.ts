import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  canvasLabel: "解释的示意图，可用方向键平移",
  legend: "图例",
  zoomIn: "放大",
  zoomOut: "缩小",
  fit: "适应窗口",
  allPanels: "并排显示",
  showAll: (vertexCount) => `显示全部 ${vertexCount}`,
  collapse: "折叠以适应窗口",
  expandableNode: "已折叠，点击展开",
  exportSvg: "导出 SVG",
  exportDot: "导出 DOT",
  rendering: "正在绘制…",
  layoutFailed: (cause) => `无法绘制示意图：${cause}。`,
  layoutTimeout: (seconds) => `Graphviz 运行 ${seconds} 秒后超时`,
};
