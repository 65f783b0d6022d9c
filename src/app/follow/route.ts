import { apply, type Cube, isSameCube } from '../../cube/cube.ts';
import { invert, layerAt, type Move, shortest, simplify, SLICE, WHOLE_CUBE } from '../../cube/move.ts';
import { orientationOf, orientations } from '../../cube/orientation.ts';

/** How far along some moves a cube is. */
export interface Progress {
  readonly done: number;
  /** What is left of the next move. */
  readonly next: Move | undefined;
  /** Part of the next move is made: one quarter of a half turn, or one face of a slice. */
  readonly isHalfway: boolean;
  /** The rotations that bring the cube to the hold that the next move is written for. */
  readonly regrip: readonly Move[];
  /** What is left of a slice that is being made as two faces. `next` is then the rotation that goes with them. */
  readonly faces: readonly Move[];
}

/** Where to look for a cube that a route passes more than once, counted in moves. */
export interface SearchRange {
  readonly expected: number;
  readonly from?: number;
  readonly to?: number;
}

interface Waypoint {
  readonly cube: Cube;
  readonly progress: Progress;
}

/** Moves laid out from a cube, to see whether someone is still following them. */
export class Route {
  readonly cubes: Cube[];
  private waypoints: Map<string, Waypoint[]> | undefined;

  constructor(
    start: Cube,
    readonly moves: readonly Move[],
  ) {
    this.cubes = [start];
    for (const move of moves) this.cubes.push(apply(this.cubes[this.cubes.length - 1], [move]));
  }

  at(done: number): Progress {
    return { done, next: this.moves.at(done), isHalfway: false, regrip: [], faces: [] };
  }

  /** It finds the cube in any hold, so `R2 L2` counts as `M2`, but prefers a place that needs no regrip. */
  locate(cube: Cube, { expected, from = 0, to = Infinity }: SearchRange): Progress | undefined {
    this.waypoints ??= this.indexWaypoints();
    const distance = (progress: Progress): number => Math.abs(positionOf(progress) - expected);
    return (this.waypoints.get(keyOf(cube)) ?? [])
      .filter(({ progress }) => positionOf(progress) >= from && positionOf(progress) <= to)
      .map((waypoint) => withRegrip(waypoint, cube))
      .sort((a, b) => Math.sign(a.regrip.length) - Math.sign(b.regrip.length) || distance(a) - distance(b))
      .at(0);
  }

  private indexWaypoints(): Map<string, Waypoint[]> {
    const index = new Map<string, Waypoint[]>();
    for (const waypoint of this.cubes.flatMap((_, done) => this.waypointsAt(done))) {
      const key = keyOf(waypoint.cube);
      index.set(key, [...(index.get(key) ?? []), waypoint]);
    }
    return index;
  }

  private waypointsAt(done: number): Waypoint[] {
    const [cube, progress] = [this.cubes[done], this.at(done)];
    const halfway = halvesOf(progress.next).map((next) => ({
      cube: apply(cube, [next]),
      progress: { ...progress, next, isHalfway: true },
    }));
    const byFaces = facesOfSlice(progress.next).map(({ made, ...left }) => ({
      cube: apply(cube, made),
      progress: { ...progress, ...left, isHalfway: true },
    }));
    return [{ cube, progress }, ...halfway, ...byFaces];
  }
}

export function positionOf({ done, isHalfway }: Progress): number {
  return isHalfway ? done + 0.5 : done;
}

function halvesOf(move: Move | undefined): Move[] {
  return !move || move.turns & 1 ? [] : [1, -1].map((turns) => shortest({ ...move, turns }));
}

/** The ways to be part of the way through a slice turn with its two outer layers out of line. */
function facesOfSlice(move: Move | undefined): { made: Move[]; faces: Move[]; next: Move }[] {
  if (move?.layers !== SLICE) return [];
  const amounts = move.turns & 1 ? [0, -move.turns] : [0, 1, -1, 2];
  const turned = (both: readonly number[]): Move[] =>
    simplify([1, -1].map((side, at) => ({ axis: move.axis, layers: layerAt(side), turns: both[at] })));
  return amounts
    .flatMap((near) => amounts.flatMap((far) => (near === far ? [] : [[near, far]])))
    .map((both) => ({
      made: turned(both),
      faces: turned(both.map((turns) => -move.turns - turns)),
      next: shortest({ ...move, layers: WHOLE_CUBE }),
    }));
}

/** The same for a cube in each of its 24 holds. */
function keyOf(cube: Cube): string {
  return String.fromCharCode(...apply(cube, invert(orientationOf(cube)?.moves ?? [])));
}

/** At the end of the route, any hold will do. */
function withRegrip({ cube, progress }: Waypoint, held: Cube): Progress {
  const rotation = orientations().find(({ moves }) => isSameCube(apply(held, moves), cube));
  return progress.next && rotation ? { ...progress, regrip: rotation.moves } : progress;
}
