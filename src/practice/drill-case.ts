import { centreOf } from '../cube/geometry.ts';
import { invert, type Move } from '../cube/move.ts';
import { orientations } from '../cube/orientation.ts';
import { colours, type Scheme } from '../cube/scheme.ts';
import { LAST_LAYER_CASES, type LastLayerCase } from '../learn/last-layer.ts';
import { algorithmMoves, TOP_TURNS } from '../learn/position.ts';
import { pick, type Random } from '../solve/random.ts';

/** The moves that show a case at a random angle, white at the bottom; under an OLL lies any PLL. */
export function setupOf(wanted: LastLayerCase, scheme: Scheme, random: Random): Move[] {
  const holds = orientations().filter(({ cube }) => colours(cube, scheme)[centreOf('D')] === 'W');
  const permutations = LAST_LAYER_CASES.filter(({ set }) => set === 'pll');
  const beneath = wanted.set === 'oll' ? algorithmMoves(pick(permutations, random).algorithm) : [];
  const before = pick(TOP_TURNS, random);
  const after = pick(TOP_TURNS, random);
  return [
    ...pick(holds, random).moves,
    ...beneath,
    ...before,
    ...invert(algorithmMoves(wanted.algorithm)),
    ...after,
  ];
}
