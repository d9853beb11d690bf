import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  title: "导入",
  encoding: "编码",
  defaultEncoding: "Unicode",
  textHasNoEncoding: "只有打开后尚未编辑的文件才能选择编码",
  selectEncoding: (encoding) => `这个文件不是合法的 ${encoding} 文本。选择正确的编码后才能编辑。`,
  readAs: (encoding) => `按 ${encoding} 读取`,
  header: "表头",
  headerTooltip: "第一行是表头，而不是边",
  sourceColumn: "起点",
  targetColumn: "终点",
  column: (number, name) => (name ? `${number}：${name}` : `${number}`),
  firstEdges: "前几条边",
  reset: "重置",
  readAsEdgeList: "按边表读取",
  decompressingFile: "正在解压文件",
  encodingFile: "正在转换文件编码",
};
