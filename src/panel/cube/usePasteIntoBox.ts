import { useLayoutEffect } from 'preact/hooks';
import { useApp } from '../page.ts';

const FIELDS = 'textarea, input:not([type=range], [type=checkbox], [type=radio])';

/** While a view offers the Moves box, text that is pasted outside any field or sheet goes into it. */
export function usePasteIntoBox(): void {
  const { typing } = useApp();
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      const isTaken =
        event.defaultPrevented ||
        document.activeElement?.matches(FIELDS) ||
        document.querySelector('dialog[open]');
      if (isTaken || !text.trim()) return;
      event.preventDefault();
      typing.paste(text);
    };
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, [typing]);
}
