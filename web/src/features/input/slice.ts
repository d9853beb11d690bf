import { batch, computed, signal } from "@preact/signals";
import type { EditInfo } from "../../components/editor/Editor.tsx";
import { catalog, defaultMode, findMode } from "../../engine/catalog.ts";
import { asReadonly } from "../../store/signals.ts";
import type { Store } from "../../store/store.ts";
import { sleep } from "../../util/async.ts";
import { createBlob } from "../../util/blob.ts";
import { isDecodable, isGzip } from "../../util/decode.ts";
import {
  copyFile,
  createBytesSource,
  createSource,
  createTextSource,
  isEmpty,
  maxPastedStringLength,
  maxStringLength,
  readText,
  type Source,
  type SourceData,
} from "../../util/source.ts";
import {
  createDraft,
  createId,
  createSampleDraft,
  type Draft,
  getText,
  inheritSourceCode,
  type Origin,
  patchSnapshot,
  type SnapshotPatch,
  type TextField,
} from "./draft.ts";
import { getInheritedFields } from "./inheritance.ts";
import type { InputOptions } from "./options.ts";

/** A larger input file starts its run before it is copied or decoded. A directory is no larger, so it fails at once. */
const maxEagerFileBytes = 16 * 1024;
/** Describes a text that arrives whole, such as a file. */
const wholeReplacement: EditInfo = { isPaste: true, isReplacement: true };

export function createInputSlice({ notices, background }: Pick<Store, "notices" | "background">) {
  const draft = signal(createSampleDraft(defaultMode));
  /** The last text that was erased by a series of edits, for storage to keep. */
  const erasedText = signal<{ draft: Draft; field: TextField } | null>(null);
  const snapshot = computed(() => draft.value.snapshot);
  const mode = computed(() => snapshot.value.mode);
  const source = computed(() => snapshot.value.input);
  const queries = computed(() => snapshot.value.queries);
  const options = computed(() => snapshot.value.options);
  const sourceCode = computed(() => draft.value.sourceCode);
  /** True while the input text is the unmodified sample. */
  const isSample = computed(() => source.value.data === findMode(mode.value)?.sample);
  let latestLoadId = 0;

  function openDraft(next: Draft): void {
    batch(() => {
      notices.dismissNotice();
      draft.value = next;
    });
  }

  /** Applies a change that the user has made to the current draft. */
  function updateDraft(patch: Partial<Draft>): void {
    const next = { ...draft.value, ...patch, link: undefined };
    if (next.snapshot.input !== source.value) next.origin = "typed";
    else if (next.origin === "link") next.origin = "shared";
    if (draft.value.origin === "link") next.id = createId();
    draft.value = next;
  }

  const buildSnapshot = (patch: SnapshotPatch): Draft["snapshot"] =>
    patchSnapshot(snapshot.value, { isTyping: false, initialSelection: undefined, ...patch });

  function updateSnapshot(patch: SnapshotPatch): void {
    updateDraft({ snapshot: buildSnapshot(patch) });
  }

  /** Applies a change that follows from the draft itself, and so leaves a draft from a link equal to its link. */
  function amendSnapshot(patch: SnapshotPatch): void {
    draft.value = { ...draft.value, snapshot: patchSnapshot(snapshot.value, { ...patch, isTyping: false }) };
  }

  function setOptions(patch: Partial<InputOptions>): void {
    updateDraft({
      snapshot: buildSnapshot({ options: patch, isRootInherited: snapshot.value.isRootInherited && !("root" in patch) }),
      optionOverrides: { ...draft.value.optionOverrides, ...patch },
    });
  }

  /** Starts a new draft in the current mode. The previous draft remains in Recent. */
  function replaceInput(origin: Origin, input: Source, patch: SnapshotPatch = {}): void {
    const previous = draft.value;
    const inherited = getInheritedFields(previous.snapshot, origin, input, patch.options?.fileName);
    const next = inheritSourceCode(createDraft(origin, mode.value, input, inherited), previous);
    next.snapshot = patchSnapshot(next.snapshot, patch);
    next.isExactComparison = previous.isExactComparison;
    const isUserInput = origin !== "generated" && origin !== "sample";
    // An output that was entered before any input belongs to this input. One entered with the sample may.
    if (isUserInput && isEmpty(previous.snapshot.input)) next.output = previous.output;
    const shouldOfferOutput = isUserInput && isSample.value && !isEmpty(previous.output);
    openDraft(next);
    if (!shouldOfferOutput) return;
    const restoreOutput = (): void => {
      notices.dismissNotice();
      editText("output", previous.output);
    };
    notices.showNotice({
      message: (messages) => messages.input.outputCleared,
      action: { label: (messages) => messages.input.restoreOutput, onClick: restoreOutput },
    });
  }

  /** Every edit of every text passes through here. One that removes most of a text leaves that text in Recent. */
  function editText(field: TextField, text: Source, edit = wholeReplacement): void {
    const isTyping = !edit.isPaste;
    const buildPatch = (value: Source): Partial<Draft> =>
      field === "input" || field === "queries" ? { snapshot: buildSnapshot({ [field]: value, isTyping }) } : { [field]: value };
    if (edit.erasedSource) erasedText.value = { draft: { ...draft.value, ...buildPatch(edit.erasedSource) }, field };
    if (field === "input" && edit.isReplacement && !edit.isRevision) {
      replaceInput(edit.isPaste ? "pasted" : "typed", text, { isTyping });
      return;
    }
    const patch = buildPatch(text);
    if (edit.isReplacement && !isEmpty(getText(draft.value, field)))
      patch[field === "sourceCode" ? "sourceCodeId" : "id"] = createId();
    if (field === "input" && patch.snapshot) {
      // An editor writes UTF-8, so the file's encoding now applies only to saving it.
      patch.snapshot.options.fileEncoding = options.value.encoding || options.value.fileEncoding;
      patch.snapshot.options.encoding = "";
      if (isEmpty(text)) patch.snapshot.options.fileName = "";
    }
    updateDraft(patch);
  }

  const createTextEditor =
    (field: TextField) =>
    (text: Source, edit?: EditInfo): void =>
      editText(field, text, edit);

  function loadSample(): void {
    replaceInput("sample", createSampleDraft(mode.value).snapshot.input);
  }

  function loadExample(fileName: string): void {
    const example = catalog.examples.find(({ name }) => name === fileName);
    if (example) replaceInput("generated", createTextSource(example.text), { options: { fileName, strict: false } });
  }

  /** Calls `apply` with the result of `pending`, unless the input has changed or a later load has started meanwhile. */
  async function applyIfLatest<T>(pending: Promise<T>, apply: (result: T) => void): Promise<void> {
    const loadId = ++latestLoadId;
    const sourceAtStart = source.value;
    const result = await pending;
    if (loadId === latestLoadId && source.value === sourceAtStart) apply(result);
  }

  async function decompressFile(file: File): Promise<Source> {
    const { bytes } = await background.runTask((messages) => messages.import.decompressingFile, "decompressFile", {}, file);
    return createBytesSource(bytes);
  }

  async function readSource(data: SourceData): Promise<Source> {
    const blob = data instanceof File ? data : await createBlob(data);
    if (blob.size > catalog.maxBytes)
      await background.runTask((messages) => messages.input.checkingFile, "checkByteCount", { byteCount: blob.size });
    if (!(blob instanceof File)) return createSource(blob);
    return (await isGzip(blob)) ? decompressFile(blob) : createSource(await copyFile(blob));
  }

  function loadSource(data: SourceData, apply: (loaded: Source) => void): Promise<void> {
    return applyIfLatest(readSource(data), apply);
  }

  function loadPastedInput(parts: string[]): Promise<void> {
    const openPaste = (input: Source): void => replaceInput("pasted", input);
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    // Copying a contest-size text into a Blob would take as long as its run.
    const isKeptAsString = maxStringLength < length && length <= maxPastedStringLength;
    return isKeptAsString ? applyIfLatest(createSource(parts.join("")), openPaste) : loadSource(parts, openPaste);
  }

  async function loadInput(data: SourceData): Promise<void> {
    if (!(data instanceof File)) return loadPastedInput(data);
    const fileName = data.name.replace(/\.gz$/i, "");
    const openFile = (input: Source): void => replaceInput("file", input, { options: { fileName } });
    if (data.size <= maxEagerFileBytes || data.size > catalog.maxBytes || fileName !== data.name)
      return loadSource(data, openFile);
    openFile({ data }); // the run, or else storage, detaches it from its file
    // Go decompresses a gzip file of any name for the run, but the editor needs its text too.
    const decompressed = sleep(0).then(async () => ((await isGzip(data)) ? decompressFile(data) : undefined));
    return applyIfLatest(decompressed, (input) => input && amendSnapshot({ input }));
  }

  function loadQueries(data: SourceData): Promise<void> {
    return applyIfLatest(readSource(data).then(decodeQueries), createTextEditor("queries"));
  }

  /** As on the command line, queries that are not UTF-8 have the graph's encoding. */
  async function decodeQueries(loaded: Source): Promise<Source> {
    const encoding = options.value.encoding || options.value.fileEncoding;
    if (!encoding || typeof loaded.data === "string" || (await isDecodable(loaded.data, ""))) return loaded;
    return createSource(new Blob([await readText(loaded.data, Number.POSITIVE_INFINITY, encoding)]));
  }

  return {
    draft: asReadonly(draft),
    erasedText: asReadonly(erasedText),
    snapshot,
    mode,
    source,
    queries,
    options,
    sourceCode,
    isSample,
    openDraft,
    updateDraft,
    updateSnapshot,
    amendSnapshot,
    setOptions,
    replaceInput,
    editInput: createTextEditor("input"),
    editQueries: createTextEditor("queries"),
    editOutput: createTextEditor("output"),
    editSourceCode: createTextEditor("sourceCode"),
    loadSample,
    loadExample,
    applyIfLatest,
    loadSource,
    loadInput,
    loadQueries,
  };
}
