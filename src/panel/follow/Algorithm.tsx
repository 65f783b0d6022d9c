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
