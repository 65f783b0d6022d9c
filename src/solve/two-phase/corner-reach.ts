import { type Coordinate, ORDERS } from '../coordinates/coordinates.ts';
import { lowestBit, PHASE_TWO_TURNS, TURN_COUNT, turnsIn } from '../coordinates/turns.ts';

const HALF_WORD = ORDERS / 2;

/**
 * A cheap first test for the second phase, which avoids most look-ups in its larger tables. For each depth and
 * corner permutation it has a word, with a bit for each permutation of the slice edges that is solvable within
 * that depth.
 */
export class CornerReach {
  private readonly depths: Int32Array[];
  private readonly cornersNext: Uint16Array;
  private readonly orderNext: Uint16Array;

  constructor(corners: Coordinate, order: Coordinate, deepest: number) {
    this.cornersNext = corners.next;
    this.orderNext = order.next;
    const turns = turnsIn(PHASE_TWO_TURNS);
    const bitMaps = turns.map((turn) => bitMapOf(order, turn));
    const solvedOnly = new Int32Array(corners.size);
    solvedOnly[0] = 1;
    this.depths = [solvedOnly];
    for (let depth = 0; depth < deepest; depth++)
      this.depths.push(this.deepened(this.depths[depth], turns, bitMaps));
  }

  allows(corners: number, order: number, depth: number): boolean {
    return ((this.depths[depth][corners] >> order) & 1) === 1;
  }

  /** Which of the turns leave the corners and the slice edges solvable in `togo` more. */
  promising(corners: number, order: number, togo: number, turns: number): number {
    const words = this.depths[togo];
    let found = 0;
    for (let left = turns; left !== 0; left &= left - 1) {
      const turn = lowestBit(left);
      const nextCorners = this.cornersNext[corners * TURN_COUNT + turn];
      const nextOrder = this.orderNext[order * TURN_COUNT + turn];
      found |= ((words[nextCorners] >> nextOrder) & 1) << turn;
    }
    return found;
  }

  private deepened(words: Int32Array, turns: readonly number[], bitMaps: readonly Int32Array[]): Int32Array {
    const deeper = words.slice();
    for (let corners = 0; corners < words.length; corners++) {
      if (words[corners] === 0) continue;
      const low = words[corners] & 0xfff;
      const high = 0x1000 + (words[corners] >> HALF_WORD);
      for (let at = 0; at < turns.length; at++) {
        deeper[this.cornersNext[corners * TURN_COUNT + turns[at]]] |= bitMaps[at][low] | bitMaps[at][high];
      }
    }
    return deeper;
  }
}

/** A look-up table that applies a turn to a word's bits: first for its low half, then for its high half. */
function bitMapOf(order: Coordinate, turn: number): Int32Array {
  const bitMap = new Int32Array(2 << HALF_WORD);
  for (let at = 1; at < bitMap.length; at++) {
    const bit = lowestBit(at) + HALF_WORD * (at >> HALF_WORD);
    if (at !== 1 << HALF_WORD)
      bitMap[at] = bitMap[at & (at - 1)] | (1 << order.next[bit * TURN_COUNT + turn]);
  }
  return bitMap;
}
