// The entry of each worker thread.
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { parentPort } from 'node:worker_threads';
import { solverJobs } from '../../app/services/jobs.ts';
import { type SolveTask, type Reply, solveAndReport } from '../../app/services/solve-and-report.ts';
import { runJob } from '../../solve/find/job.ts';
import { useDeepFilters } from '../../solve/two-phase/tables.ts';
import '../../text/all-languages.ts';
import { fileCache } from './file-cache.ts';

const now = (): number => performance.now();

const jobs = {
  ...solverJobs(now, fileCache),
  useDeepFilters,
  runJob,
  report: (tasks: readonly SolveTask[]): Reply[] => tasks.map((task) => solveAndReport(task, now)),
};

export type Jobs = typeof jobs;

if (parentPort) expose(jobs, nodeEndpoint(parentPort));
