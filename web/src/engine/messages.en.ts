export const messages = {
  downloadFailed: (fileName: string) => `${fileName} could not be downloaded; check the connection`,
  httpError: (fileName: string, status: number) =>
    `the server returned HTTP ${status} for ${fileName}; if the site was updated, reload the page`,
  loadFailed: (cause: string) => `The solver could not be loaded: ${cause}.`,
  crashed: (cause: string) => `The solver stopped: ${cause}.`,
  runtimeExited: "The solver stopped: it may have run out of memory.",
  workerStartFailed: "The solver stopped: its worker could not start.",
  workerTerminated: "The solver stopped: its worker was terminated.",
};
