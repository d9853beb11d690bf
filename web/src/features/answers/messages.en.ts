import { formatInteger } from "../../i18n/format.ts";

export const messages = {
  title: "Answers",
  copy: "Copy",
  download: "Download answers",
  invalidInput: "No answers: the input is invalid.",
  noQueries: "There are no queries yet. Type one, or click vertices in the diagram.",
  notReady: "The current input has no answers yet.",
  goToRow: "Go to row",
  queryColumn: "query",
  eventColumn: "event",
  answerColumn: "answer",
  actualColumn: "yours",
  missingValue: "none",
  listLabel: (rowCount: number) => `${formatInteger(rowCount)} answers`,
  filteredListLabel: (rowCount: number) => `${formatInteger(rowCount)} wrong answers`,
};
