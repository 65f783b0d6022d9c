// Alternates two steps: fit the colour model to the cheapest cube, then find the cheapest cube under that model.
import { type Assembly, assembliesOf, coloursOf, isLegal } from './assemblies.ts';
import { clusterings } from './clusters.ts';
import { type Costs, costsGiven } from './colour-model.ts';
import { cheapest, indexOfLeast, range, sum } from '../../cube/numbers.ts';
import type { Tone } from '../tone.ts';

export interface Fit {
  /** Relative to each sticker's cheapest colour. */
  readonly costs: Costs;
  /** Cheapest first. */
  readonly assemblies: readonly Assembly[];
  /** The most likely assembly. */
  readonly best: Assembly;
  /** The whole cost of `best`, by which fits can be compared. */
  readonly total: number;
}

/** Few cubes have been taken apart, so a legal one is preferred even if it costs this much more. */
const ILLEGAL_COST = 8;
const MOST_ROUNDS = 3;

export function bestFit(tones: readonly Tone[]): Fit {
  const [typical, central] = clusterings(tones);
  const agree = String(typical.map(indexOfLeast)) === String(central.map(indexOfLeast));
  const fits = (agree ? [typical] : [typical, central]).map((costs) =>
    refined(fitTo(costs), costs.map(indexOfLeast), tones),
  );
  return cheapest(fits, ({ total }) => total);
}

/** `learnedFrom` are the colours that the fit's costs were learned from. */
function refined(
  fit: Fit,
  learnedFrom: readonly number[],
  tones: readonly Tone[],
  rounds = MOST_ROUNDS,
): Fit {
  const colours = coloursOf(fit.best);
  if (rounds === 0 || String(colours) === String(learnedFrom)) return fit;
  const shares = colours.map((own) => range(6).map((colour) => Number(colour === own)));
  return refined(fitTo(costsGiven(tones, shares)), colours, tones, rounds - 1);
}

function fitTo(wholeCosts: Costs): Fit {
  const least = wholeCosts.map((row) => Math.min(...row));
  const costs = wholeCosts.map((row, sticker) => row.map((cost) => cost - least[sticker]));
  const assemblies = assembliesOf(costs);
  const penalisedCost = (assembly: Assembly): number =>
    assembly.cost + (isLegal(assembly) ? 0 : ILLEGAL_COST);
  const best = cheapest(assemblies, penalisedCost);
  return { costs, assemblies, best, total: sum(least) + penalisedCost(best) };
}
