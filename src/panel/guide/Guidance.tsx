// What the solution's view and the tutor's share.
import { ArrowLeft, ArrowRight, ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Guide } from '../../app/guide/guide.ts';
import type { SolverSearch } from '../../app/solver/search.ts';
import type { Move } from '../../cube/move.ts';
import { formatMove } from '../../notation/format.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { FOLLOW_TEXT } from '../../text/en/solve.ts';
import { colourTurned, type Instruction, instructionFor } from '../../text/instruction.ts';
import { solveMessage } from '../../text/solution.ts';
import { useApp, useLanguage, useText } from '../page.ts';
import { Alert } from '../ui/Alert.tsx';
import { Button } from '../ui/controls/Button.tsx';
import { reveal } from '../ui/reveal.ts';
import { Swatch } from '../ui/Swatch.tsx';
import './Guidance.css';

/** The way out of a page, and what the page is at. */
export function PageTop({
  back,
  onBack,
  children,
}: {
  back: string;
  onBack: () => void;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="page-top">
      <Button kind="quiet" icon={ChevronLeft} onClick={onBack}>
        {back}
      </Button>
      {children}
    </div>
  );
}

export function InstructionCard({
  instruction,
  brief,
}: {
  instruction: Instruction;
  brief?: boolean;
}): JSX.Element {
  const [what, detail] = instructionFor(instruction, useLanguage());
  const { move } = instruction;
  const colour = move && colourTurned(move, instruction.stickers);
  return (
    <div class="instruction" data-brief={brief} aria-live="polite" aria-atomic="true">
      {move && (
        <b class="notation" translate={false}>
          {formatMove(move)}
        </b>
      )}
      <h2>{what}</h2>
      <p class="muted">
        {colour && <Swatch colour={colour} />} {detail}
      </p>
    </div>
  );
}

export function MoveRow({ moves, done }: { moves: readonly Move[]; done: number }): JSX.Element {
  return (
    <span class="move-row notation" translate={false}>
      {moves.map((move, at) => (
        <b key={at} aria-current={at === done} data-done={at < done}>
          {formatMove(move)}{' '}
        </b>
      ))}
    </span>
  );
}

interface StepProps {
  canGoBack: boolean;
  canGoOn: boolean;
}

export function StepButtons({ canGoBack, canGoOn }: StepProps): JSX.Element {
  const text = useText(FOLLOW_TEXT);
  const { input } = useApp();
  const step = (type: 'next' | 'back'): void => {
    input.send({ type });
    // On a phone these buttons stay in view while the instruction scrolls away.
    reveal(document.querySelector('.page-top'));
  };
  return (
    <>
      <Button big icon={ArrowLeft} unavailable={!canGoBack} onClick={() => step('back')}>
        {text.back}
      </Button>
      <Button big kind="primary" unavailable={!canGoOn} onClick={() => step('next')}>
        {text.next}
        <ArrowRight />
      </Button>
    </>
  );
}

export function NoPlan({ guide }: { guide: Guide }): JSX.Element {
  return <Waiting search={guide.search} onRetry={() => guide.planAgain()} />;
}

/** In place of some moves: the wait for them, or why there are none. */
export function Waiting({ search, onRetry }: { search: SolverSearch; onRetry: () => void }): JSX.Element {
  const language = useLanguage();
  const text = useText(FOLLOW_TEXT);
  const failure = search.failure.value;
  if (!failure)
    return (
      <label class="no-plan stack large muted">
        {text.searching}
        <progress class="bar" />
      </label>
    );
  return (
    <div class="no-plan stack">
      <Alert>{failure.code === 'no-solver' ? text.noSolver : solveMessage(failure, language)}</Alert>
      {failure.code === 'no-solver' && <Button onClick={onRetry}>{SHELL_TEXT[language].retry}</Button>}
    </div>
  );
}

export function Warning({
  words,
  mend,
  onMend,
}: {
  words: string;
  mend: string;
  onMend: () => void;
}): JSX.Element {
  return (
    <div class="warning row small">
      <p class="grow" role="alert">
        {words}
      </p>
      <Button onClick={onMend}>{mend}</Button>
    </div>
  );
}
