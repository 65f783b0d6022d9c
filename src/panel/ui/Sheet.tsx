import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { useApp, useText } from '../page.ts';
import { Button } from './controls/Button.tsx';
import './Sheet.css';

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Its content fills the dialog and does the scrolling, so a press on the dialog itself is one on the backdrop. */
export function Sheet({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const { navigation } = useApp();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => navigation.addSheet(() => close.current()), [navigation]);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing it before it goes gives the focus back to where it was.
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={onClose}
      onPointerDown={(event) => {
        if (event.target === dialog.current) onClose();
      }}
    >
      <div class="sheet-top row">
        <h2 class="grow large">{title}</h2>
        <Button icon={X} label={useText(SHELL_TEXT).close} onClick={onClose} />
      </div>
      <div class="sheet-content stack">{children}</div>
    </dialog>
  );
}
