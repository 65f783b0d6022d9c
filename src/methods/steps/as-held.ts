// A step's moves as the cube was held, with its first layer at the bottom.
import { isRotation, type Move } from '../../cube/move.ts';
import { holdAfter, rotationsToAny, rotationsBetween, writtenAtHome, writtenIn } from './holds.ts';

/** A move, and when it began if that is known. */
export interface HeldMove {
  readonly move: Move;
  readonly ms: number | undefined;
}

/** A step's turns as written in the home hold, and the holds that are upright before and after it. */
export interface Segment {
  readonly turns: readonly HeldMove[];
  readonly startsIn: readonly number[];
  readonly endsIn: readonly number[];
}

const BOTH_FACES = 0b101;

/** Joins the quarter turns that a smart cube reports into half turns and slices. A turn that is taken back stays. */
export function joined(turns: readonly HeldMove[], sliceMs: number): HeldMove[] {
  const asSlice = (first: HeldMove, second: HeldMove): Move | undefined => {
    const [a, b] = [first.move, second.move];
    const isOpposite = a.axis === b.axis && (a.layers ^ b.layers) === BOTH_FACES;
    const isAtOnce = (second.ms ?? 0) - (first.ms ?? 0) <= sliceMs;
    return isOpposite && isAtOnce && ((a.turns - b.turns) & 3) === 0
      ? { ...a, layers: BOTH_FACES }
      : undefined;
  };
  return joinedBy(asSlice, joinedBy(asOneTurn, joinedBy(asSlice, turns)));
}

export function doubled(turns: readonly HeldMove[]): HeldMove[] {
  return joinedBy(asOneTurn, turns);
}

function asOneTurn({ move: a }: HeldMove, { move: b }: HeldMove): Move | undefined {
  const isSame = a.axis === b.axis && a.layers === b.layers && Math.sign(a.turns) === Math.sign(b.turns);
  return isSame && (a.turns + b.turns) & 3 ? { ...a, turns: a.turns + b.turns } : undefined;
}

function joinedBy(
  join: (first: HeldMove, second: HeldMove) => Move | undefined,
  turns: readonly HeldMove[],
): HeldMove[] {
  const result: HeldMove[] = [];
  for (const turn of turns) {
    const last = result.at(-1);
    const move = last && join(last, turn);
    if (move) result[result.length - 1] = { move, ms: last.ms };
    else result.push(turn);
  }
  return result;
}

/**
 * A step that was written with its rotations keeps them, if it is upright at its first turn or at its end. Otherwise
 * it is turned upright. `written` is the hold in which its moves were written, and `hold` the one that it must start in.
 */
export function keptWriting({ turns, startsIn, endsIn }: Segment, written: number, hold: number): HeldMove[] {
  const first = turns.findIndex(({ move }) => !isRotation(move));
  const lead = turns.slice(0, first < 0 ? turns.length : first);
  const start = holdAfterAll(written, lead);
  const body = turns.slice(lead.length);
  const isUpright = startsIn.includes(start) || endsIn.includes(holdAfterAll(start, body));
  const begin = isUpright ? start : (startsIn.find((upright) => upright === hold) ?? startsIn[0]);
  const moves = body.map(({ move, ms }) => ({ move: writtenIn(begin, writtenAtHome(start, move)), ms }));
  const end = holdAfterAll(begin, moves);
  const toUpright = rotationsToAny(end, endsIn);

  return [
    ...alongWith(turns.at(0), rotationsBetween(hold, begin)),
    ...moves,
    ...alongWith(turns.at(-1), toUpright),
  ];
}

function alongWith(turn: HeldMove | undefined, rotations: readonly Move[]): HeldMove[] {
  return rotations.map((move) => ({ move, ms: turn?.ms }));
}

function holdAfterAll(hold: number, turns: readonly HeldMove[]): number {
  return turns.reduce((held, { move }) => holdAfter(held, move), hold);
}
