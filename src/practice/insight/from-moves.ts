// Findings from solves whose moves are known, all by one method.
import { lowerMedian } from '../../cube/numbers.ts';
import { type Case, isIntuitive } from '../../methods/cases.ts';
import type { MethodName } from '../../methods/methods.ts';
import type { StepName } from '../../methods/steps/cut.ts';
import type { SolveFigures, StepFigures } from './figures.ts';
import { type Finding, type Remedy, remedyFor } from './finding.ts';
import { FEWEST_TIMES, groupsOf, usualBy, usualFigures } from './usual.ts';

/** Every time that one step was done. */
interface Sample {
  readonly method: MethodName;
  readonly step: StepName;
  readonly all: readonly StepFigures[];
  /** Those that took one look. The others' execution has more recognition in it. */
  readonly direct: readonly StepFigures[];
  readonly solves: readonly SolveFigures[];
}

export const FEWEST_SOLVES = 5;
/** By rule of thumb, a first step is within this many moves of the shortest. */
const SPARE_MOVES = 2;
/** A step or a case is slow once it takes this many times what is usual. */
const SLOW = 1.25;
/** A case has few times to go by, so it must also be this much slower. */
const LEAST_CASE_MS = 500;

export function findingsFromMoves(solves: readonly SolveFigures[], method: MethodName): Finding[] {
  const steps = solves.flatMap((solve) => solve.steps);
  return [...groupsOf(steps, 'name')].flatMap(([step, all]) => {
    const sample = { method, step, all, direct: all.filter(({ looks }) => looks === 1), solves };
    const finders = all[0].index === 0 ? [longStart] : [extraLooks, slowRecognition, slowTurning, slowCases];
    return all.length < FEWEST_SOLVES ? [] : finders.flatMap((find) => find(sample));
  });
}

/** An XCross has no `shortest`, so it is never a long cross. */
function longStart({ method, step, solves }: Sample): Finding[] {
  const starts = solves.flatMap(({ steps: [first], shortest }) =>
    first.name === step && shortest !== undefined ? { ...first, shortest } : [],
  );
  const { stm: used, pace } = usualFigures(starts);
  const shortest = lowerMedian(starts.map((each) => each.shortest)) ?? 0;
  if (starts.length < FEWEST_SOLVES || used <= shortest + SPARE_MOVES) return [];
  const saving = ((used - shortest - SPARE_MOVES) * pace * starts.length) / solves.length;
  const example = exampleOf(starts, (each) => each.stm - each.shortest);
  const facts = { step, used, shortest, spare: SPARE_MOVES };
  return [{ kind: 'long-start', facts, saving, example, remedy: remedyFor(method, step) }];
}

/** A case that usually takes one look is known, and a second look was a slip. Beginners are taught to repeat. */
function extraLooks({ method, step, all, direct, solves }: Sample): Finding[] {
  const byCase = usualBy(all, 'case', 1);
  const unknown = all.filter((each) => each.looks > 1 && (!each.case || !isKnown(each.case, all)));
  if (unknown.length < FEWEST_TIMES || method === 'beginner') return [];
  const { ms, looks } = usualFigures(unknown);
  const oneLook = direct.length < FEWEST_TIMES ? undefined : usualFigures(direct).ms;
  const saving = ((ms - (oneLook ?? ms / looks)) * unknown.length) / solves.length;
  const costOf = (each: Case): number => (byCase.get(each)?.count ?? 0) * (byCase.get(each)?.ms ?? 0);
  const cases = [...groupsOf(unknown, 'case').keys()].sort((a, b) => costOf(b) - costOf(a));
  const example = exampleOf(unknown, (each) => each.ms);
  const facts = { step, share: unknown.length / all.length, ms, oneLook };
  return [
    { kind: 'looks', facts, saving, example, cases, remedy: cases[0] && { kind: 'learn', each: cases[0] } },
  ];
}

/** It goes by the latest times, so a case that has just been learnt is known. */
function isKnown(each: Case, steps: readonly StepFigures[]): boolean {
  const latest = steps.filter((step) => step.case === each).slice(-FEWEST_TIMES);
  return lowerMedian(latest.map(({ looks }) => looks)) === 1;
}

/** By rule of thumb, seeing what to do takes no longer than all of the moves, with the first turns of the top. */
function slowRecognition(sample: Sample): Finding[] {
  const { step, direct, solves } = sample;
  const { recognition: ms, pace, stm } = usualFigures(direct);
  const target = pace * stm;
  if (direct.length < FEWEST_SOLVES || ms <= target) return [];
  const saving = ((ms - target) * direct.length) / solves.length;
  const example = exampleOf(direct, (each) => each.recognition);
  return [{ kind: 'recognition', facts: { step, ms, target }, saving, example, remedy: remedyOf(sample) }];
}

function slowTurning(sample: Sample): Finding[] {
  const { step, direct, solves } = sample;
  const others = solves.flatMap(({ steps }) => steps).filter((each) => each.name !== step && each.looks > 0);
  const [{ pace, stm }, usual] = [usualFigures(direct), usualFigures(others).pace];
  if (direct.length < FEWEST_SOLVES || usual === 0 || pace < SLOW * usual) return [];
  const saving = ((pace - usual) * (stm - 1) * direct.length) / solves.length;
  const facts = { step, speed: 1000 / pace, usual: 1000 / usual };
  return [
    {
      kind: 'turning',
      facts,
      saving,
      example: exampleOf(direct, (each) => each.pace),
      remedy: remedyOf(sample),
    },
  ];
}

/** A long algorithm is not slow for being long: its turning is held against the step's usual pace. */
function slowCases({ step, direct, solves }: Sample): Finding[] {
  const usual = usualFigures(direct);
  return [...groupsOf(direct, 'case')].flatMap(([each, times]): Finding[] => {
    const { count, recognition, execution, pace } = usualFigures(times);
    const seeing = { ms: recognition, usual: usual.recognition };
    const turning = { ms: execution, usual: (execution * usual.pace) / Math.max(1, pace) };
    const [bySeeing, byTurning] = [seeing, turning].map((part) => part.ms - part.usual);
    const lost = bySeeing + byTurning;
    if (count < FEWEST_TIMES || lost < Math.max(LEAST_CASE_MS, (SLOW - 1) * usual.ms)) return [];
    const kind = bySeeing > byTurning ? 'case-recognition' : 'case-turning';
    const facts = { name: each.name, step, count, ...(kind === 'case-recognition' ? seeing : turning) };
    const remedy: Remedy = isIntuitive(each) ? { kind: 'learn', each } : { kind: 'drill', cases: [each] };
    const example = exampleOf(times, ({ ms }) => ms);
    return [{ kind, facts, cases: [each], saving: (lost * count) / solves.length, example, remedy }];
  });
}

/** A drill asks only the cases that the person has solved in one look. */
function remedyOf({ method, step, direct }: Sample): Remedy | undefined {
  return remedyFor(method, step, [...groupsOf(direct, 'case').keys()]);
}

/** Worse than most, but not the worst, which is often an accident. */
export function exampleOf<Each>(steps: readonly Each[], measure: (step: Each) => number): Each {
  return steps.toSorted((a, b) => measure(a) - measure(b))[Math.floor(0.75 * (steps.length - 1))];
}
