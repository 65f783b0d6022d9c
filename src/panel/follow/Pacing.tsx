import { Pause, Play, RotateCw, Volume2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Pacing } from '../../app/follow/pacing.ts';
import { SOLVE_TEXT } from '../../text/en/solve.ts';
import { useApp, useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import { Unsupported } from '../ui/Unsupported.tsx';
import { Select } from '../ui/controls/Field.tsx';

export function PacingButtons({ pacing }: { pacing: Pacing }): JSX.Element {
  const { preferences } = useApp();
  const text = useText(SOLVE_TEXT);
  const { speech } = preferences.settings.value;
  const playing = pacing.playing.value;
  return (
    <>
      <Button icon={RotateCw} unavailable={!pacing.move.value} onClick={() => pacing.replay()}>
        {text.replay}
      </Button>
      {!pacing.isByCube && (
        <Button icon={playing ? Pause : Play} pressed={playing} onClick={() => pacing.toggleAuto()}>
          {text.auto}
        </Button>
      )}
      <Button icon={Volume2} pressed={speech} onClick={() => preferences.change({ speech: !speech })}>
        {text.speak}
      </Button>
      {speech && <Unsupported what="voice" />}
      {playing && <Unsupported what="wakeLock" />}
    </>
  );
}

/** How long Auto waits between moves. */
export function PaceChoice(): JSX.Element {
  const { preferences } = useApp();
  const text = useText(SOLVE_TEXT);
  return (
    <Select
      label={text.pace}
      value={preferences.settings.value.pace}
      options={text.paces}
      onChange={(pace) => preferences.change({ pace })}
    />
  );
}
