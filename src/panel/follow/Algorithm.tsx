import type { JSX } from 'preact';
import type { Move } from '../../cube/move.ts';
import { inTriggers } from '../../learn/triggers.ts';
import './Algorithm.css';
import { MoveRow } from './Guidance.tsx';

/** Some moves in their triggers. `done` marks the next one. */
export function Algorithm({ moves, done = -1 }: { moves: readonly Move[]; done?: number }): JSX.Element {
  const triggers = inTriggers(moves);
  return (
    <span class="algorithm">
      {triggers.map((trigger, at) => (
        <span key={at}>
          <MoveRow moves={trigger} done={done - triggers.slice(0, at).flat().length} />
        </span>
      ))}
    </span>
  );
}

/** How many moves of each part are done. It is negative for a part that is still to come. */
export function doneInParts(parts: readonly { readonly moves: readonly Move[] }[], done: number): number[] {
  return parts.map((_, at) => done - parts.slice(0, at).flatMap(({ moves }) => moves).length);
}
