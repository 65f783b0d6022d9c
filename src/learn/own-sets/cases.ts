// Making a set's cases from the rows of a sheet, so that each keeps its number from one edit to the next.
import { format } from '../../notation/format.ts';
import { parse } from '../../notation/parse.ts';
import { caseKey } from './goals.ts';
import { MOST, type OwnCase, type OwnSet } from './record.ts';
import type { SheetRow } from './sheet.ts';
import type { Aim } from '../../methods/cases.ts';

type NewCase = Omit<OwnCase, 'number'>;
type Numbered = Pick<OwnSet, 'cases' | 'lastNumber'>;

/** A row's algorithms for one case are its alternatives. Any for another case, as in a table of commutators, are apart. */
export function casesOfRow({ name, algorithms }: SheetRow, aim: Aim): NewCase[] {
  const keys = algorithms.map(({ moves }) => (algorithms.length > 1 ? caseKey(moves, aim) : ''));
  const groups = [...new Set(keys)].map((key) => algorithms.filter((_, at) => keys[at] === key));
  return groups.map((group, at) => ({
    name: (groups.length > 1 && name ? `${name} ${group[0].heading ?? at + 1}` : name).slice(0, MOST.name),
    algorithms: [...new Set(group.map(({ moves }) => format(moves)))],
  }));
}

/** A case is the one from before that has its algorithm, or else that solves the same, or else that has its name. */
export function numbered(cases: readonly NewCase[], aim: Aim, before: Numbered): Numbered {
  const solved = ({ algorithms: [first] }: NewCase): string => {
    const parsed = parse(first);
    return parsed.ok ? caseKey(parsed.value.moves, aim) : '';
  };
  const numbers = new Map<NewCase, number>();
  for (const keyOf of [(each: NewCase) => each.algorithms[0], solved, (each: NewCase) => each.name])
    match(cases, before.cases, keyOf, numbers);
  let { lastNumber } = before;
  return { cases: cases.map((each) => ({ number: numbers.get(each) ?? ++lastNumber, ...each })), lastNumber };
}

function match(
  cases: readonly NewCase[],
  before: readonly OwnCase[],
  keyOf: (each: NewCase) => string,
  numbers: Map<NewCase, number>,
): void {
  const taken = new Set(numbers.values());
  const free = before.filter(({ number }) => !taken.has(number)).map((old) => ({ ...old, key: keyOf(old) }));
  for (const each of cases) {
    const key = free.length > 0 && !numbers.has(each) && keyOf(each);
    const at = key ? free.findIndex((old) => old.key === key) : -1;
    if (at >= 0) numbers.set(each, free.splice(at, 1)[0].number);
  }
}
