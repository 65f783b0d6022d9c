import { faceOf } from '../../cube/geometry.ts';
import { algorithmMoves, Position, TOP_PLACES, TOP_TURNS } from '../position.ts';
import { type Case, casesIn, cubeSolvedBy } from './cases.ts';

export type LastLayerSet = 'oll' | 'pll';

export const LAST_LAYER_CASES: readonly Case[] = casesIn('oll', 'pll');

let casesByKey: Map<string, Case> | undefined;

/** With two layers done: the case on top, and the position once the top is turned to suit its algorithm. */
export function recognise(
  position: Position,
  set: LastLayerSet,
): { found: Case; ready: Position } | undefined {
  casesByKey ??= tabulate();
  for (const ready of position.topTurns()) {
    const found = casesByKey.get(keyOf(ready, set));
    if (found) return { found, ready };
  }
  return undefined;
}

/** What one looks at: for OLL which stickers have the top's colour, for PLL all their colours. */
function keyOf({ seen }: Position, set: Case['set']): string {
  const faces = TOP_PLACES.map((place) => faceOf(seen[place])).join('');
  return set === 'oll' ? faces.replace(/[^U]/g, '.') : faces;
}

// An algorithm may need a last turn of the top (AUF), so each case has four keys.
function tabulate(): Map<string, Case> {
  const cases = new Map<string, Case>();
  for (const each of LAST_LAYER_CASES) {
    for (const turn of TOP_TURNS) {
      const position = new Position(cubeSolvedBy([...algorithmMoves(each.algorithm), ...turn]));
      cases.set(keyOf(position, each.set), each);
    }
  }
  return cases;
}
