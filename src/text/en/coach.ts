// The coach: its findings, trends and table of cases.
import type { Facts } from '../../practice/insight/finding.ts';
import { translatable } from '../translatable.ts';
import { number, plural } from './grammar.ts';

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)}\u00a0s`;
}

/** A finding's heading and its evidence. `step` is the name of the step that it is about. */
type Wording = { [Kind in keyof Facts]: (facts: Facts[Kind], step: string) => [string, string] };

const FINDINGS: Wording = {
  looks: ({ share, ms, oneLook }, step) => [
    `${step}: learn more cases`,
    `${Math.round(100 * share)}% of the time you need more than one algorithm, which takes ${seconds(ms)}. ${
      oneLook
        ? `With one you usually take ${seconds(oneLook)}.`
        : 'The saving supposes that one takes as long as each of those.'
    }`,
  ],
  recognition: ({ ms, target }, step) => [
    `${step}: recognise it sooner`,
    `Recognition usually takes you ${seconds(ms)}, and the moves ${seconds(target)}. As a rule of thumb, it should take no longer than they do.`,
  ],
  turning: ({ speed, usual }, step) => [
    `${step}: keep turning`,
    `Once you have begun, you make ${speed.toFixed(1)} moves a second. In your other steps you usually make ${usual.toFixed(1)}.`,
  ],
  'long-start': ({ used, shortest, spare }, step) => [
    `${step}: plan a shorter one`,
    `You usually take ${plural(used, 'move')} where ${shortest} would do. As a rule of thumb, aim to be within ${spare} of that.`,
  ],
  'case-recognition': ({ name, count, ms, usual }) => [
    `${name}: recognise it sooner`,
    `It came up ${count} times, and you look at it for ${seconds(ms)}. At this step you usually need ${seconds(usual)}.`,
  ],
  'case-turning': ({ name, count, ms, usual }) => [
    `${name}: turn it faster`,
    `It came up ${count} times, and its moves take you ${seconds(ms)}. At your usual speed they would take ${seconds(usual)}.`,
  ],
  balance: ({ ms, target }, step) => [
    `${step}: slow for your speed`,
    `It usually takes you ${seconds(ms)}. As a rule of thumb, it is about ${seconds(target)} of a solve like yours.`,
  ],
  'slow-solves': ({ count, of, over, usual }) => [
    'Cut out the slow solves',
    `${count} of your last ${of} took over ${seconds(over)}, where you usually take ${seconds(usual)}. Note what went wrong in a comment, and look for a pattern.`,
  ],
  'plus-twos': ({ count, of }) => [
    'Avoid the +2s',
    `${count} of your last ${of} solves had a penalty. Finish the last turn before you let go, and start within the inspection time.`,
  ],
  dnfs: ({ count, of }) => [
    'Finish more solves',
    `${count} of your last ${of} were DNFs. Two in five solves cost you the average.`,
  ],
  'warm-up': ({ solves, ms, sittings }) => [
    'Warm up first',
    `Over ${sittings} sittings, your first ${solves} solves were usually ${seconds(ms)} slower than the rest. Make a few without the timer.`,
  ],
  drills: ({ count }) => [
    'Weak in your drills',
    `${plural(count, 'case')} that you missed lately, or that took longer than your others.`,
  ],
};

export const COACH_TEXT = translatable('COACH_TEXT', {
  title: 'Coach',
  method: 'Your method',
  notNamed: 'Method not named',
  seen: (method: string) => `Looks like ${method}`,
  reading: (left: number) => `Reading your solves: ${number(left)} to go`,
  form: (count: number, low: number, high: number) =>
    `Half of your last ${count} solves took between ${seconds(low)} and ${seconds(high)}.`,
  change: (ms: number, count: number): string =>
    ms === 0
      ? `That is no clear change from the ${count} before.`
      : `You are ${seconds(Math.abs(ms))} ${ms < 0 ? 'faster' : 'slower'} than in the ${count} before.`,
  basis: (count: number, method: string) => `The steps are from ${plural(count, 'solve')} (${method}).`,
  findings: FINDINGS,
  nothing: 'Nothing stands out so far.',
  seconds,
  saving: 'off each solve',
  example: 'See an example',
  trainers: {
    cross: 'Cross trainer',
    xcross: 'XCross trainer',
    eo: 'EO trainer',
    eoline: 'EOLine trainer',
    eocross: 'EOCross trainer',
    'first-block': 'First block trainer',
    'second-block': 'Second block trainer',
    pair: 'F2L trainer',
  },
  lesson: 'Open the lesson',
  learn: (name: string) => `Learn ${name}`,
  drill: (names: readonly string[]) =>
    `Drill ${names.length === 1 ? names[0] : plural(names.length, 'case')}`,
  lacks: {
    phases:
      'To see where the time goes, connect a smart cube, or tap the timer at the end of each step. Five solves are enough to begin.',
    method: 'Name your method above, and your phases get their names and their advice.',
  },
  timePhases: 'Time my phases',
  trends: 'Steps over time',
  trendsOf: 'Oldest on the left, with your usual time now',
  phase: (place: number) => `Phase ${place}`,
  trend: (first: number, last: number) => `From ${seconds(first)} to ${seconds(last)}`,
  cases: 'Your cases',
  step: 'Step',
  columns: { count: 'Seen', recognition: 'Look', execution: 'Turn', looks: 'Algs' },
  case: 'Case',
  legend:
    'Your usual seconds of recognition and of execution, and how many algorithms you took. A case opens its latest solve.',
});
