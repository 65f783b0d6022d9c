// Lets colours and pieces correct each other: the cheapest cube teaches the colours, which price the cubes again.
import { type Assembly, assembliesOf, coloursOf, isLegal } from './assemblies.ts';
import { clusterings } from './clusters.ts';
import { type Costs, costsGiven } from './colour-model.ts';
import { cheapest, indexOfLeast, range, sum } from '../../cube/numbers.ts';
import type { Tone } from '../tone.ts';

export interface Fit {
  /** Over each sticker's cheapest colour. */
  readonly costs: Costs;
  /** Cheapest first. */
  readonly assemblies: readonly Assembly[];
  /** The one to believe. */
  readonly best: Assembly;
  /** The whole cost of `best`, by which fits can be compared. */
  readonly total: number;
}

/** Few cubes are taken apart, so a legal one is believed even where it costs this much more. */
const ILLEGAL_COST = 8;
const MOST_ROUNDS = 3;

export function bestFit(tones: readonly Tone[]): Fit {
  const [typical, central] = clusterings(tones);
  const agree = String(typical.map(indexOfLeast)) === String(central.map(indexOfLeast));
  const fits = (agree ? [typical] : [typical, central]).map((costs) =>
    settled(fitTo(costs), costs.map(indexOfLeast), tones),
  );
  return cheapest(fits, ({ total }) => total);
}

/** `taught` are the colours that the fit's costs were learned from. */
function settled(fit: Fit, taught: readonly number[], tones: readonly Tone[], rounds = MOST_ROUNDS): Fit {
  const colours = coloursOf(fit.best);
  if (rounds === 0 || String(colours) === String(taught)) return fit;
  const shares = colours.map((own) => range(6).map((colour) => Number(colour === own)));
  return settled(fitTo(costsGiven(tones, shares)), colours, tones, rounds - 1);
}

function fitTo(wholeCosts: Costs): Fit {
  const least = wholeCosts.map((row) => Math.min(...row));
  const costs = wholeCosts.map((row, sticker) => row.map((cost) => cost - least[sticker]));
  const assemblies = assembliesOf(costs);
  const disbelief = (assembly: Assembly): number => assembly.cost + (isLegal(assembly) ? 0 : ILLEGAL_COST);
  const best = cheapest(assemblies, disbelief);
  return { costs, assemblies, best, total: sum(least) + disbelief(best) };
}
