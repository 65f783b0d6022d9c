import type { Cube } from '../cube/cube.ts';
import type { Move } from '../cube/move.ts';

export const STAGES = {
  beginner: ['cross', 'corners', 'middle', 'top-cross', 'top-face', 'top-corners', 'top-edges'],
  cfop: ['cross', 'f2l', 'oll', 'pll'],
} as const;
export type Method = keyof typeof STAGES;
export type Stage = (typeof STAGES)[Method][number];

/** What the learner has to recognise. */
export type Situation =
  | 'first-layer'
  | `edge-${'one-turn' | 'up' | 'sideways' | 'middle' | 'bottom'}`
  | `corner-${'sideways' | 'up' | 'bottom'}`
  | `middle-${'right' | 'left' | 'stuck'}`
  | `top-${'dot' | 'hook' | 'line'}`
  | `face-${'none' | 'one' | 'two'}`
  | `corners-${'pair' | 'none'}`
  | `edges-${'side' | 'none'}`
  | 'top-turn'
  | 'whole-cross'
  | `pair-${'top' | 'corner-in' | 'edge-in' | 'both-in' | 'elsewhere'}`
  | 'oll'
  | 'pll';

/** Why some turns are made. All but `algorithm` are worked out rather than learnt. */
export type Purpose =
  | 'hold'
  | 'line-up'
  | 'lift'
  | 'lower'
  | 'lower-sideways'
  | 'swing'
  | 'cross'
  | 'free'
  | 'match'
  | 'algorithm';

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
