import type { Cube } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import { success } from '../../cube/result.ts';
import { bytesIn, making } from '../coordinates/packing.ts';
import { inOneStep, NEAR, type Solver, USUAL_LENGTH } from '../solver.ts';

import { search } from '../two-phase/solve.ts';
import { partsOf } from './part.ts';
import { PartSearch } from './part-search.ts';
import { optimalPack } from './tables.ts';

/** For how long two phases look for a good solution, which is the answer if there is no time for the proof. */
const HEAD_START_MS = 100;

/** The tables of this thread. Their making goes on from where the last search left it. */
let own: { buffer: ArrayBuffer; making: Generator<number>; search?: PartSearch } | undefined;

/** On the calling thread, with tables in memory. */
export const solveOptimally: Solver = ({ cube }, effort) => {
  const { now, stopMs } = effort;
  const end = now() + (stopMs ?? Infinity);
  const best = search(cube, {
    ...effort,
    target: USUAL_LENGTH,
    improveMs: Math.min(HEAD_START_MS, stopMs ?? 0),
  });
  const proved = best.shortest ? best.moves : resultOf(proving(cube, best.moves), () => now() < end);
  return success({ steps: inOneStep('optimal', proved ?? best.moves), shortest: proved !== undefined });
};

function resultOf(work: Generator<undefined, Move[]>, goesOn: () => boolean): Move[] | undefined {
  while (goesOn()) {
    const step = work.next();
    if (step.done) return step.value;
  }
  return undefined;
}

function* proving(cube: Cube, best: Move[]): Generator<undefined, Move[]> {
  const parts = yield* ownSearch();
  for (let length = NEAR + 1; length < best.length; length++) {
    const found = yield* searching(parts, cube, length);
    if (found) return found;
  }
  return best;
}

function* searching(parts: PartSearch, cube: Cube, length: number): Generator<undefined, Move[] | undefined> {
  for (let number = 0; number < partsOf(length); number++) {
    const found = parts.find({ cube, length, number });
    if (found) return found;
    yield;
  }
  return undefined;
}

function* ownSearch(): Generator<undefined, PartSearch> {
  const pack = optimalPack();
  const buffer = own?.buffer ?? new ArrayBuffer(bytesIn(pack));
  own ??= { buffer, making: making(pack, buffer) };
  while (!own.making.next().done) yield;
  own.search ??= new PartSearch(buffer);
  return own.search;
}
