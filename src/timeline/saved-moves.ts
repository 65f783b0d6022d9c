import { format } from '../notation/format.ts';
import { movesOf } from '../notation/parse.ts';
import { type RecordedMove, SOURCES } from './attempt.ts';
import { BLOCK_LENGTH, type Recording } from './recording.ts';

interface SavedMoves {
  readonly moves: string;
  /** For each move the first letter of its source, a capital if it solves the cube. */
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
    const source = SOURCES.find((name) => name[0] === letter.toLowerCase());
    if (times[at]) ms = Number(times[at]);
    if (!source || !(ms >= 0)) throw new RangeError('A move is damaged');
    return { move, source, ms, solves: letter !== source[0] };
  });
}

// Blocks never change, so saving a long recording again writes out its last block only.
const writtenBlocks = new WeakMap<readonly RecordedMove[], SavedMoves>();

function writeBlock(block: readonly RecordedMove[]): SavedMoves {
  const text = writtenBlocks.get(block) ?? {
    moves: format(block.map(({ move }) => move)),
    sources: block.map(({ source, solves }) => (solves ? source[0].toUpperCase() : source[0])).join(''),
    times: block.map(({ ms }, at) => (ms === block[at - 1]?.ms ? '' : ms)).join(),
  };
  writtenBlocks.set(block, text);
  return text;
}
