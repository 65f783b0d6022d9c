import type { Move } from '../cube/move.ts';
import type { ScramblerName } from '../cube/strategies.ts';
import { randomStateScramble } from './random-state.ts';
import { classicScramble, randomMovesScramble } from './random-turns.ts';
import type { Random } from './random.ts';

export type Scrambler = (random: Random) => Move[];

export const SCRAMBLERS: Record<ScramblerName, Scrambler> = {
  'random-state': randomStateScramble,
  'random-moves': randomMovesScramble,
  classic: classicScramble,
};
