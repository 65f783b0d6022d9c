// The stored form of a history. docs/storage.md describes it; a change needs a new version and a migration.
import * as v from 'valibot';
import { facelets } from '../cube/cube.ts';
import { readFacelets } from '../cube/legality.ts';
import type { Move } from '../cube/move.ts';
import { schemeOf } from '../cube/scheme.ts';
import { format } from '../notation/format.ts';
import { movesOf } from '../notation/parse.ts';
import { elapsedMs } from './clock.ts';
import type { Entry, History } from './history.ts';
import { cut, extended, newRecording, type Recording } from './recording.ts';
import { readMoves, writeMoves } from './saved-moves.ts';

export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

export const SCHEME_NAME = v.pipe(
  v.string(),
  v.check((name) => schemeOf(name) !== undefined),
);

const IN_EVERY_VERSION = {
  origin: v.string(),
  setup: v.string(),
  moves: v.string(),
  labels: v.array(v.object({ index: COUNT, text: v.string(), leads: v.optional(v.boolean()) })),
  cursor: COUNT,
  openedAt: COUNT,
  leftAt: COUNT,
  elapsedMs: COUNT,
};
const ENTRY_1 = v.object({ ...IN_EVERY_VERSION, flags: v.string() });
const ENTRY_2 = v.object({
  ...IN_EVERY_VERSION,
  scheme: v.optional(SCHEME_NAME),
  sources: v.string(),
  times: v.string(),
  isBranch: v.boolean(),
});
const HISTORY_1 = v.object({ version: v.literal(1), index: COUNT, timelines: v.array(ENTRY_1) });
const HISTORY_2 = v.object({ version: v.literal(2), index: COUNT, timelines: v.array(ENTRY_2) });

type SavedEntry = v.InferOutput<typeof ENTRY_2>;

export function saveHistory(
  { past, present, future }: History,
  now: number,
): v.InferOutput<typeof HISTORY_2> {
  // The first entry has none before it to share moves with.
  const entries = [...past, present, ...future].map((entry, at) =>
    at === 0 ? { ...entry, isBranch: false } : entry,
  );
  return { version: 2, index: past.length, timelines: entries.map((entry) => saveEntry(entry, now)) };
}

/** Throws on anything that no version of `saveHistory` could have written. */
export function readHistory(stored: unknown): History {
  const { index, timelines } = v.is(HISTORY_1, stored)
    ? { index: stored.index, timelines: stored.timelines.map(fromVersion1) }
    : v.parse(HISTORY_2, stored);
  if (index >= timelines.length) throw new RangeError('There is no such timeline');
  const entries: Entry[] = [];
  for (const saved of timelines) entries.push(readEntry(saved, entries.at(-1)));
  return { past: entries.slice(0, index), present: entries[index], future: entries.slice(index + 1) };
}

function saveEntry({ recording, cursor, openedAt, leftAt, isBranch, clock }: Entry, now: number): SavedEntry {
  return {
    origin: isBranch ? '' : facelets(recording.origin),
    setup: isBranch ? '' : setupText(recording.setup),
    scheme: recording.scheme,
    ...writeMoves(recording, isBranch ? openedAt - 1 : 0),
    labels: [...recording.comments],
    cursor,
    openedAt,
    leftAt,
    isBranch,
    elapsedMs: Math.round(elapsedMs(clock, now)),
  };
}

function readEntry(saved: SavedEntry, before: Entry | undefined): Entry {
  const { cursor, openedAt, leftAt, isBranch, scheme, labels } = saved;
  const start = isBranch && before ? cut(before.recording, openedAt - 1) : readStart(saved);
  const recording = { ...extended(start, readMoves(saved)), scheme, comments: labels };
  if (cursor > recording.length) throw new RangeError('Moves are missing');
  return { recording, cursor, openedAt, leftAt, isBranch, clock: { accumulatedMs: saved.elapsedMs } };
}

function readStart(saved: SavedEntry): Recording {
  const origin = readFacelets(saved.origin);
  if (!origin.ok) throw new RangeError(origin.error.code);
  return newRecording({ origin: origin.value, setup: movesOf(saved.setup) });
}

/** Version 1 had a digit a move: 1 if the person made it, plus 2 if it solved. Only the last attempt had a time. */
function fromVersion1({ flags, ...saved }: v.InferOutput<typeof ENTRY_1>): SavedEntry {
  const sources = Array.from(flags, (digit) => 'alAL'[Number(digit)] ?? '?');
  const lastAttempt = sources.slice(0, -1).findLastIndex((letter) => 'AL'.includes(letter)) + 1;
  const times = sources.map((_, at) => (at === lastAttempt ? saved.elapsedMs : ''));
  return { ...saved, sources: sources.join(''), times: times.join(), isBranch: false };
}

// A link's setup can be very long, and every move saves it again.
const setupTexts = new WeakMap<readonly Move[], string>();

function setupText(setup: readonly Move[]): string {
  const text = setupTexts.get(setup) ?? format(setup);
  setupTexts.set(setup, text);
  return text;
}
