import { defaultMode, findMode, findProblem } from "../../engine/catalog.ts";

/** The views of a mode. The first is the default, which a fragment omits: `#roads`, and otherwise `#roads/VIEW`. */
export const viewNames = ["playground", "solution", "learn"] as const;

export type ViewName = (typeof viewNames)[number];

export interface Route {
  mode: string;
  view: ViewName;
}

export const defaultRoute: Route = { mode: defaultMode, view: viewNames[0] };

/** Returns the views of a mode. A mode that is not a problem has only the default view. */
export const getViewNames = (mode: string): readonly ViewName[] => (findProblem(mode) ? viewNames : [defaultRoute.view]);

/** Returns the view with a stored name, or the default view. */
export const findViewName = (name?: string): ViewName => viewNames.find((view) => view === name) ?? defaultRoute.view;

export const isLinkFragment = (hash: string): boolean => /^#v\d+\./.test(hash);

/** Parses `location.hash`. Returns null for a fragment that is not a route, such as a share link. */
export function parseRoute(hash: string): Route | null {
  const fragment = hash.slice(1).toLowerCase().replace(/\/$/, "");
  if (fragment === "") return defaultRoute;
  const [mode = "", viewName = defaultRoute.view, ...extraSegments] = fragment.split("/");
  const view = getViewNames(mode).find((name) => name === viewName);
  return findMode(mode) && view && extraSegments.length === 0 ? { mode, view } : null;
}

/** Returns the route to `view` in `mode`, or to the default view if `mode` lacks that view. */
export const resolveRoute = (mode: string, view: ViewName): Route => ({
  mode,
  view: getViewNames(mode).includes(view) ? view : defaultRoute.view,
});

export const formatRoute = ({ mode, view }: Route): string => (view === defaultRoute.view ? `#${mode}` : `#${mode}/${view}`);
