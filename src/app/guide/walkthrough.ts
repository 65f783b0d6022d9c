import { batch, computed, signal } from '@preact/signals-core';
import { apply, type Cube, SOLVED } from '../../cube/cube.ts';
import { inverse, type Move } from '../../cube/move.ts';
import { type Progress, Route } from '../../learn/route.ts';
import { type Goal, isInGoal } from '../../cube/goal.ts';
import type { Instruction } from '../../text/instruction.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Change } from '../game/change.ts';
import type { Game } from '../game/game.ts';
import { handle, type Input, turnInput } from '../input/input.ts';
import { type Stop, together } from '../ports.ts';
import type { Overlay, Viewpoint } from '../view.ts';
import { alongArrow } from './along-arrow.ts';
import { Autoplay } from './autoplay.ts';

/** Some moves, and the cube that they are shown on. Its first layer is the one that began at the bottom. */
export interface Script {
  readonly cube: Cube;
  readonly scheme: string;
  readonly moves: readonly Move[];
  /** Only what matters to this goal has its colours. */
  readonly goal?: Goal;
  readonly viewpoint?: Viewpoint;
}

export type WalkthroughNeeds = Needs<'newGame' | 'time' | 'device' | 'keepAwake'>;

/** Long enough to see the case again before it is played. */
const LOOK_MS = 700;
const TURNING: readonly Input['type'][] = ['turn', 'amend', 'hold', 'let-go'];

/** Fixed moves to watch, to step through, or to make by hand, on a cube of their own. */
export class Walkthrough implements Activity {
  readonly hasSteps = true;
  readonly game: Game;
  readonly autoplay: Autoplay;
  readonly script = signal<Script>({ cube: SOLVED, scheme: 'wca', moves: [] });
  readonly progress = signal<Progress & { astray: boolean }>({ done: 0, next: undefined, astray: false });
  readonly instruction = computed((): Instruction | undefined => {
    const { next, astray } = this.progress.value;
    const stickers = this.game.stickers.value;
    return next && !astray ? { stickers, move: next } : undefined;
  });
  readonly overlay = computed((): Overlay => {
    const { goal } = this.script.value;
    const arrow = this.autoplay.playing.value ? undefined : this.instruction.value?.move;
    return { arrow, emphasis: goal && ((_, sticker) => ({ dim: !isInGoal(goal, sticker) })) };
  });
  readonly viewpoint = computed(() => this.script.value.viewpoint);
  /** Where a step back will lead. */
  private goal: number | undefined;

  /** `onEnd` is for Next with no move left. */
  constructor(
    private readonly needs: WalkthroughNeeds,
    private readonly onEnd?: () => void,
  ) {
    this.game = needs.newGame({ quiet: true, onChange: (change) => this.follow(change) });
    this.autoplay = new Autoplay(needs);
  }

  enter(): Stop {
    return together(this.needs.keepAwake(), () => this.autoplay.stop());
  }

  open(script: Script, done = 0): void {
    batch(() => {
      this.script.value = script;
      this.goTo(Math.min(done, script.moves.length));
    });
  }

  goTo(done: number): void {
    const { cube, scheme, moves } = this.script.peek();
    this.autoplay.stop();
    this.progress.value = { done, next: moves.at(done), astray: false };
    this.game.open(newTimeline({ origin: apply(cube, moves.slice(0, done)), scheme }));
  }

  take(input: Input): void {
    if (handle({ next: () => this.next(), back: () => this.back() }, input)) return;

    this.autoplay.stop();
    if (TURNING.includes(input.type)) this.game.take(alongArrow(input, this.overlay.value.arrow));
    if (input.type === 'undo') this.back();
    if (input.type === 'redo') this.advance();
    if (input.type === 'reset') this.goTo(0);
  }

  next(): void {
    this.autoplay.stop();
    if (this.progress.value.next) this.advance();
    else this.onEnd?.();
  }

  back(): void {
    const { done, next, astray } = this.progress.value;
    const { moves } = this.script.value;
    this.autoplay.stop();
    if (astray || next?.turns !== moves.at(done)?.turns || done === 0) return this.goTo(done);
    this.goal = done - 1;
    this.make(inverse(moves[done - 1]));
  }

  /** From the start, if there is nothing to go on with. */
  togglePlay(): void {
    if (this.autoplay.playing.value) return this.autoplay.stop();
    const startsAgain = !this.instruction.value;
    if (startsAgain) this.goTo(0);
    this.autoplay.start(() => this.advance(), undefined, startsAgain ? LOOK_MS : 0);
  }

  private advance(): boolean {
    const move = this.instruction.value?.move;
    if (move) this.make(move);
    return this.instruction.value !== undefined;
  }

  private make(move: Move): void {
    this.game.take(turnInput(move, 'solver', this.needs.time.now()));
  }

  // It looks only as far ahead as the turns can have gone, since the same cubes may come round again.
  private follow(change: Change): void {
    if (change.type === 'opened') return;
    const { cube, moves } = this.script.value;
    const from = this.goal ?? this.progress.value.done;
    const ahead = moves.slice(from, from + change.made.length);
    const found = new Route(apply(cube, moves.slice(0, from)), ahead).locate(
      this.game.moment.value.cube,
      ahead.length,
    );
    const done = from + (found?.done ?? 0);
    this.goal = undefined;
    this.progress.value = { done, next: found?.next ?? moves.at(done), astray: !found };
  }
}
