import { batch, computed, signal } from '@preact/signals-core';
import { apply, isSameCube, isSolved } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import { halfTurns } from '../../cube/metrics.ts';
import { inverse, invert, type Move, shortest, simplify } from '../../cube/move.ts';
import type { SolverName } from '../../cube/strategies.ts';
import { movesIn, type Problem } from '../../solve/solver.ts';
import { scrambleOf } from '../../timeline/timeline.ts';
import type { Needs } from '../context.ts';
import type { Change } from '../game/change.ts';
import type { Game } from '../game/game.ts';
import type { Bookmark } from './bookmark.ts';
import { movesLeft, type Place, rerouted, type Slip, startOf } from './plan.ts';
import { SolverSearch } from '../solver/search.ts';

const MOST_PLANS_KEPT = 20;
/** A little over half a move, so that of two places equally near, the one in the likely direction is taken. */
const LEAN = 0.6;
/** Further than this, solving the cube again is the shorter way. */
const LONGEST_SLIP = 200;

/** What a guide asks of its owner. */
interface Leader {
  readonly method: () => SolverName;
  /** More about a cube that is to be planned for, given the last place that there was. */
  readonly details?: (last: Place | undefined) => Partial<Problem>;
  /** With this, harmless turns are no slip, and after any others the guide waits instead of planning again. */
  readonly isHarmless?: (slip: Slip) => boolean;
}

/**
 * Leads a game's cube along a solution, one move at a time. Its owner tells it of every change, and it then either
 * finds the cube on a plan that it has or shows none, so `place` is always true of the cube.
 */
export class Guide {
  readonly place = signal<Place | undefined>();
  /** It lasts until the cube is on a plan again. */
  readonly slip = signal<Slip | undefined>();
  readonly wayBack = computed(() => invert(this.slip.value?.moves ?? []).map(shortest));
  readonly search: SolverSearch;
  /** It stays while there is no plan. */
  private readonly lastPlace = signal<Place | undefined>();
  /** The last place on each recent plan. The oldest comes first, so taking a slip back returns to the plan it left. */
  private recent: Place[] = [];
  /** Where a move of the guide's own will lead. */
  private goal: number | undefined;

  constructor(
    private readonly game: Game,
    private readonly needs: Needs<'newWorker' | 'time'>,
    private readonly leader: Leader,
  ) {
    this.search = new SolverSearch(needs);
  }

  /** Forgets every plan, and finds the way from the cube as it is. A slip is still a slip. */
  planAgain(): void {
    this.restore({ slip: this.slip.value });
  }

  bookmark(): Bookmark {
    const slip = this.slip.value;
    return { place: slip ? slip.place : this.lastPlace.value, slip };
  }

  restore({ place, slip }: Bookmark): void {
    const leadsHere = slip && isSameCube(apply(slip.from, slip.moves), this.game.moment.value.cube);
    this.recent = place ? [place] : [];
    this.lastPlace.value = place;
    batch(() => this.locate(0, leadsHere ? { ...slip, place } : undefined));
  }

  follow(change: Change): void {
    if (change.type === 'opened') this.restore({});
    else this.locate(change.type === 'turned' ? LEAN : -LEAN, this.slipWith(change.made));
  }

  /** The next move of the plan, or with no plan, of the way back to one. */
  next(): void {
    const place = this.place.value;
    if (place?.next) this.make([place.next], place.done + 1);
    else if (!place) this.make(this.wayBack.value.slice(0, 1));
  }

  back(): void {
    const place = this.place.value;
    if (!place) return;
    const half = place.plan.route.halfMade(place);
    if (half) this.make([inverse(half)], place.done);
    else if (place.done > 0) this.make([inverse(place.plan.route.moves[place.done - 1])], place.done - 1);
  }

  /** Takes back the turns that left the plan. */
  mendSlip(): void {
    this.make(this.wayBack.value);
  }

  /** Turns that are not the person's own. `goal` is the place on the plan that they lead to. */
  make(moves: readonly Move[], goal?: number): void {
    // A scramble that is on its way would come first, and the moves are not meant for that cube.
    if (this.game.waiting) return;
    this.goal = goal;
    this.game.take({ type: 'turn', moves, labels: [], source: 'solver', at: this.needs.time.now() });
    this.goal = undefined;
  }

  /** Goes on from the cube as it is now. */
  findShorter(): void {
    const from = this.place.value;
    if (!from) return;
    this.search.prove(this.problem().cube, (solution) => {
      const gain = halfTurns(movesLeft(this.place.value ?? from)) - halfTurns(movesIn(solution));
      if (gain < 0 || (gain === 0 && !solution.shortest)) return;
      this.recent = [];
      this.arrive(rerouted(from, solution));
    });
  }

  /** The slip that some turns would be, if they have left the plan. A solved cube has no plan to leave. */
  private slipWith(made: readonly Move[]): Slip | undefined {
    const from = apply(this.game.moment.value.cube, invert(made));
    const slip = this.slip.value ?? { from, place: this.place.value, moves: [] };
    const moves = simplify([...slip.moves, ...made]);
    return moves.length === 0 || moves.length > LONGEST_SLIP || isSolved(slip.from)
      ? undefined
      : { ...slip, moves };
  }

  private locate(lean: number, slip: Slip | undefined): void {
    const { isHarmless } = this.leader;
    const found = this.find(lean);
    this.search.stop();
    this.slip.value = found || !slip || isHarmless?.(slip) ? undefined : slip;
    this.place.value = undefined;
    if (found) this.arrive(found);
    else if (!isHarmless || !this.slip.value) this.plan();
  }

  /** `lean` is the way in which the cube is likely to have gone, for a plan that passes it twice. */
  private find(lean: number): Place | undefined {
    const { cube } = this.game.moment.value;
    const current = this.lastPlace.value?.plan;
    // A move of the guide's own stays on the plan that it came from.
    const candidates = this.recent.filter(({ plan }) => this.goal === undefined || plan === current);
    const found = candidates.flatMap(({ plan, done }) => {
      const progress = plan.route.locate(cube, plan === current ? (this.goal ?? done + lean) : done);
      return progress ? { plan, ...progress } : [];
    });
    return found.at(0);
  }

  private plan(): void {
    const method = this.leader.method();
    const problem = this.problem();
    // A proof may take hours, so it starts from a plan that can be followed at once.
    this.search.solve(problem, method === 'optimal' ? 'two-phase' : method, (solution) => {
      batch(() => this.arrive(startOf(problem.cube, method, solution)));
      if (method === 'optimal' && !solution.shortest) this.findShorter();
    });
  }

  private problem(): Problem {
    const { moment, scheme } = this.game;
    const last = this.lastPlace.value;
    return {
      cube: moment.value.cube,
      moves: scrambleOf(this.game.start()),
      scheme: scheme.value,
      firstLayer: last && firstLayerOf(last),
      ...this.leader.details?.(last),
    };
  }

  private arrive(place: Place): void {
    const at = this.recent.findIndex(({ plan }) => plan === place.plan);
    this.recent = at < 0 ? [...this.recent, place].slice(-MOST_PLANS_KEPT) : this.recent.with(at, place);
    this.place.value = place;
    this.lastPlace.value = place;
  }
}

/** The centre that ends at the bottom. A solved cube's plan has chosen none. */
function firstLayerOf({ plan: { route } }: Place): number | undefined {
  return route.moves.length > 0 ? route.cubes[route.moves.length][centreOf('D')] : undefined;
}
