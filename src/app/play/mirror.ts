import { computed } from '@preact/signals-core';
import { apply, type Cube, isSameCube } from '../../cube/cube.ts';
import { inverse } from '../../cube/move.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import type { Game } from '../game/game.ts';
import { type Input, type SmartTurn, turnInput } from '../input/input.ts';
import { sliceOf } from '../smart/slices.ts';
import { inColoursOf, type SmartCube, turnOfColour } from '../smart/smart-cube.ts';

/** Keeps Play's cube the same as the smart cube. Other input may make them differ, until the smart cube is next turned. */
export class Mirror {
  readonly isInStep = computed(() => this.shows(this.smartCube.cube.value));
  /** The smart cube as it last was while Play was on show. */
  private seen: Cube | undefined;
  /** A face turn that may prove to be half of a slice. */
  private last: SmartTurn | undefined;

  constructor(
    private readonly smartCube: SmartCube,
    private readonly game: Game,
    private readonly take: (input: Input) => void,
  ) {}

  /** Keeps the cube on screen, whatever the smart cube has done meanwhile. */
  keepScreen(): void {
    this.seen = this.smartCube.cube.value;
  }

  /** Opens the smart cube as it is, if it has changed without Play seeing the turns. */
  catchUp(): void {
    const cube = this.smartCube.cube.value;
    if (cube === this.seen) return;
    this.seen = cube;
    this.game.inOrder(() => this.open(cube));
  }

  turn(turn: SmartTurn): void {
    const cube = this.smartCube.cube.value;
    this.seen = cube;
    this.game.inOrder(() => {
      this.open(cube && apply(cube, [inverse(turn.move)]));
      this.show({ ...turn, move: turnOfColour(turn.move, this.game.stickers.value) });
    });
  }

  private show(turn: SmartTurn): void {
    const slice = this.last && sliceOf(this.last, turn);
    const isSlice = slice !== undefined && this.game.amendToSlice(slice);
    this.last = isSlice ? undefined : turn;
    if (!isSlice) this.take(turnInput(turn.move, 'smart', turn.at));
  }

  private open(origin: Cube | undefined): void {
    if (origin && !this.shows(origin))
      this.take({ type: 'open', timeline: newTimeline({ origin, scheme: 'wca' }) });
  }

  private shows(smart: Cube | undefined): boolean {
    const { cube } = this.game.moment.value;
    const wanted = smart && inColoursOf(smart, this.game.scheme.value, cube);
    return wanted !== undefined && isSameCube(wanted, cube);
  }
}
