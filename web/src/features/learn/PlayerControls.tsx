import type { JSX } from "preact";
import type { TraceInfo } from "../../../generated/protocol.ts";
import { useMessages } from "../../store/context.ts";
import { useLearn } from "./context.ts";
import { playbackSpeeds } from "./player-slice.ts";

const iconPaths = {
  back: "M4 3h2v10H4zM13 3v10L6 8z",
  forward: "M10 3h2v10h-2zM3 3v10l7-5z",
  play: "M4 2v12l10-6z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
};

function Icon({ name }: { name: keyof typeof iconPaths }): JSX.Element {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={iconPaths[name]} />
    </svg>
  );
}

/** Selects the input and the query to step through. */
export function TraceSelectors({ info }: { info: TraceInfo }): JSX.Element {
  const messages = useMessages().learn;
  const { player } = useLearn();
  const source = player.source.value;
  return (
    <>
      <div class="segmented">
        <button type="button" aria-pressed={source === "own" && !info.isExample} onClick={() => player.selectSource("own")}>
          {messages.ownInput}
        </button>
        <button type="button" aria-pressed={info.isExample} onClick={() => player.selectSource("example")}>
          {messages.example}
        </button>
        {typeof source === "object" && (
          <button type="button" aria-pressed onClick={() => player.seekStep(0)}>
            {messages.counterexample}
          </button>
        )}
      </div>
      {info.queries.length > 0 && (
        <select
          aria-label={messages.query}
          value={info.queryNumber}
          onChange={(event) => player.selectQuery(Number(event.currentTarget.value))}
        >
          {info.queries.map(({ number, title }) => (
            <option key={number} value={number}>
              {title}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

export function PlayerControls({ info }: { info: TraceInfo }): JSX.Element {
  const messages = useMessages().learn;
  const { player } = useLearn();
  const index = player.stepIndex.value;
  const lastIndex = info.stepCount - 1;
  const currentPhase = info.phases.findLast(({ firstStep }) => firstStep <= index);
  const playLabel = player.isPlaying.value ? messages.pause : messages.play;
  return (
    <div class="player-controls">
      <button type="button" aria-label={messages.back} title={`${messages.back} (←)`} onClick={() => player.moveBySteps(-1)}>
        <Icon name="back" />
      </button>
      <button type="button" class="primary" aria-label={playLabel} title={playLabel} onClick={player.togglePlayback}>
        <Icon name={player.isPlaying.value ? "pause" : "play"} />
      </button>
      <button type="button" aria-label={messages.forward} title={`${messages.forward} (→)`} onClick={() => player.moveBySteps(1)}>
        <Icon name="forward" />
      </button>
      <input
        type="range"
        aria-label={messages.step}
        aria-valuetext={messages.stepPosition(index, lastIndex)}
        max={lastIndex}
        value={index}
        onInput={(event) => player.seekStep(event.currentTarget.valueAsNumber)}
      />
      <span class="step-count muted">
        {index} / {lastIndex}
      </span>
      <select
        aria-label={messages.speed}
        value={player.speed.value}
        onChange={(event) => player.setSpeed(Number(event.currentTarget.value))}
      >
        {playbackSpeeds.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <div class="segmented phases">
        {info.phases.map((phase) => (
          <button
            key={phase.firstStep}
            type="button"
            aria-pressed={phase === currentPhase}
            onClick={() => player.seekStep(phase.firstStep)}
          >
            {phase.title}
          </button>
        ))}
      </div>
    </div>
  );
}
