import { Compartment, type Extension } from "@codemirror/state";
import { ViewPlugin } from "@codemirror/view";

/** Returns an extension that is empty until `load` resolves. If that fails, the editor works without it. */
export function createLazyExtension(load: () => Promise<Extension>): Extension {
  const compartment = new Compartment();
  const loader = ViewPlugin.define((view) => {
    load().then(
      (extension) => view.dispatch({ effects: compartment.reconfigure(extension) }),
      () => {},
    );
    return {};
  });
  return [compartment.of([]), loader];
}
