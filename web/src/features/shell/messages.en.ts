export const messages = {
  appName: "Chokepoint",
  documentTitle: (modeTitle: string) => `${modeTitle} · Chokepoint`,
  tabsLabel: "Problems",
  statement: "Statement",
  privacy: "Your input never leaves this browser.",
  downloadOffline: "Download as one offline file",
  licenses: "Licences",
};
