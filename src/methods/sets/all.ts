import type { AlgorithmSet } from '../types.ts';
import { F2L } from './f2l.ts';
import { OLL } from './oll.ts';
import { CMLL, COLL, ZBLL } from './one-look.ts';
import { PLL } from './pll.ts';

const TABLE = { f2l: F2L, oll: OLL, pll: PLL, coll: COLL, cmll: CMLL, zbll: ZBLL };

export type SetName = keyof typeof TABLE;
export type SetGroup = (typeof TABLE)[SetName]['cases'][number]['group'];
export type DrillSet = {
  [Name in SetName]: (typeof TABLE)[Name] extends { intuitive: true } ? never : Name;
}[SetName];

export const SETS: Record<SetName, AlgorithmSet> = TABLE;
export const SET_NAMES = Object.keys(SETS) as SetName[];
export const DRILL_SETS = SET_NAMES.filter((name): name is DrillSet => !SETS[name].intuitive);

/** The cases that the drills have until the person chooses. */
export const FIRST_DRILL_IDS = ['PLL T', 'PLL Ua', 'PLL Ub', 'OLL 26', 'OLL 27'];
