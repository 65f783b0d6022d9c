import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { SOLVED } from '../../cube/cube.ts';
import { Timeline } from '../../game/timeline.ts';
import { type Replay, replayOf, type Split, splitsOf, turnsPerSecond } from '../../practice/replay.ts';
import { DNF, formatResult, PLUS_TWO, type Solve } from '../../practice/solve.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { type Services, useServices, useText } from '../services.ts';
import type { Practice } from './practice.ts';

const STAGE_NAMES = { cross: 'Cross', f2l: 'F2L', oll: 'OLL', pll: 'PLL' };
const PENALTIES = [
  ['+2', PLUS_TWO],
  ['DNF', DNF],
] as const;

export function SolveDetails({ solve, practice }: { solve: Solve; practice: Practice }): JSX.Element {
  const { logbook } = practice;
  const text = useText(PRACTICE_TEXT);
  const replay = useMemo(() => replayOf(solve), [solve]);
  return (
    <div class="fields solve-details">
      <div class="row">
        {PENALTIES.map(([name, penalty]) => (
          <button
            key={name}
            type="button"
            aria-pressed={solve.penalty === penalty}
            onClick={() => logbook.amend(solve, { penalty: solve.penalty === penalty ? 0 : penalty })}
          >
            {name}
          </button>
        ))}
        <input
          type="text"
          class="grow"
          aria-label={text.comment}
          placeholder={text.comment}
          defaultValue={solve.comment}
          onChange={(event) => logbook.amend(solve, { comment: event.currentTarget.value })}
        />
        <button type="button" onClick={() => logbook.remove(solve)}>
          {text.remove}
        </button>
      </div>
      {replay && <Analysis replay={replay} ms={solve.ms} practice={practice} />}
      <p class="notation muted" translate={false}>
        {solve.scramble}
      </p>
    </div>
  );
}

function Analysis({ replay, ms, practice }: { replay: Replay; ms: number; practice: Practice }): JSX.Element {
  const services = useServices();
  const text = useText(PRACTICE_TEXT);
  const splits = useMemo(() => splitsOf(replay), [replay]);
  const drill = (id: string): void => {
    practice.choose({ view: 'drills', cases: [...new Set([...practice.choices.value.cases, id])] });
    practice.drill.next(id);
  };
  return (
    <>
      <p class="figures muted">
        {splits.map((split) => (
          <span key={split.stage}>
            {STAGE_NAMES[split.stage]} <b>{formatResult(split.ms)}</b>
          </span>
        ))}
        <span>{text.perSecond(turnsPerSecond(replay, ms).toFixed(1))}</span>
      </p>
      <div class="buttons wrap">
        <button type="button" onClick={() => playBack(replay, splits, services)}>
          {text.replay}
        </button>
        {splits
          .flatMap((split) => split.lastLayerCase ?? [])
          .map(({ id, name }) => (
            <button key={id} type="button" onClick={() => drill(id)}>
              {text.drillIt(name)}
            </button>
          ))}
      </div>
    </>
  );
}

function playBack(
  { setup, moves, times }: Replay,
  splits: readonly Split[],
  { session, playback }: Services,
): void {
  const timeline = new Timeline(SOLVED, setup);
  timeline.write(
    { moves, labels: splits.map(({ stage, end }) => ({ index: end, text: STAGE_NAMES[stage] })) },
    false,
  );
  timeline.times = times;
  session.open(timeline, 'entered');
  playback.play();
}
