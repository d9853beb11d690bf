import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Split } from "../../components/Split.tsx";
import { useMessages } from "../../store/context.ts";
import { LessonPanel } from "./LessonPanel.tsx";
import { PlayerPanel } from "./PlayerPanel.tsx";

export function LearnView(): JSX.Element {
  const messages = useMessages().learn;
  const isPlayerExpanded = useSignal(false);
  const playerRef = useRef<HTMLElement>(null);

  function focusPlayer(): void {
    playerRef.current?.focus({ preventScroll: true });
    playerRef.current?.scrollIntoView({ block: "nearest" });
  }

  const player = (
    <PlayerPanel
      panelRef={playerRef}
      isExpanded={isPlayerExpanded.value}
      onToggleExpanded={() => (isPlayerExpanded.value = !isPlayerExpanded.value)}
    />
  );
  return (
    <Split
      class={isPlayerExpanded.value ? "learn expanded" : "learn"}
      panes={[
        { label: messages.lessonTitle, weight: 37, minWidthPx: 340, content: <LessonPanel onShowPlayer={focusPlayer} /> },
        { label: messages.playerTitle, weight: 63, minWidthPx: 620, content: player },
      ]}
    />
  );
}
