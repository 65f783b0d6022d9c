import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight, CircleHelp } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Game } from '../../app/game/game.ts';
import type { FollowAlong } from '../../app/guide/follow-along.ts';
import type { Guide } from '../../app/guide/guide.ts';
import type { Place } from '../../app/guide/plan.ts';
import { slipsAt } from '../../app/guide/slips.ts';
import { apply } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import type { Move } from '../../cube/move.ts';
import { colours } from '../../cube/scheme.ts';
import { formatMove } from '../../notation/format.ts';
import { COLOUR_NAMES } from '../../text/en/cube.ts';
import { SOLVE_TEXT } from '../../text/en/solve.ts';
import { useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import { Picture } from '../ui/Picture.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import './SlipSheet.css';

interface Props {
  guided: { game: Game; guide: Guide; along: FollowAlong };
  /** The moves lead from the cube on screen to the one that was picked. */
  onSlip: (moves: readonly Move[]) => void;
  onEnterAgain: () => void;
}

/** Helps someone whose real cube no longer matches the one on screen. */
export function LooksDifferent({ guided: { game, guide, along }, onSlip, onEnterAgain }: Props): JSX.Element {
  const text = useText(SOLVE_TEXT);
  const isOpen = useSignal(false);
  const place = guide.place.value;
  const toggle = (): void => {
    along.autoplay.stop();
    isOpen.value = !isOpen.value;
  };
  const choose = (moves: readonly Move[]): void => {
    toggle();
    onSlip(moves);
  };
  return (
    <>
      <Button icon={CircleHelp} unavailable={!place} onClick={toggle}>
        {text.different}
      </Button>
      {place && isOpen.value && (
        <Sheet title={text.different} onClose={toggle}>
          <Expected game={game} />
          {place.done > 0 && <Slips game={game} place={place} onSlip={choose} />}
          <p>{text.noneMatch}</p>
          <Button kind="primary" onClick={onEnterAgain}>
            {text.enterAgain}
          </Button>
        </Sheet>
      )}
    </>
  );
}

function Expected({ game }: { game: Game }): JSX.Element {
  const text = useText(SOLVE_TEXT);
  const names = useText(COLOUR_NAMES);
  const stickers = game.stickers.value;
  return (
    <div class="expected row">
      <Picture view="cube" stickers={stickers} label={text.expected} />
      <p>{text.checkHold(names[stickers[centreOf('U')]], names[stickers[centreOf('F')]])}</p>
    </div>
  );
}

function Slips({ game, place, onSlip }: { game: Game; place: Place; onSlip: Props['onSlip'] }): JSX.Element {
  const text = useText(SOLVE_TEXT);
  const index = useSignal(place.done - 1);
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
        {slipsAt(place, index.value).map(({ kind, moves }, at) => (
          <button key={at} type="button" onClick={() => onSlip(moves)}>
            <Picture
              view="cube"
              stickers={colours(apply(game.moment.value.cube, moves), game.scheme.value)}
            />
            {text.slips[kind]}
          </button>
        ))}
      </div>
    </>
  );
}
