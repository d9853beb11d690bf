import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  starting: "正在启动",
  running: "正在运行",
  canceled: "已取消。",
  inputPreserved: "你的输入仍然保留。",
  waitingAfterCrash: "上次运行这份输入时，求解器停止了或没有运行完，所以这次没有自动运行。",
  runAnyway: "再次运行",
  retry: "重试",
};
