// What a solver's thread does, in the page and in Node alike.
import type { Move } from '../../cube/move.ts';
import { cachedOrBuilt, type TableCache } from '../../solve/coordinates/cache.ts';
import { PartSearch } from '../../solve/optimal/part-search.ts';
import type { SolverThread } from '../../solve/optimal/proof.ts';
import { optimalTableSpec } from '../../solve/optimal/tables.ts';
import { solveAsAsked } from './solvers.ts';

export function solverJobs(now: () => number, cache: TableCache, spec = optimalTableSpec()): SolverThread {
  let search: PartSearch | undefined;
  return {
    solve: async (problem, request, onFound) => solveAsAsked(problem, request, now, onFound),
    async loadTables(onProgress) {
      const tables = await cachedOrBuilt(spec, cache, onProgress);
      search = new PartSearch(tables);
      return tables instanceof ArrayBuffer ? undefined : tables;
    },
    async useTables(tables) {
      search = new PartSearch(tables);
    },
    async find(part): Promise<Move[] | undefined> {
      // With no tables, "nothing found" would pass for a proof.
      if (!search) throw new RangeError('This thread has no tables');
      return search.find(part);
    },
  };
}
