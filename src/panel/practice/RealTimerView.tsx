import { RefreshCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Stop } from '../../app/ports.ts';
import type { RealTimer } from '../../app/practice/real-timer.ts';
import { apply, SOLVED } from '../../cube/cube.ts';
import { colours, SCHEMES } from '../../cube/scheme.ts';
import { format } from '../../notation/format.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { useText } from '../page.ts';
import { Button } from '../ui/Button.tsx';
import { Picture } from '../ui/Picture.tsx';
import { type PracticeProps, PracticeTop } from './PracticeTop.tsx';
import './RealTimerView.css';
import { Clock, LastSolve, SessionFigures, TimerOptions } from './TimerParts.tsx';

export function RealTimerView({ practice }: PracticeProps): JSX.Element {
  const timer = practice.timers.real;
  const text = useText(PRACTICE_TEXT);
  const scramble = timer.scramble.value;
  const isIdle = timer.phase.value.name === 'idle';
  return (
    <div class="real-timer" data-timing={timer.phase.value.name === 'running'}>
      <div class="timer-views">
        <PracticeTop practice={practice} />
      </div>
      <div class="timer-scramble">
        <p class="notation" data-testid="real-scramble" translate={false}>
          {scramble && format(scramble)}
        </p>
        <span class="small muted">{text.holdIt}</span>
      </div>
      <Pad practice={practice} />
      <div class="timer-side stack">
        <div class="timer-picture">
          <Picture
            view="net"
            label={text.picture}
            stickers={scramble ? colours(apply(SOLVED, scramble), SCHEMES.wca) : []}
          />
          <Button kind="quiet" icon={RefreshCw} unavailable={!isIdle} onClick={() => timer.nextScramble()}>
            {text.newScramble}
          </Button>
        </div>
        <SessionFigures practice={practice} />
        <LastSolve practice={practice} />
        <TimerOptions practice={practice} />
      </div>
    </div>
  );
}

/** A finger that goes on to scroll the page is cancelled by the browser, and starts nothing. */
function Pad({ practice }: PracticeProps): JSX.Element {
  const timer = practice.timers.real;
  useLayoutEffect(() => watchWindow(timer), [timer]);
  return (
    <div
      class="timer-pad"
      role="button"
      tabIndex={0}
      data-takes-focus
      onPointerDown={(event) => {
        if (event.button === 0) timer.press(event.timeStamp);
      }}
      onPointerUp={(event) => timer.release(event.timeStamp)}
      onPointerCancel={() => timer.cancelPress()}
      onPointerLeave={() => timer.cancelPress()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Clock practice={practice} phase={timer.phase.value} />
    </div>
  );
}

/** A touch anywhere stops a running clock, and presses nothing that is there or that appears under it. */
function watchWindow(timer: RealTimer): Stop {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let hasStopped = false;
  const swallow = (event: Event): void => {
    if (!hasStopped) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onPress = (event: PointerEvent): void => {
    hasStopped = timer.phase.value.name === 'running';
    if (hasStopped) timer.press(event.timeStamp);
    swallow(event);
  };
  addEventListener('pointerdown', onPress, options);
  addEventListener(
    'keydown',
    () => {
      hasStopped = false;
    },
    options,
  );
  addEventListener('click', swallow, options);
  addEventListener('blur', () => timer.cancelPress(), { signal: listening.signal });
  return () => listening.abort();
}
