import type { ComponentChildren, JSX } from 'preact';
import type { TimedActivity } from '../../../app/practice/timed-activity.ts';
import type { Move } from '../../../cube/move.ts';
import { format } from '../../../notation/format.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Unsupported } from '../../ui/Unsupported.tsx';
import { type PracticeProps, PracticeTop } from '../PracticeTop.tsx';
import { SmartScramble } from './SmartScramble.tsx';
import './RealCubeLayout.css';

interface Props extends PracticeProps {
  activity: TimedActivity;
  scramble: readonly Move[] | undefined;
  /** Under the scramble. */
  caption: ComponentChildren;
  clock: ComponentChildren;
  children: ComponentChildren;
}

/** A scramble and a clock for a real cube, with a panel beside them. */
export function RealCubeLayout({
  practice,
  activity,
  scramble,
  caption,
  clock,
  children,
}: Props): JSX.Element {
  const { name, since } = activity.phase.value;
  return (
    <div class="real-timer" data-timing={name === 'running' || since !== undefined}>
      <div class="timer-views">
        <PracticeTop practice={practice} />
      </div>
      <div class="timer-scramble">
        {activity.smart.isInUse.value ? (
          <SmartScramble smart={activity.smart} />
        ) : (
          <p class="notation" data-testid="real-scramble" translate={false}>
            {scramble && format(scramble)}
          </p>
        )}
        <div class="small muted">{caption}</div>
      </div>
      {activity.pad ? (
        <Pad isReady={name === 'ready'}>
          {clock}
          <Unsupported what="wakeLock" />
        </Pad>
      ) : (
        <div class="timer-pad">{clock}</div>
      )}
      <CancelButton activity={activity} />
      <div class="timer-side stack">{children}</div>
    </div>
  );
}

function CancelButton({ activity }: { activity: TimedActivity }): JSX.Element | null {
  const { input } = useApp();
  const text = useText(PRACTICE_TEXT);
  const isInspecting = activity.phase.value.name === 'inspecting';
  if (!isInspecting && (activity.pad || !activity.smart.isTiming.value)) return null;
  return (
    <div class="timer-cancel">
      <Button onClick={() => input.send({ type: isInspecting ? 'cancel-inspection' : 'give-up' })}>
        {isInspecting ? text.cancelInspection : text.giveUpSolve}
      </Button>
    </div>
  );
}

/** A finger that scrolls the page is cancelled by the browser, and starts nothing. From green on it cannot scroll. */
function Pad({ isReady, children }: { isReady: boolean; children: ComponentChildren }): JSX.Element {
  const { input } = useApp();
  const press = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    if (event.button !== 0) return;
    event.currentTarget.focus({ preventScroll: true });
    input.pressPad(event.pointerId, event.timeStamp);
  };
  return (
    <div
      class="timer-pad"
      role="button"
      tabIndex={0}
      data-takes-focus
      onPointerDown={press}
      onTouchMove={(event) => isReady && event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </div>
  );
}
