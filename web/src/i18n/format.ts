export const formatInteger = (value: number): string => value.toLocaleString("en");

export function formatDuration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(2)} s`;
  return `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
}

export function formatByteSize(byteCount: number): string {
  if (byteCount < 1000) return `${byteCount} B`;
  return byteCount < 1e6 ? `${Math.round(byteCount / 1e3)} kB` : `${(byteCount / 1e6).toFixed(1)} MB`;
}

export function formatMemory(byteCount: number): string {
  return byteCount < 2 ** 20 ? `${Math.ceil(byteCount / 1024)} KiB` : `${(byteCount / 2 ** 20).toFixed(1)} MiB`;
}
