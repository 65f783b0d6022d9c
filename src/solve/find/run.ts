// Having a search's jobs done: at once on this thread, or shared among several.
import type { Result } from '../../cube/result.ts';
import { type Job, runJob } from './job.ts';
import { type FindError, type Findings, type Query, type Round, Search } from './search.ts';
import type { Found } from './solutions.ts';
import { TableStore } from './tables.ts';

interface FindProgress {
  /** Every length under this one has been searched. */
  readonly length: number;
  /** How much of the present round of work is done, from 0 to 1. */
  readonly share: number;
  /** The solutions that have been found since the last report. */
  readonly found: readonly Found[];
}

export interface Runners {
  /** For work that is too small to be worth sending anywhere. It should let other tasks run now and then. */
  readonly local: (job: Job) => Promise<number[][]>;
  /** One for each thread. They need a store whose tables are shared. With none, everything is local. */
  readonly threads: readonly ((job: Job) => Promise<number[][]>)[];
}

export interface RunOptions {
  /** It is asked before each job. */
  readonly shouldStop?: () => boolean;
  readonly onProgress?: (progress: FindProgress) => void;
}

/** Less work than this is over before a thread could have started on it. */
const SMALLEST_SHARED_ROUND = 2_000_000;

/** For the short searches of lessons and trainers. */
const smallStore = new TableStore(32 * 2 ** 20);

export function findNow(
  query: Query,
  store = smallStore,
  shouldStop = (): boolean => false,
): Result<Findings, FindError> {
  const search = new Search(query, store);
  for (const { jobs, take } of search.rounds()) {
    for (const job of until(shouldStop, jobs)) {
      const paths = runJob(job);
      take?.(paths);
    }
    if (shouldStop()) break;
  }
  return search.result();
}

export async function findWith(
  runners: Runners,
  search: Search,
  { shouldStop = () => false, onProgress }: RunOptions = {},
): Promise<Result<Findings, FindError>> {
  let reported = 0;
  const report = (share: number): void => {
    onProgress?.({ length: search.length, share, found: search.solutions.slice(reported) });
    reported = search.solutions.length;
  };
  for (const round of search.rounds()) {
    await runRound(round, runners, shouldStop, report);
    if (shouldStop()) break;
  }
  const result = search.result();
  report(1);
  return result;
}

async function runRound(
  { jobs, jobCount, size, take }: Round,
  { local, threads }: Runners,
  shouldStop: () => boolean,
  report: (share: number) => void,
): Promise<void> {
  let done = 0;
  const work = async (run: Runners['local']): Promise<void> => {
    for (const job of until(shouldStop, jobs)) {
      report(done / jobCount);
      const paths = await run(job);
      take?.(paths);
      done++;
    }
  };
  await Promise.all((size > SMALLEST_SHARED_ROUND && threads.length > 0 ? threads : [local]).map(work));
}

/** Several of these may share one source of jobs. */
function* until(shouldStop: () => boolean, jobs: Iterator<Job>): Generator<Job> {
  while (!shouldStop()) {
    const next = jobs.next();
    if (next.done) return;
    yield next.value;
  }
}
