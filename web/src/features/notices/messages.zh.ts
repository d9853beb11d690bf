import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  dismiss: "关闭",
};
