import type { JSX } from 'preact';
import { type Lack, LACK_TEXT } from '../../text/en/solve.ts';
import { usePage, useText } from '../page.ts';

/** One quiet line, and only in a browser that lacks the thing. */
export function Unsupported({ what }: { what: Lack }): JSX.Element | null {
  const text = useText(LACK_TEXT);
  if (!usePage().lacks[what].value) return null;
  return (
    <p class="small muted" style={{ width: '100%' }} data-lacking={what}>
      {text[what]}
    </p>
  );
}
