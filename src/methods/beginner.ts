// The beginner's method, layer by layer.
import {
  ALL_BUT_TOP_EDGES,
  BOTTOM_CORNERS,
  BOTTOM_EDGES,
  CROSS,
  FIRST_LAYER,
  MIDDLE_EDGES,
  SOLVED_CUBE,
  TOP_CROSS,
  TOP_FACE,
  TWO_LAYERS,
} from './goals.ts';
import type { MethodStep } from './types.ts';

export const BEGINNER = [
  { name: 'cross', goal: CROSS, moves: 'UDLRFB', parts: BOTTOM_EDGES.map((slot) => [slot]) },
  { name: 'corners', goal: FIRST_LAYER, moves: 'RUF', parts: BOTTOM_CORNERS.map((slot) => [slot]) },
  { name: 'middle', goal: TWO_LAYERS, moves: 'RULF', parts: MIDDLE_EDGES.map((slot) => [slot]) },
  { name: 'top-cross', goal: TOP_CROSS, moves: 'RUF' },
  { name: 'top-face', goal: TOP_FACE, moves: 'RU' },
  { name: 'top-corners', goal: ALL_BUT_TOP_EDGES, moves: 'RUFB' },
  { name: 'top-edges', goal: SOLVED_CUBE, moves: 'RU' },
] as const satisfies readonly MethodStep[];

/** A corner on top is in one of four slots with one of three twists, and an edge has two flips. */
const CORNER_ON_TOP = 4 * 3;
const EDGE_ON_TOP = 4 * 2;

/** All that it asks anyone to learn, each with its step. One that puts in a single piece says how many ways it may lie. */
export const BEGINNER_ALGORITHMS = {
  'right-drop': ['corners', "R U R'", CORNER_ON_TOP],
  'front-drop': ['corners', "F' U' F", CORNER_ON_TOP],
  'right-slot': ['middle', "U R U' R' U' F' U F", EDGE_ON_TOP],
  'left-slot': ['middle', "U' L' U L U F U' F'", EDGE_ON_TOP],
  'cross-maker': ['top-cross', "F R U R' U' F'"],
  sune: ['top-face', "R U R' U R U2 R'"],
  'corner-cycle': ['top-corners', "R' F R' B2 R F' R' B2 R2"],
  'edge-cycle': ['top-edges', "R U' R U R U R U' R' U' R2"],
} as const;
export type BeginnerName = keyof typeof BEGINNER_ALGORITHMS;
