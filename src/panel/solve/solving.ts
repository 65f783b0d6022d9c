import { signal } from '@preact/signals';
import { apply, type Cube } from '../../cube/cube.ts';
import { halfTurns } from '../../cube/metrics.ts';
import { invert, type Move } from '../../cube/move.ts';
import type { SolverName } from '../../cube/strategies.ts';
import type { GameEvent } from '../../game/session.ts';
import type { Timeline } from '../../game/timeline.ts';
import { type Answer, movesIn, type Request, type Solution } from '../../solve/solver.ts';
import { PAGE_TEXT } from '../../text/page/shell.ts';
import { solveMessage, stageLabels } from '../../text/solution.ts';
import { SOLVE_TEXT } from '../../text/page/solve.ts';
import { oncePerPage, type Services } from '../services.ts';
import type { Phrase } from '../state.ts';

/** A solution that is on the timeline. */
export interface Offer {
  readonly cube: Cube;
  readonly moves: readonly Move[];
  /** The place on the timeline where it begins. */
  readonly start: number;
  readonly method: SolverName;
  readonly shortest: boolean;
}

const LONGEST_SEARCH_MS = 60_000;

export const solvingOf = oncePerPage((services) => new Solving(services));

/** A solution that is still on the timeline from before a reload, or from a link. */
function offerOn(timeline: Timeline): Offer | undefined {
  const start = timeline.offeredFrom();
  if (start === undefined || timeline.cursor < start) return undefined;
  const cube = apply(timeline.cube, invert(timeline.moves.slice(start, timeline.cursor)));
  return { cube, moves: timeline.moves.slice(start), start, method: 'two-phase', shortest: false };
}

class Solving {
  readonly method = signal<SolverName>('two-phase');
  readonly searching = signal(false);
  readonly offer = signal<Offer | undefined>();
  readonly remark = signal<Phrase | undefined>();
  /** Counts the questions put to the solver; only the latest is answered. */
  private asked = 0;
  private readonly solver;

  constructor(private readonly services: Services) {
    this.solver = services.newSolver();
    this.offer.value = offerOn(services.session.timeline);
    services.session.listen((event) => this.follow(event));
  }

  solve(): void {
    this.services.session.inTurn(() => {
      this.offer.value = undefined;
      void this.ask({ method: this.method.value });
    });
  }

  findShorter(): void {
    this.services.session.seek(this.offer.value?.start ?? this.services.session.timeline.cursor);
    void this.ask({ method: 'two-phase', time: LONGEST_SEARCH_MS });
  }

  stop(): void {
    if (this.searching.value) this.solver.cancel();
    this.searching.value = false;
    this.asked++;
  }

  private follow({ type }: GameEvent): void {
    if (type === 'played' || type === 'opened' || type === 'offered') this.offer.value = undefined;
    if (type !== 'played' && type !== 'opened' && type !== 'stepped') return;
    this.remark.value = this.searching.value ? (language) => SOLVE_TEXT[language].dropped : undefined;
    this.stop();
  }

  private async ask(request: Request): Promise<void> {
    this.stop();
    const [question, { session, look }] = [this.asked, this.services];
    this.searching.value = true;
    this.remark.value = undefined;
    const onFound = (moves: Move[]): void => {
      if (question === this.asked && request.time)
        this.put({ steps: [{ stage: 'two-phase', moves }] }, request);
    };
    const problem = {
      cube: session.timeline.cube,
      moves: session.timeline.recipe(),
      scheme: look.value.scheme,
    };
    const answer = await this.solver.solve(problem, request, onFound).catch(() => undefined);
    if (question !== this.asked) return;
    this.searching.value = false;
    this.asked++;
    this.receive(answer, request);
  }

  private receive(answer: Answer | undefined, request: Request): void {
    if (!answer) this.remark.value = (language) => PAGE_TEXT[language].notices['not-loaded'];
    else if (!answer.ok) this.remark.value = (language) => solveMessage(answer.error, language);
    else if (answer.value.steps.length === 0)
      this.remark.value = (language) => SOLVE_TEXT[language].alreadySolved;
    else this.put(answer.value, request);
  }

  private put(solution: Solution, { method }: Request): void {
    const { session, language } = this.services;
    const [moves, { cube, cursor }] = [movesIn(solution), session.timeline];
    if (this.offer.value && moves.length > halfTurns(this.offer.value.moves)) return;
    session.offer({ moves, labels: stageLabels(solution, language.value) });
    this.offer.value = { cube, moves, start: cursor, method, shortest: solution.shortest ?? false };
  }
}
