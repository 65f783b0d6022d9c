import type { Move } from '../cube/move.ts';
import { format } from '../notation/format.ts';

/** Short sequences that cubers learn as one movement. The earlier is preferred. */
const TRIGGERS = [
  "R U R' U'",
  "R' F R F'",
  "F R' F' R",
  "L' U' L U",
  "U R U' R'",
  "U' L' U L",
  "U' F' U F",
  "U F U' F'",
  "R U R' U",
  "R U' R' U'",
  "R U' R' U",
  "R' U' R U'",
  "R' U' R U",
  "R U R' F'",
  "Rw U R' U'",
  "Rw U R' U",
];
/** A face is turned, the top is turned, and the face goes back. */
const OUT_AND_BACK = /^([RLFB]w?)(?: [UD][2']? \1'|' [UD][2']? \1)$/;
const LONGEST_GROUP = 4;

/** An algorithm in the groups in which it is easiest to remember. */
export function inTriggers(moves: readonly Move[]): Move[][] {
  const groups: Move[][] = [];
  for (let at = 0; at < moves.length; at += groups[groups.length - 1].length)
    groups.push(firstGroup(moves.slice(at)));
  return groups;
}

/** A trigger, or else the moves before the next one. */
function firstGroup(moves: readonly Move[]): Move[] {
  const untilTrigger = moves.findIndex((_, at) => triggerLength(moves.slice(at)) > 0);
  if (untilTrigger === 0) return moves.slice(0, triggerLength(moves));
  const loose = untilTrigger < 0 ? moves.length : untilTrigger;
  return moves.slice(0, Math.ceil(loose / Math.ceil(loose / LONGEST_GROUP)));
}

function triggerLength(moves: readonly Move[]): number {
  if (TRIGGERS.includes(format(moves.slice(0, 4)))) return 4;
  return OUT_AND_BACK.test(format(moves.slice(0, 3))) ? 3 : 0;
}
