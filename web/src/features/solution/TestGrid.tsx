import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TestEvent } from "../../../generated/protocol.ts";
import { formatDuration, formatInteger } from "../../i18n/format.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { useJudgeSession } from "./session.ts";
import type { Submission } from "./submission.ts";
import "./test-grid.css";

function TestRow({ event }: { event: TestEvent }): JSX.Element {
  const { notices } = useStore();
  const { testInputs } = useJudgeSession();
  const messages = useMessages().solution;
  const { name, shape, n, m, q, verdict, timeMs, memoryBytes } = event.test;
  const hasRun = verdict.key !== "" && verdict.key !== "skipped";
  const openTest = notices.withErrorNotice(() => testInputs.openTest(event));
  return (
    // A click on the button bubbles to the row.
    <tr data-verdict={verdict.key} aria-current={testInputs.openTestIndex.value === event.index} onClick={() => openTest()}>
      <td>
        <button type="button" class="link-button" aria-label={messages.openTest(name)}>
          {name}
        </button>
      </td>
      <td>{shape}</td>
      <td class="size">
        {formatInteger(n)}
        <span>{` · ${formatInteger(m)} · ${formatInteger(q)}`}</span>
      </td>
      <td class="test-verdict">{verdict.label}</td>
      <td class="numeric">{hasRun && formatDuration(timeMs)}</td>
      <td class="numeric">{hasRun && memoryBytes > 0 && messages.memory(memoryBytes)}</td>
    </tr>
  );
}

function SubtaskRows({ name, grading }: { name: string; grading: Submission }): JSX.Element {
  const messages = useMessages().solution;
  const result = grading.report?.subtasks.find((subtask) => subtask.name === name);
  return (
    <tbody>
      <tr class="subtask">
        <th scope="rowgroup" colSpan={3}>
          {messages.subtask(name)}
        </th>
        <td class="numeric" colSpan={3}>
          {result && messages.subtaskPoints(result.verdict.key === "accepted" ? result.points : 0, result.points)}
        </td>
      </tr>
      {grading.tests
        .filter(({ test }) => test.subtask === name)
        .map((event) => (
          <TestRow key={event.index} event={event} />
        ))}
    </tbody>
  );
}

export function TestGrid(): JSX.Element {
  const session = useJudgeSession();
  const messages = useMessages().solution;
  const { columns } = messages;
  const grading = session.grading.value;
  const tests = grading?.tests ?? [];
  const grid = useRef<HTMLDivElement>(null);
  const firstFailure = tests.findIndex(({ test }) => !["", "accepted"].includes(test.verdict.key));
  useLayoutEffect(() => {
    const row = grid.current?.querySelectorAll<HTMLElement>("tr[data-verdict]")[firstFailure];
    if (row) grid.current?.scrollTo({ top: row.offsetTop - 3 * row.offsetHeight });
  }, [firstFailure]);
  const subtaskNames = [...new Set(tests.map(({ test }) => test.subtask))];
  return (
    <section
      class={`panel tests-panel ${grading && session.isStale(grading) ? "outdated" : ""}`}
      aria-label={messages.testsTitle}
    >
      <div class="bar">
        <h2>{messages.testsTitle}</h2>
        {tests.length === 0 && <span class="detail">{messages.noTests}</span>}
        <span class="test-strip" aria-hidden="true">
          {tests.map(({ index, test }) => (
            <i key={index} data-verdict={test.verdict.key} title={test.name} />
          ))}
        </span>
        {grading?.report && <span class="score">{messages.score(grading.report.score, grading.report.maxScore)}</span>}
      </div>
      {grading && tests.length > 0 && (
        <div class="test-grid" ref={grid}>
          <table aria-label={messages.testsTitle}>
            <thead>
              <tr>
                <th>{columns.test}</th>
                <th>{columns.shape}</th>
                <th title={messages.sizeTooltip}>{columns.size}</th>
                <th>{columns.verdict}</th>
                <th class="numeric">{columns.time}</th>
                <th class="numeric">{columns.memory}</th>
              </tr>
            </thead>
            {subtaskNames.map((name) => (
              <SubtaskRows key={name} name={name} grading={grading} />
            ))}
          </table>
        </div>
      )}
    </section>
  );
}
