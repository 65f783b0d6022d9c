import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { FACES } from '../../cube/geometry.ts';
import { faceTurn } from '../../cube/move.ts';
import { colours } from '../../cube/scheme.ts';
import { formatMove } from '../../notation/format.ts';
import { moveInWords } from '../../text/cube.ts';
import { PAGE_TEXT } from '../../text/page/shell.ts';
import { perform } from '../actions.ts';
import './FacePad.css';
import { useServices, useText } from '../services.ts';

const TURNS = [1, -1].flatMap((amount) =>
  (['U', 'D', 'L', 'R', 'F', 'B'] as const).map((face) => ({ face, move: faceTurn(face, amount) })),
);

export function FacePad(): JSX.Element {
  const services = useServices();
  // As one string, so that the many turns that leave the centres alone draw nothing again.
  const centres = useComputed(() =>
    colours(services.session.queue.shown.value, services.look.value.scheme)
      .filter((_, place) => place % 9 === 4)
      .join(''),
  ).value;
  return (
    <section>
      <h2>{useText(PAGE_TEXT).faceTurns}</h2>
      <div class="face-pad" translate={false}>
        {TURNS.map(({ face, move }) => (
          <button
            key={formatMove(move)}
            type="button"
            class={centres[FACES.indexOf(face)]}
            title={moveInWords(move, services.language.value)}
            onClick={() => perform(move, services)}
          >
            {formatMove(move)}
          </button>
        ))}
      </div>
    </section>
  );
}
