import { type Remote, wrap } from "comlink";
import type { Rendering } from "../../../generated/protocol.ts";
import { createWorkerScriptLoader } from "../../engine/assets.ts";
import { getErrorMessage, LocalizedError, type Message } from "../../i18n/message.ts";
import type { LayoutOptions } from "./graphviz.ts";
import type { RenderSvg } from "./layout.worker.ts";
import workerUrl from "./layout.worker.ts?worker&url";

export type LayoutResult = { svg: string; scale: number; error?: undefined } | { svg?: undefined; error: Message };
export type LayoutRunner = (diagram: Pick<Rendering, "layout" | "overlay">, options?: LayoutOptions) => Promise<LayoutResult>;

const loadScript = createWorkerScriptLoader(workerUrl);
const layoutTimeoutMs = 10_000;

/** Returns a function that lays out a diagram with Graphviz, which is fetched on the first call. Calls run in order. */
export function createLayoutRunner(): LayoutRunner {
  let graphviz: { worker: Worker; renderSvg: Remote<RenderSvg> } | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  const runLayout: LayoutRunner = async ({ layout, overlay }, options) => {
    let timer: number | undefined;
    try {
      if (!graphviz) {
        const worker = new Worker(await loadScript(), { name: "graphviz" });
        graphviz = { worker, renderSvg: wrap<RenderSvg>(worker) };
      }
      const timeout = new Promise<never>((_, reject) => {
        const error = new LocalizedError((messages) => messages.diagram.layoutTimeout(layoutTimeoutMs / 1000));
        timer = window.setTimeout(() => reject(error), layoutTimeoutMs);
      });
      return await Promise.race([graphviz.renderSvg(layout, overlay, options), timeout]);
    } catch (cause) {
      graphviz?.worker.terminate();
      graphviz = undefined;
      return { error: (messages) => messages.diagram.layoutFailed(getErrorMessage(cause)(messages)) };
    } finally {
      clearTimeout(timer);
    }
  };

  return (diagram, options) => {
    const result = queue.then(() => runLayout(diagram, options));
    queue = result;
    return result;
  };
}
