import { BLOCKS_AND_CORNERS, BOTH_BLOCKS, FIRST_BLOCK, SOLVED_CUBE } from './goals.ts';
import type { MethodStep } from './types.ts';

export const ROUX = [
  {
    name: 'first-block',
    goal: FIRST_BLOCK,
    moves: 'UDLRFBMr',
    givesHold: true,
    trainer: 'first-block',
    share: 0.2,
  },
  { name: 'second-block', goal: BOTH_BLOCKS, moves: 'RUrM', trainer: 'second-block', share: 0.32 },
  { name: 'cmll', goal: BLOCKS_AND_CORNERS, moves: 'RUFLr', set: 'cmll', share: 0.2 },
  { name: 'lse', goal: SOLVED_CUBE, moves: 'MU', freestyle: true, share: 0.28 },
] as const satisfies readonly MethodStep[];
