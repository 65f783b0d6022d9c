import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PAGE_TEXT } from '../text/page/shell.ts';
import './Dialog.css';
import { IconButton } from './IconButton.tsx';
import { useText } from './services.ts';
import { dialog } from './state.ts';

export function closeDialog(): void {
  dialog.value = undefined;
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing it before it goes gives the focus back to where it was.
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      onCancel={closeDialog}
      onPointerDown={(event) => event.target === element.current && closeDialog()}
    >
      <div class="sheet">
        <div class="row">
          <h2 id="dialog-title" class="grow">
            {title}
          </h2>
          <IconButton icon={X} label={useText(PAGE_TEXT).close} onClick={closeDialog} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
