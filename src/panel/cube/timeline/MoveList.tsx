import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Game } from '../../../app/game/game.ts';
import type { InputRouter } from '../../../app/input/router.ts';
import type { Stop } from '../../../app/ports.ts';
import { formatMove } from '../../../notation/format.ts';
import { SHELL_TEXT } from '../../../text/en/shell.ts';
import { moveAt, type Recording } from '../../../timeline/recording.ts';
import { useApp, useText } from '../../page.ts';

/** Only the moves near the cursor are on the page, a stretch either way; the scrubber reaches the rest. */
const STRETCH = 50;
const LONGEST_COMMENT = 200;

export function MoveList({ game }: { game: Game }): JSX.Element {
  const { input } = useApp();
  const { recording, cursor } = game.timeline.value;
  const text = useText(SHELL_TEXT).timeline;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => centreCurrent(list.current), [cursor, recording]);
  useEffect(() => centreOnResize(list.current), []);
  return (
    <div
      ref={list}
      class="move-list notation"
      role="listbox"
      tabIndex={0}
      aria-label={text.name}
      aria-orientation="horizontal"
      aria-activedescendant={`move-${cursor}`}
      onKeyDown={(event) => seekByKey(event, game, input)}
      onWheel={scrollSideways}
    >
      {placesNear(recording, cursor).map(({ index, name = text.start, comment }) => (
        <span
          key={index}
          id={`move-${index}`}
          role="option"
          aria-selected={index === cursor}
          onClick={() => input.send({ type: 'seek', index })}
        >
          <b translate={false}>{name}</b>
          {comment && <i> {comment}</i>}
        </span>
      ))}
    </div>
  );
}

function placesNear(
  recording: Recording,
  cursor: number,
): { index: number; name?: string; comment: string }[] {
  const first = Math.max(0, (Math.floor(cursor / STRETCH) - 1) * STRETCH);
  const length = Math.min(3 * STRETCH, recording.length + 1 - first);
  const comments = recording.comments.filter(({ index }) => index >= first && index < first + length);
  return Array.from({ length }, (_, at) => first + at).map((index) => {
    const move = index > 0 ? moveAt(recording, index - 1)?.move : undefined;
    const texts = comments.flatMap((comment) => (comment.index === index ? comment.text : []));
    return { index, name: move && formatMove(move), comment: texts.join(' · ').slice(0, LONGEST_COMMENT) };
  });
}

export function seekByKey(event: KeyboardEvent, game: Game, input: InputRouter): void {
  const { cursor, recording } = game.timeline.value;
  const steps = {
    ArrowLeft: -1,
    ArrowDown: -1,
    ArrowRight: 1,
    ArrowUp: 1,
    Home: -cursor,
    End: recording.length,
  }[event.key];
  if (steps === undefined) return;
  event.preventDefault();
  input.send({ type: 'seek', index: cursor + steps });
}

// At either end the wheel is left to the page.
function scrollSideways(event: WheelEvent & { currentTarget: HTMLElement }): void {
  const list = event.currentTarget;
  const before = list.scrollLeft;
  list.scrollLeft += event.deltaY;
  if (list.scrollLeft !== before) event.preventDefault();
}

/** The list changes width when a phone is turned. */
function centreOnResize(list: HTMLElement | null): Stop {
  const resizes = new ResizeObserver(() => centreCurrent(list));
  if (list) resizes.observe(list);
  return () => resizes.disconnect();
}

// Not scrollIntoView, which would also scroll a phone's page away from the cube.
function centreCurrent(list: HTMLElement | null): void {
  const current = list?.querySelector<HTMLElement>('[aria-selected=true]');
  if (!list || !current) return;
  const offset = current.offsetLeft - list.scrollLeft;
  if (offset < 40 || offset > list.clientWidth - 120)
    list.scrollLeft = current.offsetLeft - list.clientWidth / 2;
}
