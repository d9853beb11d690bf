import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useMessages } from "../store/context.ts";
import "./dialog.css";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const messages = useMessages().components;
  const dialogRef = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = dialogRef.current;
    dialog?.showModal();
    return () => dialog?.close(); // restores the focus
  }, []);
  return (
    <dialog ref={dialogRef} aria-label={title} onClose={onClose} {...{ closedby: "any" }}>
      <div class="bar">
        <h2>{title}</h2>
        <button type="button" class="align-end" onClick={onClose}>
          {messages.close}
        </button>
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
