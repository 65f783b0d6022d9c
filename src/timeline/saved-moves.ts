import { format } from '../notation/format.ts';
import { movesOf } from '../notation/parse.ts';
import type { RecordedMove, Source } from './attempt.ts';
import { BLOCK_LENGTH, type Recording } from './recording.ts';

/** Each stored letter and its source. A key cannot occur twice, so no two sources can share one. */
const SOURCE_OF_LETTER = {
  k: 'key',
  d: 'drag',
  b: 'button',
  l: 'line',
  a: 'address',
  s: 'solver',
  r: 'replay',
  c: 'smart',
} as const;
/** It does not compile while a source has no letter. */
const LETTER_OF_SOURCE: Record<Source, string> = Object.fromEntries(
  Object.entries(SOURCE_OF_LETTER).map(([letter, source]) => [source, letter]),
) as Record<(typeof SOURCE_OF_LETTER)[keyof typeof SOURCE_OF_LETTER], string>;

interface SavedMoves {
  readonly moves: string;
  /** For each move the letter of its source, a capital if it solves the cube. */
  readonly sources: string;
  /** For each move its time, between commas; left out, it is the same as the one before. */
  readonly times: string;
}

/** A recording's moves from some place on. */
export function writeMoves({ fullBlocks, lastBlock }: Recording, from: number): SavedMoves {
  const [first, ...others] = [...fullBlocks, lastBlock].slice(Math.floor(from / BLOCK_LENGTH));
  const blocks = [first.moves.slice(from % BLOCK_LENGTH), ...others.map(({ moves }) => moves)];
  const parts = blocks.filter((block) => block.length > 0).map(writeBlock);
  return {
    moves: parts.map(({ moves }) => moves).join(' '),
    sources: parts.map(({ sources }) => sources).join(''),
    times: parts.map(({ times }) => times).join(),
  };
}

export function readMoves(saved: SavedMoves): RecordedMove[] {
  const moves = movesOf(saved.moves);
  const times = saved.times.split(',');
  if (saved.sources.length !== moves.length) throw new RangeError('Moves are missing');
  let ms = 0;
  return moves.map((move, at) => {
    const letter = saved.sources[at];
    const source = SOURCE_OF_LETTER[letter.toLowerCase() as keyof typeof SOURCE_OF_LETTER];
    if (times[at]) ms = Number(times[at]);
    if (!source || !(ms >= 0)) throw new RangeError('A move is damaged');
    return { move, source, ms, solves: letter !== LETTER_OF_SOURCE[source] };
  });
}

// Blocks never change, so saving a long recording again writes out its last block only.
const writtenBlocks = new WeakMap<readonly RecordedMove[], SavedMoves>();

function writeBlock(block: readonly RecordedMove[]): SavedMoves {
  const text = writtenBlocks.get(block) ?? {
    moves: format(block.map(({ move }) => move)),
    sources: block.map(letterOf).join(''),
    times: block.map(({ ms }, at) => (ms === block[at - 1]?.ms ? '' : ms)).join(),
  };
  writtenBlocks.set(block, text);
  return text;
}

function letterOf({ source, solves }: RecordedMove): string {
  return solves ? LETTER_OF_SOURCE[source].toUpperCase() : LETTER_OF_SOURCE[source];
}
