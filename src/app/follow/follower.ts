import { batch, computed, signal } from '@preact/signals-core';
import { type Cube, isSameCube, isSolved } from '../../cube/cube.ts';
import { invert, isRotation, type Move, shortest, SLICE } from '../../cube/move.ts';
import type { Instruction } from '../../text/instruction.ts';
import { newTimeline, startAtCursor, type Timeline } from '../../timeline/timeline.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Change, OpenedBy } from '../game/change.ts';
import type { Game } from '../game/game.ts';
import { handle, type Handlers, type Input, type SmartTurn } from '../input/input.ts';
import type { Start } from '../../timeline/recording.ts';
import type { Stage } from '../../methods/methods.ts';
import { type Stop, together } from '../ports.ts';
import type { Overlay } from '../view.ts';
import { CubeInHand } from './cube-in-hand.ts';
import { Guide } from './guide.ts';
import { Pacing, type PacingNeeds } from './pacing.ts';
import { ScreenSync } from './screen-sync.ts';
import { SmartSync } from './smart-sync.ts';

export type FollowerNeeds = PacingNeeds & Needs<'newGame' | 'smartCube'>;

/** A step with no move: the hold, or the check after a stage. */
export type Pause = 'hold' | Stage;

export interface FollowerOptions {
  /** A solved cube is not remarked on. */
  readonly quiet?: boolean;
  /** Every move of the plan must be made, in order. */
  readonly isInOrder?: boolean;
  /** Called before another cube takes this one's place. */
  readonly beforeReplacing?: () => void;
}

/**
 * Leads the cube in hand along a plan, one move at a time, and shows it on screen. Solve, the tutor and the lessons
 * differ in where the plan comes from and in what they do when the cube leaves it.
 */
export abstract class Follower implements Activity {
  readonly hasSteps = true;
  readonly game: Game;
  readonly hand = new CubeInHand();
  readonly guide: Guide;
  readonly screen: ScreenSync;
  readonly pacing: Pacing;
  readonly smart: SmartSync;
  /** The person copies the moves on a cube of their own. */
  readonly isReal = signal(false);
  /** The cube reports its own turns, and nothing else may move it. */
  readonly isSmart = computed(() => this.smart.isWanted.value && this.smart.cube.value !== undefined);
  readonly pause = signal<Pause | undefined>();
  /** For the cube on screen. */
  readonly movesLeft = computed(() => [
    ...invert(this.screen.stray.value).map(shortest),
    ...this.movesAhead(),
  ]);
  /** What to do with the cube in hand. There is none while a plan is being made, or stray turns are asked about. */
  readonly instruction = computed((): Instruction | undefined => {
    const [stickers, pause] = [this.game.stickers.value, this.pause.value];
    if (this.screen.hasStray || this.guide.isWithoutPlan.value) return undefined;
    if (this.isSmart.value) return this.smart.withHold(this.moveToShow());
    return pause ? { stickers, pause: pause === 'hold' ? 'hold' : 'check' } : this.moveToShow();
  });
  readonly canGoOn = computed(
    () => this.instruction.value?.pause !== undefined || this.movesLeft.value.length > 0,
  );
  readonly canGoBack = computed(() => this.screen.hasStray || this.hasStepBefore());
  readonly overlay = computed((): Overlay => ({ arrow: this.pacing.move.value }));
  readonly viewpoint = computed(() => (this.isReal.value ? this.pacing.viewpoint.value : undefined));
  protected readonly handlers: Partial<Handlers> = { next: () => this.next(), back: () => this.back() };
  /** Set while the game is given a smart cube that has jumped, which stays on its plan. */
  private isJumping = false;

  constructor(
    needs: FollowerNeeds,
    private readonly options: FollowerOptions,
  ) {
    this.game = needs.newGame({ quiet: options.quiet, onChange: (change) => this.follow(change) });
    this.guide = new Guide(this.hand, options.isInOrder);
    this.pacing = new Pacing(needs, this);
    const { game, hand, guide } = this;
    this.screen = new ScreenSync(needs, {
      game,
      hand,
      guide,
      isUnseen: () => this.isUnseen,
      onHandTurned: () => this.setPause(undefined),
    });
    this.smart = this.newSmartSync(needs);
  }

  /** It is a real cube that does not report its turns. */
  get isUnseen(): boolean {
    return this.isReal.value && !this.isSmart.value;
  }

  get orbitsOnly(): boolean {
    return this.isReal.value;
  }

  get isSpoken(): boolean {
    return true;
  }

  enter(): Stop {
    return together(this.pacing.enter(), this.smart.start());
  }

  take(input: Input): void {
    this.pacing.stop();
    if (input.type === 'smart-turn') return this.takeSmartTurn(input);
    if (this.isSmart.value) return this.takeBesideSmart(input);
    if (batch(() => handle(this.handlers, input)) || !this.accepts(input)) return;
    if (this.game.wouldReplaceCube(input)) this.options.beforeReplacing?.();
    this.game.take(alongArrow(input, this.pacing.move.value));
  }

  /** The cube in hand, with the moves that made it, for another screen or a solver to begin with. */
  handStart(): Start {
    const start = this.game.start();
    return { ...start, setup: [...start.setup, ...invert(this.screen.stray.value)] };
  }

  /** Takes one step, and says whether there is another. */
  advance(): boolean {
    if (this.isSmart.value) return false;
    batch(() => {
      if (this.screen.hasStray) this.screen.make(this.movesLeft.value.slice(0, 1), 'screen-only');
      else if (this.instruction.value?.pause) this.setPause(undefined);
      else this.makeNextMove();
    });
    return this.canGoOn.value;
  }

  /** The person did not make the turns that left the plan, or has no real cube and wants them undone. */
  takeBack(): void {
    this.pacing.stop();
    if (this.screen.hasStray) this.screen.make(invert(this.screen.stray.value), 'screen-only');
    else
      this.screen.make(
        this.isReal.value ? invert(this.screen.typed.value) : this.guide.wayBack.value,
        'back',
      );
  }

  /** The real cube has turned out to be some moves away from the one on screen. */
  correct(moves: readonly Move[]): void {
    this.screen.correct(moves);
  }

  /** The guide has looked for the cube again, or a pause has begun or ended. A fixed plan needs nothing done. */
  protected update(): void {}

  /** With a smart cube, Next goes on only where there is no move to make, and otherwise shows that move again. */
  protected takeBesideSmart(input: Input): void {
    if (input.type !== 'next') return;
    if (this.canGoOn.value) this.pacing.replay();
    else handle(this.handlers, input);
  }

  /** Whether a smart cube that looks like the cube in hand is taken for it. */
  protected recognisesSmart(): boolean {
    return this.isReal.value && !isSolved(this.hand.cube.value);
  }

  /** For the cube in hand. */
  protected movesAhead(): readonly Move[] {
    return this.guide.movesLeft.value;
  }

  protected moveToShow(): Instruction | undefined {
    const move = this.movesAhead().at(0);
    return move && { stickers: this.game.stickers.value, move };
  }

  /** Says whether input other than Next and Back may reach the cube on screen. */
  protected accepts(_input: Input): boolean {
    return true;
  }

  protected firstPause(): Pause | undefined {
    return isSolved(this.hand.cube.value) || this.isSmart.value ? undefined : 'hold';
  }

  protected hasStepBefore(): boolean {
    return (
      this.pause.value !== 'hold' && (this.hand.trail.value.length > 0 || this.firstPause() !== undefined)
    );
  }

  protected open(timeline: Timeline): void {
    this.pacing.stop();
    this.smart.isWanted.value = false;
    this.game.open(newTimeline(startAtCursor(timeline)));
  }

  /** The game has another cube. */
  protected meetCube(_by: OpenedBy): void {
    this.screen.pickUp();
    this.pause.value = this.firstPause();
    this.guide.restore({});
  }

  protected next(): void {
    this.advance();
  }

  protected makeNextMove(): void {
    this.screen.make(this.movesAhead().slice(0, 1), 'forward');
  }

  protected back(): void {
    const last = this.hand.trail.value.slice(-1);
    if (!this.canGoBack.value) return;
    if (this.screen.hasStray) this.takeBack();
    else if (last.length > 0) this.screen.make(invert(last), 'back');
    else this.setPause('hold');
  }

  protected setPause(pause: Pause | undefined): void {
    this.pause.value = pause;
    this.update();
  }

  private newSmartSync({ smartCube }: FollowerNeeds): SmartSync {
    return new SmartSync(smartCube, {
      game: this.game,
      hand: this.hand,
      guide: this.guide,
      mayBeSmart: () => this.recognisesSmart(),
      isWaiting: () => this.pause.value !== undefined || this.screen.hasStray,
      jumpTo: (cube) => this.jumpTo(cube),
      rotate: (rotation) => this.screen.make([rotation], 'forward'),
    });
  }

  /** On screen, a smart cube is one more way to turn. Another real cube takes no notice of it. */
  private takeSmartTurn(turn: SmartTurn): void {
    const input = this.smart.turnOf(turn);
    if (this.isSmart.value || (!this.isReal.value && this.accepts(input))) this.game.take(input);
  }

  private jumpTo(cube: Cube): void {
    if (!this.screen.hasStray && isSameCube(cube, this.hand.cube.value)) return this.setPause(undefined);
    this.isJumping = true;
    this.game.open(newTimeline({ origin: cube, scheme: this.game.schemeName.value }));
    this.isJumping = false;
  }

  private follow(change: Change): void {
    if (change.type !== 'opened') return this.screen.follow(change);
    if (this.isJumping) this.findAgain();
    else this.meetCube(change.by);
    this.update();
  }

  private findAgain(): void {
    this.screen.pickUp();
    this.pause.value = undefined;
    this.guide.restore({ place: this.guide.lastPlace.value });
  }
}

/** A drag takes one layer. Under an arrow that is drawn for more, such as the whole cube, it takes them all. */
function alongArrow(input: Input, arrow: Move | undefined): Input {
  if (!arrow) return input;
  const under = isRotation(arrow) ? SLICE : arrow.layers;
  const widened = (move: Move): Move =>
    arrow.axis === move.axis && under & move.layers ? { ...move, layers: arrow.layers } : move;
  if (input.type === 'hold') return { ...input, partMove: widened(input.partMove) };
  return input.type === 'turn' && input.source === 'drag'
    ? { ...input, moves: input.moves.map(widened) }
    : input;
}
