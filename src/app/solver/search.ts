import { batch, signal } from '@preact/signals-core';
import type { Cube } from '../../cube/cube.ts';
import type { SolverName } from '../../cube/strategies.ts';
import type { Alternative } from '../../methods/better/alternatives.ts';
import {
  inOneStep,
  type Problem,
  type ProofProgress,
  type Solution,
  type SolveError,
} from '../../solve/solver.ts';
import type { Ports, SolverWorker, Stop } from '../ports.ts';
import type { AlternativesRequest } from '../services/alternatives-job.ts';
import type { FindAnswer, FindRequest, OnFindProgress } from '../services/find-job.ts';
import { SolverClient } from './client.ts';

type Job<Reply, Status> = (worker: SolverWorker, onStatus: (status: Status) => void) => Promise<Reply>;

/** One search at a time, with its state for the page. A new search drops whatever the last would find. */
export class SolverSearch {
  /** While a shortest solution is being looked for, what is known so far. */
  readonly proof = signal<ProofProgress | undefined>();
  readonly failure = signal<SolveError | { code: 'no-solver' } | undefined>();
  readonly isFinding = signal(false);
  private readonly client: SolverClient;
  private running: object | undefined;

  constructor(ports: Pick<Ports, 'newWorker' | 'time'>) {
    this.client = new SolverClient(ports);
  }

  solve(problem: Problem, method: SolverName, onSolution: (solution: Solution) => void): Stop {
    return this.run(
      (worker) => worker.solve(problem, { method }),
      (answer) => {
        if (answer.ok) onSolution(answer.value);
        else this.failure.value = answer.error;
      },
    );
  }

  /** It calls back with each shorter solution, and again with the proved one. That may take hours. */
  prove(cube: Cube, onSolution: (solution: Solution) => void): Stop {
    const onStatus = (status: ProofProgress): void => {
      const isBetter = status.best?.length !== this.proof.value?.best?.length;
      this.proof.value = status;
      if (isBetter && status.best) onSolution({ steps: inOneStep('optimal', status.best) });
    };
    const stop = this.run((worker, report) => worker.prove(cube, report), onSolution, onStatus);
    this.proof.value = { fewest: 0 };
    return stop;
  }

  /** Each report of progress brings the solutions that are new, and the answer has them all. */
  find(request: FindRequest, onAnswer: (answer: FindAnswer) => void, onProgress?: OnFindProgress): Stop {
    const stop = this.run((worker, report) => worker.find(request, report), onAnswer, onProgress);
    this.isFinding.value = true;
    return stop;
  }

  /** Better ways to do one step of a solve. */
  alternatives(request: AlternativesRequest, onAnswer: (alternatives: Alternative[]) => void): Stop {
    return this.run((worker) => worker.alternatives(request), onAnswer);
  }

  /** What it gives stops this search, but no later one. */
  run<Reply, Status>(
    job: Job<Reply, Status>,
    onReply: (reply: Reply) => void,
    onStatus?: (status: Status) => void,
  ): Stop {
    this.stop();
    const search = {};
    const whileRunning = (action: () => void): void => {
      if (this.running === search) batch(action);
    };
    this.running = search;
    const asked = this.client.ask((worker, onProgress) =>
      job(worker, (status) => {
        onProgress();
        whileRunning(() => onStatus?.(status));
      }),
    );
    void asked.then((reply) => whileRunning(() => this.finish(reply, onReply)));
    return () => whileRunning(() => this.stop());
  }

  stop(): void {
    this.running = undefined;
    // A quick search is left to end by itself, which spares making the solver's tables again.
    if (this.proof.peek()) this.client.cancel();
    if (this.isFinding.peek()) this.client.stopFinding();
    this.isFinding.value = false;
    this.proof.value = undefined;
    this.failure.value = undefined;
  }

  private finish<Reply>(reply: Reply | undefined, onReply: (reply: Reply) => void): void {
    this.running = undefined;
    this.proof.value = undefined;
    this.isFinding.value = false;
    if (reply === undefined) this.failure.value = { code: 'no-solver' };
    else onReply(reply);
  }
}
