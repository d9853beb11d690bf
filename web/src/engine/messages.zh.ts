import type { messages as en } from "./messages.en.ts";

export const messages: typeof en = {
  downloadFailed: (fileName) => `无法下载 ${fileName}，请检查网络连接`,
  httpError: (fileName, status) => `请求 ${fileName} 时服务器返回了 HTTP ${status}；如果网站刚更新过，请刷新页面`,
  loadFailed: (cause) => `求解器加载失败：${cause}。`,
  crashed: (cause) => `求解器已停止：${cause}。`,
  runtimeExited: "求解器已停止：可能是内存不足。",
  workerStartFailed: "求解器已停止：无法启动它的 Worker。",
  workerTerminated: "求解器已停止：它的 Worker 被终止了。",
};
