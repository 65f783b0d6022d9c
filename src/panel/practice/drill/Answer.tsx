import type { JSX } from 'preact';
import { format } from '../../../notation/format.ts';
import type { DrillAnswer } from '../../../practice/drill-case.ts';

/** The algorithm, with the turns of the top before and after it in brackets. */
export function Answer({ answer: { before, algorithm, after } }: { answer: DrillAnswer }): JSX.Element {
  return (
    <p class="notation" data-testid="answer" translate={false}>
      {before.length > 0 && <span class="muted">({format(before)}) </span>}
      {format(algorithm)}
      {after.length > 0 && <span class="muted"> ({format(after)})</span>}
    </p>
  );
}
