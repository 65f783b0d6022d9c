// A solve's steps, as the command and the library report them.
import { apply, type Cube } from '../../cube/cube.ts';
import { type Move, shortest } from '../../cube/move.ts';
import { byCentres } from '../../cube/orientation.ts';
import { success } from '../../cube/result.ts';
import { bestFor, cubeBefore, isInFaceTurns, isWholeCube } from '../../methods/better/best.ts';
import type { MethodName } from '../../methods/methods.ts';
import { stateOf } from '../../methods/recognition.ts';
import type { StepName } from '../../methods/steps/cut.ts';
import { stepsOfSolve } from '../../methods/steps/steps.ts';
import type { SolveStep } from '../../methods/steps/types.ts';
import { format } from '../../notation/format.ts';
import { TableStore } from '../../solve/find/tables.ts';
import { type Answer, movesIn, type Solution } from '../../solve/solver.ts';
import type { SolveToReview } from './review-input.ts';
import { solveAsAsked } from './solvers.ts';

export interface Review {
  /** It is null, with no steps, where the solve is by none of the methods or is unfinished. */
  readonly method: MethodName | null;
  readonly steps: readonly ReviewedStep[];
}

export interface ReviewedStep {
  readonly step: StepName;
  readonly moves: string;
  readonly stm: number;
  /** In milliseconds, from the start of the solve. */
  readonly end: number | null;
  /** From the start of the step to its first turn that is not of the top. */
  readonly recognition: number | null;
  readonly looks: number;
  readonly case: string | null;
  /** Its shortest moves, where they were asked for. It is null if none were proved in time. */
  readonly best?: string | null;
}

export interface ReviewOptions {
  /** Settles the method, which is otherwise told from the moves. */
  method?: MethodName;
  /** Gives each step its shortest moves. */
  best?: boolean;
}

/** Time enough to make the optimal solver's tables too. */
const SEARCH_MS = 60_000;
const PROOF = { method: 'optimal', time: SEARCH_MS } as const;

const store = new TableStore(256 * 2 ** 20);

/** It yields each cube whose shortest solution it needs, and takes that, so that the proof may be on any thread. */
type Proving<Value> = Generator<Cube, Value, readonly Move[] | undefined>;

/** Reviews any number of solves, and searches only once for a case that comes again. */
export class Reviewer {
  private readonly known = new Map<string, readonly Move[] | undefined>();

  constructor(
    private readonly options: ReviewOptions,
    private readonly now: () => number,
  ) {}

  /** All on the calling thread. */
  review(solve: SolveToReview): Review {
    const work = this.reviewing(solve);
    let next = work.next();
    while (!next.done) next = work.next(provedMoves(solveAsAsked({ cube: next.value }, PROOF, this.now)));
    return next.value;
  }

  async reviewWith(
    prove: (cube: Cube, ms: number) => Promise<Solution>,
    solve: SolveToReview,
  ): Promise<Review> {
    const work = this.reviewing(solve);
    let next = work.next();
    while (!next.done) next = work.next(provedMoves(success(await prove(next.value, SEARCH_MS))));
    return next.value;
  }

  private *reviewing({ start, moves, times }: SolveToReview): Proving<Review> {
    const solve = stepsOfSolve(start, moves, { times, method: this.options.method });
    const steps: ReviewedStep[] = [];
    for (const step of solve?.steps ?? [])
      steps.push(this.options.best ? { ...reviewed(step), best: yield* this.best(step) } : reviewed(step));
    return { method: solve?.method ?? null, steps };
  }

  private *best(step: SolveStep): Proving<string | null> {
    const key = JSON.stringify([step.name, step.goal, stateOf(step.goal, cubeBefore(step))]);
    if (!this.known.has(key))
      this.known.set(key, yield* this.search({ ...step, start: apply(step.start, step.regrip), regrip: [] }));
    const moves = this.known.get(key);
    return moves ? format([...step.regrip, ...moves].map(shortest)) : null;
  }

  /** The optimal solver proves a whole cube's solution far sooner than a search for any goal does. */
  private *search(step: SolveStep): Proving<readonly Move[] | undefined> {
    if (isWholeCube(step.goal) && isInFaceTurns(step)) return yield byCentres(step.start);
    return bestFor(step, { ms: SEARCH_MS, now: this.now, store });
  }
}

function provedMoves(answer: Answer): Move[] | undefined {
  return answer.ok && answer.value.shortest ? movesIn(answer.value) : undefined;
}

function reviewed({ name, moves, stm, timing, looks, case: found }: SolveStep): ReviewedStep {
  return {
    step: name,
    moves: format(moves),
    stm,
    end: timing?.end ?? null,
    recognition: timing?.recognition ?? null,
    looks,
    case: found?.id ?? null,
  };
}
