import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { TraceStep } from "../../../generated/protocol.ts";
import { useMessages } from "../../store/context.ts";
import { Canvas } from "../diagram/Canvas.tsx";
import { paintStep } from "./paint.ts";
import "./step-diagram.css";

interface Props {
  svg: string;
  step: TraceStep;
  vertexCount: number;
  isCurrent: boolean;
}

/** Below the usual minimum, so that more graphs are shown whole and need no panning between steps. */
const minScale = 0.55;

export function StepDiagram({ svg, step, vertexCount, isCurrent }: Props): JSX.Element {
  const messages = useMessages();
  const paintedSvg = useMemo(() => paintStep(svg, step, vertexCount), [svg, step, vertexCount]);
  const arrayInDiagram = step.arrays.find(({ isInDiagram }) => isInDiagram);
  return (
    <div class="step-diagram">
      <Canvas svg={paintedSvg} isCurrent={isCurrent} minScale={minScale} />
      <ul class="step-legend" aria-label={messages.diagram.legend}>
        {arrayInDiagram && <li class="value">{messages.learn.valuesInDiagram(arrayInDiagram.name)}</li>}
        {step.legend.map(({ style, isEdge, meaning }) => (
          <li key={style}>
            <svg viewBox="0 0 22 16" aria-hidden="true">
              <g class={isEdge ? "edge" : "node"} data-style={style}>
                {isEdge ? <path d="M1 8h20" /> : <ellipse cx="11" cy="8" rx="6.5" ry="6.5" />}
              </g>
            </svg>
            {meaning}
          </li>
        ))}
      </ul>
    </div>
  );
}
