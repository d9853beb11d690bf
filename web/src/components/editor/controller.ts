import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { type ReadonlySignal, signal } from "@preact/signals";
import type { EditorSpan } from "../../../generated/protocol.ts";
import { isDecodable } from "../../util/decode.ts";
import {
  createTextSource,
  getBlob,
  maxStringLength,
  needsExcerpt,
  readText,
  type Source,
  type SourceData,
} from "../../util/source.ts";
import { createEditClassifier, type EditInfo } from "./edit-classifier.ts";
import { applyHighlight, containedScrollHandler, type Highlight, highlightField } from "./highlight.ts";
import { type Chunk, readDocument, updateChunks } from "./large-text.ts";
import { createTransferHandlers } from "./transfer.ts";

export interface EditorProps {
  /** Translations of CodeMirror's own phrases. Editor supplies them. */
  phrases?: Record<string, string>;
  label: string;
  placeholder?: string;
  source: ReadonlySignal<Source>;
  /** The encoding of a source that is a file. Edits produce UTF-8. */
  encoding?: string;
  highlight?: Highlight | null;
  extension?: Extension;
  /** Makes a multi-line paste replace the whole text instead of the selection. */
  replaceOnPaste?: boolean;
  /** The start of a file is read once this resolves, so that more urgent work comes first. */
  waitBeforeReading?: () => Promise<void>;
  /** The same for the rest of a long file. */
  waitBeforeReadingRest?: () => Promise<void>;
  /** If set, a file with bytes that are invalid in `encoding` is read-only, since an edit would replace them. */
  onUndecodable?: (source: Source, encoding: string) => void;
  onEdit: (source: Source, edit: EditInfo) => void;
  /** Receives a new text that bypasses the editor: a file, or a paste over `maxStringLength`. */
  onLoad: (data: SourceData) => void;
}

/** How much of the source the document holds. While it is "loading" or a "preview", it is a read-only prefix. */
export type Content =
  | { kind: "whole"; chunks: Chunk[]; isReadOnly?: boolean }
  | { kind: "loading" | "preview" }
  | { kind: "excerpt"; span: EditorSpan; head: Blob; tail: Blob };

const previewLength = 8 * 1024;

/** Keeps a CodeMirror document and a source in sync, in both directions. */
export class EditorController {
  readonly view: EditorView;
  readonly content = signal<Content>({ kind: "loading" });
  readonly #getProps: () => EditorProps;
  readonly #labelCompartment = new Compartment();
  #source?: Source;
  /** The encoding with which the document was read, or undefined if it was not read from a file. */
  #encoding?: string;
  #highlight: Highlight | null = null;
  #classifyEdit = createEditClassifier(0);
  #reading?: AbortController;

  constructor(parent: HTMLElement, getProps: () => EditorProps) {
    this.view = new EditorView({ parent });
    this.#getProps = getProps;
  }

  destroy(): void {
    this.#reading?.abort();
    this.view.destroy();
  }

  syncLabel(): void {
    this.view.dispatch({ effects: this.#labelCompartment.reconfigure(this.#createLabelExtension()) });
  }

  syncBusyState(): void {
    const isBusy = this.content.peek().kind === "loading" || this.#source !== this.#getProps().source.peek();
    this.view.dom.setAttribute("aria-busy", `${isBusy}`);
  }

  /** Shows the current source, unless the document already holds it. */
  syncSource(): void {
    const { encoding = "", source: sourceSignal, onUndecodable } = this.#getProps();
    const source = sourceSignal.peek();
    const previous = this.#source;
    if (source === previous && (this.#encoding ?? encoding) === encoding) return;
    const { data, text, rewrittenFrom } = source;
    const mayBeUndecodable = onUndecodable && text?.includes("\ufffd");
    const isDecoded = text !== undefined && (typeof data === "string" || (encoding === "" && !mayBeUndecodable));
    this.#reading?.abort();
    this.#source = source;
    this.#encoding = typeof data === "string" ? undefined : encoding;
    this.#highlight = null;
    if (isDecoded && source !== previous && previous?.text !== undefined && rewrittenFrom === previous) {
      this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text }, userEvent: "rewrite" });
      this.content.value = { kind: "whole", chunks: [] };
    } else if (isDecoded) {
      this.#setDocument(text, { kind: "whole", chunks: [] });
    } else {
      this.#setDocument(text ?? "", { kind: "loading" });
      this.#reading = new AbortController();
      this.#readSource(source, this.#encoding ?? "", this.#reading.signal).catch(() => {}); // aborted, or the run reports the failure
    }
  }

  setHighlight(highlight: Highlight | null): void {
    this.#highlight = highlight;
    const { data } = this.#source ?? {};
    // A selection that changes while the user types must not scroll the caret out of view.
    const shouldReveal = Boolean(highlight?.shouldReveal && !(highlight.kind === "selected" && this.view.hasFocus));
    const isEditingExcerpt = this.content.peek().kind === "excerpt" && this.view.hasFocus && !highlight?.shouldFocus;
    if (highlight?.span.excerpt && shouldReveal && !isEditingExcerpt && data instanceof Blob) {
      const { span } = highlight;
      this.#reading?.abort();
      const [head, tail] = [data.slice(0, span.excerptStart), data.slice(span.excerptEnd)];
      this.#setDocument(span.excerpt, { kind: "excerpt", span, head, tail });
    }
    const content = this.content.peek();
    const firstLine = content.kind === "excerpt" ? content.span.firstLine : 1;
    const isShown = highlight && (content.kind === "whole" || content.kind === "excerpt");
    applyHighlight(this.view, isShown ? { ...highlight, shouldReveal } : null, firstLine);
  }

  async #readSource(source: Source, encoding: string, abortSignal: AbortSignal): Promise<void> {
    await this.#getProps().waitBeforeReading?.();
    const prefix = await readText(source.data, previewLength, encoding);
    abortSignal.throwIfAborted();
    // Drops the partial last line, which could show a number that is not in the file.
    const preview = prefix.length < previewLength ? prefix : prefix.replace(/[\r\n][^\r\n]*$/, "");
    this.#setDocument(preview, { kind: needsExcerpt(source) ? "preview" : "loading" });
    if (needsExcerpt(source)) return;
    if (prefix.length >= previewLength) await this.#getProps().waitBeforeReadingRest?.();
    const blob = await getBlob(source);
    const loaded = await readDocument(blob, encoding, abortSignal);
    const { onUndecodable } = this.#getProps();
    const isReadOnly = onUndecodable && !(await isDecodable(blob, encoding));
    abortSignal.throwIfAborted();
    if (isReadOnly) onUndecodable(source, encoding);
    if (!loaded) return this.#setDocument(preview, { kind: "preview" });
    const { from, to } = this.view.state.selection.main;
    const { scrollTop } = this.view.scrollDOM;
    const isAllSelected = from === 0 && to > 0 && to === this.view.state.doc.length;
    this.#setDocument(loaded.doc, { kind: "whole", chunks: loaded.chunks, isReadOnly });
    this.view.dispatch({ selection: { anchor: from, head: isAllSelected ? loaded.doc.length : to } });
    this.view.scrollDOM.scrollTop = scrollTop;
    this.setHighlight(this.#highlight);
  }

  #createLabelExtension(): Extension {
    const props = this.#getProps();
    return [
      this.content.peek().kind === "whole" ? placeholder(props.placeholder ?? "") : [],
      EditorState.phrases.of(props.phrases ?? {}),
      EditorView.contentAttributes.of({ "aria-label": props.label, tabindex: "0" }),
    ];
  }

  #setDocument(doc: string | Text, content: Content): void {
    const excerpt = content.kind === "excerpt" ? content : undefined;
    const isWholeAndEditable = content.kind === "whole" && !content.isReadOnly;
    this.content.value = content;
    this.#classifyEdit = createEditClassifier(excerpt ? excerpt.head.size + excerpt.tail.size : 0);
    const extensions = [
      this.#getProps().extension ?? [],
      lineNumbers({ formatNumber: (line) => `${line - 1 + (excerpt?.span.firstLine ?? 1)}` }),
      [history(), keymap.of([...standardKeymap, ...historyKeymap]), highlightSpecialChars()],
      [highlightField, containedScrollHandler, EditorView.updateListener.of((update) => this.#handleUpdate(update))],
      createTransferHandlers(this.#getProps, isWholeAndEditable),
      EditorState.readOnly.of(!isWholeAndEditable && !excerpt?.span.isExcerptVerbatim),
      this.#labelCompartment.of(this.#createLabelExtension()),
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
    this.view.scrollDOM.scrollTo(0, 0);
  }

  #buildSource({ changes, state: { doc } }: ViewUpdate): Source {
    const content = this.content.peek();
    if (content.kind === "excerpt") return { data: new Blob([content.head, doc.toString(), content.tail]) };
    const isLarge = content.kind === "whole" && doc.length > maxStringLength;
    const chunks = isLarge ? updateChunks(content.chunks, changes, doc) : [];
    this.content.value = { kind: "whole", chunks };
    return isLarge ? { data: new Blob(chunks.map(({ blob }) => blob)) } : createTextSource(doc.toString());
  }

  #handleUpdate(update: ViewUpdate): void {
    const isRewrite = update.transactions.some((transaction) => transaction.isUserEvent("rewrite"));
    if (!update.docChanged || isRewrite || !this.#source) return;
    const edit = this.#classifyEdit(update, this.#source);
    this.#source = this.#buildSource(update);
    this.#encoding = undefined;
    this.#getProps().onEdit(this.#source, edit);
  }
}
