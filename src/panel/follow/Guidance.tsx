// What the solution's view and the tutor's share.
import { ArrowLeft, ArrowRight, ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Follower } from '../../app/follow/follower.ts';
import type { SolvingFollower } from '../../app/follow/solving-follower.ts';
import type { SolverSearch } from '../../app/solver/search.ts';
import type { Move } from '../../cube/move.ts';
import { formatMove } from '../../notation/format.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { FOLLOW_TEXT } from '../../text/en/solve.ts';
import { colourTurned, type Instruction, instructionFor } from '../../text/instruction.ts';
import { solveMessage } from '../../text/solution.ts';
import { revealPanelTop } from '../cube/CubeLayout.tsx';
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
  const language = useLanguage();
  const { move, stickers, withHold } = instruction;
  const [what, detail] = instructionFor({ ...instruction, withHold: false }, language);
  const colour = move && colourTurned(move, stickers);
  return (
    <>
      {withHold && (
        <p class="new-hold" aria-live="polite">
          {instructionFor({ stickers, pause: 'hold' }, language)[0]}
        </p>
      )}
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
    </>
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

/** Next may also go on from a step that has no move. */
export function StepButtons({
  follower,
  canGoOn = follower.canGoOn.value,
}: {
  follower: Follower;
  canGoOn?: boolean;
}): JSX.Element {
  const text = useText(FOLLOW_TEXT);
  const { input } = useApp();
  const step = (type: 'next' | 'back'): void => {
    input.send({ type });
    revealPanelTop();
  };
  if (follower.isSmart.value)
    return <p class="grow small muted">{follower.canGoOn.value && text.followsSmart}</p>;
  return (
    <>
      <Button big icon={ArrowLeft} unavailable={!follower.canGoBack.value} onClick={() => step('back')}>
        {text.back}
      </Button>
      <Button big kind="primary" unavailable={!canGoOn} onClick={() => step('next')}>
        {text.next}
        <ArrowRight />
      </Button>
    </>
  );
}

/** A smart cube has left its plan. */
export function WrongTurn({ follower }: { follower: Follower }): JSX.Element | null {
  const { wrongTurn } = useText(FOLLOW_TEXT);
  if (!follower.guide.slip.value) return null;
  return (
    <Warning words={wrongTurn}>
      <MoveRow moves={follower.guide.wayBack.value} done={0} />
    </Warning>
  );
}

export function NoPlan({ follower }: { follower: SolvingFollower }): JSX.Element {
  return <Waiting search={follower.search} onRetry={() => follower.planAgain()} />;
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

/** Turns of the screen's cube that the real one may not have had. */
export function UnplannedTurns({ follower }: { follower: Follower }): JSX.Element | null {
  const text = useText(FOLLOW_TEXT);
  const stray = follower.screen.stray.value;
  const takeBack = <Button onClick={() => follower.takeBack()}>{text.takeBack}</Button>;
  if (stray.length === 0 && follower.screen.correction.value)
    return (
      <p class="small muted" aria-live="polite">
        {text.corrected}
      </p>
    );
  if (stray.length === 0)
    return follower.screen.typed.value.length > 0 ? <Warning words={text.typed}>{takeBack}</Warning> : null;
  return (
    <div class="card stack" ref={reveal}>
      <p role="alert">{text.turned}</p>
      <div class="large">
        <MoveRow moves={stray} done={-1} />
      </div>
      <div class="buttons">
        {takeBack}
        <Button onClick={() => follower.screen.confirmStray()}>{text.madeThem}</Button>
      </div>
    </div>
  );
}

export function Warning({ words, children }: { words: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="warning row small" ref={reveal}>
      <p class="grow" role="alert">
        {words}
      </p>
      {children}
    </div>
  );
}
