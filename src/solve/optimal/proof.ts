// Finding and proving a shortest solution with several threads.
import type { Cube } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import {
  type Answer,
  inOneStep,
  movesIn,
  NEAR,
  type News,
  type Problem,
  type Request,
  type Solution,
} from '../solver.ts';
import { type Part, partsOf } from './part.ts';

/** What a thread can be asked. */
export interface Hand {
  solve(problem: Problem, request: Request, onFound?: (moves: Move[]) => void): Promise<Answer>;
  /** Gives the tables too, if other threads can share them. */
  loadTables(onProgress: (share: number) => void): Promise<ArrayBufferLike | undefined>;
  useTables(tables: ArrayBufferLike): Promise<void>;
  find(part: Part): Promise<Move[] | undefined>;
}

const QUICK_MS = 400;
/** Shorter searches are over before two phases could have started. */
const LONG_SEARCH = 15;

/** Threads that search, and one more for two phases. It loads the tables once, for any number of cubes. */
export class Crew {
  private ready: Promise<void> | undefined;
  private onProgress: (share: number) => void = () => undefined;

  constructor(
    readonly searchers: readonly Hand[],
    readonly quick: Hand,
  ) {}

  prepare(onProgress: (share: number) => void): Promise<void> {
    this.onProgress = onProgress;
    this.ready ??= this.load();
    return this.ready;
  }

  private async load(): Promise<void> {
    const [first, ...others] = this.searchers;
    const tables = await first.loadTables((share) => this.onProgress(share));
    if (tables) await Promise.all(others.map((hand) => hand.useTables(tables)));
  }
}

/** One length after another is searched to the end. Two phases give the best so far, whenever there is a wait. */
export class Proof {
  readonly solution: Promise<Solution>;
  private news: News = { fewest: 0 };
  private settle: { resolve: (solution: Solution) => void; reject: (error: unknown) => void } | undefined;
  private hasAskedQuick = false;
  private isStopped = false;

  constructor(
    private readonly cube: Cube,
    private readonly crew: Crew,
    private readonly onNews: (news: News) => void,
  ) {
    this.solution = new Promise((resolve, reject) => {
      this.settle = { resolve, reject };
    });
    this.search().catch((error: unknown) => this.settle?.reject(error));
  }

  /** It ends with the best so far, as soon as there is one. */
  stop(): void {
    this.isStopped = true;
    this.wantBest();
    this.tell({});
  }

  wantBest(): void {
    if (this.hasAskedQuick) return;
    this.hasAskedQuick = true;
    this.askQuick().catch((error: unknown) => this.settle?.reject(error));
  }

  private async askQuick(): Promise<void> {
    // It finds a cube that is near without a word, so whatever it does tell of is further off.
    const onFound = (best: Move[]): void => this.tell({ best, fewest: NEAR + 1 });
    const answer = await this.crew.quick.solve(
      { cube: this.cube },
      { method: 'two-phase', time: QUICK_MS },
      onFound,
    );
    if (!answer.ok) return;
    const best = movesIn(answer.value);
    this.tell({ best, fewest: answer.value.shortest ? best.length : NEAR + 1 });
  }

  private async search(): Promise<void> {
    await this.crew.prepare((tables) => {
      this.wantBest();
      this.tell({ tables });
    });
    while (this.settle) {
      const length = this.news.fewest;
      if (length >= LONG_SEARCH) this.wantBest();
      const best = await this.searchLength(length);
      this.tell(best ? { best } : { fewest: length + 1 });
    }
  }

  private async searchLength(length: number): Promise<Move[] | undefined> {
    const count = partsOf(length);
    let next = 0;
    let found: Move[] | undefined;
    const work = async (hand: Hand): Promise<void> => {
      while (next < count && !found && this.settle) {
        this.tell({ searched: next / count });
        const moves = await hand.find({ cube: this.cube, length, number: next++ });
        found ??= moves;
      }
    };
    await Promise.all(this.crew.searchers.map(work));
    return found;
  }

  private tell({ best, fewest = 0, tables, searched }: Partial<News>): void {
    if (!this.settle) return;
    const known = this.news.best;
    const shortest = known && (!best || known.length <= best.length) ? known : best;
    const progress = searched === undefined ? (tables ?? this.news.tables) : undefined;
    this.news = { best: shortest, fewest: Math.max(fewest, this.news.fewest), tables: progress, searched };
    this.onNews(this.news);
    const isProved = shortest?.length === this.news.fewest;
    if (!shortest || !(isProved || this.isStopped)) return;
    this.settle.resolve({ steps: inOneStep('optimal', shortest), shortest: isProved });
    this.settle = undefined;
  }
}
