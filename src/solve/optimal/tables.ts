import { coordinate, orientationSpace } from '../coordinates/move-tables.ts';
import { sideFlipBeside, slotsByChoice } from '../coordinates/coordinates.ts';
import type { TableSpec } from '../coordinates/cache.ts';
import { Space } from '../coordinates/space.ts';
import { ALL_TURNS } from '../coordinates/turns.ts';
import { Distances } from './distances.ts';
import { fillDistances } from './fill-distances.ts';

export interface OptimalTables {
  /** To the goal of the first of the two phases. */
  readonly orientations: Distances;
  /** To solved corners. */
  readonly corners: Distances;
}

/** The tables' sizes: twist classes × flips × slices, and corner permutation classes × twists. */
const ORIENTATION_WORDS = Distances.wordsFor(168 * 2048 * 495);
const CORNER_WORDS = Distances.wordsFor(2768 * 2187);
/** Greater distances are stored as this plus one. Only 129 classes of cube are further away than that. */
const DEEPEST = 10;
const CORNERS_SHARE = 0.05;

let cornerSpace: Space | undefined;

/** Shallower tables are quick to make and give the same answers, though far more slowly. */
export function optimalTableSpec(deepest = DEEPEST): TableSpec {
  return {
    name: `optimal-1-${deepest}`,
    words: ORIENTATION_WORDS + CORNER_WORDS,
    *fill(block) {
      const { orientations, corners } = tablesIn(block.buffer);
      const slots = slotsByChoice();
      for (const share of fillDistances(corners, (twist) => twist, deepest)) yield CORNERS_SHARE * share;
      for (const share of fillDistances(
        orientations,
        (flip, slice) => sideFlipBeside(flip, slots[slice]),
        deepest,
      ))
        yield CORNERS_SHARE + (1 - CORNERS_SHARE) * share;
    },
  };
}

export function tablesIn(buffer: ArrayBufferLike): OptimalTables {
  cornerSpace ??= new Space((['corners', 'twist', 'twist', 'nothing'] as const).map(coordinate), ALL_TURNS);
  return {
    orientations: new Distances(orientationSpace(), new Int32Array(buffer, 0, ORIENTATION_WORDS)),
    corners: new Distances(cornerSpace, new Int32Array(buffer, 4 * ORIENTATION_WORDS, CORNER_WORDS)),
  };
}
