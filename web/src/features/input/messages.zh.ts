import { formatInteger } from "../../i18n/format.ts";
import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  title: "输入",
  placeholder: "在此粘贴或拖入题目输入、图或分享链接。",
  openFile: "打开文件",
  save: "保存",
  saveTooltip: "下载这份输入",
  downloadInput: "下载输入",
  sample: "样例",
  examples: "示例图",
  examplesLabel: "选择示例图",
  format: "格式",
  autoFormat: "自动",
  detectedFormat: (format) => `自动（${format}）`,
  strict: "严格",
  strictTooltip: "按原题的规则校验输入",
  run: "运行",
  runShortcut: "Ctrl+Enter",
  inputLocation: (line, column) => `第 ${formatInteger(line)} 行第 ${formatInteger(column)} 列：`,
  queriesLocation: (line, column) => `询问的第 ${formatInteger(line)} 行第 ${formatInteger(column)} 列：`,
  moveOutput: "把输出移到比对区",
  outputCleared: "比对区的输出已随样例一起清除。",
  restoreOutput: "把它用于这份输入",
  rootDropped: (root) => `这张图中没有点 ${root}，已改用默认的根。`,
  checkingFile: "正在检查文件",
  unreadableFile: (fileName) => `无法读取 ${fileName}，它可能是一个目录。`,
};
