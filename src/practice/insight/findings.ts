// The few things that are most worth working on, ranked by the time that each would save.
import { lowerMedian, sum } from '../../cube/numbers.ts';
import { DRILL_CASES } from '../../methods/cases.ts';
import { type Method, type MethodName, METHODS, type MethodStage } from '../../methods/methods.ts';
import type { StoredSolve } from '../log/log.ts';
import { type Records, weaknessIn } from '../pickers.ts';
import type { SolveFigures } from './figures.ts';
import { type Finding, methodStepOf, remedyFor, type Step } from './finding.ts';
import { FEWEST_SOLVES, findingsFromMoves, exampleOf } from './from-moves.ts';
import { penalties, slowSolves, warmUp } from './from-times.ts';
import { markedPhasesOf } from './phases.ts';
import { FEWEST_TIMES, LATEST_SOLVES } from './usual.ts';

export interface Evidence {
  /** Oldest first, without assisted ones. */
  readonly solves: readonly StoredSolve[];
  readonly method?: MethodName;
  /** The latest solves by that method whose moves are known. */
  readonly figures: readonly SolveFigures[];
  readonly records: Records;
}

/** A solve whose phases were marked by hand has only those. */
type InPhases = Pick<SolveFigures, 'phases'> & Partial<SolveFigures>;

const MOST_FINDINGS = 4;
/** Less would be shown as no saving at all. */
const LEAST_SAVING_MS = 50;
/** A step is out of balance once it is over its share by this much of the whole solve. */
const SLOW_SHARE = 0.03;
const LEAST_WEAKNESS = 0.25;
/** A warm-up shows only over many sittings. */
const WARM_UP_SOLVES = 2000;

export function findingsOf(evidence: Evidence): Finding[] {
  const { solves, method, figures } = evidence;
  const latest = solves.slice(-LATEST_SOLVES);
  const hasMoves = method !== undefined && figures.length >= FEWEST_SOLVES;
  const causes = hasMoves ? findingsFromMoves(figures, method) : slowSolves(latest);
  const phases = hasMoves
    ? figures.filter(isInSteps)
    : markedPhasesOf(latest).map((each) => ({ phases: each }));
  const all = [
    ...causes,
    ...(method ? imbalances(phases, method, causes) : []),
    ...penalties(latest),
    ...warmUp(solves.slice(-WARM_UP_SOLVES)),
  ];
  const worthwhile = all.filter(({ saving = Infinity }) => saving >= LEAST_SAVING_MS);
  const ranked = worthwhile.sort((a, b) => (b.saving ?? 0) - (a.saving ?? 0));
  return [...ranked.slice(0, MOST_FINDINGS), ...weakInDrills(evidence)];
}

/** An XCross, or a last layer in one algorithm, moves time from one step to another. */
function isInSteps({ shortest, steps, method }: SolveFigures): boolean {
  return shortest !== undefined && steps.every(({ name }) => methodStepOf(method, name));
}

/** Time that other findings already account for is not counted again. */
function imbalances(timed: readonly InPhases[], method: MethodName, causes: Finding[]): Finding[] {
  const steps: Method<MethodStage> = METHODS[method];
  const solves = timed.filter(({ phases }) => phases.length === steps.length);
  const medians = steps.map((_, at) => lowerMedian(solves.map(({ phases }) => phases[at])) ?? 0);
  const [total, shares] = [sum(medians), sum(steps.map(({ share = 0 }) => share))];
  if (solves.length < FEWEST_SOLVES || shares === 0) return [];
  return steps.flatMap(({ name: step, share = 0 }, at): Finding[] => {
    const [ms, target] = [medians[at], (total * share) / shares];
    const isOwn = (name: Step): boolean => methodStepOf(method, name)?.name === step;
    const own = causes.filter(({ facts }) => 'step' in facts && isOwn(facts.step));
    const saving = ms - target - sum(own.map((each) => each.saving ?? 0));
    if (saving < SLOW_SHARE * total) return [];
    const example = exampleOf(solves, ({ phases }) => phases[at]).steps?.find(({ name }) => isOwn(name));
    return [
      { kind: 'balance', facts: { step, ms, target }, saving, example, remedy: remedyFor(method, step) },
    ];
  });
}

function weakInDrills({ records, method }: Evidence): Finding[] {
  const setsOf = (steps: Method): unknown[] => steps.map(({ set }) => set);
  // A set that is no method's own step may be anyone's.
  const others = method
    ? Object.values(METHODS)
        .flatMap(setsOf)
        .filter((set) => !setsOf(METHODS[method]).includes(set))
    : [];
  const weakness = weaknessIn(records);
  const weaknessOf = ({ id }: { id: string }): number =>
    (records.get(id)?.tries ?? 0) < FEWEST_TIMES ? 0 : (weakness(id) ?? 0);
  const cases = DRILL_CASES.filter((each) => !others.includes(each.set))
    .filter((each) => weaknessOf(each) >= LEAST_WEAKNESS)
    .sort((a, b) => weaknessOf(b) - weaknessOf(a));
  if (cases.length === 0) return [];
  return [{ kind: 'drills', facts: { count: cases.length }, cases, remedy: { kind: 'drill', cases } }];
}
