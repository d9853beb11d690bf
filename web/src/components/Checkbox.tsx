import type { JSX } from "preact";

interface Props {
  label: string;
  title?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, title, checked, onChange }: Props): JSX.Element {
  return (
    <label class="field" title={title}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
