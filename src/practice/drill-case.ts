import { centreOf } from '../cube/geometry.ts';
import { invert, type Move } from '../cube/move.ts';
import { orientations } from '../cube/orientation.ts';
import { colours, type Scheme } from '../cube/scheme.ts';
import { type Case, casesIn } from '../learn/cases/cases.ts';
import { algorithmMoves, TOP_TURNS } from '../learn/position.ts';
import { pick, type Random } from '../solve/random.ts';

/** The moves that show a case at a random angle, white at the bottom; under an OLL lies any PLL. */
export function setupOf(wanted: Case, scheme: Scheme, random: Random): Move[] {
  const holds = orientations().filter(({ cube }) => colours(cube, scheme)[centreOf('D')] === 'W');
  const permutations = casesIn('pll');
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
