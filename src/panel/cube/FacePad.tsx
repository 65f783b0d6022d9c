import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../app/game/game.ts';
import { FACES } from '../../cube/geometry.ts';
import { faceTurn } from '../../cube/move.ts';
import { type Colour, colours } from '../../cube/scheme.ts';
import { formatMove } from '../../notation/format.ts';
import { moveInWords } from '../../text/cube.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { useApp, useLanguage } from '../page.ts';
import { Swatch } from '../ui/Swatch.tsx';
import './FacePad.css';

const TURNS = [1, -1].flatMap((amount) =>
  (['U', 'D', 'L', 'R', 'F', 'B'] as const).map((face) => ({ face, move: faceTurn(face, amount) })),
);

export function FacePad({ game }: { game: Game }): JSX.Element {
  const { input } = useApp();
  const language = useLanguage();
  const centres = useMemo(() => computed(() => centresOf(game)), [game]).value;
  return (
    <div class="face-pad notation" role="group" aria-label={SHELL_TEXT[language].faceTurns} translate={false}>
      {TURNS.map(({ face, move }) => (
        <button
          key={formatMove(move)}
          type="button"
          title={moveInWords(move, language)}
          onClick={() => input.turn(move, 'button')}
        >
          <Swatch colour={centres[FACES.indexOf(face)] as Colour} />
          {formatMove(move)}
        </button>
      ))}
    </div>
  );
}

/** As one string, so that the many turns that leave the centres alone draw nothing again. */
function centresOf({ queue, scheme }: Game): string {
  return colours(queue.shown.value, scheme.value)
    .filter((_, place) => place % 9 === 4)
    .join('');
}
