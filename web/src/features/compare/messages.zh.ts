import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  title: "与你的输出比对",
  editorLabel: "你的输出",
  placeholder: "在此粘贴或拖入你的程序的输出。",
  openOutput: "打开输出",
  onlyMismatches: "只看错误",
  exact: "精确比对",
  exactTooltip: "空格和换行也必须一致",
};
