import { Volume2, VolumeX } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import type { Phase } from '../../../app/practice/phase.ts';
import { progressOf } from '../../../app/practice/scramble-progress.ts';
import type { SmartTiming } from '../../../app/practice/smart-timing.ts';
import { format, formatMove } from '../../../notation/format.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';
import './SmartScramble.css';

/** Turned moves fade, and the way back from a slip stands before the rest. */
export function SmartScramble({ smart }: { smart: SmartTiming }): JSX.Element {
  const progress = progressOf(smart);
  const parts = (['done', 'correction', 'ahead'] as const).flatMap((part) =>
    (progress?.[part] ?? []).map((move) => ({ part, move })),
  );
  return (
    <p
      class="notation smart-scramble"
      data-testid="scramble"
      data-moves={progress && format(progress.left)}
      translate={false}
    >
      {parts.map(({ part, move }, at) => (
        <Fragment key={at}>
          <span data-part={part} aria-current={at === progress?.done.length ? 'step' : undefined}>
            {formatMove(move)}
          </span>{' '}
        </Fragment>
      ))}
    </p>
  );
}

/** What to do next, while a smart cube works the clock. */
export function useSmartPrompt(smart: SmartTiming, phase: Phase['name']): string | undefined {
  const { smart: text, scrambling, noScramble } = useText(PRACTICE_TEXT);
  if (!smart.isInUse.value) return undefined;
  if (smart.hasDroppedOut.value) return text.droppedOut;
  if (phase !== 'idle') return phase === 'running' ? text.running : text.ready;
  if (!progressOf(smart)) return smart.follower.search.failure.value ? noScramble : scrambling;
  return smart.hasSlipped.value ? text.slipped : text.scramble;
}

export function SoundSwitch({ practice }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { sounds } = practice.choices.value;
  return (
    <Button
      icon={sounds ? Volume2 : VolumeX}
      pressed={sounds}
      onClick={() => practice.choose({ sounds: !sounds })}
    >
      {text.smart.sounds}
    </Button>
  );
}
