// A goal says what must be true of a cube's pieces. It is plain data, so it can be stored or sent to a worker.
import { type Cube, SOLVED } from './cube.ts';
import { centreOf, isCentre } from './geometry.ts';
import { orientations, renumbered } from './orientation.ts';
import { CORNERS, EDGES, type Slot } from './pieces.ts';
import { type Colour, colours, type Scheme } from './scheme.ts';

/** Stickers are named by their places on a solved cube. A centre matters only to a goal that names it. */
export interface Goal {
  /** The stickers that must be at home. The first two tell which colour belongs on which face. */
  readonly solved: readonly number[];
  /** The first sticker of each piece that may be in any slot, but not twisted or flipped. */
  readonly oriented: readonly number[];
}

export interface GoalPieces {
  readonly solved?: readonly Slot[];
  readonly oriented?: readonly Slot[];
}

const NOTHING: Goal = { solved: [], oriented: [] };
const FIRST_STICKERS = new Set([...CORNERS, ...EDGES].map(([first]) => first));

/** A goal for some pieces, on top of all that an earlier goal asks. */
export function goalOf({ solved = [], oriented = [] }: GoalPieces, earlier = NOTHING): Goal {
  const stickers = [...new Set([...earlier.solved, ...solved.flat()])];
  const firsts = [...new Set([...earlier.oriented, ...oriented.flat()])].filter(isFirstSticker);
  return { solved: anchorsFirst(stickers), oriented: firsts.filter((first) => !stickers.includes(first)) };
}

/** Two adjacent centres fix the colours, and so does any edge or corner. Two opposite centres do not. */
function anchorsFirst(stickers: readonly number[]): number[] {
  const centres = [centreOf('D'), centreOf('F')];
  const hasCentres = centres.every((centre) => stickers.includes(centre));
  const anchors = hasCentres ? centres : stickers.filter((sticker) => !isCentre(sticker));
  return [...new Set([...anchors, ...stickers])];
}

/** It is the one on U or D, or else on F or B, by which a piece's orientation is told. */
export function isFirstSticker(sticker: number): boolean {
  return FIRST_STICKERS.has(sticker);
}

/** Whether the cube meets the goal as it is held, in whatever colours. */
export function isMet(goal: Goal, cube: Cube): boolean {
  const homes = homesFor(goal, cube);
  if (!goal.solved.every((place) => homes[cube[place]] === place)) return false;
  if (goal.oriented.length === 0) return true;
  const oriented = Array.from(FIRST_STICKERS, (place) => homes[cube[place]]);
  return goal.oriented.every((sticker) => oriented.includes(sticker));
}

/** For each sticker, the place where it belongs if those at the goal's first two places are right. */
function homesFor({ solved }: Goal, cube: Cube): Cube {
  const [a, b] = solved;
  return (
    orientations().find((held) => held.cube[a] === cube[a] && held.cube[b] === cube[b])?.places ?? SOLVED
  );
}

/** As `byCentres`, but by the goal's own first stickers, such as those of a Roux block. */
export function byGoal(goal: Goal, cube: Cube): Cube {
  return renumbered(cube, homesFor(goal, cube));
}

/** The cube rotated so that the goal's first two stickers are at home. */
export function heldFor({ solved }: Goal, cube: Cube): Cube {
  const [a, b] = solved;
  const rotation = orientations().find((held) => cube[held.cube[a]] === a && cube[held.cube[b]] === b);
  return rotation ? renumbered(rotation.cube, cube) : cube;
}

/** Whether a sticker matters to the goal, and so keeps its colour under the goal's mask. */
export function isInGoal({ solved, oriented }: Goal, sticker: number): boolean {
  return solved.includes(sticker) || oriented.includes(sticker);
}

/** Whether every cube that meets the first goal meets the second. */
export function implies(goal: Goal, { solved, oriented }: Goal): boolean {
  return (
    solved.every((sticker) => goal.solved.includes(sticker)) &&
    oriented.every((sticker) => isInGoal(goal, sticker))
  );
}

/** At each place, the colour of a sticker that matters to the goal. */
export function coloursFor(goal: Goal, cube: Cube, scheme: Scheme): (Colour | undefined)[] {
  const homes = byGoal(goal, cube);
  return colours(cube, scheme).map((colour, place) => (isInGoal(goal, homes[place]) ? colour : undefined));
}

/** Whether it asks anything of the top layer's edges or corners. */
export function reachesTop(goal: Goal): boolean {
  return [0, 1, 2, 3, 5, 6, 7, 8].some((sticker) => isInGoal(goal, sticker));
}
