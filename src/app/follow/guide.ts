import { computed, signal } from '@preact/signals-core';
import { apply, isSameCube } from '../../cube/cube.ts';
import { invert, type Move, shortest, simplify } from '../../cube/move.ts';
import type { CubeInHand } from './cube-in-hand.ts';
import { movesLeft, type Place, type Slip } from './plan.ts';
import { positionOf, type SearchRange } from './route.ts';

const MOST_PLANS_KEPT = 20;
/** A little over half a move, so that of two places equally near, the one in the likely direction is taken. */
const LEAN = 0.6;

/** Moves that have just been made on the cube in hand. */
export interface Turns {
  readonly moves: readonly Move[];
  readonly isBack: boolean;
  /** The guide asked for them. */
  readonly isGuided: boolean;
}

/** After a slip, the place is on the plan that was left. */
export interface Bookmark {
  readonly place?: Place;
  readonly slip?: Omit<Slip, 'place'>;
}

/** Finds the cube in hand on a plan, or else knows the way back to one. So `place` is always true of that cube. */
export class Guide {
  readonly place = signal<Place | undefined>();
  /** It stays while the cube is on no plan. */
  readonly lastPlace = signal<Place | undefined>();
  readonly slip = signal<Slip | undefined>();
  readonly wayBack = computed(() => invert(this.slip.value?.moves ?? []).map(shortest));
  readonly movesLeft = computed(() => (this.place.value ? movesLeft(this.place.value) : this.wayBack.value));
  readonly isWithoutPlan = computed(() => !this.place.value && !this.slip.value);
  /** The last place on each recent plan. The oldest comes first, so taking a slip back returns to the plan it left. */
  private recent: Place[] = [];

  /** With `isInOrder`, no move may be skipped, since the plan may pass the same cube again and again. */
  constructor(
    private readonly hand: CubeInHand,
    private readonly isInOrder = false,
  ) {}

  bookmark(): Bookmark {
    const slip = this.slip.value;
    return { place: slip ? slip.place : this.lastPlace.value, slip };
  }

  /** Forgets every other plan. */
  restore({ place, slip }: Bookmark): void {
    const leadsHere = slip && isSameCube(apply(slip.from, slip.moves), this.hand.cube.value);
    this.recent = place ? [place] : [];
    this.lastPlace.value = place;
    this.settle(
      this.find({ moves: [], isBack: false, isGuided: false }),
      leadsHere ? { ...slip, place } : undefined,
    );
  }

  follow(turns: Turns): void {
    const before = this.slip.value;
    const from = before?.from ?? apply(this.hand.cube.value, invert(turns.moves));
    const moves = simplify([...(before?.moves ?? []), ...turns.moves]);
    const slip = { from, place: before ? before.place : this.place.value, moves };
    this.settle(this.find(before ? { ...turns, moves } : turns), moves.length > 0 ? slip : undefined);
  }

  /** Gives up the plan and the way back to it, until there is a new one. Undo still finds it again. */
  leavePlan(): void {
    this.settle(undefined, undefined);
  }

  arrive(place: Place): void {
    const at = this.recent.findIndex(({ plan }) => plan === place.plan);
    this.recent = at < 0 ? [...this.recent, place].slice(-MOST_PLANS_KEPT) : this.recent.with(at, place);
    this.place.value = place;
    this.lastPlace.value = place;
    this.slip.value = undefined;
  }

  private settle(place: Place | undefined, slip: Slip | undefined): void {
    this.place.value = undefined;
    this.slip.value = slip;
    if (place) this.arrive(place);
  }

  /** A move that the guide asked for stays on the plan that it came from. */
  private find(turns: Turns): Place | undefined {
    const last = this.lastPlace.value;
    const candidates = turns.isGuided && last ? [last, ...this.recent] : this.recent;
    const found = candidates.flatMap((place) => {
      const progress = place.plan.route.locate(this.hand.cube.value, this.rangeAfter(place, turns));
      return progress ? { plan: place.plan, ...progress } : [];
    });
    return found.find(({ regrip }) => turns.isGuided || regrip.length === 0) ?? found.at(0);
  }

  private rangeAfter(place: Place, { moves, isBack }: Turns): SearchRange {
    const position = positionOf(place);
    if (isBack) return { expected: position - LEAN * moves.length };
    const expected = position + LEAN * moves.length;
    return this.isInOrder
      ? { expected, from: place.done, to: Math.ceil(position) + moves.length }
      : { expected };
  }
}
