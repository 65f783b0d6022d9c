// What a solver's thread does, in the page and in Node alike.
import type { Move } from '../../cube/move.ts';
import { cachedOrBuilt, type TableCache } from '../../solve/coordinates/cache.ts';
import { PartSearch } from '../../solve/optimal/part-search.ts';
import type { SolverThread } from '../../solve/optimal/proof.ts';
import { optimalTableSpec } from '../../solve/optimal/tables.ts';
import type { Solver } from '../../solve/solver.ts';
import { solveTwoPhase } from '../../solve/two-phase/solve.ts';
import type { SolverName } from '../../cube/strategies.ts';
import { withLimits } from './solve-within-limits.ts';

/** The other solvers bring the algorithm sets with them, which most solves do not need. */
async function loadSolver(name: SolverName): Promise<Solver> {
  return name === 'two-phase' ? solveTwoPhase : (await import('./solvers.ts')).SOLVERS[name];
}

export function solverJobs(now: () => number, cache: TableCache, spec = optimalTableSpec()): SolverThread {
  let search: PartSearch | undefined;
  return {
    solve: async (problem, request, onFound) =>
      withLimits(await loadSolver(request.method))(problem, request, now, onFound),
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
