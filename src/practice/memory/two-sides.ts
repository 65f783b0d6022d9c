// Questions that ask for a case's name from the top and the two sides that face the solver.
import type { Cube } from '../../cube/cube.ts';
import { coloursFor, isMet, reachesTop } from '../../cube/goal.ts';
import { SCHEMES } from '../../cube/scheme.ts';
import { anglesOf, type Case, cubeOf, isDrillable } from '../../methods/cases.ts';
import { BOTH_BLOCKS } from '../../methods/goals.ts';
import { pick, type Random } from '../../solve/random.ts';

export interface TwoSidesQuestion {
  readonly wanted: Case;
  readonly cube: Cube;
  /** In the set's order. Only the wanted one can look like this. */
  readonly options: readonly Case[];
}

const OPTIONS = 4;
/** A cube's stickers begin with the top, the right and the front. */
const SEEN_STICKERS = 27;

export function isOfLastLayer(each: Case): boolean {
  return isDrillable(each) && each.aim !== 'exact' && reachesTop(each.to) && isMet(BOTH_BLOCKS, cubeOf(each));
}

/** The other options are of the same group where it has enough, since those are the ones that get confused. */
export function questionOn(wanted: Case, set: readonly Case[], random: Random): TwoSidesQuestion {
  const cube = pick(anglesOf(wanted), random);
  const look = lookOf(wanted, cube);
  const isUnlike = (other: Case): boolean => anglesOf(other).every((each) => lookOf(wanted, each) !== look);
  const candidates = set
    .map((other) => ({ other, rank: random(1000) + (other.group === wanted.group ? 0 : 1000) }))
    .sort((a, b) => a.rank - b.rank);
  const options = new Set([wanted]);
  for (const { other } of candidates) if (options.size < OPTIONS && isUnlike(other)) options.add(other);
  return { wanted, cube, options: set.filter((each) => options.has(each)) };
}

function lookOf({ to }: Case, cube: Cube): string {
  return coloursFor(to, cube, SCHEMES.wca).slice(0, SEEN_STICKERS).join();
}
