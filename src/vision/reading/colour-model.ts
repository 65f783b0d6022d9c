// Learns how the six colours look on this cube, and how each picture is lit, from a guess at every sticker's colour.
import type { Vector } from '../../cube/geometry.ts';
import { faceAt } from '../face-turns.ts';
import {
  added,
  determinant,
  diagonal,
  difference,
  dot,
  inverse,
  type Matrix,
  matrixSum,
  outerSquare,
  scaled,
  scaledMatrix,
  times,
  ZERO,
} from '../matrix.ts';
import { range, sum } from '../../cube/numbers.ts';
import { type Tone, TYPICAL_TONES } from '../tone.ts';

/** For each sticker as pictured and each colour, minus the logarithm of how likely it is to look so. */
export type Costs = readonly (readonly number[])[];
/** For each sticker as pictured, how far it is taken to be of each colour, from 0 to 1. */
export type Shares = readonly (readonly number[])[];

/** Weighted sums of tones, from which one can be taken out again. */
interface Sums {
  readonly weight: number;
  readonly total: Vector;
  readonly squares: Matrix;
}

/** A Student's t distribution: its long tails let glare or a logo spoil a sticker without spoiling the colour. */
interface Distribution {
  readonly centre: Tone;
  readonly precision: Matrix;
}

const DEGREES_OF_FREEDOM = 6;
/** The variances expected within one colour, which count for as much as `PRIOR_STICKERS` stickers. */
const STICKER_VARIANCE = varianceOf(0.1, 0.02);
const SATURATION_VARIANCE = 0.1 ** 2;
const PRIOR_STICKERS = 8;
const LIGHT_PRECISION = inverse(varianceOf(0.2, 0.05));
/** Keeps a colour that no sticker is taken for where it typically is. */
const TYPICAL_WEIGHT = 0.01;
const REFINEMENTS = 3;

/** Each sticker's cost comes from the other 53, so that a wrong guess cannot confirm itself. */
export function costsGiven(tones: readonly Tone[], shares: Shares): Costs {
  let relit = tones;
  let weights = shares;
  for (let round = 0; round < REFINEMENTS; round++) {
    const distributions = sumsOf(relit, weights).map(distributionOf);
    relit = inEvenLight(tones, weights, distributions);
    weights = relit.map((tone, at) =>
      distributions.map((distribution, colour) => shares[at][colour] * outlierWeight(tone, distribution)),
    );
  }
  const sumsByColour = sumsOf(relit, weights);
  return relit.map((tone, at) =>
    sumsByColour.map((sums, colour) =>
      costIn(distributionOf(including(sums, tone, -weights[at][colour])), tone),
    ),
  );
}

function varianceOf(lightnessSpread: number, hueSpread: number): Matrix {
  return diagonal([lightnessSpread ** 2, hueSpread ** 2, hueSpread ** 2]);
}

function sumsOf(tones: readonly Tone[], weights: Shares): Sums[] {
  const empty: Sums = { weight: 0, total: ZERO, squares: diagonal(ZERO) };
  return TYPICAL_TONES.map((typical, colour) =>
    tones.reduce(
      (sums, tone, at) => including(sums, tone, weights[at][colour]),
      including(empty, typical, TYPICAL_WEIGHT),
    ),
  );
}

function including(sums: Sums, tone: Tone, weight: number): Sums {
  if (weight === 0) return sums;
  return {
    weight: sums.weight + weight,
    total: added(sums.total, tone, weight),
    squares: matrixSum(sums.squares, outerSquare(tone), weight),
  };
}

function distributionOf({ weight, total, squares }: Sums): Distribution {
  const centre = scaled(total, 1 / weight);
  const scatter = matrixSum(squares, outerSquare(centre), -weight);
  const expected = matrixSum(STICKER_VARIANCE, outerSquare([0, centre[1], centre[2]]), SATURATION_VARIANCE);
  const variance = scaledMatrix(matrixSum(scatter, expected, PRIOR_STICKERS), 1 / (weight + PRIOR_STICKERS));
  return { centre, precision: inverse(variance) };
}

function inEvenLight(
  tones: readonly Tone[],
  weights: Shares,
  distributions: readonly Distribution[],
): Tone[] {
  return range(6).flatMap((picture) => {
    const face = faceAt(tones, picture);
    const lights = range(9).map((at) =>
      lightOn(face.toSpliced(at, 1), faceAt(weights, picture).toSpliced(at, 1), distributions),
    );
    return face.map((tone, at) => difference(tone, lights[at]));
  });
}

/** The shift of tone that best explains some stickers of one picture. */
function lightOn(tones: readonly Tone[], weights: Shares, distributions: readonly Distribution[]): Tone {
  let totalPrecision = LIGHT_PRECISION;
  let weightedOffset = ZERO;
  for (const [colour, { centre, precision }] of distributions.entries()) {
    const offset = tones.reduce(
      (total, tone, at) => added(total, difference(tone, centre), weights[at][colour]),
      ZERO,
    );
    totalPrecision = matrixSum(totalPrecision, precision, sum(weights.map((each) => each[colour])));
    weightedOffset = added(weightedOffset, times(precision, offset));
  }
  return times(inverse(totalPrecision), weightedOffset);
}

function mahalanobisSquared(tone: Tone, { centre, precision }: Distribution): number {
  const offset = difference(tone, centre);
  return dot(offset, times(precision, offset));
}

function outlierWeight(tone: Tone, distribution: Distribution): number {
  return Math.min(
    1,
    (DEGREES_OF_FREEDOM + 3) / (DEGREES_OF_FREEDOM + mahalanobisSquared(tone, distribution)),
  );
}

function costIn(distribution: Distribution, tone: Tone): number {
  const falloff =
    (DEGREES_OF_FREEDOM + 3) * Math.log1p(mahalanobisSquared(tone, distribution) / DEGREES_OF_FREEDOM);
  return (falloff - Math.log(determinant(distribution.precision))) / 2;
}
