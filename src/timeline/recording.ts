// The moves are kept in blocks that each store the cube and counts before them. Recordings share their full
// blocks,
// and nothing looks further back than one block, so a move costs the same however many came before it.
import { apply, type Cube, SOLVED } from '../cube/cube.ts';
import { halfTurns, quarterTurns } from '../cube/metrics.ts';
import type { Move } from '../cube/move.ts';
import type { Label, Sequence } from '../notation/parse.ts';
import { type Attempt, attemptAfter, FIRST_ATTEMPT, type RecordedMove } from './attempt.ts';

/** What a recording starts from. The setup, such as a scramble, is made on the origin and is no part of the moves. */
export interface Start {
  readonly origin: Cube;
  readonly setup: readonly Move[];
  /** The cube's own colours, where it came with some. */
  readonly scheme?: string;
}

/** The cube and the counts after some of a recording's moves. */
export interface Moment {
  readonly cube: Cube;
  readonly attempt: Attempt;
  readonly htm: number;
  readonly qtm: number;
  /** Quarter turns as written, which is how the notation's limit counts. */
  readonly size: number;
}

interface Block {
  readonly before: Moment;
  readonly moves: readonly RecordedMove[];
}

/** A cube and the moves made on it. It never changes. */
export interface Recording extends Start {
  readonly length: number;
  readonly comments: readonly Label[];
  readonly fullBlocks: readonly Block[];
  readonly lastBlock: Block;
}

export const BLOCK_LENGTH = 32;

export function newRecording({ origin = SOLVED, setup = [], scheme }: Partial<Start> = {}): Recording {
  const before = { cube: apply(origin, setup), attempt: FIRST_ATTEMPT, htm: 0, qtm: 0, size: 0 };
  return { origin, setup, scheme, length: 0, comments: [], fullBlocks: [], lastBlock: { before, moves: [] } };
}

/** The comments' places are counted from the first of the added moves. */
export function extended(
  recording: Recording,
  added: readonly RecordedMove[],
  comments: readonly Label[] = [],
): Recording {
  const { before, moves } = recording.lastBlock;
  const { full, last } = inBlocks(before, moves.concat(added));
  const placed = comments.map((label) => ({ ...label, index: recording.length + label.index }));
  return {
    ...recording,
    length: recording.length + added.length,
    comments: joined(recording.comments, placed),
    fullBlocks: joined(recording.fullBlocks, full),
    lastBlock: last,
  };
}

/** Keeps only the first moves, and the comments that belong to them. */
export function cut(recording: Recording, length: number): Recording {
  if (length >= recording.length) return recording;
  const { before, moves } = blockAt(recording, length);
  const full = Math.floor(length / BLOCK_LENGTH);
  return {
    ...recording,
    length,
    comments: recording.comments.filter(
      ({ index, leads }) => index < length || (index === length && index > 0 && !leads),
    ),
    fullBlocks:
      full < recording.fullBlocks.length ? recording.fullBlocks.slice(0, full) : recording.fullBlocks,
    lastBlock: { before, moves: moves.slice(0, length % BLOCK_LENGTH) },
  };
}

/** The cube and the counts after the first `index` moves. */
export function momentAt(recording: Recording, index: number): Moment {
  const { before, moves } = blockAt(recording, index);
  return momentAfter(before, moves.slice(0, index % BLOCK_LENGTH));
}

export function moveAt(recording: Recording, index: number): RecordedMove | undefined {
  return index < recording.length ? blockAt(recording, index).moves[index % BLOCK_LENGTH] : undefined;
}

export function movesBetween(recording: Recording, from = 0, to = recording.length): Move[] {
  const length = Math.min(to, recording.length) - from;
  return Array.from(
    { length },
    (_, at) => blockAt(recording, from + at).moves[(from + at) % BLOCK_LENGTH].move,
  );
}

export function sequenceOf(recording: Recording): Sequence {
  return { moves: movesBetween(recording), labels: recording.comments };
}

export function sizeOf(moves: readonly Move[]): number {
  return moves.reduce((sum, { turns }) => sum + Math.abs(turns), 0);
}

function inBlocks(start: Moment, moves: readonly RecordedMove[]): { full: Block[]; last: Block } {
  const full: Block[] = [];
  let before = start;
  for (let first = 0; first + BLOCK_LENGTH <= moves.length; first += BLOCK_LENGTH) {
    const block = { before, moves: moves.slice(first, first + BLOCK_LENGTH) };
    full.push(block);
    before = momentAfter(before, block.moves);
  }
  return { full, last: { before, moves: moves.slice(full.length * BLOCK_LENGTH) } };
}

function blockAt({ fullBlocks, lastBlock }: Recording, index: number): Block {
  return fullBlocks[Math.floor(index / BLOCK_LENGTH)] ?? lastBlock;
}

function momentAfter(before: Moment, recorded: readonly RecordedMove[]): Moment {
  const moves = recorded.map(({ move }) => move);
  return {
    cube: apply(before.cube, moves),
    attempt: recorded.reduce(attemptAfter, before.attempt),
    htm: before.htm + halfTurns(moves),
    qtm: before.qtm + quarterTurns(moves),
    size: before.size + sizeOf(moves),
  };
}

/** The very same list where nothing is added, so that it is not copied. */
function joined<Item>(list: readonly Item[], added: readonly Item[]): readonly Item[] {
  return added.length > 0 ? list.concat(added) : list;
}
