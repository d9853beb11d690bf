import type { JSX } from "preact";
import { Split } from "../../components/Split.tsx";
import { findProblem } from "../../engine/catalog.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { AnswersPanel } from "../answers/AnswersPanel.tsx";
import { ExplanationPanel } from "../explanation/ExplanationPanel.tsx";
import { InputPanel } from "../input/InputPanel.tsx";
import { createLazyView } from "./LazyView.tsx";
import { PanelNavigation } from "./PanelNavigation.tsx";

const ChokepointsView = createLazyView(async () => (await import("../chokepoints/ChokepointsView.tsx")).ChokepointsView);

export function PlaygroundView(): JSX.Element {
  return findProblem(useStore().input.mode.value) ? <ProblemView /> : <ChokepointsView />;
}

function ProblemView(): JSX.Element {
  const messages = useMessages();
  const panes = [
    { label: messages.input.title, weight: 27, minWidthPx: 340, content: <InputPanel /> },
    { label: messages.answers.title, weight: 23, minWidthPx: 310, content: <AnswersPanel /> },
    { label: messages.explanation.title, weight: 50, minWidthPx: 380, content: <ExplanationPanel /> },
  ];
  return (
    <>
      <Split class="playground" panes={panes} />
      <PanelNavigation labels={panes.map(({ label }) => label)} />
    </>
  );
}
