import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  title: "分享",
  privacy: "输入和选中的内容都保存在链接本身中，任何服务器都看不到。",
  fragmentOnly: "这个副本没有网址：把这段文本粘贴到任意 Chokepoint 页面即可打开。",
  linkLabel: "链接",
  copyLink: "复制链接",
  creatingLink: "正在生成链接",
  openingLink: "正在打开链接",
  openingCanceled: "链接未打开。",
  includesSourceCode: "链接中还包含你的源代码。打开链接不会运行它。",
  openedFromLink: "这份输入来自链接。你自己的输入仍然保留。",
  backToUserInput: "回到我的输入",
};
