import { batch, computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { apply, type Cube, isSameCube } from '../../../cube/cube.ts';
import { isRotation, type Move, simplify } from '../../../cube/move.ts';
import {
  asksForEdges,
  badEdges,
  type Challenge,
  isFinished,
  waysOfLength,
} from '../../../methods/trainers.ts';
import type { Instruction } from '../../../text/instruction.ts';
import { movesBetween } from '../../../timeline/recording.ts';
import { newTimeline } from '../../../timeline/timeline.ts';
import { placeIn } from '../../follow/plan.ts';
import { Route } from '../../follow/route.ts';
import { SAVED_FOLLOWER } from '../../follow/saved.ts';
import { SolvingFollower, type SolvingNeeds } from '../../follow/solving-follower.ts';
import type { Input } from '../../input/input.ts';
import type { Overlay } from '../../view.ts';
import { challengeOf, type StepTopic } from './task.ts';

export const SAVED_ATTEMPT = v.object({
  ...SAVED_FOLLOWER.entries,
  wasHelped: v.boolean(),
  showsBadEdges: v.optional(v.boolean(), false),
});

interface Owner {
  readonly onGoal: () => void;
  /** Next was pressed with the goal reached. */
  readonly onNext: () => void;
}

/** One try at a step of the trainer. A hint is the next move of a shortest solution, or of the way back to it. */
export class StepAttempt extends SolvingFollower {
  readonly wasHelped = signal(false);
  readonly showsBadEdges = signal(false);
  readonly isHintShown = computed(() => {
    const cube = this.hintedAt.value;
    return cube !== undefined && isSameCube(cube, this.hand.cube.value);
  });
  readonly best = computed(() => {
    const set = this.set.value;
    return set ? waysOfLength(set.challenge, set.length, set.cube) : [];
  });
  /** There is none while bad edges are not shown. */
  readonly badEdgeCount = computed(() => {
    const stickers = this.ringed.value;
    return stickers && stickers.length / 2;
  });
  override readonly overlay = computed((): Overlay => {
    const ringed = this.ringed.value;
    return {
      arrow: this.pacing.move.value,
      emphasis: ringed && ((_, sticker) => ({ ring: ringed.includes(sticker) })),
    };
  });
  private readonly set = signal<{ challenge: Challenge; length: number; cube: Cube } | undefined>();
  private readonly hintedAt = signal<Cube | undefined>();
  private readonly hasReachedGoal = computed(() => {
    const set = this.set.value;
    return set !== undefined && isFinished(set.challenge, this.hand.cube.value);
  });
  private readonly ringed = computed(() => {
    const challenge = this.set.value?.challenge;
    const isShown = challenge && asksForEdges(challenge.step) && this.showsBadEdges.value;
    return isShown ? badEdges(challenge, this.hand.cube.value) : undefined;
  });

  constructor(
    needs: SolvingNeeds,
    private readonly owner: Owner,
  ) {
    super(needs, { quiet: true });
  }

  begin(topic: StepTopic, cube: Cube, scheme: string): void {
    batch(() => {
      this.setTo(topic, cube);
      this.wasHelped.value = false;
      this.isReal.value = false;
      this.open(newTimeline({ origin: cube, scheme }));
    });
  }

  /** It follows the solution that is nearest. There is no plan before, since its rotation would give a colour away. */
  hint(): void {
    const from = this.set.value?.cube;
    if (!from || this.hasReachedGoal.value) return;
    const { recording, cursor } = this.game.timeline.value;
    const moves = simplify(movesBetween(recording, 0, cursor));
    const routes = this.best.value.map((way) => new Route(from, way));
    const begun = routes.find((route) => route.locate(this.hand.cube.value, { expected: 0 }));
    batch(() => {
      this.guide.restore({ place: placeIn({ route: begun ?? routes[0], steps: [] }), slip: { from, moves } });
      this.hintedAt.value = this.hand.cube.value;
      this.wasHelped.value = true;
    });
  }

  showBadEdges(isShown: boolean): void {
    this.showsBadEdges.value = isShown;
  }

  restore(topic: StepTopic, cube: Cube, saved: v.InferOutput<typeof SAVED_ATTEMPT>): void {
    this.setTo(topic, cube);
    this.wasHelped.value = saved.wasHelped;
    this.showsBadEdges.value = saved.showsBadEdges;
    this.restoreFollower({ ...saved, bookmark: {} });
  }

  save(): v.InferInput<typeof SAVED_ATTEMPT> {
    const { wasHelped, showsBadEdges } = this;
    return { ...this.saveFollower(), wasHelped: wasHelped.value, showsBadEdges: showsBadEdges.value };
  }

  protected override update(): void {
    if (this.hasReachedGoal.value) return this.owner.onGoal();
    // A hint that only changes the hold lasts for the turn after it.
    const last = this.hand.trail.value.at(-1);
    if (last && isRotation(last) && this.wasHintFollowed(last)) this.hintedAt.value = this.hand.cube.value;
  }

  protected override movesAhead(): readonly Move[] {
    return this.hasReachedGoal.value ? [] : this.movesToEnd();
  }

  protected override moveToShow(): Instruction | undefined {
    return this.isHintShown.value ? super.moveToShow() : undefined;
  }

  /** The cube stays until its goal is reached, and then rests. */
  protected override accepts(input: Input): boolean {
    return !(this.game.wouldReplaceCube(input) || this.hasReachedGoal.value);
  }

  protected override firstPause(): undefined {
    return undefined;
  }

  protected override recognisesSmart(): boolean {
    return super.recognisesSmart() && !this.hasReachedGoal.value;
  }

  protected override hasStepBefore(): boolean {
    return super.hasStepBefore() && !this.hasReachedGoal.value;
  }

  protected override next(): void {
    if (this.hasReachedGoal.value) return this.owner.onNext();
    this.hint();
    super.next();
  }

  private wasHintFollowed(move: Move): boolean {
    const hinted = this.hintedAt.value;
    return hinted !== undefined && isSameCube(apply(hinted, [move]), this.hand.cube.value);
  }

  private setTo(topic: StepTopic, cube: Cube): void {
    this.set.value = { challenge: challengeOf(topic), length: topic.length, cube };
    this.hintedAt.value = undefined;
  }
}
