import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { apply } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import type { SolverName } from '../../cube/strategies.ts';
import { isTooLarge } from '../../notation/parse.ts';
import { stickersIn } from '../../notation/sticker-text.ts';
import type { Instruction } from '../../text/instruction.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Change } from '../game/change.ts';
import type { Game } from '../game/game.ts';
import { handle, type Input } from '../input/input.ts';
import { FollowAlong, type FollowAlongNeeds } from '../guide/follow-along.ts';
import { Guide } from '../guide/guide.ts';
import { type Stop, together } from '../ports.ts';
import type { Overlay, Viewpoint } from '../view.ts';

export type FollowerNeeds = FollowAlongNeeds & Needs<'newGame' | 'newWorker' | 'tabStorage'>;

/** Following a solution with a real cube in the hands: first the hold, and then one move at a time. */
export class Follower implements Activity {
  readonly hasSteps = true;
  readonly orbitsOnly = true;
  readonly game: Game;
  readonly guide: Guide;
  readonly along: FollowAlong;
  readonly method = signal<SolverName>('two-phase');
  /** The person has not yet said that their cube is held like this one. */
  readonly holding = signal(true);
  /** What to do now. There is none while a solution is being found. */
  readonly instruction = computed((): Instruction | undefined => {
    const place = this.guide.place.value;
    const stickers = this.game.stickers.value;
    if (!place) return undefined;
    return this.holding.value && place.next ? { stickers, pause: 'hold' } : { stickers, move: place.next };
  });
  readonly overlay = computed((): Overlay => ({ arrow: this.along.arrow.value }));
  readonly viewpoint: ReadonlySignal<Viewpoint | undefined>;

  constructor(
    needs: FollowerNeeds,
    private readonly onStickers: (text: string) => void,
  ) {
    const onChange = (change: Change): void => this.follow(change);
    this.game = needs.newGame({ key: 'cubist.solve-game', storage: needs.tabStorage, onChange });
    this.guide = new Guide(this.game, needs, { method: () => this.method.value });
    this.along = new FollowAlong(needs, this);
    this.viewpoint = this.along.viewpoint;
  }

  enter(): Stop {
    return together(this.along.enter(), () => this.stopShortening());
  }

  take(input: Input): void {
    if (handle({ next: () => this.next(), back: () => this.back(), tap: () => this.next() }, input)) return;

    this.along.autoplay.stop();
    this.game.take(input);
  }

  /** A cube that is pasted into the Moves box would be valid moves too. */
  takeLine(text: string): boolean {
    const isStickers = !isTooLarge(text) && stickersIn(text, true) !== undefined;
    if (isStickers) this.onStickers(text);
    return isStickers;
  }

  next(): void {
    this.along.autoplay.stop();
    this.advance();
  }

  back(): void {
    const place = this.guide.place.value;
    this.along.autoplay.stop();
    if (!place || this.holding.value) return;
    if (place.done === 0 && !place.plan.route.halfMade(place)) this.holding.value = true;
    else this.guide.back();
  }

  /** The real cube has turned out to be some moves away from the one on screen. */
  startFromSlip(moves: readonly Move[]): void {
    const origin = apply(this.game.moment.value.cube, moves);
    this.game.open(newTimeline({ origin, scheme: this.game.schemeName.value }));
  }

  chooseMethod(method: SolverName): void {
    this.method.value = method;
    this.along.autoplay.stop();
    this.guide.planAgain();
  }

  findShorter(): void {
    this.along.autoplay.stop();
    this.guide.findShorter();
  }

  stopShortening(): void {
    if (this.guide.search.proof.peek()) this.guide.search.stop();
  }

  /** Says whether there are more moves. */
  advance(): boolean {
    if (this.instruction.value?.pause) this.holding.value = false;
    else if (this.guide.place.value) this.guide.next();
    return this.guide.place.value?.next !== undefined;
  }

  private follow(change: Change): void {
    this.guide.follow(change);
    if (change.type === 'opened') this.holding.value = true;
    else if (this.guide.place.value) this.holding.value = false;
  }
}
