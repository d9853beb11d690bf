import type { JSX, Ref } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useMessages } from "../../store/context.ts";
import { useLearn } from "./context.ts";
import { PlayerControls, TraceSelectors } from "./PlayerControls.tsx";
import { StepDiagram } from "./StepDiagram.tsx";
import { ArrayTable, Pseudocode, Variables } from "./StepState.tsx";
import "./player.css";

interface Props {
  panelRef: Ref<HTMLElement>;
  isExpanded: boolean;
  onToggleExpanded: () => void;
}

/** Elements that have their own use for the arrow keys. */
const arrowKeyConsumers = "input, select, dialog, hr, .canvas, .arrays";

/** The arrow keys step from anywhere in the view. Home, End and Space do so only inside the player, and scroll elsewhere. */
function usePlayerKeys(): void {
  const { player } = useLearn();
  useLayoutEffect(() => {
    function handleKeyDown(event: KeyboardEvent): void {
      const target = event.target as Element;
      if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented) return;
      const actions: Record<string, (() => void) | false> = {};
      if (!target.closest(arrowKeyConsumers)) {
        actions.ArrowLeft = () => player.moveBySteps(-1);
        actions.ArrowRight = () => player.moveBySteps(1);
      }
      if (target.closest(".player") && !target.closest("select")) {
        actions.Home = () => player.seekStep(0);
        actions.End = () => player.seekStep(Number.POSITIVE_INFINITY);
        actions[" "] = !target.closest("button") && player.togglePlayback;
      }
      const action = actions[event.key];
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", handleKeyDown);
    return () => removeEventListener("keydown", handleKeyDown);
  }, [player]);
}

/** Replaces the pseudocode before the first step, so that a reader of the hints does not see the method. */
function Introduction(): JSX.Element {
  const messages = useMessages().learn;
  return (
    <div class="player-introduction">
      <p>{messages.playerIntroduction}</p>
      <p class="muted">{messages.keyboardHelp}</p>
    </div>
  );
}

function PlayerBody(): JSX.Element {
  const messages = useMessages();
  const { player } = useLearn();
  if (player.error.value)
    return (
      <div class="empty-state">
        <p role="alert">{player.error.value(messages)}</p>
        <button type="button" onClick={player.retryLoad}>
          {messages.shell.retry}
        </button>
      </div>
    );
  if (!player.frame.value) return <p class="empty-state muted">{messages.shell.loadingView}</p>;
  const { trace, step, index } = player.frame.value;
  const { info } = trace;
  return (
    <>
      {info.note && <p class="player-note">{info.note}</p>}
      <div class="player-body" data-step={index} aria-busy={player.isLoading.value}>
        <StepDiagram svg={trace.svg} step={step} vertexCount={info.vertexNames.length} isCurrent={!player.isLoading.value} />
        <p class="step-sentence" aria-live={player.isPlaying.value ? "off" : "polite"}>
          {step.sentence}
        </p>
        <PlayerControls info={info} />
        <div class="step-code">
          {index === 0 ? <Introduction /> : <Pseudocode lines={info.pseudocode} step={step} />}
          <Variables step={step} />
        </div>
        <ArrayTable vertexNames={info.vertexNames} step={step} />
      </div>
    </>
  );
}

export function PlayerPanel({ panelRef, isExpanded, onToggleExpanded }: Props): JSX.Element {
  const messages = useMessages().learn;
  const info = useLearn().player.frame.value?.trace.info;
  usePlayerKeys();
  return (
    <section ref={panelRef} class="panel player" aria-label={messages.playerTitle} tabIndex={-1}>
      <div class="bar">
        <h2>{messages.playerTitle}</h2>
        {info && <TraceSelectors info={info} />}
        <button type="button" class="align-end expand-button" onClick={onToggleExpanded}>
          {isExpanded ? messages.showLesson : messages.hideLesson}
        </button>
      </div>
      <PlayerBody />
    </section>
  );
}
