import type { JSX } from 'preact';
import type { StoredSolve } from '../../practice/log/log.ts';
import { PRACTICE_TEXT } from '../../text/en/practice.ts';
import { useApp, useText } from '../page.ts';
import type { PracticeProps } from './PracticeTop.tsx';

/** It is saved as it is typed. Enter, or a held Space, gives the keyboard back to the timer. */
export function Comment({
  solve: { id, comment },
  practice,
}: PracticeProps & { solve: StoredSolve }): JSX.Element {
  const { input } = useApp();
  const text = useText(PRACTICE_TEXT);
  const onKeyDown = ({ key, timeStamp, repeat, isComposing }: KeyboardEvent): void => {
    // iOS may stamp a key with 0.
    const at = timeStamp || performance.now();
    if (!repeat && !isComposing)
      input.keyDownInText({ key, at }, () => practice.store.amend({ id, comment }));
  };
  return (
    <input
      type="text"
      class="input"
      aria-label={text.comment}
      placeholder={text.comment}
      value={comment}
      onInput={(event) => practice.store.amend({ id, comment: event.currentTarget.value })}
      onKeyDown={onKeyDown}
    />
  );
}
