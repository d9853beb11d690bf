export const messages = {
  openDialog: "Recent",
  title: "Recent inputs",
  retention:
    "Kept in this browser. What you typed or pasted stays until you delete it. Older files and generated inputs are removed, and so are the oldest texts over 1 MiB once those fill 256 MiB.",
  empty: "Nothing is kept yet.",
  emptyInput: "empty input",
  queriesPreview: (text: string) => `Queries: ${text}`,
  outputPreview: (text: string) => `Output: ${text}`,
  delete: "Delete",
  undoDelete: "Undo",
  origins: {
    sample: "sample",
    link: "link",
    shared: "from a link",
    source: "C++ source",
    file: "file",
    pasted: "pasted",
    generated: "generated",
    carried: "carried",
    typed: "typed",
  },
  saveFailed: "This browser's storage is full or forbidden, so your input will not survive a reload.",
};
