import { batch, signal } from '@preact/signals-core';
import type { Cube } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import { halfTurns } from '../../cube/metrics.ts';
import { inverse, type Move } from '../../cube/move.ts';
import type { SolverName } from '../../cube/strategies.ts';
import { movesIn, type Problem } from '../../solve/solver.ts';
import { scrambleOf } from '../../timeline/timeline.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';
import { type Change, turnInput } from '../game/input.ts';
import { type Bookmark, movesLeft, type Place, rerouted, startOf } from './plan.ts';
import { Planner } from './planner.ts';

const MOST_PLANS_KEPT = 20;
/** A little over half a move, so that of two places equally near, the one in the likely direction is taken. */
const LEAN = 0.6;
const LONGEST_SEARCH_MS = 60_000;

/** Where a turn took the cube off its plan. */
interface Slip {
  readonly cursor: number;
  /** There is none if the plan was still being made. */
  readonly place: Place | undefined;
}

/**
 * Leads a game's cube along a solution, one move at a time. Its owner tells it of every change, and it then either
 * finds the cube on a plan that it has or asks for a new one, so `place` is always true of the cube.
 */
export class Guide {
  readonly place = signal<Place | undefined>();
  /** It stays while a new plan is being made. */
  private readonly lastPlace = signal<Place | undefined>();
  readonly slip = signal<Slip | undefined>();
  readonly planner: Planner;
  /** The last place on each recent plan. The oldest comes first, so taking a slip back returns to the plan it left. */
  private recent: Place[] = [];
  /** Where a move of the guide's own will lead. */
  private goal: number | undefined;

  constructor(
    private readonly game: Game,
    private readonly needs: Needs<'newWorker' | 'time'>,
    private readonly method: () => SolverName,
  ) {
    this.planner = new Planner(needs);
  }

  /** Forgets every plan, and finds the way from the cube as it is. A slip is still a slip. */
  planAgain(): void {
    this.restore({ slipAt: this.slip.value?.cursor });
  }

  /** After a slip it is the plan that was left, which is the one to go back to. */
  bookmark(): Bookmark {
    const slip = this.slip.value;
    return { place: slip ? slip.place : this.lastPlace.value, slipAt: slip?.cursor };
  }

  restore({ place, slipAt }: Bookmark): void {
    const hasSlipped = slipAt !== undefined && slipAt < this.game.timeline.value.cursor;
    this.recent = place ? [place] : [];
    this.lastPlace.value = place;
    this.locate(0);
    this.slip.value = hasSlipped && !this.place.value ? { cursor: slipAt, place } : undefined;
  }

  /** A stored plan has only its moves. Planning again from where it began brings its lessons back. */
  restoreWithLessons({ place, slipAt }: Bookmark): void {
    if (!place) return this.restore({ slipAt });
    const { plan, done } = place;
    const [cube] = plan.route.cubes;
    const problem = { cube, scheme: this.game.scheme.value, firstLayer: firstLayerOf(place) };
    this.lastPlace.value = place;
    void this.planner.ask(problem, { method: plan.method }, (solution) =>
      this.restore({ place: { ...startOf(cube, plan.method, solution), done }, slipAt }),
    );
  }

  follow(change: Change): void {
    if (change.type === 'opened') return this.restore({});
    const left = this.place.value;
    this.locate(change.type === 'turned' ? LEAN : -LEAN);
    this.slip.value = this.slipAfter(change, left);
  }

  next(): void {
    const place = this.place.value;
    if (place?.next) this.make(place.next, place.done + 1);
  }

  back(): void {
    const place = this.place.value;
    if (!place) return;
    const half = place.plan.route.halfMade(place);
    if (half) this.make(inverse(half), place.done);
    else if (place.done > 0) this.make(inverse(place.plan.route.moves[place.done - 1]), place.done - 1);
  }

  /** Takes back the turns that left the plan. */
  mendSlip(): void {
    const slip = this.slip.value;
    if (slip) this.game.take({ type: 'seek', index: slip.cursor });
  }

  /** Goes on from the cube as it is now. */
  findShorter(): void {
    const from = this.place.value;
    if (!from) return;
    void this.planner.ask(this.problem(), { method: 'two-phase', time: LONGEST_SEARCH_MS }, (solution) => {
      const gain = halfTurns(movesLeft(this.place.value ?? from)) - halfTurns(movesIn(solution));
      if (gain < 0 || (gain === 0 && !solution.shortest)) return;
      this.recent = [];
      this.arrive(rerouted(from, solution));
    });
  }

  private make(move: Move, goal: number): void {
    // A scramble that is on its way would come first, and the move is not meant for that cube.
    if (this.game.waiting) return;
    this.goal = goal;
    this.game.take(turnInput(move, 'solver', this.needs.time.now()));
    this.goal = undefined;
  }

  /** `lean` is the way in which the cube is likely to have gone, for a plan that passes it twice. */
  private locate(lean: number): void {
    const { cube } = this.game.moment.value;
    const current = this.lastPlace.value?.plan;
    // A move of the guide's own stays on the plan that it came from.
    const candidates = this.recent.filter(({ plan }) => this.goal === undefined || plan === current);
    const found = candidates.flatMap(({ plan, done }) => {
      const progress = plan.route.locate(cube, plan === current ? (this.goal ?? done + lean) : done);
      return progress ? { plan, ...progress } : [];
    });
    this.planner.stop();
    if (found.length > 0) this.arrive(found[0]);
    else this.plan(cube);
  }

  private plan(cube: Cube): void {
    const method = this.method();
    this.place.value = undefined;
    void this.planner.ask(this.problem(), { method }, (solution) =>
      batch(() => this.arrive(startOf(cube, method, solution))),
    );
  }

  private problem(): Problem {
    const { moment, scheme } = this.game;
    const last = this.lastPlace.value;
    const firstLayer = last && firstLayerOf(last);
    return {
      cube: moment.value.cube,
      moves: scrambleOf(this.game.start()),
      scheme: scheme.value,
      firstLayer,
    };
  }

  private arrive(place: Place): void {
    const at = this.recent.findIndex(({ plan }) => plan === place.plan);
    this.recent = at < 0 ? [...this.recent, place].slice(-MOST_PLANS_KEPT) : this.recent.with(at, place);
    this.place.value = place;
    this.lastPlace.value = place;
  }

  /** A slip lasts until it is taken back, or the person goes on with the plan that follows it. */
  private slipAfter(change: Exclude<Change, { type: 'opened' }>, left: Place | undefined): Slip | undefined {
    const { cursor } = this.game.timeline.value;
    const { cube } = this.game.moment.value;
    const slip = this.slip.value;
    if ([left, slip?.place].some((place) => place?.plan.route.locate(cube, 0))) return undefined;
    if (slip) return slip.cursor < cursor ? slip : undefined;
    const wasSolved = left !== undefined && !left.next;
    if (wasSolved || change.type !== 'turned') return undefined;
    return { cursor: cursor - change.moves.length, place: left };
  }
}

/** The centre that ends at the bottom. A solved cube's plan has chosen none. */
function firstLayerOf({ plan: { route } }: Place): number | undefined {
  return route.moves.length > 0 ? route.cubes[route.moves.length][centreOf('D')] : undefined;
}
