import { formatInteger } from "../../i18n/format.ts";
import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  title: "答案",
  copy: "复制",
  download: "下载答案",
  invalidInput: "输入不合法，没有答案。",
  noQueries: "还没有询问。请输入一个，或点击示意图中的点。",
  notReady: "当前输入还没有答案。",
  goToRow: "跳到某行",
  queryColumn: "询问",
  eventColumn: "事件",
  answerColumn: "答案",
  actualColumn: "你的输出",
  missingValue: "无",
  listLabel: (rowCount) => `${formatInteger(rowCount)} 个答案`,
  filteredListLabel: (rowCount) => `${formatInteger(rowCount)} 个错误答案`,
};
