// Turning the walks' paths into the list that a person is given.
import { apply, type Cube } from '../../cube/cube.ts';
import { AUFS, type Move } from '../../cube/move.ts';
import { range } from '../../cube/numbers.ts';
import { format } from '../../notation/format.ts';
import { difficultyOf } from './ease.ts';
import { meets, type Target } from './target.ts';

export interface Found {
  readonly moves: readonly Move[];
  /** The free turns of the top, where those are allowed. */
  readonly before: readonly Move[];
  readonly after: readonly Move[];
}

/** Such as `(U) R U R' (U2)`. */
export function formatFound({ before, moves, after }: Found): string {
  const bracketed = (auf: readonly Move[]): string => (auf.length > 0 ? `(${format(auf)})` : '');
  return [bracketed(before), format(moves), bracketed(after)].filter(Boolean).join(' ');
}

/** Each once, and the easiest first. Moves that solve the case from several angles are given from the first. */
export function ranked<Item extends Pick<Found, 'moves'>>(items: readonly Item[]): Item[] {
  const byText = new Map(items.toReversed().map((item) => [format(item.moves), item]));
  const scored = [...byText].map(([text, item]) => ({ text, item, difficulty: difficultyOf(item.moves) }));
  return scored
    .sort((a, b) => a.difficulty - b.difficulty || (a.text < b.text ? -1 : 1))
    .map(({ item }) => item);
}

/** Whether the cube meets the target before the end, in any order of the turns that commute. */
export function passesThrough(target: Target, cube: Cube, moves: readonly Move[]): boolean {
  const [run, rest] = firstRun(moves);
  const subsets = range(2 ** run.length).map((bits) => run.filter((_, at) => (bits >> at) & 1));
  if (subsets.slice(0, -1).some((some) => meets(target, apply(cube, some)))) return true;
  return rest.length > 0 && passesThrough(target, apply(cube, run), rest);
}

/** Whether a turn of the top could be moved to either end, where it would be free. */
export function hasAufInside(moves: readonly Move[]): boolean {
  const [[top]] = AUFS.slice(1);
  const ends = [...firstRun(moves)[0], ...firstRun(moves.toReversed())[0]];
  return ends.some(({ axis, layers }) => axis === top.axis && layers === top.layers);
}

/** The first turns, for as long as they are about one axis, and the others. */
function firstRun(moves: readonly Move[]): [readonly Move[], readonly Move[]] {
  const end = moves.findIndex(({ axis }) => axis !== moves[0].axis);
  return end < 0 ? [moves, []] : [moves.slice(0, end), moves.slice(end)];
}
