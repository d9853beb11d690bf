import type { JSX } from "preact";
import { formatInteger } from "../../i18n/format.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { Canvas } from "./Canvas.tsx";
import { allPanels, type FittedDiagram, maxNodeBudget } from "./fit.ts";
import { Legend } from "./Legend.tsx";

function PanelSwitch({ displayed }: { displayed: FittedDiagram }): JSX.Element | null {
  const { diagram } = useStore();
  const messages = useMessages().diagram;
  const titles = displayed.diagram.panelTitles;
  if (titles.length < 2) return null;
  const renderButton = (title: string, panel: number): JSX.Element => (
    <button key={panel} type="button" aria-pressed={panel === displayed.options.panel} onClick={() => diagram.selectPanel(panel)}>
      {title}
    </button>
  );
  return (
    <div class="segmented panel-switch">
      {titles.map((title, i) => renderButton(title, i + 1))}
      {renderButton(messages.allPanels, allPanels)}
    </div>
  );
}

/** Switches between the vertices that fit and more: all of them, or those that the user has expanded. */
function DetailButtons({ displayed }: { displayed: FittedDiagram }): JSX.Element {
  const { diagram } = useStore();
  const messages = useMessages().diagram;
  const { vertexCount, nodeCount } = displayed.diagram;
  const canShowAll = vertexCount <= maxNodeBudget;
  const canCollapse = displayed.options.expanded.length > 0 || (diagram.showsAll.value && canShowAll);
  const isShowingMore = canCollapse && (!canShowAll || nodeCount === vertexCount);
  if (!canCollapse && !(canShowAll && nodeCount < vertexCount)) return <span />;
  return (
    <button type="button" class="link-button" onClick={() => diagram.setShowsAll(!isShowingMore)}>
      {isShowingMore ? messages.collapse : messages.showAll(formatInteger(vertexCount))}
    </button>
  );
}

/** The diagram of the current explanation, with its legend. */
export function DiagramView(): JSX.Element {
  const { diagram, explanation, notices } = useStore();
  const messages = useMessages();
  const current = diagram.current.value;
  const displayed = diagram.displayed.value;
  return (
    <>
      <Canvas
        svg={displayed?.svg}
        isCurrent={current !== null}
        placeholder={current?.error?.(messages) ?? messages.diagram.rendering}
        focusVertices={diagram.revealedVertices.value}
        onSelect={notices.withErrorNotice(explanation.selectVertices)}
        onExpand={diagram.expandVertices}
        onResize={diagram.setViewport}
      >
        {displayed && <PanelSwitch displayed={displayed} />}
      </Canvas>
      <Legend entries={displayed?.diagram.legend ?? []} note={displayed?.diagram.note ?? ""}>
        {displayed && <DetailButtons displayed={displayed} />}
      </Legend>
    </>
  );
}
