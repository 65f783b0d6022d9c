// The stored form of the history. docs/storage.md describes it; a change needs a new version and a migration.
import * as v from 'valibot';
import { facelets } from '../cube/cube.ts';
import { readFacelets } from '../cube/legality.ts';
import { format } from '../notation/format.ts';
import { movesOf } from '../notation/parse.ts';
import { elapsedMs } from './clock.ts';
import { History } from './history.ts';
import { Timeline } from './timeline.ts';

const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));

const SAVED_TIMELINE = v.object({
  origin: v.string(),
  setup: v.string(),
  moves: v.string(),
  flags: v.pipe(v.string(), v.regex(/^[0-3]*$/)),
  labels: v.array(v.object({ index: INDEX, text: v.string() })),
  cursor: INDEX,
  openedAt: INDEX,
  leftAt: INDEX,
  elapsedMs: INDEX,
});
const SAVED_HISTORY = v.object({ version: v.literal(1), index: INDEX, timelines: v.array(SAVED_TIMELINE) });

type SavedTimeline = v.InferOutput<typeof SAVED_TIMELINE>;
type Written = Pick<SavedTimeline, 'origin' | 'setup' | 'moves' | 'flags'>;

export function saveHistory({ timelines, index }: History, now: number): v.InferOutput<typeof SAVED_HISTORY> {
  const save = (timeline: Timeline): SavedTimeline => {
    const { labels, cursor, openedAt, leftAt, clock } = timeline;
    return {
      ...writtenOut(timeline),
      labels,
      cursor,
      openedAt,
      leftAt,
      elapsedMs: Math.round(elapsedMs(clock, now)),
    };
  };
  return { version: 1, index, timelines: timelines.map(save) };
}

/** Throws on anything that `saveHistory` could not have written. */
export function readHistory(stored: unknown): History {
  const { timelines, index } = v.parse(SAVED_HISTORY, stored);
  if (index >= timelines.length) throw new RangeError('There is no such timeline');
  return new History(timelines.map(readTimeline), index);
}

function readTimeline(saved: SavedTimeline): Timeline {
  const [origin, moves] = [readFacelets(saved.origin), movesOf(saved.moves)];
  if (!origin.ok) throw new RangeError(origin.error.code);
  if (saved.flags.length !== moves.length || saved.cursor > moves.length)
    throw new RangeError('Moves are missing');
  const timeline = new Timeline(origin.value, movesOf(saved.setup));
  timeline.write({ moves, labels: saved.labels }, false);
  moves.forEach((_, at) => (timeline.flags[at] = Number(saved.flags[at])));
  timeline.seek(saved.cursor);
  return Object.assign(timeline, {
    openedAt: saved.openedAt,
    leftAt: saved.leftAt,
    clock: { bankedMs: saved.elapsedMs },
  });
}

// Stepping through a long timeline saves often, and should not write its moves out each time.
const written = new WeakMap<Timeline, { edits: number; text: Written }>();

function writtenOut(timeline: Timeline): Written {
  const { edits, origin, setup, moves, flags } = timeline;
  const kept = written.get(timeline);
  if (kept?.edits === edits) return kept.text;
  const text = {
    origin: facelets(origin),
    setup: format(setup),
    moves: format(moves),
    flags: flags.join(''),
  };
  written.set(timeline, { edits, text });
  return text;
}
