import { formatInteger } from "../../i18n/format.ts";

export const messages = {
  title: "Why",
  empty: "An explanation appears here when there is an answer to explain.",
  inspectHint: "Click a vertex to see why it is or is not counted.",
  vertexField: "Vertex",
  vertexOrEdgeField: "Vertex or edge",
  addQuery: "Add to input",
  clearSelection: "Clear",
  fillWindow: "Fill window",
  previousRow: "Previous row",
  nextRow: "Next row",
  listAll: "List all",
  listsTitle: "Complete lists",
  listLength: (count: number) => `${formatInteger(count)} vertices`,
  truncatedList: (shownCount: number, count: number) =>
    `Showing ${formatInteger(shownCount)} of ${formatInteger(count)} vertices. Copy and Download give all.`,
  copyList: "Copy",
  downloadList: "Download",
  back: "Back",
  newQuery: "New question",
  newEvent: "New event",
};
