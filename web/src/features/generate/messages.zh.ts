import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  contestSize: "极限数据",
  contestSizeTooltip: "生成一份达到原题数据范围上限的随机输入",
  openDialog: "生成…",
  title: "生成输入",
  shape: "形态",
  shapeOption: (name, description) => `${name}：${description}`,
  size: "规模",
  presets: { tiny: "极小", small: "小", medium: "中", contest: "极限" },
  fields: { n: "n", m: "m", q: "q", seed: "随机种子" },
  signedFormat: "第二种格式（带符号的信道编号）",
  submit: "生成",
  downloadTestSet: "下载测试数据",
  testSetHelp: "测试数据是包含输入和答案的 zip 压缩包，涵盖所有形态，规模从极小到原题上限。它只取决于随机种子。",
  generating: "正在生成",
  generatingTestSet: "正在生成测试数据",
};
