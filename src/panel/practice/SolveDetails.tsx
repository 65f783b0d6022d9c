import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { timelineOf } from '../../app/practice/replay.ts';
import { SPEED_STEPS } from '../../methods/methods.ts';
import type { StoredSolve } from '../../practice/log/log.ts';
import { durationsOf } from '../../practice/insight/analysis.ts';
import { type Replay, replayOf, splitsOf, turnsPerSecond } from '../../practice/replay.ts';
import { DNF, formatResult, PLUS_TWO } from '../../practice/solve.ts';
import { SPLIT_NAMES } from '../../text/cube.ts';
import { PRACTICE_TEXT } from '../../text/en/practice.ts';
import { useText } from '../page.ts';
import { OpenInStudio } from '../cube/OpenInStudio.tsx';
import { Button } from '../ui/controls/Button.tsx';
import { Comment } from './Comment.tsx';
import type { PracticeProps } from './PracticeTop.tsx';

export type SolveProps = PracticeProps & { solve: StoredSolve };

const PENALTIES = { '+2': PLUS_TWO, DNF };

export function SolveDetails({ solve, practice }: SolveProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { scramble, moves } = solve;
  const replay = useMemo(() => replayOf({ scramble, moves }), [scramble, moves]);

  return (
    <div class="stack tight">
      <div class="row">
        {Object.entries(PENALTIES).map(([name, penalty]) => (
          <Button
            key={name}
            pressed={solve.penalty === penalty}
            unavailable={!practice.sessions.canPenalise(solve)}
            onClick={() => practice.sessions.togglePenalty(solve, penalty)}
          >
            {name}
          </Button>
        ))}
        <Comment solve={solve} practice={practice} />
        <Button icon={Trash2} label={text.remove} onClick={() => practice.sessions.deleteSolve(solve)} />
      </div>
      {solve.splits && <p class="small muted">{phaseLine(durationsOf(solve))}</p>}
      {replay && <Analysis replay={replay} ms={solve.ms} practice={practice} />}
    </div>
  );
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
