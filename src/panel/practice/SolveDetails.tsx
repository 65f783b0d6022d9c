import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Replay, replayOf, splitsOf, turnsPerSecond } from '../../practice/replay.ts';
import { DNF, formatResult, PLUS_TWO, type Solve } from '../../practice/solve.ts';
import { PRACTICE_TEXT, SPLIT_NAMES } from '../../text/page/practice.ts';
import { useText } from '../page.ts';
import { Button } from '../ui/Button.tsx';
import type { PracticeProps } from './PracticeTop.tsx';

const PENALTIES = { '+2': PLUS_TWO, DNF };

export function SolveDetails({ solve, practice }: PracticeProps & { solve: Solve }): JSX.Element {
  const { logbook } = practice;
  const text = useText(PRACTICE_TEXT);
  const replay = useMemo(() => replayOf(solve), [solve]);
  return (
    <div class="stack tight">
      <div class="row">
        {Object.entries(PENALTIES).map(([name, penalty]) => (
          <Button
            key={name}
            pressed={solve.penalty === penalty}
            onClick={() => logbook.amend(solve, { penalty: solve.penalty === penalty ? 0 : penalty })}
          >
            {name}
          </Button>
        ))}
        <input
          type="text"
          class="input grow"
          aria-label={text.comment}
          placeholder={text.comment}
          defaultValue={solve.comment}
          onChange={(event) => logbook.amend(solve, { comment: event.currentTarget.value })}
        />
        <Button icon={Trash2} label={text.remove} onClick={() => logbook.remove(solve)} />
      </div>
      {replay && <Analysis replay={replay} ms={solve.ms} practice={practice} />}
    </div>
  );
}

function Analysis({ replay, ms, practice }: PracticeProps & { replay: Replay; ms: number }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const splits = useMemo(() => splitsOf(replay), [replay]);
  const figures = splits.map((split) => `${SPLIT_NAMES[split.stage]}\u00a0${formatResult(split.ms)}`);
  return (
    <>
      <p class="small muted">
        {[...figures, text.perSecond(turnsPerSecond(replay, ms).toFixed(1))].join(' · ')}
      </p>
      <div class="buttons">
        <Button onClick={() => practice.watch(replay)}>{text.replay}</Button>
        {splits
          .flatMap((split) => split.lastLayerCase ?? [])
          .map(({ id, name }) => (
            <Button key={id} onClick={() => practice.drillCase(id)}>
              {text.drillIt(name)}
            </Button>
          ))}
      </div>
    </>
  );
}
