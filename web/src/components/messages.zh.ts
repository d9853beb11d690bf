import { formatByteSize, formatInteger } from "../i18n/format.ts";
import type { messages as en } from "./messages.en.ts";

const phaseNames: Record<string, string> = {
  copy: "复制",
  read: "读入",
  strict: "严格校验",
  root: "选根",
  questions: "读入询问",
  build: "预处理",
  answer: "求解",
  print: "输出",
  generate: "生成",
};

export const messages: typeof en = {
  cancel: "取消",
  clear: "清空",
  close: "关闭",
  resizePanel: (title) => `“${title}”面板的宽度`,
  convertToUtf8: "转为 UTF-8 后编辑",
  copied: "已复制",
  clipboardDenied: "浏览器不允许本页面使用剪贴板。",
  progress: (task) => `${task}…`,
  progressWithPhase: (task, phase) => `${task}：${phase}`,
  phaseName: (name) => phaseNames[name] ?? name,
  editorPhrases: { "Control character": "控制字符", "Selection deleted": "已删除所选内容", Completions: "自动补全" },
  previewFromStart: (byteCount) =>
    `共 ${formatByteSize(byteCount)}，无法完整显示。当前显示开头部分；选中一条答案即可编辑对应的行。`,
  previewFromLine: (byteCount, line) =>
    `共 ${formatByteSize(byteCount)}，无法完整显示。当前从第 ${formatInteger(line)} 行开始显示。`,
};
