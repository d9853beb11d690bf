import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Split } from "../../components/Split.tsx";
import { useMessages } from "../../store/context.ts";
import { ExplanationPanel } from "../explanation/ExplanationPanel.tsx";
import { InputPane, OutputPane } from "./CasePanes.tsx";
import { SourcePanel } from "./SourcePanel.tsx";
import { useJudgeSession } from "./session.ts";
import { TestGrid } from "./TestGrid.tsx";
import { VerdictPanel } from "./VerdictPanel.tsx";
import "./solution.css";

/** How long the source code must be unchanged before it is compiled in the background. */
const precompileDelayMs = 500;

export function SolutionView(): JSX.Element {
  const session = useJudgeSession();
  const messages = useMessages().solution;
  useEffect(() => void session.prepareToolchain().catch(() => {}), []); // Judge repeats a failed load, and reports it
  useSignalEffect(() => {
    session.sourceCode.current.value; // subscribes to edits
    const timer = setTimeout(() => session.precompileSource().catch(() => {}), precompileDelayMs);
    return () => clearTimeout(timer);
  });
  const program = (
    <div class="solution-program">
      <SourcePanel />
      <TestGrid />
    </div>
  );
  const result = (
    <div class="solution-result">
      <VerdictPanel />
      <InputPane />
      <OutputPane />
      <ExplanationPanel />
    </div>
  );
  return (
    <Split
      class="solution"
      panes={[
        { label: messages.sourceTitle, weight: 41, minWidthPx: 400, content: program },
        { label: messages.verdictLabel, weight: 59, minWidthPx: 640, content: result },
      ]}
    />
  );
}
