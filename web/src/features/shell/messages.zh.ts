import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  appName: "Chokepoint",
  documentTitle: (modeTitle) => `${modeTitle} · Chokepoint`,
  tabsLabel: "题目",
  viewsLabel: "视图",
  viewTitles: { playground: "演练场", solution: "评测", learn: "学习" },
  loadingView: "正在加载…",
  viewLoadFailed: "无法下载此视图，请检查网络连接。",
  retry: "重试",
  reloadPage: "刷新页面",
  statement: "题面",
  manual: "手册",
  manualChapter: "README.zh-CN",
  commandLine: "命令行",
  panelsLabel: "面板",
  privacy: "你的输入不会离开本浏览器。",
  downloadOffline: "下载单文件离线版",
  licenses: "许可证",
};
