// One of the threads that share a search's work.
import { expose } from 'comlink';
import { runJob } from '../../solve/find/job.ts';

const jobs = { runJob };

export type RunnerJobs = typeof jobs;

expose(jobs);
