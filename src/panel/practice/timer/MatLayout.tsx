import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Stop } from '../../../app/ports.ts';
import type { Stackmat } from '../../../app/practice/timer/stackmat.ts';
import type { Move } from '../../../cube/move.ts';
import { format } from '../../../notation/format.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Lacking } from '../../ui/Lacking.tsx';
import { type PracticeProps, PracticeTop } from '../PracticeTop.tsx';
import './MatLayout.css';

interface Props extends PracticeProps {
  mat: Stackmat;
  scramble: readonly Move[] | undefined;
  /** Under the scramble. */
  caption: ComponentChildren;
  clock: ComponentChildren;
  children: ComponentChildren;
}

/** A scramble and a clock for a real cube, with a panel beside them. */
export function MatLayout({ practice, mat, scramble, caption, clock, children }: Props): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { name, since } = mat.phase.value;
  return (
    <div class="real-timer" data-timing={name === 'running' || since !== undefined}>
      <div class="timer-views">
        <PracticeTop practice={practice} />
      </div>
      <div class="timer-scramble">
        <p class="notation" data-testid="real-scramble" translate={false}>
          {scramble && format(scramble)}
        </p>
        <div class="small muted">{caption}</div>
      </div>
      <Pad mat={mat}>
        {clock}
        <Lacking what="wakeLock" />
      </Pad>
      {name === 'inspecting' && (
        <div class="timer-cancel">
          <Button onClick={() => mat.cancel()}>{text.cancelInspection}</Button>
        </div>
      )}
      <div class="timer-side stack">{children}</div>
    </div>
  );
}

/** A finger that goes on to scroll the page is cancelled by the browser, and starts nothing. */
function Pad({ mat, children }: { mat: Stackmat; children: ComponentChildren }): JSX.Element {
  useLayoutEffect(() => watchWindow(mat), [mat]);
  const press = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    if (event.button !== 0) return;
    event.currentTarget.focus({ preventScroll: true });
    mat.press(handOf(event), event.timeStamp);
  };
  return (
    <div
      class="timer-pad"
      role="button"
      tabIndex={0}
      data-takes-focus
      onPointerDown={press}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </div>
  );
}

function handOf({ pointerId }: PointerEvent): string {
  return `pointer ${pointerId}`;
}

/** A touch anywhere stops a running clock, and presses nothing that is there or that appears under it. */
function watchWindow(mat: Stackmat): Stop {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let isForTheMat = false;
  const swallow = (event: Event): void => {
    // A click that a key made has no count.
    if (!isForTheMat || (event.type === 'click' && (event as MouseEvent).detail === 0)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onPress = (event: PointerEvent): void => {
    isForTheMat = mat.takesEveryKey;
    if (isForTheMat) mat.press(handOf(event), event.timeStamp);
    swallow(event);
  };
  addEventListener('pointerdown', onPress, options);
  addEventListener('click', swallow, options);
  watchReleases(mat, listening.signal);
  return () => listening.abort();
}

function watchReleases(mat: Stackmat, signal: AbortSignal): void {
  addEventListener('pointerup', (event) => mat.release(handOf(event), event.timeStamp), { signal });
  addEventListener('pointercancel', () => mat.letGo(), { signal });
  addEventListener('blur', () => mat.letGo(), { signal });
}
