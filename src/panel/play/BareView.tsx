import { Minimize2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { PlayScreen } from '../../app/play/play.ts';
import type { Stop } from '../../app/ports.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { Net } from '../cube/Net.tsx';
import { Stage } from '../cube/Stage.tsx';
import { usePasteIntoBox } from '../cube/usePasteIntoBox.ts';
import { useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import './BareView.css';

/** Only the cube and the net, on the whole screen where the browser allows. */
export function BareView({ screen }: { screen: PlayScreen }): JSX.Element {
  const text = useText(SHELL_TEXT);
  useLayoutEffect(() => fillScreen(() => screen.showControls()), [screen]);
  usePasteIntoBox();
  return (
    <div class="bare-view" data-bare>
      <Stage />
      <Net game={screen.game} />
      <h1 class="spoken">Cubist</h1>
      <Button icon={Minimize2} label={text.leaveBareView} onClick={() => screen.showControls()} />
    </div>
  );
}

function fillScreen(onLeft: () => void): Stop {
  const leaveWithIt = (): void => {
    if (!document.fullscreenElement) onLeft();
  };
  document.addEventListener('fullscreenchange', leaveWithIt);
  // A browser refuses without a press, as after a reload, and an iPhone has no full screen. The view stays either way.
  requestFullscreen().catch(console.info);
  return () => {
    document.removeEventListener('fullscreenchange', leaveWithIt);
    if (document.fullscreenElement) void document.exitFullscreen();
  };
}

/** Async, so that a missing method is a rejection like any other. */
async function requestFullscreen(): Promise<void> {
  await document.documentElement.requestFullscreen();
}
