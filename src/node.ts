// The part of the library that needs Node, as `cubist/node`. Everything exported here is supported for good.

import type { FindReport, FindWatch } from './app/services/find-and-report.ts';
import {
  findingsOrThrow,
  type FindOptions,
  findTaskOf,
  solveTaskOf,
  reportOrThrow,
  type SolveOptions,
  wholeNumber,
} from './app/services/library.ts';
import { pngOf } from './cli/png.ts';
import { Finder } from './cli/threads/finder.ts';
import { Prover } from './cli/threads/prover.ts';
import { MOST_THREADS } from './cube/strategies.ts';
import { type Cube, picture, type PictureOptions } from './index.ts';
import { format } from './notation/format.ts';
import type { ProofProgress } from './solve/solver.ts';
import type { Report } from './text/solution.ts';

interface ShortestOptions extends Omit<SolveOptions, 'method'> {
  /** Every core by default. */
  threads?: number;
  /** Ends the search with the best so far, as `time` does. */
  signal?: AbortSignal;
  /** No solution has fewer moves than `fewest`. `tables` is the share of them that is made, while they are being. */
  onProgress?: (progress: { fewest: number; best?: string; tables?: number }) => void;
}

/** As `solve` by the method `optimal`, but on other threads, and with the tables cached. */
export async function solveShortest(cube: Cube | string, options: ShortestOptions = {}): Promise<Report> {
  const task = solveTaskOf(cube, { ...options, method: 'optimal' });
  const prover = new Prover(wholeNumber('threads', options.threads, MOST_THREADS, 1));
  const report = ({ fewest, best, tables }: ProofProgress): void =>
    options.onProgress?.({ fewest, best: best && format(best), tables });
  return reportOrThrow(await prover.answer(task, report, options.signal).finally(() => prover.end()), task);
}

interface ThreadedFindOptions extends FindOptions, FindWatch {
  /** Every core by default. */
  threads?: number;
}

/** As `find` of `cubist`, but a large search runs on other threads, and can be watched and aborted. */
export async function find(cube: Cube | string, options: ThreadedFindOptions = {}): Promise<FindReport> {
  const task = findTaskOf(cube, options);
  const finder = new Finder(wholeNumber('threads', options.threads, MOST_THREADS, 1));
  return findingsOrThrow(await finder.answer(task, options).finally(() => finder.end()), task);
}

/** As `picture`, but the bytes of a PNG. */
export async function picturePng(cube: Cube | string, options: PictureOptions = {}): Promise<Uint8Array> {
  return pngOf(picture(cube, options));
}
