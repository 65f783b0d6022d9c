import { Check, Pencil, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { timelineOf } from '../../app/practice/replay.ts';
import { SPEED_STEPS } from '../../methods/methods.ts';
import type { StoredSolve } from '../../practice/log/log.ts';
import { durationsOf } from '../../practice/insight/phases.ts';
import { type Replay, replayOf, splitsOf, turnsPerSecond } from '../../practice/replay.ts';
import { DNF, formatResult } from '../../practice/solve.ts';
import { SPLIT_NAMES } from '../../text/cube.ts';
import { PRACTICE_TEXT } from '../../text/en/practice.ts';
import { useText } from '../page.ts';
import { OpenInStudio } from '../cube/OpenInStudio.tsx';
import { Button } from '../ui/controls/Button.tsx';
import { LineForm } from '../ui/controls/LineForm.tsx';
import { isCorrectable, isUnfinished } from '../../practice/log/amendments.ts';
import { Comment } from './Comment.tsx';
import type { PracticeProps } from './PracticeTop.tsx';

export type SolveProps = PracticeProps & { solve: StoredSolve };

export function SolveDetails({ solve, practice }: SolveProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const [isCorrecting, setCorrecting] = useState(false);
  const { scramble, moves } = solve;
  const replay = useMemo(() => replayOf({ scramble, moves }), [scramble, moves]);

  return (
    <div class="stack tight">
      <div class="row">
        <Penalties solve={solve} practice={practice} />
        <span class="grow" />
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
      <Comment solve={solve} practice={practice} />
      {solve.splits && <p class="small muted">{phaseLine(durationsOf(solve))}</p>}
      {replay && <Analysis replay={replay} ms={solve.ms} practice={practice} />}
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

function phaseLine(times: readonly number[]): string {
  const names =
    times.length === SPEED_STEPS.length ? SPEED_STEPS.map(({ name }) => `${SPLIT_NAMES[name]}\u00a0`) : [];
  return times.map((ms, at) => (names[at] ?? '') + formatResult(ms)).join(' · ');
}

function Analysis({ replay, ms, practice }: PracticeProps & { replay: Replay; ms: number }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const splits = useMemo(() => splitsOf(replay), [replay]);
  const pace = ms > 0 ? text.perSecond(turnsPerSecond(replay, ms).toFixed(1)) : '';
  return (
    <>
      <p class="small muted">
        {[phaseLine(splits.map((split) => split.ms)), pace].filter(Boolean).join(' · ')}
      </p>
      <div class="buttons">
        <Button onClick={() => practice.watch(replay)}>{text.replay}</Button>
        <OpenInStudio handover={() => ({ timeline: timelineOf(replay) })} />
        {splits
          .flatMap((split) => split.lastLayerCase ?? [])
          .map((each) => (
            <Button key={each.id} onClick={() => practice.drillOnly([each.id])}>
              {text.drillIt(each.name)}
            </Button>
          ))}
      </div>
    </>
  );
}
