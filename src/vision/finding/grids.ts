// Finds patches that lie in rows and columns, and the three-by-three grids that they could be part of.
import { median, sum } from '../../cube/numbers.ts';
import { distance, type Patch } from './patches.ts';
import { CELLS, type Match, type Projection, projectionThrough } from './projection.ts';
import { contrastOf, type Point } from './raster.ts';

export interface Grid {
  readonly project: Projection;
  /** How many of its nine cells have a patch, each counted by how well it fits. */
  readonly filled: number;
}

/** A patch, and the steps from it to the next in its row and in its column. */
interface Lattice {
  readonly origin: Patch;
  readonly across: Point;
  readonly down: Point;
}

type Member = Match & { readonly patch: Patch };

/** The distance between neighbouring stickers' middles, in their sides. */
const LEAST_PITCH = 0.85;
const MOST_PITCH = 2.1;
const MOST_SIZE_RATIO = 1.7;
const MOST_PITCH_RATIO = 1.6;
/** The cosine of the sharpest angle between rows and columns. */
const MOST_SKEW = 0.5;
const MOST_NEIGHBOURS = 8;
/** How far a patch may be from its place in the lattice, in steps. */
const MOST_STRAY = 0.28;
/** A cube shows no more stickers of one size and colour, so more such patches are a pattern behind it. */
const MOST_ALIKE = 14;
/** With more patches of its own colour round it, a grid is part of a tiled wall or a keyboard. */
const MOST_OUTSIDERS = 1;
/** A grid of one colour is also rejected if more patches of that colour than this are near it. */
const MOST_LOOKALIKES = 3;
const SAME_COLOUR = 0.3;
/** A patch counts half when its place and size are this far out, in steps. */
const USUAL_MISFIT = 0.15;
const LEAST_FILLED = 3;
const MOST_GRIDS = 24;

/** Fullest first. */
export function gridsOf(all: readonly Patch[]): Grid[] {
  const patches = all.filter((patch) => lookalikesOf(patch, all).length <= MOST_ALIKE);
  const windows = patches.flatMap((origin) => {
    const nearby = patches.filter((other) => isNearAndSameSize(origin, other));
    const lookalikes = lookalikesOf(origin, patches);
    return latticesAt(origin, nearby)
      .flatMap((lattice) => windowsOn(membersOf(lattice, nearby), lookalikes))
      .filter((members) => !isPartOfPattern(members, lookalikes));
  });
  const distinct = new Map(windows.map((members) => [keyOf(members, patches), members]));
  const fullest = [...distinct.values()].sort((a, b) => b.length - a.length).slice(0, MOST_GRIDS);
  return fullest.map(gridThrough);
}

function gridThrough(members: readonly Member[]): Grid {
  const project = projectionThrough(members);
  const pitchAt = ([column, row]: Point): number =>
    distance(project(column - 0.5, row - 0.5), project(column + 0.5, row + 0.5)) / Math.SQRT2;
  const usualSize = median(members.map(({ cell, patch }) => patch.side / pitchAt(cell)));
  const fits = members.map(({ cell, point, patch }) => {
    const stray = distance(point, project(...cell)) / pitchAt(cell);
    const misfit = Math.hypot(stray, patch.side / pitchAt(cell) - usualSize);
    return 1 / (1 + (misfit / USUAL_MISFIT) ** 2);
  });
  return { project, filled: sum(fits) };
}

function isNearAndSameSize(a: Patch, b: Patch): boolean {
  const isAlike = a.side < MOST_SIZE_RATIO * b.side && b.side < MOST_SIZE_RATIO * a.side;
  return isAlike && distance(a.centre, b.centre) < 4 * MOST_PITCH * a.side;
}

function lookalikesOf(patch: Patch, patches: readonly Patch[]): Patch[] {
  return patches.filter(
    (other) => isNearAndSameSize(patch, other) && contrastOf(patch.colour, other.colour) < SAME_COLOUR,
  );
}

function stepBetween(from: Patch, to: Patch): Point {
  return [to.centre[0] - from.centre[0], to.centre[1] - from.centre[1]];
}

function latticesAt(origin: Patch, nearby: readonly Patch[]): Lattice[] {
  const isNeighbour = (other: Patch): boolean => {
    const pitch = (2 * distance(origin.centre, other.centre)) / (origin.side + other.side);
    return pitch > LEAST_PITCH && pitch < MOST_PITCH;
  };
  const steps = nearby
    .filter(isNeighbour)
    .slice(0, MOST_NEIGHBOURS)
    .map((other) => stepBetween(origin, other));
  return steps.flatMap((first, at) =>
    steps
      .slice(0, at)
      .filter((second) => isNearlySquare(first, second))
      .map((second) => uprightLattice(origin, first, second)),
  );
}

function isNearlySquare(a: Point, b: Point): boolean {
  const ratio = Math.hypot(...a) / Math.hypot(...b);
  const skew = Math.abs(a[0] * b[0] + a[1] * b[1]) / (Math.hypot(...a) * Math.hypot(...b));
  return skew < MOST_SKEW && ratio < MOST_PITCH_RATIO && 1 / ratio < MOST_PITCH_RATIO;
}

/** Rows run to the right and columns down, so that a face is never read mirrored. */
function uprightLattice(origin: Patch, a: Point, b: Point): Lattice {
  const [row, column] = Math.abs(a[0] * b[1]) > Math.abs(a[1] * b[0]) ? [a, b] : [b, a];
  const forward = ([x, y]: Point, lead: number): Point => (lead > 0 ? [x, y] : [-x, -y]);
  return { origin, across: forward(row, row[0]), down: forward(column, column[1]) };
}

function membersOf({ origin, across, down }: Lattice, nearby: readonly Patch[]): Member[] {
  const area = across[0] * down[1] - across[1] * down[0];
  const members: Member[] = [];
  for (const patch of nearby) {
    const [x, y] = stepBetween(origin, patch);
    const place: Point = [(x * down[1] - y * down[0]) / area, (y * across[0] - x * across[1]) / area];
    const cell: Point = [Math.round(place[0]), Math.round(place[1])];
    if (distance(place, cell) < MOST_STRAY && members.every((other) => distance(other.cell, cell) > 0))
      members.push({ cell, point: patch.centre, patch });
  }
  return members;
}

/** The members of each three-by-three window that holds the lattice's origin, with cells counted from its middle. */
function windowsOn(members: readonly Member[], lookalikes: readonly Patch[]): Member[][] {
  const alike = members.filter(({ patch }) => lookalikes.includes(patch));
  return CELLS.flatMap(([column, row]) => {
    const ringOf = ({ cell }: Member): number =>
      Math.max(Math.abs(cell[0] - column), Math.abs(cell[1] - row));
    const inside = members.filter((member) => ringOf(member) <= 1);
    const outsiders = alike.filter((member) => ringOf(member) === 2).length;
    if (inside.length < LEAST_FILLED || outsiders > MOST_OUTSIDERS || isInLine(inside)) return [];
    return [
      inside.map(({ cell, point, patch }): Member => ({
        cell: [cell[0] - column, cell[1] - row],
        point,
        patch,
      })),
    ];
  });
}

function isPartOfPattern(members: readonly Member[], lookalikes: readonly Patch[]): boolean {
  const isPlain = members.every(({ patch }) => lookalikes.includes(patch));
  return isPlain && lookalikes.length - members.length > MOST_LOOKALIKES;
}

function isInLine([{ cell: a }, { cell: b }, ...others]: readonly Member[]): boolean {
  return others.every(({ cell: c }) => (b[0] - a[0]) * (c[1] - a[1]) === (b[1] - a[1]) * (c[0] - a[0]));
}

function keyOf(members: readonly Member[], patches: readonly Patch[]): string {
  return members.map(({ cell, patch }) => `${cell.join()} ${patches.indexOf(patch)}`).join();
}
