import type { JSX } from "preact";
import { CopyButton } from "../../components/CopyButton.tsx";
import { useMessages, useStore } from "../../store/context.ts";
import { downloadFile } from "../../util/transfer.ts";
import { RunStatus } from "../run/RunStatus.tsx";
import { Timings } from "../timings/Timings.tsx";
import { RankingTable } from "./RankingTable.tsx";
import { readReport, readReportForClipboard } from "./report.ts";
import { listTableViews, type TableView, useChokepoints } from "./slice.ts";

function RankingBody(): JSX.Element {
  const { run } = useStore();
  const chokepoints = useChokepoints();
  const { answers, chokepoints: messages } = useMessages();
  const loaded = chokepoints.table.latest.value;
  if (run.isLongRunning.value || run.stopReason.value) return <RunStatus />;
  if (run.current.value?.result.diagnostic) return <p class="empty-state muted">{answers.invalidInput}</p>;
  if (!loaded) return <div class="empty-state" />;
  // During an edit the previous rows remain, dimmed and inert.
  const isStale = loaded.key.run !== chokepoints.ranking.value;
  const { search, isExpanded } = loaded.key.query;
  const view = loaded.key.query.view as TableView;
  return (
    <div class={`ranking ${isStale ? "stale" : ""}`} inert={isStale}>
      <div class="row ranking-controls">
        <fieldset class="segmented" aria-label={messages.viewMenu}>
          {listTableViews(loaded.key.run).map((name) => (
            <button
              key={name}
              type="button"
              title={messages.tableLabels[name]}
              aria-pressed={name === view}
              onClick={() => chokepoints.setView(name)}
            >
              {messages.views[name]}
            </button>
          ))}
        </fieldset>
        <input
          type="search"
          aria-label={messages.search}
          placeholder={messages.search}
          spellcheck={false}
          value={chokepoints.search.value}
          onInput={({ currentTarget }) => chokepoints.setSearch(currentTarget.value)}
        />
        {view === "tree" && !search ? (
          <button type="button" onClick={() => chokepoints.setAllExpanded(!isExpanded)}>
            {isExpanded ? messages.collapseAll : messages.expandAll}
          </button>
        ) : (
          <output class="muted">{messages.rowCount(loaded.value.rowCount)}</output>
        )}
      </div>
      {loaded.value.rowCount > 0 ? (
        <RankingTable rowWindow={chokepoints.table} loaded={loaded} label={messages.tableLabels[view]} />
      ) : (
        <p class="empty-state muted">{search ? messages.noMatches : messages.emptyTables[view]}</p>
      )}
    </div>
  );
}

export function RankingPanel(): JSX.Element {
  const { explanation, notices } = useStore();
  const chokepoints = useChokepoints();
  const { answers, chokepoints: messages } = useMessages();
  const run = chokepoints.ranking.value;
  const source = run && { run, query: chokepoints.query.value, selection: explanation.selection.value };
  const download = notices.withErrorNotice(async (asJSON: boolean) => {
    if (source) await downloadFile(asJSON ? "chokepoints.json" : "chokepoints.tsv", await readReport(source, asJSON));
  });
  return (
    <section class="panel answers" aria-label={answers.title}>
      <div class="bar">
        <h2>{answers.title}</h2>
        <span class="detail" />
        <CopyButton label={answers.copy} data={source ? () => readReportForClipboard(source) : undefined} />
        <button type="button" disabled={!source} onClick={() => download(false)}>
          {answers.download}
        </button>
        <button type="button" aria-label={messages.downloadJSON} disabled={!source} onClick={() => download(true)}>
          {messages.jsonButton}
        </button>
      </div>
      <RankingBody />
      <Timings />
    </section>
  );
}
