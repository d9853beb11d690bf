import type { JSX } from "preact";
import { useRef } from "preact/hooks";

export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const handleChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    currentTarget.value = ""; // so that choosing the same file again fires a change event
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input ref={input} type="file" hidden onChange={handleChange} />
    </>
  );
}
