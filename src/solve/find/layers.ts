// The layers that a search may turn, and the sequences of their turns.
import { type Move, shortest } from '../../cube/move.ts';
import { range, sum } from '../../cube/numbers.ts';
import { failure, type Result, success } from '../../cube/result.ts';
import { movesOf } from '../../notation/parse.ts';

const LAYER_NAME = /^([UDLRFB]w?|[udlrfbMES])$/;
const AMOUNTS = [1, 2, 3];

export interface TurnSet {
  /** Equal for equal sets. */
  readonly key: string;
  /** Three for each layer. Layers on one axis are neighbours. */
  readonly turns: readonly Move[];
  /** For each layer, and last for the start, the layers that may turn next. Turns that commute come in one order. */
  readonly followers: readonly (readonly number[])[];
}

const named = new Map<string, Result<TurnSet, string>>();

export const FACE_TURNS = layersNamed('UDLRFB');

/** Such as `RUF`, `RUrM` or `<R, U, Rw>`. The error is the first name that is no layer's. */
export function readLayers(text: string): Result<TurnSet, string> {
  const names = text.match(/[UDLRFB]w|[^\s,<>]/gu) ?? [''];
  const unknown = names.find((name) => !LAYER_NAME.test(name));
  return unknown === undefined ? success(turnSetOf(movesOf(names.join(' ')))) : failure(unknown);
}

/** For letters that are part of the program. */
export function layersNamed(text: string): TurnSet {
  const read = named.get(text) ?? readLayers(text);
  named.set(text, read);
  if (!read.ok) throw new RangeError(`There is no layer ${read.error}`);
  return read.value;
}

function turnSetOf(moves: readonly Move[]): TurnSet {
  const byOrder = new Map(moves.map((move) => [8 * move.axis + 7 - move.layers, move]));
  const orders = [...byOrder.keys()].sort((a, b) => a - b);
  const layers = orders.flatMap((order) => byOrder.get(order) ?? []);
  const all = [...layers.keys()];
  return {
    key: orders.join(),
    turns: layers.flatMap((move) => AMOUNTS.map((turns) => shortest({ ...move, turns }))),
    followers: [
      ...all.map((last) => all.filter((next) => next > last || layers[next].axis !== layers[last].axis)),
      all,
    ],
  };
}

/** How many sequences there are of each length, up to the longest. */
export function sequenceCounts({ followers }: TurnSet, longest: number): number[] {
  let afterLayer = followers.map(() => 1);
  return range(longest + 1).map(() => {
    const before = afterLayer;
    afterLayer = followers.map((next) => AMOUNTS.length * sum(next.map((layer) => before[layer])));
    return before[followers.length - 1];
  });
}

/** Every sequence of a length, as numbers of turns. */
export function* sequencesOf(
  set: TurnSet,
  length: number,
  last = set.followers.length - 1,
): Generator<number[]> {
  if (length === 0) return yield [];
  for (const turn of set.followers[last].flatMap((layer) =>
    AMOUNTS.map((amount) => 3 * layer + amount - 1),
  )) {
    for (const rest of sequencesOf(set, length - 1, layerOf(turn))) yield [turn, ...rest];
  }
}

export function layerOf(turn: number): number {
  return Math.floor(turn / 3);
}
