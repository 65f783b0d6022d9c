import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { halfTurns, quarterTurns } from '../../cube/metrics.ts';
import { invert, shortest, simplify } from '../../cube/move.ts';
import { format, formatSequence } from '../../notation/format.ts';
import { PAGE_TEXT } from '../../text/page/shell.ts';
import { grouped } from '../../text/words.ts';
import { copy } from '../actions.ts';
import { useServices, useText } from '../services.ts';

/** The length of the whole timeline, and ways to take it elsewhere. */
export function MovesSoFar(): JSX.Element | null {
  const { timeline } = useServices().session;
  const { moves, edits } = timeline;
  const text = useText(PAGE_TEXT).timeline;
  const [htm, qtm] = useMemo(() => [halfTurns(moves), quarterTurns(moves)].map(grouped), [moves, edits]);
  if (moves.length === 0) return null;
  const inverse = (): string => format(invert(moves).map((move) => (move.turns & 3 ? shortest(move) : move)));
  return (
    <section>
      <h2>
        {text.name} · {htm} <abbr title={text.halfTurns}>HTM</abbr> · {qtm}{' '}
        <abbr title={text.quarterTurns}>QTM</abbr>
      </h2>
      <div class="buttons">
        <button type="button" onClick={() => copy(formatSequence(timeline))}>
          {text.asPlayed}
        </button>
        <button type="button" onClick={() => copy(inverse())}>
          {text.inverse}
        </button>
        <button type="button" onClick={() => copy(format(simplify(moves)))}>
          {text.simplified}
        </button>
      </div>
    </section>
  );
}
