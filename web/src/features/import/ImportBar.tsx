import type { JSX } from "preact";
import type { TableInfo } from "../../../generated/protocol.ts";
import { Checkbox } from "../../components/Checkbox.tsx";
import { useMessages, useStore } from "../../store/context.ts";
import { EncodingOffer } from "./EncodingOffer.tsx";
import { selectableEncodings } from "./encodings.ts";
import "./import.css";

function EncodingSelect(): JSX.Element {
  const { input, import: importer } = useStore();
  const messages = useMessages().import;
  const encoding = importer.encoding.value;
  const isText = typeof input.source.value.data === "string";
  return (
    <label class="field" title={isText ? messages.textHasNoEncoding : undefined}>
      {messages.encoding}
      <select
        value={encoding}
        disabled={isText}
        onChange={({ currentTarget }) => importer.setImportOptions({ encoding: currentTarget.value })}
      >
        <option value="">{messages.defaultEncoding}</option>
        {[...new Set([...selectableEncodings, encoding])].filter(Boolean).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

interface ColumnSelectProps {
  label: string;
  table: TableInfo;
  /** From 1. */
  column: number;
  onChange: (column: number) => void;
}

function ColumnSelect({ label, table, column, onChange }: ColumnSelectProps): JSX.Element {
  const messages = useMessages().import;
  return (
    <label class="field column">
      {label}
      <select value={column} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {table.columnNames.map((name, index) => (
          <option key={index} value={index + 1}>
            {messages.column(index + 1, name)}
          </option>
        ))}
      </select>
    </label>
  );
}

function ColumnSelects({ table }: { table: TableInfo }): JSX.Element {
  const { setImportOptions } = useStore().import;
  const messages = useMessages().import;
  const { sourceColumn: source, targetColumn: target } = table;
  // Selecting the other endpoint's column swaps the two.
  const selectSource = (column: number): void =>
    setImportOptions({ columns: `${column},${column === target ? source : target}` });
  const selectTarget = (column: number): void =>
    setImportOptions({ columns: `${column === source ? target : source},${column}` });
  return (
    <div class="row">
      <ColumnSelect label={messages.sourceColumn} table={table} column={source} onChange={selectSource} />
      <ColumnSelect label={messages.targetColumn} table={table} column={target} onChange={selectTarget} />
    </div>
  );
}

function EdgePreview({ table }: { table: TableInfo }): JSX.Element | null {
  const messages = useMessages().import;
  if (table.firstEdges.length === 0) return null;
  return (
    <ol class="edge-preview" aria-label={messages.firstEdges}>
      {table.firstEdges.map(({ from, to, isUndirected }, index) => (
        <li key={index}>
          <bdi>{from}</bdi> {isUndirected ? "–" : "→"} <bdi>{to}</bdi>
        </li>
      ))}
    </ol>
  );
}

/** Shows and overrides how a table, or a file that is not UTF-8, was read. */
export function ImportBar(): JSX.Element | null {
  const { input, import: importer } = useStore();
  const messages = useMessages().import;
  const table = importer.table.value;
  const { encoding, header, columns } = input.options.value;
  const hasOverrides = Boolean(encoding || header || columns);
  if (!table && !hasOverrides && !importer.encoding.value && !importer.needsEncoding.value) return null;
  return (
    <fieldset class="import-bar" aria-label={messages.title}>
      {importer.needsEncoding.value && <EncodingOffer />}
      <div class="row">
        <EncodingSelect />
        {table && (
          <Checkbox
            label={messages.header}
            title={messages.headerTooltip}
            checked={header ? header === "yes" : table.hasHeader}
            onChange={(hasHeader) => importer.setImportOptions({ header: hasHeader ? "yes" : "no" })}
          />
        )}
        {hasOverrides && (
          <button
            type="button"
            class="link-button"
            onClick={() => importer.setImportOptions({ encoding: "", header: "", columns: "" })}
          >
            {messages.reset}
          </button>
        )}
      </div>
      {table && !importer.needsEncoding.value && <ColumnSelects table={table} />}
      {table && <EdgePreview table={table} />}
    </fieldset>
  );
}
