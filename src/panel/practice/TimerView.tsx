import type { JSX } from 'preact';
import { apply, SOLVED } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import { NET_GRID } from '../../cube/net.ts';
import { colours, SCHEMES } from '../../cube/scheme.ts';
import { format } from '../../notation/format.ts';
import { DNF, formatResult, inspectionPenalty, resultOf } from '../../practice/solve.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { useText } from '../services.ts';
import { useOverlay } from '../useOverlay.ts';
import { useTicking } from '../useTicking.ts';
import type { Practice } from './practice.ts';
import { Segments } from './Segments.tsx';
import { SolveDetails } from './SolveDetails.tsx';

export function TimerView({ practice }: { practice: Practice }): JSX.Element {
  const { timer, logbook, choices } = practice;
  const text = useText(PRACTICE_TEXT);
  const { statistics, latest } = logbook.shown.value;
  const last = latest.find(({ id }) => id === logbook.last.value?.solve.id);
  useOverlay(() =>
    timer.isReal ? { colours: picture(timer.scramble.value), onTap: () => undefined } : undefined,
  );
  return (
    <>
      {timer.isReal && <RealScramble moves={timer.scramble.value} />}
      <Pad practice={practice} />
      <p class="figures muted">
        <span>
          {choices.value.session} · {text.count(statistics.results.length)}
        </span>
        <span>
          {text.best} <b>{formatResult(statistics.best)}</b>
        </span>
        <span>
          ao5 <b>{formatResult(statistics.averages.ao5.current)}</b>
        </span>
        <span>
          ao12 <b>{formatResult(statistics.averages.ao12.current)}</b>
        </span>
      </p>
      <Options practice={practice} />
      {last && timer.phase.value.name === 'idle' && (
        <SolveDetails key={last.id} solve={last} practice={practice} />
      )}
    </>
  );
}

function Options({ practice }: { practice: Practice }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { mode, inspection } = practice.choices.value;
  return (
    <div class="row">
      <Segments value={mode} options={text.modes} onChange={(chosen) => practice.choose({ mode: chosen })} />
      <button
        type="button"
        aria-pressed={inspection}
        onClick={() => practice.choose({ inspection: !inspection })}
      >
        {text.inspection}
      </button>
    </div>
  );
}

function Pad({ practice }: { practice: Practice }): JSX.Element {
  const { timer } = practice;
  const { time, words, call } = useDisplay(practice);
  const press = (at: number): void =>
    timer.phase.value.name === 'running' && !timer.isReal ? timer.standDown() : timer.press(at);
  return (
    <button
      type="button"
      class={timer.held.value ? 'pad held' : 'pad'}
      onPointerDown={(event) => event.button === 0 && press(event.timeStamp)}
      onPointerUp={(event) => timer.release(event.timeStamp)}
      onPointerLeave={() => (timer.held.value = false)}
      onKeyDown={(event) => event.key === 'Enter' && !event.repeat && !timer.isReal && press(event.timeStamp)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <b data-testid="timer">{time}</b>
      <span aria-live="polite">{[call, words].filter(Boolean).join(' · ')}</span>
    </button>
  );
}

function useDisplay({ timer, logbook, choices }: Practice): { time: string; words: string; call?: string } {
  const text = useText(PRACTICE_TEXT);
  const [phase, { mode, inspection }] = [timer.phase.value, choices.value];
  const ms =
    phase.name !== 'idle' && phase.since !== undefined
      ? Math.max(0, performance.now() - phase.since)
      : undefined;
  useTicking(ms !== undefined, 50);
  const words =
    timer.isReal && inspection && phase.name === 'idle' ? text.toInspect : text.prompts[mode][phase.name];
  if (phase.name === 'running') return { words, time: formatResult(ms).replace(/(\.\d)\d$/, '$1') };
  if (ms !== undefined) {
    const time =
      inspectionPenalty(ms) === DNF
        ? 'DNF'
        : inspectionPenalty(ms)
          ? '+2'
          : String(15 - Math.floor(ms / 1000));
    return { words, time, call: ms >= 8000 ? text.call(ms >= 12_000 ? 12 : 8) : undefined };
  }
  const last = phase.name === 'idle' ? logbook.last.value : undefined;
  const solve = logbook.shown.value.latest.find(({ id }) => id === last?.solve.id) ?? last?.solve;
  const call =
    last && last.state !== 'unsaved'
      ? text[last.state] + (solve?.assisted ? `, ${text.assisted}` : '')
      : undefined;
  return { words, call, time: formatResult(solve ? resultOf(solve) : 0) };
}

function picture(moves: readonly Move[] = []): ReturnType<typeof colours> {
  return colours(apply(SOLVED, moves), SCHEMES.wca);
}

function RealScramble({ moves }: { moves: readonly Move[] | undefined }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  return (
    <div class="row real-scramble">
      <div class="grow">
        <p class="notation" data-testid="real-scramble" translate={false}>
          {moves && format(moves)}
        </p>
        <p class="muted">{text.holdIt}</p>
      </div>
      <svg viewBox="-4 -4 137 104" role="img" aria-label={text.picture}>
        <rect x="-4" y="-4" width="137" height="104" rx="6" fill="var(--screen)" />
        {picture(moves).map((colour, place) => {
          const [x, y] = NET_GRID[place].map((cell) => 10 * cell + 3 * Math.floor(cell / 3));
          return <rect key={place} x={x} y={y} width="9" height="9" rx="1.5" fill={`var(--${colour})`} />;
        })}
      </svg>
    </div>
  );
}
