import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { StoredSolve } from '../../practice/log/log.ts';
import { PRACTICE_TEXT } from '../../text/en/practice.ts';
import { useApp, useText } from '../page.ts';
import type { PracticeProps } from './PracticeTop.tsx';

/** A Space that is down for this long is meant for the timer. */
const HELD_MS = 280;

/** It is saved as it is typed. Enter, or a held Space, gives the keyboard back to the timer. */
export function Comment({
  solve: { id, comment },
  practice,
}: PracticeProps & { solve: StoredSolve }): JSX.Element {
  const { door } = useApp();
  const text = useText(PRACTICE_TEXT);
  const holding = useRef<number>(undefined);
  const handOver = ({ key, code, shiftKey, ctrlKey, altKey, metaKey, timeStamp }: KeyboardEvent): void => {
    practice.logbook.amend({ id, comment });
    door.escape();
    door.keyDown({ key, code, shiftKey, ctrlKey, altKey, metaKey, repeat: false, at: timeStamp });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat || event.isComposing) return;
    clearTimeout(holding.current);
    if (event.key === 'Enter') door.escape();
    if (event.key === ' ' && door.takesSpace)
      holding.current = window.setTimeout(() => handOver(event), HELD_MS);
  };
  return (
    <input
      type="text"
      class="input grow"
      aria-label={text.comment}
      placeholder={text.comment}
      value={comment}
      onInput={(event) => practice.logbook.amend({ id, comment: event.currentTarget.value })}
      onKeyDown={onKeyDown}
      onKeyUp={() => clearTimeout(holding.current)}
      onBlur={() => clearTimeout(holding.current)}
    />
  );
}
