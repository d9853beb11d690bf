export const messages = {
  listLabel: "Time by phase",
  startupPhase: "startup",
  messagingPhase: "transfer",
  displayPhase: "display",
  solverShare: (duration: string) => `(solver ${duration})`,
};
