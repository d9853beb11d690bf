import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useMessages, useStore } from "../../store/context.ts";
import { streamText } from "../../util/decode.ts";
import { createTextSource, getSize } from "../../util/source.ts";
import { EditorController, type EditorProps } from "./controller.ts";
import "./editor.css";

export type { EditInfo } from "./edit-classifier.ts";

/** Says which part of a very large text the editor holds. */
function ExcerptBar({ controller, props }: { controller: EditorController; props: EditorProps }): JSX.Element | null {
  const { notices } = useStore();
  const messages = useMessages().components;
  const content = controller.content.value;
  const { data } = props.source.value;
  if (content.kind !== "preview" && content.kind !== "excerpt") return null;
  const span = content.kind === "excerpt" ? content.span : undefined;

  function clearText(): void {
    props.onEdit(createTextSource(""), { isPaste: false, isReplacement: true });
    controller.view.focus();
  }

  const convertToUtf8 = notices.withErrorNotice(async () => {
    const source = props.source.peek();
    const stream = (await streamText(source.data as Blob, props.encoding, { fatal: true })).pipeThrough(new TextEncoderStream());
    const converted = await new Response(stream).blob();
    if (props.source.peek() !== source) return;
    props.onEdit({ data: converted }, { isPaste: true, isReplacement: true, isRevision: true });
    controller.view.focus();
  });

  return (
    <p class="preview">
      {span ? messages.previewFromLine(getSize(data), span.firstLine) : messages.previewFromStart(getSize(data))}{" "}
      {span && !span.isExcerptVerbatim && !span.inQueries && (
        <button type="button" class="link-button" onClick={convertToUtf8}>
          {messages.convertToUtf8}
        </button>
      )}{" "}
      <button type="button" class="link-button" onClick={clearText}>
        {messages.clear}
      </button>
    </p>
  );
}

export function Editor(props: EditorProps): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const latestProps = useRef(props);
  latestProps.current = { ...props, phrases: useMessages().components.editorPhrases };
  const controller = useSignal<EditorController | null>(null);

  useLayoutEffect(() => {
    const created = new EditorController(container.current as HTMLElement, () => latestProps.current);
    controller.value = created;
    // Rendering lags behind a change of source. Keystrokes in that interval must apply to the new source.
    for (const event of ["focusin", "dragenter"]) created.view.dom.addEventListener(event, () => created.syncSource());
    const unsubscribers = [
      props.source.subscribe(() => created.view.hasFocus && created.syncSource()),
      created.content.subscribe(() => created.syncBusyState()),
    ];
    return () => {
      for (const unsubscribe of unsubscribers) unsubscribe();
      created.destroy();
    };
  }, []);

  useLayoutEffect(() => controller.peek()?.syncLabel(), [props.label, props.placeholder]);

  useLayoutEffect(() => {
    const syncEditor = (): void => {
      controller.peek()?.syncSource();
      controller.peek()?.setHighlight(latestProps.current.highlight ?? null);
      controller.peek()?.syncBusyState();
    };
    if (props.source.value.text !== undefined || !props.waitBeforeReading) return syncEditor();
    // Even clearing the document would delay the answers to a long text that has just been loaded.
    let isCurrent = true;
    controller.peek()?.syncBusyState();
    void props.waitBeforeReading().then(() => isCurrent && syncEditor());
    return () => {
      isCurrent = false;
    };
  }, [props.source.value, props.encoding, props.highlight]);

  return (
    <div class="editor">
      {controller.value && <ExcerptBar controller={controller.value} props={props} />}
      <div class="text" ref={container} />
    </div>
  );
}
