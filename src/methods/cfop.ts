import {
  ALL_BUT_TOP_EDGES,
  CROSS,
  PAIRS,
  SOLVED_CUBE,
  TOP_CORNERS,
  TOP_CROSS,
  TOP_EDGES,
  TOP_FACE,
  TWO_LAYERS,
} from './goals.ts';
import type { FirstLook, MethodStep } from './types.ts';

const EDGES_FIRST: FirstLook = {
  goal: TOP_CROSS,
  pieces: TOP_EDGES,
  cases: { 'look-line': 'OLL 45', 'look-hook': 'OLL 44', 'look-dot': 'OLL 2' },
};

const CORNERS_FIRST: FirstLook = {
  goal: ALL_BUT_TOP_EDGES,
  pieces: TOP_CORNERS,
  cases: { 'look-headlights': 'PLL T', 'look-diagonal': 'PLL Y' },
};

export const LAST_LAYER_STEPS = [
  {
    name: 'oll',
    goal: TOP_FACE,
    moves: 'RUFr',
    set: 'oll',
    firstLook: EDGES_FIRST,
    inOneLook: { name: 'zbll', from: TOP_CROSS },
    share: 0.165,
  },
  { name: 'pll', goal: SOLVED_CUBE, moves: 'RUFDM', set: 'pll', firstLook: CORNERS_FIRST, share: 0.215 },
] as const satisfies readonly MethodStep[];

export const CFOP = [
  { name: 'cross', goal: CROSS, moves: 'UDLRFB', trainer: 'cross', share: 0.12 },
  {
    name: 'f2l',
    goal: TWO_LAYERS,
    moves: 'RULF',
    set: 'f2l',
    parts: PAIRS,
    partName: 'pair',
    trainer: 'pair',
    share: 0.5,
  },
  ...LAST_LAYER_STEPS,
] as const satisfies readonly MethodStep[];
