export const messages = {
  root: "Root",
  otherRoot: "Another root",
  reverse: "Reverse",
  reverseTooltip: "Post-dominators",
  summary: (summary: string) => `${summary}.`,
  unreachableVertices: "Vertices set aside",
  queries: "Queries",
  openQueries: "Open queries",
  pairPlaceholder: "One a line: two names",
  eventPlaceholder: "One event a line: up down up down …",
};
