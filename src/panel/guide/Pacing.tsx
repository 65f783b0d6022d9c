import { Pause, Play, RotateCw, Volume2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { FollowAlong } from '../../app/guide/follow-along.ts';
import { SOLVE_TEXT } from '../../text/en/solve.ts';
import { useApp, useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import { Lacking } from '../ui/Lacking.tsx';

export function Pacing({ along }: { along: FollowAlong }): JSX.Element {
  const { preferences } = useApp();
  const text = useText(SOLVE_TEXT);
  const { speech } = preferences.settings.value;
  const playing = along.autoplay.playing.value;
  return (
    <>
      <Button icon={RotateCw} unavailable={!along.arrow.value} onClick={() => along.replay()}>
        {text.replay}
      </Button>
      <Button icon={playing ? Pause : Play} pressed={playing} onClick={() => along.toggleAutoplay()}>
        {text.auto}
      </Button>
      <Button icon={Volume2} pressed={speech} onClick={() => preferences.change({ speech: !speech })}>
        {text.speak}
      </Button>
      {speech && <Lacking what="voice" />}
      {playing && <Lacking what="wakeLock" />}
    </>
  );
}
