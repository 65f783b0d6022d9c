// The cheapest ways to put each corner, or each edge, into one slot.
import { parity, type Slot, turnsOf } from '../../cube/pieces.ts';
import type { Costs } from './colour-model.ts';
import { sum } from '../../cube/numbers.ts';

export interface Filling {
  readonly cost: number;
  /** Each slot's piece, as its stickers in the order of the slot's places. */
  readonly pieces: readonly Slot[];
  /** Its twists or flips cancel out. */
  readonly isBalanced: boolean;
  readonly parity: number;
}

interface Choice {
  readonly slot: number;
  readonly piece: number;
  readonly turn: number;
  readonly cost: number;
}

/** The choices so far, last first, with a bit in `used` for each piece. */
interface Chain {
  readonly cost: number;
  readonly used: number;
  readonly last?: Choice;
  readonly earlier?: Chain;
}

const BEAM_WIDTH = 60;

/** A beam search, cheapest first, for those within the limit. `costs` are of each face's colour at each place. */
export function fillingsOf(slots: readonly Slot[], costs: Costs, limit: number): Filling[] {
  // Slots with a clear best piece go first, so that doubtful ones choose among the few pieces left.
  const steps = slots
    .map((_, slot) => choicesFor(slot, slots, costs))
    .sort((a, b) => marginOfBest(b) - marginOfBest(a));
  let remainingCost = sum(steps.map(([best]) => best.cost));
  let beam: Chain[] = [{ cost: 0, used: 0 }];
  for (const choices of steps) {
    remainingCost -= choices[0].cost;
    beam = extended(beam, choices, limit - remainingCost);
  }
  return beam.map((chain) => fillingOf(chain, slots));
}

function choicesFor(slot: number, slots: readonly Slot[], costs: Costs): Choice[] {
  const places = slots[slot];
  const costOf = (piece: Slot, turn: number): number =>
    piece.reduce(
      (total, home, side) => total + costs[places[(side + turn) % piece.length]][Math.floor(home / 9)],
      0,
    );
  const choices: Choice[] = [];
  for (const [piece, home] of slots.entries())
    for (const turn of home.keys()) choices.push({ slot, piece, turn, cost: costOf(home, turn) });
  return choices.sort((a, b) => a.cost - b.cost);
}

function marginOfBest([best, second]: readonly Choice[]): number {
  return second.cost - best.cost;
}

function extended(beam: readonly Chain[], choices: readonly Choice[], limit: number): Chain[] {
  const longer: Chain[] = [];
  for (const earlier of beam) {
    const open = choices.filter(
      ({ piece, cost }) => earlier.cost + cost <= limit && !(earlier.used & (1 << piece)),
    );
    for (const last of open)
      longer.push({ cost: earlier.cost + last.cost, used: earlier.used | (1 << last.piece), last, earlier });
  }
  return longer.sort((a, b) => a.cost - b.cost).slice(0, BEAM_WIDTH);
}

function fillingOf(chain: Chain, slots: readonly Slot[]): Filling {
  const choices = choicesIn(chain).sort((a, b) => a.slot - b.slot);
  return {
    cost: chain.cost,
    pieces: choices.map(({ piece, turn }) => turnsOf(slots[piece])[turn]),
    isBalanced: sum(choices.map(({ turn }) => turn)) % slots[0].length === 0,
    parity: parity(choices.map(({ piece }) => piece)),
  };
}

function choicesIn({ last, earlier }: Chain): Choice[] {
  return last && earlier ? [...choicesIn(earlier), last] : [];
}
