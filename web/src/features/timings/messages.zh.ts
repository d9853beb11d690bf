import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  listLabel: "各阶段用时",
  startupPhase: "启动",
  messagingPhase: "传输",
  displayPhase: "显示",
  solverShare: (duration) => `（求解 ${duration}）`,
};
