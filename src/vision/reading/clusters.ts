// Sorts the stickers into six colours of nine, before anything is known of pieces.
import { type Colour, COLOURS } from '../../cube/scheme.ts';
import { costsGiven, type Costs, type Shares } from './colour-model.ts';
import { CENTRE } from '../face-turns.ts';
import { average, difference } from '../matrix.ts';
import { cheapest, indexOfLeast, permutations, range, sum } from '../../cube/numbers.ts';
import { PALETTES, type Tone, toneDistance, TYPICAL_TONES } from '../tone.ts';

/** How far a sticker may lie from its colour's first guess. */
const FIRST_SPREAD = 0.15;
const ROUNDS = 5;
const BALANCING_ROUNDS = 30;
/** Keeps every share above zero, so that balancing never divides by it. */
const LEAST_SHARE = 1e-9;

/** One sorting from typical colours, which a logo cannot mislead, and one from the centres, which odd colours cannot. */
export function clusterings(tones: readonly Tone[]): Costs[] {
  const centres = range(6).map((picture) => tones[9 * picture + CENTRE]);
  const named = likeliestNames(centres);
  const centresByColour = range(6).map((colour) => centres[named.indexOf(colour)]);
  return [TYPICAL_TONES, centresByColour].map((seeds) => renamed(clusteredFrom(seeds, tones), tones));
}

/** For each of the six groups that the stickers are in, the colour that it looks most like. */
export function likeliestColours(groups: readonly number[], tones: readonly Tone[]): Colour[] {
  const means = TYPICAL_TONES.map((typical, group) => {
    const members = tones.filter((_, at) => groups[at] === group);
    return members.length > 0 ? average(members) : typical;
  });
  return likeliestNames(means).map((colour) => COLOURS[colour]);
}

/** Numbers the groups by their colours, which is how a shop's scheme is recognised later. */
function renamed(costs: Costs, tones: readonly Tone[]): Costs {
  const names = likeliestColours(costs.map(indexOfLeast), tones);
  return costs.map((row) => COLOURS.map((colour) => row[names.indexOf(colour)]));
}

function likeliestNames(six: readonly Tone[]): number[] {
  const namings = PALETTES.map(withoutCast).flatMap((palette) => {
    const costs = withoutCast(six).map((tone) => palette.map((paint) => toneDistance(tone, paint) ** 2));
    return permutations(range(6)).map((names) => ({
      names,
      cost: sum(names.map((colour, at) => costs[at][colour])),
    }));
  });
  return cheapest(namings, ({ cost }) => cost).names;
}

function withoutCast(six: readonly Tone[]): Tone[] {
  const mean = average(six);
  return six.map((tone) => difference(tone, mean));
}

function clusteredFrom(seeds: readonly Tone[], tones: readonly Tone[]): Costs {
  let costs: Costs = tones.map((tone) =>
    seeds.map((seed) => (toneDistance(tone, seed) / FIRST_SPREAD) ** 2 / 2),
  );
  for (let round = 0; round < ROUNDS; round++) costs = costsGiven(tones, nineOfEach(costs));
  return costs;
}

/** Sinkhorn's balancing: each colour's shares are scaled to an equal sum, then each sticker's to one, in turn. */
function nineOfEach(costs: Costs): Shares {
  let shares = costs.map((row) => row.map((cost) => Math.exp(Math.min(...row) - cost) + LEAST_SHARE));
  for (let round = 0; round < BALANCING_ROUNDS; round++) {
    const counts = range(6).map((colour) => sum(shares.map((row) => row[colour])));
    shares = shares.map((row) => normalised(row.map((share, colour) => share / counts[colour])));
  }
  return shares;
}

function normalised(row: readonly number[]): number[] {
  const total = sum(row);
  return row.map((share) => share / total);
}
