import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useMessages, useStore } from "../../store/context.ts";
import { useLearn } from "./context.ts";
import type { Lesson } from "./lesson.ts";
import { Mistake } from "./Mistake.tsx";
import { Prose } from "./Prose.tsx";
import { SolutionListing } from "./SolutionListing.tsx";
import "./lesson.css";

interface Props {
  onShowPlayer: () => void;
}

const sectionNames = ["statement", "hints", "editorial", "solution"] as const;

function Section({ name, children }: { name: (typeof sectionNames)[number]; children: ComponentChildren }): JSX.Element {
  return (
    <section data-section={name}>
      <h2>{useMessages().learn.sectionTitles[name]}</h2>
      {children}
    </section>
  );
}

function LessonSections({ content, onShowPlayer }: Props & { content: Lesson }): JSX.Element {
  const messages = useMessages().learn;
  const { progress, updateProgress } = useLearn().lesson;
  const { hintCount, isEditorialShown, isSolutionShown } = progress.value;
  const hasMoreHints = hintCount < content.hintsHtml.length;
  return (
    <>
      <Section name="statement">
        <Prose html={content.statementHtml} />
      </Section>
      <Section name="hints">
        <ol class="hints" aria-live="polite">
          {content.hintsHtml.slice(0, hintCount).map((html) => (
            <li key={html}>
              <Prose html={html} />
            </li>
          ))}
        </ol>
        <button type="button" onClick={() => updateProgress({ hintCount: hasMoreHints ? hintCount + 1 : 0 })}>
          {hasMoreHints ? messages.showHint(hintCount + 1, content.hintsHtml.length) : messages.hideHints}
        </button>
      </Section>
      <Section name="editorial">
        <button
          type="button"
          aria-expanded={isEditorialShown}
          onClick={() => updateProgress({ isEditorialShown: !isEditorialShown })}
        >
          {isEditorialShown ? messages.hideEditorial : messages.showEditorial}
        </button>
        {isEditorialShown && (
          <>
            <Prose html={content.editorialHtml} />
            {content.mistakes.map((mistake) => (
              <Mistake key={mistake.name} mistake={mistake} onShowPlayer={onShowPlayer} />
            ))}
            <Prose html={content.comparisonHtml} />
          </>
        )}
      </Section>
      <Section name="solution">
        <button
          type="button"
          aria-expanded={isSolutionShown}
          onClick={() => updateProgress({ isSolutionShown: !isSolutionShown })}
        >
          {isSolutionShown ? messages.hideSolution : messages.showSolution}
        </button>
        {isSolutionShown && <SolutionListing solution={content.solution} />}
      </Section>
    </>
  );
}

export function LessonPanel({ onShowPlayer }: Props): JSX.Element {
  const messages = useMessages();
  const problem = useStore().input.mode.value;
  const { loaded, scrollOffsets } = useLearn().lesson;
  const articleRef = useRef<HTMLElement>(null);
  const content = loaded.value?.lesson;
  const isLoaded = content !== undefined;

  useLayoutEffect(() => articleRef.current?.scrollTo({ top: scrollOffsets.get(problem) ?? 0 }), [problem, isLoaded]);

  return (
    <div class="panel lesson">
      <div class="bar">
        {sectionNames.map((name) => (
          <button
            key={name}
            type="button"
            onClick={() => articleRef.current?.querySelector(`[data-section=${name}]`)?.scrollIntoView()}
          >
            {messages.learn.sectionTitles[name]}
          </button>
        ))}
        <button type="button" class="player-link" onClick={onShowPlayer}>
          {messages.learn.playerTitle}
        </button>
      </div>
      {content ? (
        <article
          ref={articleRef}
          aria-label={messages.learn.lessonTitle}
          onScroll={({ currentTarget }) => scrollOffsets.set(problem, currentTarget.scrollTop)}
        >
          <LessonSections content={content} onShowPlayer={onShowPlayer} />
        </article>
      ) : loaded.value?.error ? (
        <div class="empty-state">
          <p role="alert">{messages.learn.lessonLoadFailed(loaded.value.error(messages))}</p>
          {/* A browser may cache a failed import, so only a reload is sure to retry it. */}
          <button type="button" onClick={() => location.reload()}>
            {messages.shell.reloadPage}
          </button>
        </div>
      ) : (
        <p class="empty-state muted">{messages.shell.loadingView}</p>
      )}
    </div>
  );
}
