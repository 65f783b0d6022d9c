import type { Move } from '../../cube/move.ts';
import type { Source } from '../../timeline/attempt.ts';
import type { Timeline, TurnInput } from '../../timeline/timeline.ts';

/** What a person, or playback for them, can do to any cube on screen. */
export type CubeInput =
  | ({ type: 'turn' } & TurnInput)
  | { type: 'comment'; labels: TurnInput['labels'] }
  /** A pasted reconstruction brings a cube of its own. */
  | { type: 'open'; timeline: Timeline }
  /** A suffix for the move that a key has just made. */
  | { type: 'amend'; suffix: "'" | '2' }
  /** Layers that are being dragged, which change nothing yet. */
  | { type: 'hold'; partMove: Move }
  | { type: 'let-go' | 'scramble' | 'reset' | 'play' | 'pause' }
  | { type: 'undo' | 'redo'; moves?: number }
  | { type: 'seek'; index: number }
  /** The scrubber is held between two moves; with no position it is let go. */
  | { type: 'scrub'; position?: number };

/** The timer's pad. A `hand` names the key or the pointer. */
export type PadInput =
  | { type: 'press' | 'release'; hand: string; at: number }
  /** The press became a swipe, or the window lost the focus. */
  | { type: 'cancel-press' };

/** A quarter turn of a face, which is named by its centre: U is white and F is green. */
export interface SmartTurn {
  readonly move: Move;
  /** When it was made, on the scale of other input's time stamps. */
  readonly at: number;
  /** The same, by all that has been learnt of the cube's clock since. */
  readonly refinedAt?: () => number;
}

/** After a jump, the smart cube is another cube, or none, and no turns lead there. `at` is when it was last turned. */
export type SmartInput = ({ type: 'smart-turn' } & SmartTurn) | { type: 'smart-jump'; at?: number };

export type Input =
  | CubeInput
  | SmartInput
  | PadInput
  | { type: 'next' | 'back' | 'give-up' | 'cancel-inspection' }
  | { type: 'tap'; place: number };

/** A function for each kind of input. The compiler names any kind that a table lacks. */
export type Handlers<Kinds extends Input = Input> = {
  readonly [Type in Kinds['type']]: (input: Kinds & { type: Type }) => void;
};

/** Says whether the table had a handler for the input. */
export function handle(handlers: Partial<Handlers>, input: Input): boolean {
  const handler = handlers[input.type] as ((input: Input) => void) | undefined;
  handler?.(input);
  return handler !== undefined;
}

export function withSuffix(move: Move, suffix: "'" | '2'): Move {
  return { ...move, turns: suffix === '2' ? 2 * Math.sign(move.turns) : -move.turns };
}

export function turnInput(move: Move, source: Source, at: number): Input {
  return { type: 'turn', moves: [move], labels: [], source, at };
}
