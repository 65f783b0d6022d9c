import { computed, signal } from '@preact/signals';
import { type Cube, isSameCube } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import type { Move } from '../../cube/move.ts';
import type { GameEvent } from '../../game/session.ts';
import type { Method } from '../../solve/lesson.ts';
import { finishedIn, Position } from '../../learn/position.ts';
import { type Progress, Route } from '../../learn/route.ts';
import { movesIn, type Step } from '../../solve/solver.ts';
import { oncePerPage, type Services } from '../services.ts';
import { notify } from '../state.ts';

export const ALL_HINTS = 3;

export const tutorOf = oncePerPage((services) => new Tutor(services));

/** Follows the cube along a plan, and makes a new plan wherever the learner leaves it. */
export class Tutor {
  readonly method = signal<Method>('beginner');
  readonly trying = signal(false);
  readonly hints = signal(0);
  /** The cube from before a turn that broke finished work. */
  readonly beforeSlip = signal<Cube | undefined>();
  readonly plan = signal<{ steps: readonly Step[]; route: Route; progress: Progress } | undefined>();
  /** The step that the cube is in, and how many of its moves are done. */
  readonly current = computed(() => {
    let done = this.plan.value?.progress.done ?? 0;
    const step = this.plan.value?.steps.find(
      ({ moves }) => done < moves.length || (done -= moves.length) < 0,
    );
    return step && { step, done, next: this.plan.value?.progress.next };
  });
  /** How many hints are out. Choosing the first layer is no puzzle, and is always told. */
  readonly told = computed(() =>
    this.trying.value && this.current.value?.step.lesson?.situation !== 'first-layer'
      ? this.hints.value
      : ALL_HINTS,
  );
  private readonly solver;
  /** The cubes on which steps have begun, latest last. */
  private trail: Cube[] = [];
  private firstLayer: number | undefined;
  private asked = 0;

  constructor(private readonly services: Services) {
    this.solver = services.newSolver();
  }

  /** Gives a way to stop. */
  attend(): () => void {
    this.restart(this.method.value);
    return this.services.session.listen((event) => this.follow(event));
  }

  restart(method: Method): void {
    this.method.value = method;
    this.beforeSlip.value = this.plan.value = this.firstLayer = undefined;
    this.trail = [];
    void this.replan();
  }

  /** Plays what is left of the step, or only so many of its moves. */
  show(most = Infinity): void {
    const { step, done = 0, next } = this.current.value ?? {};
    if (!step || !next || !this.isOnPlan()) return;
    this.services.session.offer({ moves: [next, ...step.moves.slice(done + 1)].slice(0, most), labels: [] });
    this.services.playback.play();
  }

  /** The cube on which this step began, or if that is where it stands, the step before. */
  earlier(): Cube | undefined {
    const { timeline } = this.services.session;
    return this.trail.findLast((start) => !isSameCube(start, timeline.cube) && timeline.lastAt(start) >= 0);
  }

  returnTo(cube: Cube): void {
    const index = this.services.session.timeline.lastAt(cube);
    this.beforeSlip.value = undefined;
    if (index >= 0) this.services.session.seek(index);
  }

  private isOnPlan(): boolean {
    return this.plan.value?.route.locate(this.services.session.timeline.cube, 0) !== undefined;
  }

  private follow(event: GameEvent): void {
    if (event.type === 'opened') return this.restart(this.method.value);
    if (event.type !== 'played' && event.type !== 'stepped') return;
    const [plan, { cube }] = [this.plan.value, this.services.session.timeline];
    const progress = plan?.route.locate(cube, plan.progress.done);
    if (plan && progress) return this.arrive({ ...plan, progress });
    const begun = this.current.value?.step.lesson?.cube;
    const broken = begun && !finishedIn(begun).every((sticker) => new Position(cube).isHome(sticker));
    if (broken && plan && event.type === 'played')
      this.beforeSlip.value ??= plan.route.cubes[plan.progress.done];
    void this.replan();
  }

  private arrive(plan: NonNullable<Tutor['plan']['value']>): void {
    const left = this.current.value?.step;
    this.asked++;
    this.plan.value = plan;
    const begun = this.current.value?.step.lesson?.cube;
    if (this.current.value?.step === left) return;
    this.hints.value = 0;
    if (left && plan.steps.includes(left)) this.beforeSlip.value = undefined;
    if (begun) this.trail = [...this.trail.filter((cube) => !isSameCube(cube, begun)), begun];
  }

  private async replan(): Promise<void> {
    const [question, { session, look }] = [++this.asked, this.services];
    const { cube } = session.timeline;
    const problem = { cube, scheme: look.value.scheme, firstLayer: this.firstLayer };
    const answer = await this.solver
      .solve(problem, { method: this.method.value })
      .catch(() => notify('not-loaded'));
    if (question !== this.asked || !answer?.ok) return;
    const moves: Move[] = movesIn(answer.value);
    const route = new Route(cube, moves);
    this.firstLayer = moves.length > 0 ? route.cubes[moves.length][centreOf('D')] : undefined;
    if (this.beforeSlip.value && isSameCube(this.beforeSlip.value, cube)) this.beforeSlip.value = undefined;
    this.arrive({ steps: answer.value.steps, route, progress: { done: 0, next: moves.at(0) } });
  }
}
