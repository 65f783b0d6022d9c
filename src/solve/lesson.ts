import type { Cube } from '../cube/cube.ts';
import type { Move } from '../cube/move.ts';

export const STAGES = {
  beginner: ['cross', 'corners', 'middle', 'top-cross', 'top-face', 'top-corners', 'top-edges'],
  cfop: ['cross', 'f2l', 'oll', 'pll'],
} as const;
export type Method = keyof typeof STAGES;
export type Stage = (typeof STAGES)[Method][number];
export const METHODS: readonly Method[] = ['beginner', 'cfop'];
export const ALL_STAGES: readonly Stage[] = [...STAGES.beginner, ...STAGES.cfop];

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

/** How a learner likes a method done. */
export interface Style {
  readonly own?: OwnAlgorithms;
  readonly twoLooks?: readonly Stage[];
  /** A sticker of the piece that they are working on, which then goes in first. */
  readonly focus?: number;
}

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

/** It only turns the first layer to the bottom. */
export function isRegrip({ situation }: Lesson): boolean {
  return situation === 'first-layer' || situation === 'chosen-layer';
}

/** The stage whose stickers matter to a situation. The first of two looks has a beginner's goal. */
export function stageShownFor(stage: Stage, situation: string): Stage {
  if (!situation.startsWith('look-')) return stage;
  return stage === 'oll' ? 'top-cross' : 'top-corners';
}
