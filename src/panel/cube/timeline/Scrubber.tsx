import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Game } from '../../../app/game/game.ts';
import type { InputRouter } from '../../../app/input/router.ts';
import { SHELL_TEXT } from '../../../text/en/shell.ts';
import { useApp, useText } from '../../page.ts';
import { seekByKey } from './MoveList.tsx';

const LEAST_DRAG_PX = 8;

/** `marks` says how far along it each number of moves lies, where they are not evenly spaced. */
export function Scrubber({ game, marks }: { game: Game; marks?: readonly number[] }): JSX.Element {
  const { input } = useApp();
  const { cursor, recording } = game.timeline.value;
  const text = useText(SHELL_TEXT);
  const gesture = useRef(new ScrubGesture(input)).current;
  return (
    <input
      type="range"
      aria-label={text.timeline.position}
      aria-valuetext={text.position(cursor, recording.length)}
      step="any"
      max={markAt(recording.length, marks)}
      value={markAt(game.seeker.scrubbed.value ?? cursor, marks)}
      onPointerDown={(event) => gesture.press(event)}
      onPointerMove={(event) => gesture.move(event)}
      onInput={(event) => gesture.slide(event.currentTarget, cursor, marks)}
      onChange={() => gesture.settle()}
      onPointerUp={() => gesture.lift()}
      onPointerCancel={() => gesture.cancel()}
      onKeyDown={(event) => seekByKey(event, game, input)}
    />
  );
}

function markAt(position: number, marks?: readonly number[]): number {
  if (!marks) return position;
  const [from = 0, to = from] = marks.slice(Math.floor(position));
  return from + (to - from) * (position % 1);
}

function positionAt(mark: number, marks?: readonly number[]): number {
  if (!marks) return mark;
  const made = marks.findLastIndex((each) => each <= mark);
  return made + (mark - marks[made]) / ((marks[made + 1] ?? Infinity) - marks[made]);
}

/** A finger that has just come down may be about to scroll the page. It moves nothing until it goes sideways or lifts. */
class ScrubGesture {
  private undecided: { x: number; y: number; position?: number } | undefined;

  constructor(private readonly input: InputRouter) {}

  press({ pointerType, clientX, clientY }: PointerEvent): void {
    this.undecided = pointerType === 'touch' ? { x: clientX, y: clientY } : undefined;
  }

  move({ clientX, clientY }: PointerEvent): void {
    const { x = clientX, y = clientY } = this.undecided ?? {};
    if (Math.abs(clientX - x) >= Math.max(LEAST_DRAG_PX, Math.abs(clientY - y))) this.undecided = undefined;
  }

  slide(input: HTMLInputElement, cursor: number, marks?: readonly number[]): void {
    const position = positionAt(input.valueAsNumber, marks);
    if (!this.undecided) return this.input.send({ type: 'scrub', position });
    this.undecided.position = position;
    input.valueAsNumber = markAt(cursor, marks);
  }

  lift(): void {
    const tapped = this.undecided?.position;
    this.undecided = undefined;
    if (tapped === undefined) this.settle();
    else this.input.send({ type: 'seek', index: Math.round(tapped) });
  }

  /** The browser has taken the finger to scroll, and the slider may still report it, so it stays undecided. */
  cancel(): void {
    if (!this.undecided) this.settle();
  }

  settle(): void {
    this.input.send({ type: 'scrub' });
  }
}
