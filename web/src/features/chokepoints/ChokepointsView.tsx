import type { JSX } from "preact";
import { Split } from "../../components/Split.tsx";
import { useMessages } from "../../store/context.ts";
import { InputPanel } from "../input/InputPanel.tsx";
import { PanelNavigation } from "../shell/PanelNavigation.tsx";
import { RankingPanel } from "./RankingPanel.tsx";
import { RemovalPanel } from "./RemovalPanel.tsx";
import "./chokepoints.css";

export function ChokepointsView(): JSX.Element {
  const messages = useMessages();
  const panes = [
    { label: messages.input.title, weight: 27, minWidthPx: 340, content: <InputPanel /> },
    { label: messages.answers.title, weight: 38, minWidthPx: 330, content: <RankingPanel /> },
    { label: messages.explanation.title, weight: 35, minWidthPx: 360, content: <RemovalPanel /> },
  ];
  return (
    <>
      <Split class="playground chokepoints" panes={panes} />
      <PanelNavigation labels={panes.map(({ label }) => label)} />
    </>
  );
}
