// Fewer moves for the same turns of the layers, as R2 is for Rw2 M2.
import { halfTurns, sliceTurns } from './metrics.ts';
import { type Move, shortest, simplified } from './move.ts';

const LAYERS = [0b100, 0b001, 0b010];
const TURNS: Move[] = [...LAYERS, 0b110, 0b011, 0b111].flatMap((layers) =>
  [1, 2, -1].map((turns) => ({ axis: 0, layers, turns })),
);

let fewestByAmounts: Map<string, Move[]> | undefined;

/** As `simplified`, and turns of other layers about one axis merge too. What they become has the first's other fields. */
export function merged<Kind extends Move>(moves: readonly Kind[]): Kind[] {
  const kept: Kind[] = [];
  for (const move of simplified(moves)) {
    const earlier = kept.splice(kept.findLastIndex(({ axis }) => axis !== move.axis) + 1);
    kept.push(...mergedAboutAxis(simplified([...earlier, move])));
  }
  return kept;
}

/** It must save a turn as well as a word, so `R L'` does not become `M x`, nor `x L` `Rw`. */
function mergedAboutAxis<Kind extends Move>(run: Kind[]): Kind[] {
  if (run.length < 2) return run;
  fewestByAmounts ??= deriveFewest();
  const fewest = fewestByAmounts.get(amountsOf(run)) ?? run;
  const saves = fewest.length < run.length && sliceTurns(fewest) < sliceTurns(run);
  if (!saves || halfTurns(fewest) > halfTurns(run)) return run;
  return fewest.map((move) => ({ ...run[0], ...shortest({ ...move, axis: run[0].axis }) }));
}

/** How far each of the three layers has turned. */
function amountsOf(run: readonly Move[]): string {
  return LAYERS.map((layer) =>
    run.reduce((sum, { layers, turns }) => (layers & layer ? (sum + turns) & 3 : sum), 0),
  ).join('');
}

function deriveFewest(): Map<string, Move[]> {
  const fewest = new Map<string, Move[]>([[amountsOf([]), []]]);
  // A map's iterator reaches what is added to it, so this is a breadth-first search.
  for (const run of fewest.values()) {
    TURNS.map((move) => [...run, move])
      .filter((longer) => !fewest.has(amountsOf(longer)))
      .forEach((longer) => fewest.set(amountsOf(longer), longer));
  }
  return fewest;
}
