import { instance } from "@viz-js/viz";
import { expose } from "comlink";
import { type LayoutOptions, renderSvg } from "./graphviz.ts";

const graphviz = instance();

const handleRequest = async (graph: string, overlay: string, options?: LayoutOptions) =>
  renderSvg(await graphviz, graph, overlay, options);

export type RenderSvg = typeof handleRequest;
expose(handleRequest);
