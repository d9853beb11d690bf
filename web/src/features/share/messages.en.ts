export const messages = {
  title: "Share",
  privacy: "The input and what you have selected are in the link itself, so no server sees them.",
  fragmentOnly: "This copy has no web address: paste the text into any Chokepoint page to open it.",
  linkLabel: "Link",
  copyLink: "Copy link",
  creatingLink: "Making the link",
  openingLink: "Opening the link",
  openingCanceled: "The link was not opened.",
  includesSourceCode: "The link also holds your source code. Opening it runs nothing.",
  openedFromLink: "This input came in a link. Your own is kept.",
  backToUserInput: "Back to my input",
};
