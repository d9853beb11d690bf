export const messages = {
  contestSize: "Contest size",
  contestSizeTooltip: "A random input at the contest's limits",
  openDialog: "Generate…",
  title: "Generate an input",
  shape: "Shape",
  shapeOption: (name: string, description: string) => `${name}: ${description}`,
  size: "Size",
  presets: { tiny: "tiny", small: "small", medium: "medium", contest: "contest" } as Record<string, string>,
  fields: { n: "n", m: "m", q: "q", seed: "seed" },
  signedFormat: "Second format, with signed channel numbers",
  submit: "Generate",
  downloadTestSet: "Download test set",
  testSetHelp:
    "The test set is a zip of inputs and answers in every shape, from tiny to the contest's limits. It uses only the seed.",
  generating: "Generating",
  generatingTestSet: "Making the test set",
};
