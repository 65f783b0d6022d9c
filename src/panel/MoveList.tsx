import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../game/session.ts';
import { formatMove } from '../notation/format.ts';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { useServices, useText } from './services.ts';

/** Only the moves near the cursor are on the page, a block either way; the scrubber reaches the rest. */
const BLOCK = 100;
const LONGEST_LABEL = 200;

export function MoveList(): JSX.Element {
  const { session } = useServices();
  const { moves, labels, cursor, edits } = session.timeline;
  const text = useText(PAGE_TEXT).timeline;
  const first = Math.max(0, (Math.floor(cursor / BLOCK) - 1) * BLOCK);
  const indexes = Array.from(
    { length: Math.min(3 * BLOCK, moves.length + 1 - first) },
    (_, at) => first + at,
  );
  const near = labels.filter(({ index }) => index >= first && index < first + 3 * BLOCK);
  const labelAt = (at: number): string =>
    near.flatMap((label) => (label.index === at ? label.text : [])).join(' · ');
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => centreCurrent(list.current), [cursor, edits, moves]);
  return (
    <div
      ref={list}
      class="move-list notation"
      role="listbox"
      tabIndex={0}
      aria-label={text.name}
      aria-orientation="horizontal"
      aria-activedescendant={`move-${cursor}`}
      onKeyDown={(event) => seekByKey(event, session)}
    >
      {indexes.map((at) => (
        <span
          key={at}
          id={`move-${at}`}
          role="option"
          aria-selected={at === cursor}
          onClick={() => session.seek(at)}
        >
          <b translate={false}>{at === 0 ? text.start : formatMove(moves[at - 1])}</b>
          {labelAt(at) && <i> {labelAt(at).slice(0, LONGEST_LABEL)}</i>}
        </span>
      ))}
    </div>
  );
}

export function seekByKey(event: KeyboardEvent, session: Session): void {
  const { cursor, moves } = session.timeline;
  const [back, on] = [cursor - 1, cursor + 1];
  const goal = { ArrowLeft: back, ArrowDown: back, ArrowRight: on, ArrowUp: on, Home: 0, End: moves.length }[
    event.key
  ];
  if (goal === undefined) return;
  event.preventDefault();
  session.seek(goal);
}

// Not scrollIntoView, which would also scroll a phone's page away from the cube.
function centreCurrent(list: HTMLElement | null): void {
  const current = list?.querySelector<HTMLElement>('[aria-selected=true]');
  if (!list || !current) return;
  const offset = current.offsetLeft - list.scrollLeft;
  if (offset < 40 || offset > list.clientWidth - 120)
    list.scrollLeft = current.offsetLeft - list.clientWidth / 2;
}
