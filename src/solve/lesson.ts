// What a solver that teaches says of each step. Bookmarks store these names.
import type { Cube } from '../cube/cube.ts';
import type { Move } from '../cube/move.ts';

/** What the learner has to recognise. */
export const SITUATIONS = [
  'first-layer',
  'chosen-layer',
  'edge-one-turn',
  'edge-up',
  'edge-sideways',
  'edge-middle',
  'edge-bottom',
  'corner-sideways',
  'corner-up',
  'corner-bottom',
  'middle-right',
  'middle-left',
  'middle-stuck',
  'top-dot',
  'top-hook',
  'top-line',
  'face-none',
  'face-one',
  'face-two',
  'corners-pair',
  'corners-none',
  'edges-side',
  'edges-none',
  'top-turn',
  'whole-cross',
  'pair-top',
  'pair-corner-in',
  'pair-edge-in',
  'pair-both-in',
  'pair-elsewhere',
  'look-dot',
  'look-hook',
  'look-line',
  'look-headlights',
  'look-diagonal',
  'oll',
  'pll',
] as const;
export type Situation = (typeof SITUATIONS)[number];

/** Why some turns are made. All but the algorithms are worked out rather than learnt. */
export const PURPOSES = [
  'hold',
  'line-up',
  'lift',
  'lower',
  'lower-sideways',
  'swing',
  'cross',
  'free',
  'match',
  'algorithm',
  'own-algorithm',
] as const;
export type Purpose = (typeof PURPOSES)[number];

/** Notation, by the id of the case that it is for. */
export type OwnAlgorithms = Readonly<Record<string, string>>;

/** A learner's choices of how a method is carried out. */
export interface Style {
  readonly own?: OwnAlgorithms;
  /** The names of the steps that they take in two looks. */
  readonly twoLooks?: readonly string[];
  /** A sticker of the piece that they are working on, which then goes in first. */
  readonly focus?: number;
}

/** Some of a step's moves, made for one purpose. */
export interface Part {
  readonly purpose: Purpose;
  readonly moves: readonly Move[];
  /** An algorithm's name. */
  readonly name?: string;
}

/** What a step teaches, as data; `text/` has the words. */
export interface Lesson {
  readonly situation: Situation;
  /** The cube as the step begins. */
  readonly cube: Cube;
  /** The pieces that it is about, each as the places where its stickers are in that cube. */
  readonly pieces: readonly (readonly number[])[];
  readonly parts: readonly Part[];
}

/** Whether the step only rotates the cube to put the first layer at the bottom. */
export function isRegrip({ situation }: Lesson): boolean {
  return situation === 'first-layer' || situation === 'chosen-layer';
}

export function isFirstLook(situation: string): boolean {
  return situation.startsWith('look-');
}
