export const messages = {
  starting: "Starting",
  running: "Running",
  canceled: "Canceled.",
  inputPreserved: "Your input is kept.",
  waitingAfterCrash: "The last run of this input stopped the solver or did not finish, so it waits for you.",
  runAnyway: "Run it again",
  retry: "Try again",
};
