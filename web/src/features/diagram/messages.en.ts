export const messages = {
  canvasLabel: "Diagram of the explanation; the arrow keys pan it",
  legend: "Legend",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  exportSvg: "Export SVG",
  exportDot: "Export DOT",
  rendering: "Drawing…",
  layoutFailed: (cause: string) => `The diagram could not be drawn: ${cause}.`,
  layoutTimeout: (seconds: number) => `Graphviz timed out after ${seconds} s`,
};
