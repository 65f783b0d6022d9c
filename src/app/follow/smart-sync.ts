import { computed, effect, signal, untracked } from '@preact/signals-core';
import { type Cube, isSameCube } from '../../cube/cube.ts';
import { isRotation, type Move } from '../../cube/move.ts';
import type { Instruction } from '../../text/instruction.ts';
import type { Game } from '../game/game.ts';
import { type Input, type SmartTurn, turnInput } from '../input/input.ts';
import type { Stop } from '../ports.ts';
import { inColoursOf, type SmartCube, turnOfColour } from '../smart/smart-cube.ts';
import type { CubeInHand } from './cube-in-hand.ts';
import type { Guide } from './guide.ts';

/** What the sync sees of its follower, and may ask of it. */
interface Synced {
  readonly game: Game;
  readonly hand: CubeInHand;
  readonly guide: Guide;
  /** Whether a smart cube that looks like the cube in hand is taken for it. */
  readonly mayBeSmart: () => boolean;
  /** A pause or a stray turn is waiting for an answer that a smart cube makes needless. */
  readonly isWaiting: () => boolean;
  /** Puts a cube in the hand and on screen, and looks for it on the plan. */
  readonly jumpTo: (cube: Cube) => void;
  readonly rotate: (rotation: Move) => void;
}

/** Keeps a follower's cube in hand the same as the smart cube, through jumps and turns that were made on other screens. */
export class SmartSync {
  /** The cube in hand has been the smart cube, and is so whenever one is connected. */
  readonly isWanted = signal(false);
  /** The smart cube in the follower's colours and hold. */
  readonly cube = computed(() => {
    const cube = this.smartCube.cube.value;
    return cube && inColoursOf(cube, this.synced.game.scheme.value, this.synced.hand.cube.value);
  });
  /** The plan has changed the hold since the last turn. */
  private readonly hasRegripped = signal(false);

  constructor(
    private readonly smartCube: SmartCube,
    private readonly synced: Synced,
  ) {}

  start(): Stop {
    return effect(() => this.sync());
  }

  /** As input for the cube on screen. */
  turnOf({ move, at }: SmartTurn): Input {
    this.hasRegripped.value = false;
    return turnInput(turnOfColour(move, this.synced.game.stickers.value), 'smart', at);
  }

  /** No step is spent on the hold, so it is said with the first move, and with the next after a rotation. */
  withHold(instruction: Instruction | undefined): Instruction | undefined {
    const isNew = this.hasRegripped.value || this.synced.hand.trail.value.length === 0;
    return instruction?.move && isNew ? { ...instruction, withHold: true } : instruction;
  }

  private sync(): void {
    const { game, hand, guide, mayBeSmart, isWaiting, jumpTo } = this.synced;
    const cube = this.cube.value;
    if (!cube || game.waiting) return;
    const isSame = isSameCube(cube, hand.cube.value);
    if (isSame && mayBeSmart()) this.isWanted.value = true;
    if (!this.isWanted.value) return;
    const next = guide.movesLeft.value.at(0);
    if (!isSame || isWaiting()) untracked(() => jumpTo(cube));
    else if (next && isRotation(next)) untracked(() => this.rotate(next));
  }

  /** The cube cannot report a rotation, so the screen makes it. One that comes with a slice or a wide turn is not told. */
  private rotate(rotation: Move): void {
    this.hasRegripped.value ||= this.synced.guide.place.value?.regrip.length === 0;
    this.synced.rotate(rotation);
  }
}
