// NexusTimer's backup: a JSON list of cubes, each with the solves of its open session and of its finished ones.
import * as v from 'valibot';
import { DNF, type NewSolve, PLUS_TWO, SOLVE } from '../../solve.ts';
import { byDate, distinctNames, type Format, newSolve, timerFileOf } from '../format.ts';
import { checked } from '../json.ts';

const ENTRY = v.pipe(
  v.object({
    id: v.optional(v.string()),
    /** With its penalty. */
    time: SOLVE.entries.ms,
    plus2: v.nullish(v.boolean()),
    dnf: v.nullish(v.boolean()),
    startTime: SOLVE.entries.at,
    scramble: v.nullish(v.string(), ''),
    comment: v.nullish(v.string(), ''),
    isDeleted: v.nullish(v.boolean()),
  }),
  v.check(({ time, plus2 }) => !plus2 || time >= PLUS_TWO),
);
type Entry = v.InferOutput<typeof ENTRY>;
const CUBE = v.object({
  name: v.string(),
  category: v.string(),
  solves: v.object({ session: v.array(ENTRY), all: v.array(ENTRY) }),
});
const CATEGORY_3X3 = /^3x3(?: (?:OH|BLD|Virtual))?$/i;

export const NEXUSTIMER: Format = {
  recognises: ({ json }) =>
    v.is(v.looseTuple([v.object({ category: v.string(), solves: v.object({}) })]), json),
  read({ json }) {
    const cubes = checked(v.array(CUBE), json, '');
    const ours = cubes.filter(({ category }) => CATEGORY_3X3.test(category));
    const names = distinctNames(ours.map(({ name }) => name));
    const solves = ours.flatMap((cube, at) => entriesOf(cube).map((entry) => solveOf(entry, names[at])));
    return timerFileOf(
      'NexusTimer',
      byDate({ solves, otherPuzzles: cubes.flatMap(entriesOf).length - solves.length }),
    );
  },
};

/** A solve that is in both lists counts once, and one that moved from one to the other leaves a deleted copy. */
function entriesOf({ solves }: v.InferOutput<typeof CUBE>): Entry[] {
  const kept = [...solves.all, ...solves.session].filter(({ isDeleted }) => !isDeleted);
  return [...new Map(kept.map((entry) => [entry.id ?? entry, entry])).values()];
}

function solveOf({ time, plus2, dnf, startTime, scramble, comment }: Entry, session: string): NewSolve {
  const added = plus2 ? PLUS_TWO : 0;
  return newSolve(scramble, startTime, {
    session,
    comment,
    ms: Math.floor(time) - added,
    penalty: dnf ? DNF : added,
  });
}
