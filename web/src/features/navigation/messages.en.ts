export const messages = {
  reverseDropped: "Reverse applies only in Chokepoints. Here the graph is read forward, and the root chosen there is not used.",
  unknownRoute: (fragment: string) => `There is no page at ${fragment}.`,
};
