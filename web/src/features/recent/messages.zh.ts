import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  openDialog: "最近",
  title: "最近的输入",
  retention:
    "这些内容保存在本浏览器中。键入或粘贴的内容会一直保留，直到你删除。较早的文件和生成的输入会被清除；超过 1 MiB 的文本累计达到 256 MiB 后，其中最早的也会被清除。",
  empty: "还没有保存任何内容。",
  emptyInput: "空输入",
  queriesPreview: (text) => `询问：${text}`,
  outputPreview: (text) => `输出：${text}`,
  savedAt: (date) => date.toLocaleString("zh-CN", { dateStyle: "medium", timeStyle: "short" }),
  delete: "删除",
  undoDelete: "撤销",
  origins: {
    sample: "样例",
    link: "链接",
    shared: "来自链接",
    source: "C++ 源代码",
    file: "文件",
    pasted: "粘贴",
    generated: "生成",
    carried: "沿用",
    typed: "键入",
  },
  saveFailed: "浏览器的存储空间已满或被禁用，刷新页面后输入将会丢失。",
};
