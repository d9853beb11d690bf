import type { JSX } from "preact";
import { useMessages, useStore } from "../../store/context.ts";
import { downloadFile } from "../../util/transfer.ts";

export function ExportButtons(): JSX.Element {
  const { input, diagram, notices } = useStore();
  const messages = useMessages().diagram;
  const isDisabled = !diagram.current.value;
  const downloadDiagram = notices.withErrorNotice(async (format: "dot" | "svg") => {
    const fileName = `${input.mode.value}.${format}`;
    const text = await diagram.exportDiagram(format);
    if (text) await downloadFile(fileName, text);
  });
  return (
    <>
      <button type="button" disabled={isDisabled} onClick={() => downloadDiagram("svg")}>
        {messages.exportSvg}
      </button>
      <button type="button" disabled={isDisabled} onClick={() => downloadDiagram("dot")}>
        {messages.exportDot}
      </button>
    </>
  );
}
