import { batch, computed, signal } from '@preact/signals-core';
import { apply, type Cube } from '../../cube/cube.ts';
import { invert, type Move, simplify } from '../../cube/move.ts';
import { byCentres, placesOf, renumbered } from '../../cube/orientation.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import { placeIn, planOf } from './plan.ts';
import { Route } from './route.ts';
import { SolvingFollower, type SolvingNeeds } from './solving-follower.ts';

/** Leads the smart cube to a scrambled cube, from wherever it is, with the way back from any slip. */
export class ScrambleFollower extends SolvingFollower {
  /** The scramble's moves, and the cube that they make. */
  readonly target = signal<{ cube: Cube; scramble: readonly Move[] | undefined } | undefined>();
  readonly isDone = computed(() => this.guide.place.value !== undefined && !this.guide.place.value.next);

  constructor(needs: SolvingNeeds) {
    super(needs, { quiet: true });
    this.isReal.value = true;
  }

  override get isSpoken(): boolean {
    return false;
  }

  /** With the colours of a shop's cube and no rotation in `cube`, its moves are for white on top and green in front. */
  leadTo(cube: Cube, scramble?: readonly Move[], scheme = 'wca'): void {
    batch(() => {
      this.target.value = undefined;
      this.open(newTimeline({ scheme }));
      this.open(newTimeline({ origin: this.smart.cube.value, scheme }));
      this.smart.isWanted.value = true;
      this.target.value = { cube, scramble };
      this.update();
    });
  }

  /** A way back is joined to the moves that were left, so a turn that went too far just changes the next move. */
  protected override movesAhead(): readonly Move[] {
    return this.guide.slip.value ? simplify(this.movesToEnd()) : this.movesToEnd();
  }

  protected override update(): void {
    if (this.guide.place.value || this.hasShortWayBack()) this.search.stop();
    else this.plan();
  }

  /** The scramble itself serves the cube that it starts from, or one that is part of the way through it. */
  private plan(): void {
    const [target, cube] = [this.target.value, this.hand.cube.value];
    if (!target) return;
    const route = target.scramble && new Route(apply(target.cube, invert(target.scramble)), target.scramble);
    this.guide.restore({ place: route && placeIn({ route, steps: [] }) });
    if (this.guide.place.value) return this.search.stop();
    const difference = renumbered(cube, placesOf(byCentres(target.cube)));
    this.solve({ cube: difference }, 'two-phase', (solution) =>
      this.guide.arrive(placeIn(planOf(cube, 'two-phase', solution))),
    );
  }
}
