import { Check, Pencil, ScanSearch, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';

import type { StoredSolve } from '../../practice/log/log.ts';
import { durationsOf, phaseNamesOf } from '../../practice/insight/phases.ts';
import { hasWholeMoves } from '../../practice/replay.ts';
import { DNF, formatResult } from '../../practice/solve.ts';

import { PRACTICE_TEXT } from '../../text/en/practice.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { STEP_NAMES } from '../../text/en/steps.ts';
import { useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import { LineForm } from '../ui/controls/LineForm.tsx';
import { isCorrectable, isUnfinished } from '../../practice/log/amendments.ts';
import { Comment } from './Comment.tsx';
import type { PracticeProps } from './PracticeTop.tsx';

export type SolveProps = PracticeProps & { solve: StoredSolve };

/** `hasReview` is false where the page's main actions have that button. */
export function SolveDetails({
  solve,
  practice,
  hasReview = true,
}: SolveProps & { hasReview?: boolean }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { review } = useText(SHELL_TEXT);
  const [isCorrecting, setCorrecting] = useState(false);

  return (
    <div class="stack tight">
      <div class="row">
        <Penalties solve={solve} practice={practice} />
        <span class="grow" />
        {hasReview && hasWholeMoves(solve) && (
          <Button icon={ScanSearch} onClick={() => practice.review(solve)}>
            {review}
          </Button>
        )}
        {isCorrectable(solve) && (
          <Button
            icon={Pencil}
            label={text.correct}
            pressed={isCorrecting}
            onClick={() => setCorrecting(!isCorrecting)}
          />
        )}
        <Button icon={Trash2} label={text.remove} onClick={() => practice.sessions.deleteSolve(solve)} />
      </div>
      {isCorrecting && <Correction solve={solve} practice={practice} onDone={() => setCorrecting(false)} />}
      {solve.hasGap && <p class="small muted">{text.smart.gap}</p>}
      <Comment solve={solve} practice={practice} />
      {solve.splits && <Phases solve={solve} practice={practice} />}
    </div>
  );
}

function Penalties({ solve, practice: { sessions } }: SolveProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const isFixed = useMemo(() => isUnfinished(solve), [solve]);
  const { penalty } = solve;
  return (
    <>
      <Button
        singlePress
        pressed={penalty > 0}
        unavailable={isFixed}
        onClick={() => sessions.penalise(solve, 'add')}
      >
        +2
      </Button>
      <Button
        pressed={penalty === DNF}
        unavailable={isFixed}
        onClick={() => sessions.penalise(solve, 'toggleDnf')}
      >
        DNF
      </Button>
      {penalty > 0 && (
        <Button kind="quiet" onClick={() => sessions.penalise(solve, 'clear')}>
          {text.clearPenalty(penalty / 1000)}
        </Button>
      )}
      {isFixed && <span class="small muted">{text.unfinished}</span>}
    </>
  );
}

function Correction({ solve, practice, onDone }: SolveProps & { onDone: () => void }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const submit = (typed: string): string | undefined => {
    if (!practice.sessions.correct(solve, typed)) return text.badTime;
    onDone();
    return undefined;
  };
  return (
    <div ref={focusInput}>
      <LineForm figures label={text.rightTime} action={text.saveTime} icon={Check} onSubmit={submit} />
    </div>
  );
}

function focusInput(element: Element | null): void {
  element?.querySelector('input')?.focus();
}

/** The phases that the person marked by hand. */
function Phases({ solve, practice }: SolveProps): JSX.Element {
  const words = useText(STEP_NAMES);
  const times = durationsOf(solve);
  const names = phaseNamesOf(times.length, practice.choices.value.method);
  const phases = times.map((ms, at) => (names ? `${words[names[at]]}\u00a0` : '') + formatResult(ms));
  return <p class="small muted">{phases.join(' · ')}</p>;
}
