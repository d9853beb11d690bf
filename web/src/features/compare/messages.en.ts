export const messages = {
  title: "Compare with your output",
  editorLabel: "Your output",
  placeholder: "Paste or drop your program's output.",
  openOutput: "Open output",
  onlyMismatches: "Only wrong",
  exact: "Exact",
  exactTooltip: "Spaces and line ends must match too",
};
