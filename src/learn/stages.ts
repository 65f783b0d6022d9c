// What each stage of a method finishes, and how far a cube has got.
import { apply, type Cube } from '../cube/cube.ts';
import { centreOf, faceOf, FACES, type Sticker, STICKERS } from '../cube/geometry.ts';
import { orientations } from '../cube/orientation.ts';
import { type Slot, slotNamed } from '../cube/pieces.ts';
import { type Colour, colours, type Scheme } from '../cube/scheme.ts';
import { type Method, type Stage, STAGES } from '../solve/lesson.ts';
import { BOTTOM_CORNERS, BOTTOM_EDGES, MIDDLE_EDGES, Position } from './position.ts';

export const PAIRS = ['FR', 'FL', 'BL', 'BR'].map((sides) => [slotNamed(`D${sides}`), slotNamed(sides)]);

const sidesOf = ({ cubie }: Sticker): number => Math.abs(cubie[0]) + Math.abs(cubie[1]) + Math.abs(cubie[2]);
const inFirstLayer = ({ cubie }: Sticker): boolean => cubie[1] === -1;
const inTwoLayers = ({ cubie }: Sticker): boolean => cubie[1] < 1;
const isOriented = (sticker: Sticker): boolean => inTwoLayers(sticker) || sticker.normal[1] === 1;

const GOALS: Record<Stage, (sticker: Sticker) => boolean> = {
  cross: (sticker) => inFirstLayer(sticker) && sidesOf(sticker) === 2,
  corners: inFirstLayer,
  middle: inTwoLayers,
  f2l: inTwoLayers,
  'top-cross': (sticker) => inTwoLayers(sticker) || (isOriented(sticker) && sidesOf(sticker) === 2),
  'top-face': isOriented,
  oll: isOriented,
  'top-corners': (sticker) => isOriented(sticker) || sidesOf(sticker) === 3,
  'top-edges': () => true,
  pll: () => true,
};

/** What is put in one at a time, in the stages that go so. */
const PORTIONS: Record<Method, Partial<Record<Stage, readonly (readonly Slot[])[]>>> = {
  beginner: {
    cross: BOTTOM_EDGES.map((slot) => [slot]),
    corners: BOTTOM_CORNERS.map((slot) => [slot]),
    middle: MIDDLE_EDGES.map((slot) => [slot]),
  },
  cfop: { f2l: PAIRS },
};
const PORTIONS_A_STAGE = 4;

/** Whether a sticker, named by its place on a solved cube, is finished once a stage is. */
export function isDoneBy(stage: Stage, sticker: number): boolean {
  return sticker % 9 === 4 || GOALS[stage](STICKERS[sticker]);
}

export function isFinished(stage: Stage, { seen }: Position): boolean {
  for (let place = 0; place < STICKERS.length; place++) {
    if (faceOf(seen[place]) !== faceOf(place) && isDoneBy(stage, place)) return false;
  }
  return true;
}

export function stagesFinished(method: Method, position: Position): number {
  const next = STAGES[method].findIndex((stage) => !isFinished(stage, position));
  return next < 0 ? STAGES[method].length : next;
}

/** A number that grows with each piece, pair or stage that is finished. Turning the top does not change it. */
export function workDone(method: Method, position: Position): number {
  const stages = Math.max(...position.topTurns().map((turned) => stagesFinished(method, turned)));
  const portions = PORTIONS[method][STAGES[method][stages]] ?? [];
  const done = portions.filter((slots) => slots.every((slot) => position.isDone(slot)));
  return PORTIONS_A_STAGE * stages + done.length;
}

/** The stage that is under way when so much work is done. */
export function stageAt(method: Method, work: number): Stage {
  const stages = STAGES[method];
  return stages[Math.min(Math.floor(work / PORTIONS_A_STAGE), stages.length - 1)];
}

/** The cube held with one centre sticker at the bottom. */
export function standingOn(cube: Cube, centre: number): Position {
  const orientation = orientations().find((held) => cube[held.cube[centreOf('D')]] === centre);
  return new Position(apply(cube, orientation?.moves ?? []));
}

/** The centre of a colour, unless another has a cross and has got further. */
export function firstLayerFor(cube: Cube, scheme: Scheme, colour: Colour): number {
  const wanted = centreOf(FACES[scheme.indexOf(colour)]);
  const workOn = (centre: number): number => workDone('beginner', standingOn(cube, centre));
  const [furthest] = FACES.map(centreOf).sort((a, b) => workOn(b) - workOn(a));
  const isAhead = workOn(furthest) >= PORTIONS_A_STAGE && workOn(furthest) > workOn(wanted);
  return isAhead ? furthest : wanted;
}

/** The colours of the stickers that matter to a stage. The first layer is at the bottom. */
export function coloursFor(stage: Stage, cube: Cube, scheme: Scheme): (Colour | undefined)[] {
  const { seen } = new Position(cube);
  return colours(cube, scheme).map((colour, place) => (isDoneBy(stage, seen[place]) ? colour : undefined));
}
