// Finding and proving a shortest solution with several threads.
import type { Cube } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import {
  type Answer,
  inOneStep,
  movesIn,
  NEAR,
  type OnProgress,
  type ProofProgress,
  type Problem,
  type Request,
  type Solution,
} from '../solver.ts';
import { type Part, partsOf } from './part.ts';

/** The methods of a worker thread that solves. */
export interface SolverThread {
  solve(problem: Problem, request: Request, onFound?: (moves: Move[]) => void): Promise<Answer>;
  /** Gives the tables too, if other threads can share them. */
  loadTables(onProgress: (share: number) => void): Promise<ArrayBufferLike | undefined>;
  useTables(tables: ArrayBufferLike): Promise<void>;
  find(part: Part): Promise<Move[] | undefined>;
}

const TWO_PHASE_MS = 400;
/** A search for fewer moves than this ends before a two-phase search could start. */
const LONG_SEARCH = 15;

/** Threads for the optimal search, and one for two-phase. The tables are loaded once, for any number of cubes. */
export class SolverPool {
  private ready: Promise<void> | undefined;
  private onTables: (share: number) => void = () => undefined;

  constructor(
    readonly searchers: readonly SolverThread[],
    readonly twoPhase: SolverThread,
  ) {}

  prepare(onTables: (share: number) => void): Promise<void> {
    this.onTables = onTables;
    this.ready ??= this.load();
    return this.ready;
  }

  private async load(): Promise<void> {
    const [first, ...others] = this.searchers;
    const tables = await first.loadTables((share) => this.onTables(share));
    if (tables) await Promise.all(others.map((thread) => thread.useTables(tables)));
  }
}

/** Searches each length exhaustively, shortest first. If that is slow, two-phase supplies a best solution so far. */
export class Proof {
  readonly solution: Promise<Solution>;
  private progress: ProofProgress = { fewest: 0 };
  private settle: { resolve: (solution: Solution) => void; reject: (error: unknown) => void } | undefined;
  private hasStartedTwoPhase = false;
  private isStopped = false;

  constructor(
    private readonly cube: Cube,
    private readonly pool: SolverPool,
    private readonly onProgress: OnProgress,
  ) {
    this.solution = new Promise((resolve, reject) => {
      this.settle = { resolve, reject };
    });
    this.search().catch((error: unknown) => this.settle?.reject(error));
  }

  /** Resolves with the best solution so far, as soon as there is one. */
  stop(): void {
    this.isStopped = true;
    this.startTwoPhase();
    this.update({});
  }

  startTwoPhase(): void {
    if (this.hasStartedTwoPhase) return;
    this.hasStartedTwoPhase = true;
    this.runTwoPhase().catch((error: unknown) => this.settle?.reject(error));
  }

  private async runTwoPhase(): Promise<void> {
    // Two-phase returns without a callback for a cube within NEAR moves, so a callback proves that it needs more.
    const onFound = (best: Move[]): void => this.update({ best, fewest: NEAR + 1 });
    const answer = await this.pool.twoPhase.solve(
      { cube: this.cube },
      { method: 'two-phase', time: TWO_PHASE_MS },
      onFound,
    );
    if (!answer.ok) return;
    const best = movesIn(answer.value);
    this.update({ best, fewest: answer.value.shortest ? best.length : NEAR + 1 });
  }

  private async search(): Promise<void> {
    await this.pool.prepare((tables) => {
      this.startTwoPhase();
      this.update({ tables });
    });
    while (this.settle) {
      const length = this.progress.fewest;
      if (length >= LONG_SEARCH) this.startTwoPhase();
      const best = await this.searchLength(length);
      this.update(best ? { best } : { fewest: length + 1 });
    }
  }

  private async searchLength(length: number): Promise<Move[] | undefined> {
    const count = partsOf(length);
    let next = 0;
    let found: Move[] | undefined;
    const work = async (thread: SolverThread): Promise<void> => {
      while (next < count && !found && this.settle) {
        this.update({ searched: next / count });
        const moves = await thread.find({ cube: this.cube, length, number: next++ });
        found ??= moves;
      }
    };
    await Promise.all(this.pool.searchers.map(work));
    return found;
  }

  private update({ best, fewest = 0, tables, searched }: Partial<ProofProgress>): void {
    if (!this.settle) return;
    const known = this.progress.best;
    const shortest = known && (!best || known.length <= best.length) ? known : best;
    const tableShare = searched === undefined ? (tables ?? this.progress.tables) : undefined;
    this.progress = {
      best: shortest,
      fewest: Math.max(fewest, this.progress.fewest),
      tables: tableShare,
      searched,
    };
    this.onProgress(this.progress);
    const isProved = shortest?.length === this.progress.fewest;
    if (!shortest || !(isProved || this.isStopped)) return;
    this.settle.resolve({ steps: inOneStep('optimal', shortest), shortest: isProved });
    this.settle = undefined;
  }
}
