import type { JSX } from 'preact';
import { centreOf } from '../../cube/geometry.ts';
import { halfTurns } from '../../cube/metrics.ts';
import { colours } from '../../cube/scheme.ts';
import { formatMove } from '../../notation/format.ts';
import { COLOUR_NAMES, moveInWords } from '../../text/cube.ts';
import { SOLVE_TEXT } from '../../text/page/solve.ts';
import { useServices, useText } from '../services.ts';
import { type Offer, solvingOf } from './solving.ts';

const MOVES_SHOWN = 3;

/** The next few moves in plain words. The whole solution is on the timeline. */
export function SolutionList({ offer }: { offer: Offer }): JSX.Element {
  const services = useServices();
  const { session, look } = services;
  const [text, names, solving] = [useText(SOLVE_TEXT), useText(COLOUR_NAMES), solvingOf(services)];
  const done = Math.max(0, session.timeline.cursor - offer.start);
  const [top, front] = (['U', 'F'] as const).map(
    (face) => names[colours(offer.cube, look.value.scheme)[centreOf(face)]],
  );
  const mayShorten = offer.method === 'two-phase' && !offer.shortest && !solving.searching.value;
  return (
    <section>
      <div class="row">
        <h2 class="grow solution-length" aria-live="polite">
          {text.length(halfTurns(offer.moves))}
          {offer.shortest && ` · ${text.shortest}`}
        </h2>
        {mayShorten && (
          <button type="button" onClick={() => solving.findShorter()}>
            {text.shorter}
          </button>
        )}
        <button
          type="button"
          class="primary"
          aria-disabled={done >= offer.moves.length}
          onClick={() => session.seek(offer.start + done + 1)}
        >
          {text.next}
        </button>
      </div>
      {done === 0 && <p class="muted">{text.hold(top, front)}</p>}
      <InWords moves={offer.moves} done={done} />
    </section>
  );
}

function InWords({ moves, done }: { moves: Offer['moves']; done: number }): JSX.Element {
  const { language } = useServices();
  return (
    <ol class="in-words">
      {moves.slice(done, done + MOVES_SHOWN).map((move, ahead) => (
        <li key={done + ahead} value={done + ahead + 1}>
          <b class="notation">{formatMove(move)}</b> {moveInWords(move, language.value)}
        </li>
      ))}
    </ol>
  );
}
