import { batch, computed, signal } from '@preact/signals-core';
import { type Cube, SOLVED } from '../../cube/cube.ts';
import { type Goal, isInGoal } from '../../cube/goal.ts';
import type { Move } from '../../cube/move.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import type { Handlers, Input } from '../input/input.ts';
import type { Overlay, Viewpoint } from '../view.ts';
import { Follower, type FollowerNeeds } from './follower.ts';
import { WATCHING_MS } from './pacing.ts';
import { placeIn } from './plan.ts';
import { Route } from './route.ts';

/** Some moves, and the cube that they are shown on. Its first layer is the one that began at the bottom. */
export interface Script {
  readonly cube: Cube;
  readonly scheme: string;
  readonly moves: readonly Move[];
  /** Only what matters to this goal has its colours. */
  readonly goal?: Goal;
  readonly viewpoint?: Viewpoint;
}

const TURNING: readonly Input['type'][] = ['turn', 'amend', 'hold', 'let-go'];

/** Fixed moves to watch, to step through, or to make by hand, on a cube of their own. */
export class Demo extends Follower {
  readonly script = signal<Script>({ cube: SOLVED, scheme: 'wca', moves: [] });
  readonly done = computed(() => this.guide.lastPlace.value?.done ?? 0);
  override readonly overlay = computed((): Overlay => {
    const { goal } = this.script.value;
    const arrow = this.pacing.playing.value ? undefined : this.pacing.move.value;
    return { arrow, emphasis: goal && ((_, sticker) => ({ dim: !isInGoal(goal, sticker) })) };
  });
  override readonly viewpoint = computed(() =>
    this.isReal.value ? this.pacing.viewpoint.value : this.script.value.viewpoint,
  );
  protected override readonly handlers: Partial<Handlers> = {
    next: () => (this.canGoOn.value ? this.next() : this.onEnd?.()),
    back: () => this.back(),
    undo: () => this.back(),
    redo: () => this.next(),
    reset: () => this.goTo(0),
  };

  /** `onEnd` is for Next with no move left. */
  constructor(
    needs: FollowerNeeds,
    private readonly onEnd?: () => void,
  ) {
    super(needs, { quiet: true, isInOrder: true });
  }

  override get isSpoken(): boolean {
    return this.isReal.value;
  }

  show(script: Script, done = 0): void {
    batch(() => {
      this.script.value = script;
      this.goTo(Math.min(done, script.moves.length));
    });
  }

  goTo(done: number): void {
    const { cube, scheme, moves } = this.script.peek();
    const route = new Route(cube, moves);
    batch(() => {
      this.open(newTimeline({ origin: route.cubes[done], scheme }));
      this.hand.trail.value = moves.slice(0, done);
      this.guide.arrive(placeIn({ route, steps: [] }, done));
    });
  }

  /** From the start, unless the cube is part of the way there. */
  togglePlay(): void {
    if (this.pacing.playing.value) return this.pacing.stop();
    const startsAgain = !this.guide.place.value?.next;
    if (startsAgain) this.goTo(0);
    this.pacing.start(() => this.advance(), startsAgain ? WATCHING_MS : 0);
  }

  protected override accepts({ type }: Input): boolean {
    return TURNING.includes(type);
  }

  protected override firstPause(): undefined {
    return undefined;
  }
}
