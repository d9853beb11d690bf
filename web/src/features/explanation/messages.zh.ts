import { formatInteger } from "../../i18n/format.ts";
import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  title: "解释",
  empty: "有了答案之后，这里会显示对它的解释。",
  inspectHint: "点击一个点，查看它为什么计入或不计入答案。",
  vertexField: "编号或名称",
  vertexOrEdgeField: "点或边",
  addQuery: "添加到输入",
  clearSelection: "清除",
  fillWindow: "铺满窗口",
  previousRow: "上一行",
  nextRow: "下一行",
  listAll: "全部列出",
  listsTitle: "完整列表",
  listLength: (count) => `${formatInteger(count)} 个点`,
  truncatedList: (shownCount, count) =>
    `共 ${formatInteger(count)} 个点，显示了其中的 ${formatInteger(shownCount)} 个。复制或下载可以得到全部。`,
  copyList: "复制",
  downloadList: "下载",
  back: "返回",
  newQuery: "新建询问",
  newEvent: "新建事件",
};
