import { batch, signal } from '@preact/signals-core';
import { apply, type Cube } from '../../cube/cube.ts';
import { invert, type Move, simplify } from '../../cube/move.ts';
import type { Needs } from '../context.ts';
import type { Change } from '../game/change.ts';
import type { Game } from '../game/game.ts';
import type { CubeInHand } from './cube-in-hand.ts';
import type { Guide, Turns } from './guide.ts';
import { positionOf, Route } from './route.ts';

type TurnChange = Exclude<Change, { type: 'opened' }>;

/** Moves that go `forward` or `back` are made on both cubes. */
type Direction = 'forward' | 'back' | 'screen-only';

/** What the sync sees of its follower, and tells it. */
interface Synced {
  readonly game: Game;
  readonly hand: CubeInHand;
  readonly guide: Guide;
  /** The cube in hand is a real one that does not report its turns. */
  readonly isUnseen: () => boolean;
  readonly onHandTurned: () => void;
}

/** Decides which turns of the cube on screen the cube in hand has made too, and keeps the rest as stray. */
export class ScreenSync {
  /** Turns of the cube on screen that the person has not said that they made on theirs. */
  readonly stray = signal<readonly Move[]>([]);
  /** Turns off the plan that were typed, and so count as made on a real cube, until its next move. */
  readonly typed = signal<readonly Move[]>([]);
  /** The last time that the person said what their cube really looks like, until its next move. */
  readonly correction = signal<{ moves: readonly Move[]; trail: readonly Move[] } | undefined>();
  /** Set while the game makes moves that `make` has asked for. */
  private making: Direction | undefined;

  constructor(
    private readonly needs: Needs<'time'>,
    private readonly synced: Synced,
  ) {}

  get hasStray(): boolean {
    return this.stray.value.length > 0;
  }

  /** The cube in hand is the one on screen, without these stray turns. */
  pickUp(stray: readonly Move[] = [], trail: readonly Move[] = []): void {
    const { game, hand } = this.synced;
    hand.pickUp(apply(game.moment.value.cube, invert(stray)), trail);
    this.stray.value = stray;
    this.typed.value = [];
    this.correction.value = undefined;
  }

  make(moves: readonly Move[], direction: Direction): void {
    const { game } = this.synced;
    // A scramble that is on its way would come first, and the moves are not meant for that cube.
    if (game.waiting) return;
    this.making = direction;
    game.take({ type: 'turn', moves, labels: [], source: 'solver', at: this.needs.time.now() });
    this.making = undefined;
  }

  follow(change: TurnChange): void {
    const { making } = this;
    const hadStray = this.hasStray;
    const moves = hadStray ? simplify([...this.stray.value, ...change.made]) : change.made;
    const reason = moves.length > 0 ? this.whyMadeInHand(change) : undefined;
    this.stray.value = simplify(moves);
    if (!reason) return;
    const typed = reason === 'typed' ? [...this.typed.value, ...moves] : [];
    const isBack = making === 'back' || change.type === 'stepped';
    const amends = change.type === 'turned' && change.amends && !hadStray;
    this.turnHand({ moves, isBack, isGuided: making !== undefined }, amends);
    this.typed.value = typed;
  }

  /** The person did make the stray turns. */
  confirmStray(): void {
    const moves = this.stray.value;
    if (moves.length > 0) batch(() => this.turnHand({ moves, isBack: false, isGuided: false }));
  }

  correct(moves: readonly Move[]): void {
    const { trail } = this.synced.hand;
    const correction = { moves, trail: trail.value };
    batch(() => {
      this.make(moves, 'forward');
      trail.value = [];
      this.correction.value = correction;
    });
  }

  undoCorrection(): void {
    const correction = this.correction.value;
    if (!correction) return;
    batch(() => {
      this.make(invert(correction.moves), 'back');
      this.synced.hand.trail.value = correction.trail;
    });
  }

  private whyMadeInHand(change: TurnChange): 'expected' | 'typed' | undefined {
    const { game, isUnseen } = this.synced;
    if (this.making === 'screen-only') return undefined;
    if (this.making || !isUnseen() || this.expects(game.moment.value.cube)) return 'expected';
    return change.type === 'turned' && change.source === 'line' ? 'typed' : undefined;
  }

  /** A key that makes the next move, or takes the last one back, says as much as Next or Back does. */
  private expects(cube: Cube): boolean {
    const { hand, guide } = this.synced;
    const found = new Route(hand.cube.value, guide.movesLeft.value).locate(cube, { expected: 0 });
    return (found?.regrip.length === 0 && positionOf(found) > 0) || hand.movesSince(cube) !== undefined;
  }

  private turnHand(turns: Turns, amends = false): void {
    const { hand, guide, onHandTurned } = this.synced;
    if (turns.isBack) hand.turnBack(turns.moves);
    else if (amends) hand.amend(turns.moves);
    else hand.turn(turns.moves);
    this.pickUp([], hand.trail.value);
    guide.follow(turns);
    onHandTurned();
  }
}
