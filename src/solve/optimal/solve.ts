import type { Cube } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import { success } from '../../cube/result.ts';
import { bytesIn, buildTable } from '../coordinates/cache.ts';
import { inOneStep, NEAR, type Solver, USUAL_LENGTH } from '../solver.ts';

import { search } from '../two-phase/solve.ts';
import { partsOf } from './part.ts';
import { PartSearch } from './part-search.ts';
import { optimalTableSpec } from './tables.ts';

/** How long two-phase runs first. Its solution is the answer if the proof runs out of time. */
const HEAD_START_MS = 100;

/** This thread's tables. A build that runs out of time resumes in the next search. */
let local: { buffer: ArrayBuffer; build: Generator<number>; search?: PartSearch } | undefined;

/** On the calling thread, with tables in memory. */
export const solveOptimally: Solver = ({ cube }, effort) => {
  const { now, stopMs } = effort;
  const end = now() + (stopMs ?? Infinity);
  const best = search(cube, {
    ...effort,
    target: USUAL_LENGTH,
    improveMs: Math.min(HEAD_START_MS, stopMs ?? 0),
  });
  const proved = best.shortest ? best.moves : runWhile(prove(cube, best.moves), () => now() < end);
  return success({ steps: inOneStep('optimal', proved ?? best.moves), shortest: proved !== undefined });
};

function runWhile(work: Generator<undefined, Move[]>, hasTime: () => boolean): Move[] | undefined {
  while (hasTime()) {
    const step = work.next();
    if (step.done) return step.value;
  }
  return undefined;
}

function* prove(cube: Cube, best: Move[]): Generator<undefined, Move[]> {
  const parts = yield* localSearch();
  for (let length = NEAR + 1; length < best.length; length++) {
    const found = yield* searchLength(parts, cube, length);
    if (found) return found;
  }
  return best;
}

function* searchLength(
  parts: PartSearch,
  cube: Cube,
  length: number,
): Generator<undefined, Move[] | undefined> {
  for (let number = 0; number < partsOf(length); number++) {
    const found = parts.find({ cube, length, number });
    if (found) return found;
    yield;
  }
  return undefined;
}

function* localSearch(): Generator<undefined, PartSearch> {
  const spec = optimalTableSpec();
  const buffer = local?.buffer ?? new ArrayBuffer(bytesIn(spec));
  local ??= { buffer, build: buildTable(spec, buffer) };
  while (!local.build.next().done) yield;
  local.search ??= new PartSearch(buffer);
  return local.search;
}
