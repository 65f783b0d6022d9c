import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight, CircleHelp } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Follower } from '../../app/follow/follower.ts';
import type { Game } from '../../app/game/game.ts';
import { slipsAt } from '../../app/follow/slips.ts';
import { apply } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import { invert, type Move } from '../../cube/move.ts';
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
  follower: Follower;
  onEnterAgain: () => void;
}

/** Helps someone whose real cube no longer matches the one on screen. */
export function LooksDifferent({ follower, onEnterAgain }: Props): JSX.Element | null {
  const text = useText(SOLVE_TEXT);
  const isOpen = useSignal(false);
  const close = (): void => {
    isOpen.value = false;
  };
  const open = (): void => {
    follower.pacing.stop();
    if (follower.screen.hasStray) follower.takeBack();
    isOpen.value = true;
  };
  if (follower.isSmart.value) return null;
  return (
    <>
      <Button icon={CircleHelp} onClick={open}>
        {text.different}
      </Button>
      {isOpen.value && (
        <Sheet title={text.different} onClose={close}>
          <Expected game={follower.game} />
          {follower.hand.trail.value.length > 0 && <Slips follower={follower} onChosen={close} />}
          <BeforeCorrection follower={follower} onChosen={close} />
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

interface ChoiceProps {
  follower: Follower;
  onChosen: () => void;
}

function Slips({ follower, onChosen }: ChoiceProps): JSX.Element {
  const text = useText(SOLVE_TEXT);
  const trail = follower.hand.trail.value;
  const index = useSignal(trail.length - 1);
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
          {text.slipAt(index.value + 1, formatMove(trail[index.value]))}
        </h3>
        <Button
          icon={ChevronRight}
          label={text.later}
          unavailable={index.value === trail.length - 1}
          onClick={() => index.value++}
        />
      </div>
      <div class="slips small">
        {slipsAt(trail, index.value).map(({ kind, moves }, at) => (
          <Candidate
            key={at}
            {...{ follower, moves, onChosen }}
            words={text.slips[kind]}
            choose={() => follower.correct(moves)}
          />
        ))}
      </div>
    </>
  );
}

/** For someone who has picked the wrong picture. */
function BeforeCorrection({ follower, onChosen }: ChoiceProps): JSX.Element | null {
  const words = useText(SOLVE_TEXT).beforeCorrection;
  const correction = follower.screen.correction.value;
  if (!correction) return null;
  const moves = invert(correction.moves);
  return (
    <div class="slips small">
      <Candidate {...{ follower, moves, onChosen, words }} choose={() => follower.screen.undoCorrection()} />
    </div>
  );
}

interface CandidateProps extends ChoiceProps {
  /** They lead from the cube in hand to the one in the picture. */
  moves: readonly Move[];
  words: string;
  choose: () => void;
}

function Candidate({
  follower: { hand, game },
  moves,
  words,
  choose,
  onChosen,
}: CandidateProps): JSX.Element {
  const pick = (): void => {
    onChosen();
    choose();
  };
  return (
    <button type="button" onClick={pick}>
      <Picture view="cube" stickers={colours(apply(hand.cube.value, moves), game.scheme.value)} />
      {words}
    </button>
  );
}
