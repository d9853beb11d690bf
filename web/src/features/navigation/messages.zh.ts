import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  reverseDropped: "“反向”只在“必经点”中有效。这里按原方向读图，也不使用在那里选择的根。",
  unknownRoute: (fragment) => `页面 ${fragment} 不存在。`,
};
