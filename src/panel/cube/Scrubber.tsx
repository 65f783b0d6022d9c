import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Game } from '../../app/game/game.ts';
import { SHELL_TEXT } from '../../text/page/shell.ts';
import { useApp, useText } from '../page.ts';
import { seekByKey } from './MoveList.tsx';

const LEAST_DRAG_PX = 8;

export function Scrubber({ game }: { game: Game }): JSX.Element {
  const { door } = useApp();
  const { cursor, recording } = game.timeline.value;
  const text = useText(SHELL_TEXT);
  // A finger that has just come down may be about to scroll the page, and moves nothing until it goes sideways.
  const undecided = useRef<PointerEvent | undefined>(undefined);
  const scrub = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (undecided.current) currentTarget.value = String(cursor);
    else door.send({ type: 'scrub', position: currentTarget.valueAsNumber });
  };
  const track = (event: PointerEvent): void => {
    const isDecided = event.type !== 'pointerdown' && isSideways(undecided.current, event);
    if (event.type === 'pointerdown' || isDecided)
      undecided.current = event.pointerType === 'touch' && !isDecided ? event : undefined;
  };
  const settle = (): void => door.send({ type: 'scrub' });
  return (
    <input
      type="range"
      aria-label={text.timeline.position}
      aria-valuetext={text.position(cursor, recording.length)}
      step="any"
      max={recording.length}
      value={game.scrubbed.value ?? cursor}
      onPointerDown={track}
      onPointerMove={track}
      onInput={scrub}
      onChange={settle}
      onPointerUp={settle}
      onPointerCancel={settle}
      onKeyDown={(event) => seekByKey(event, game, door)}
    />
  );
}

function isSideways(from: PointerEvent | undefined, to: PointerEvent): boolean {
  if (!from) return false;
  const across = Math.abs(to.clientX - from.clientX);
  return across >= LEAST_DRAG_PX && across > Math.abs(to.clientY - from.clientY);
}
