import { batch, computed, signal } from '@preact/signals-core';
import { apply, type Cube } from '../../cube/cube.ts';
import { centreOf, FACES } from '../../cube/geometry.ts';
import { direction, faceOfMove, faceTurn, type Move } from '../../cube/move.ts';
import { orientationOf, orientations, renumbered } from '../../cube/orientation.ts';
import { type Colour, type Scheme, SCHEMES } from '../../cube/scheme.ts';
import type { SmartInput, SmartTurn } from '../input/input.ts';
import type { Quaternion } from '../../smart-cube/driver.ts';
import type { Tilt } from '../view.ts';

/** The Bluetooth cube as the screens know it, whatever its brand. Its turns reach them as input. */
export class SmartCube {
  /** White on top and green in front. There is one only while a cube is connected and has been read. */
  readonly cube = signal<Cube | undefined>();
  readonly isConnected = computed(() => this.cube.value !== undefined);

  readonly tilt = signal<Tilt | undefined>();
  readonly hasGyro = computed(() => this.tilt.value !== undefined);

  constructor(private readonly send: (input: SmartInput) => void) {}

  turned(turn: SmartTurn): void {
    const cube = this.cube.value;
    if (!cube) return;
    batch(() => {
      this.cube.value = apply(cube, [turn.move]);
      this.send({ type: 'smart-turn', ...turn });
    });
  }

  /** Until the front is set, it is where the cube faced at the first reading. */
  tilted(now: Quaternion): void {
    if (this.isConnected.value) this.tilt.value = { now, front: this.tilt.value?.front ?? now };
  }

  setFront(): void {
    const now = this.tilt.value?.now;
    this.tilt.value = now && { now, front: now };
  }

  /** It has been connected, lost or corrected, or has changed by turns that cannot be recovered. */
  became(cube: Cube | undefined, at?: number): void {
    batch(() => {
      this.cube.value = cube;
      if (!cube) this.tilt.value = undefined;
      this.send({ type: 'smart-jump', at });
    });
  }
}

/** A smart cube's turn, for a cube on screen that may be held in another way or have its colours on other faces. */
export function turnOfColour(move: Move, stickers: readonly Colour[]): Move {
  const colour = SCHEMES.wca[FACES.indexOf(faceOfMove(move))];
  const face = FACES.find((each) => stickers[centreOf(each)] === colour) ?? faceOfMove(move);
  return faceTurn(face, move.turns * direction(move));
}

/** The smart cube as a cube in some colours and in the hold of another. There is none in colours that no shop cube has. */
export function inColoursOf(smart: Cube, scheme: Scheme, held: Cube): Cube | undefined {
  const named = orientations().find(({ cube }) =>
    FACES.every((face, at) => SCHEMES.wca[Math.floor(cube[centreOf(face)] / 9)] === scheme[at]),
  );
  if (!named) return undefined;
  const cube = renumbered(apply(smart, named.moves), named.places);
  return apply(cube, orientationOf(held)?.moves ?? []);
}
