import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Place } from '../../app/guide/plan.ts';
import { slipsAt } from '../../app/solve/slips.ts';
import type { SolveScreen } from '../../app/solve/solve.ts';
import { centreOf } from '../../cube/geometry.ts';
import { colours } from '../../cube/scheme.ts';
import { formatMove } from '../../notation/format.ts';
import { COLOUR_NAMES } from '../../text/cube.ts';
import { SOLVE_TEXT } from '../../text/page/solve.ts';
import { useText } from '../page.ts';
import { Button } from '../ui/Button.tsx';
import { Picture } from '../ui/Picture.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import './SlipSheet.css';

interface Props {
  screen: SolveScreen;
  place: Place;
  onClose: () => void;
}

/** Helps someone whose real cube no longer matches the one on screen. */
export function SlipSheet({ screen, place, onClose }: Props): JSX.Element {
  const text = useText(SOLVE_TEXT);
  const names = useText(COLOUR_NAMES);
  const { moment, scheme } = screen.follower.game;
  const stickers = colours(moment.value.cube, scheme.value);
  return (
    <Sheet title={text.different} onClose={onClose}>
      <div class="expected row">
        <Picture view="cube" stickers={stickers} label={text.expected} />
        <p>{text.checkHold(names[stickers[centreOf('U')]], names[stickers[centreOf('F')]])}</p>
      </div>
      {place.done > 0 && <Slips screen={screen} place={place} onClose={onClose} />}
      <p>{text.noneMatch}</p>
      <Button kind="primary" onClick={() => screen.show('start')}>
        {text.enterAgain}
      </Button>
    </Sheet>
  );
}

function Slips({ screen, place, onClose }: Props): JSX.Element {
  const text = useText(SOLVE_TEXT);
  const index = useSignal(place.done - 1);
  const scheme = screen.follower.game.scheme.value;
  const choose = (slip: number): void => {
    onClose();
    screen.solveInstead(slipsAt(place, index.value)[slip].cube);
  };
  return (
    <>
      <p>{text.whichSlip}</p>
      <div class="slip-pager row">
        <Button
          icon={ChevronLeft}
          label={text.earlier}
          unavailable={index.value === 0}
          onClick={() => index.value--}
        />
        <h3 class="grow" aria-live="polite">
          {text.slipAt(index.value + 1, formatMove(place.plan.route.moves[index.value]))}
        </h3>
        <Button
          icon={ChevronRight}
          label={text.later}
          unavailable={index.value === place.done - 1}
          onClick={() => index.value++}
        />
      </div>
      <div class="slips small">
        {slipsAt(place, index.value).map(({ kind, cube }, at) => (
          <button key={at} type="button" onClick={() => choose(at)}>
            <Picture view="cube" stickers={colours(cube, scheme)} />
            {text.slips[kind]}
          </button>
        ))}
      </div>
    </>
  );
}
