import { slotNamed } from '../cube/pieces.ts';
import { LAST_LAYER_STEPS } from './cfop.ts';
import { EO_CROSS, EO_LINE, PAIRS, TWO_LAYERS } from './goals.ts';
import type { MethodStep } from './types.ts';

/** After a line, a pair goes in with the bottom edge on its side. */
const SQUARES = PAIRS.map((pair, at) => [...pair, slotNamed(at === 1 || at === 2 ? 'DL' : 'DR')]);

export const ZZ = [
  {
    name: 'eoline',
    goal: EO_LINE,
    moves: 'UDLRFB',
    larger: { name: 'eocross', goal: EO_CROSS },
    trainer: 'eoline',
    share: 0.18,
  },
  { name: 'f2l', goal: TWO_LAYERS, moves: 'RUL', set: 'f2l', parts: SQUARES, partName: 'pair', share: 0.5 },
  ...LAST_LAYER_STEPS,
] as const satisfies readonly MethodStep[];
