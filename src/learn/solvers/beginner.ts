// The beginner's last layer: for each look, the first of a stage's rules that fits says how to hold the cube.
import { faceOf } from '../../cube/geometry.ts';
import { type Slot, slotNamed } from '../../cube/pieces.ts';
import type { BeginnerName } from '../../methods/beginner.ts';
import { caseOf } from '../../methods/cases.ts';
import { perform } from '../own-algorithms.ts';
import { cornersByPieces, crossByPieces, middleByPieces } from './beginner-layers.ts';
import type { Situation } from '../../solve/lesson.ts';
import type { Stage } from '../../methods/methods.ts';
import { byStages, type StagePlan } from './by-stages.ts';
import type { Position } from '../position.ts';
import { TOP_CORNERS, TOP_EDGES } from '../../methods/goals.ts';

type Test = (position: Position) => boolean;
type Rule = readonly [Situation, Test];

/** What is seen on top, and the position once it is held for the algorithm. */
interface Look {
  readonly situation: Situation;
  readonly ready: Position;
}

const UB = slotNamed('UB');
const UL = slotNamed('UL');
const UR = slotNamed('UR');
const UFL = slotNamed('UFL');
const BUL = slotNamed('BUL');
const BUR = slotNamed('BUR');

const showsTop = ({ homes }: Position, place: number): boolean => faceOf(homes[place]) === 'U';
const upCount = (position: Position, slots: readonly Slot[]): number =>
  slots.filter(([place]) => showsTop(position, place)).length;
const allDone = (position: Position, slots: readonly Slot[]): boolean =>
  slots.every((slot) => position.isDone(slot));

const topCross = byRules('top-cross', 'cross-maker', TOP_EDGES, (held) => upCount(held, TOP_EDGES) === 4, [
  ['top-line', (held) => upCount(held, [UL, UR]) === 2],
  ['top-hook', (held) => upCount(held, [UB, UL]) === 2],
  ['top-dot', () => true],
]);

const topFace = byRules('top-face', 'sune', TOP_CORNERS, (held) => upCount(held, TOP_CORNERS) === 4, [
  ['face-one', (held) => upCount(held, TOP_CORNERS) === 1 && showsTop(held, UFL[0])],
  ['face-two', (held) => upCount(held, TOP_CORNERS) === 2 && showsTop(held, UFL[1])],
  ['face-none', (held) => showsTop(held, UFL[2])],
]);

const topCorners = byRules(
  'top-corners',
  'corner-cycle',
  TOP_CORNERS,
  (held) => held.topTurns().some((turned) => allDone(turned, TOP_CORNERS)),
  [
    ['corners-pair', ({ homes }) => faceOf(homes[BUL[0]]) === faceOf(homes[BUR[0]])],
    ['corners-none', () => true],
  ],
);

const matchCorners: StagePlan = (position) => {
  const end = position.topTurns('match').find((turned) => allDone(turned, TOP_CORNERS)) ?? position;
  if (end === position) return [];
  return [position.stepTo(end, 'top-corners', 'top-turn', position.piecesFor(TOP_CORNERS))];
};

const topEdges = byRules('top-edges', 'edge-cycle', TOP_EDGES, (held) => allDone(held, TOP_EDGES), [
  ['edges-side', (held) => held.isDone(UB)],
  ['edges-none', () => true],
]);

export const solveAsBeginner = byStages([
  crossByPieces,
  cornersByPieces,
  middleByPieces,
  topCross,
  topFace,
  topCorners,
  matchCorners,
  topEdges,
]);

function byRules(stage: Stage, name: BeginnerName, slots: Slot[], isDone: Test, rules: Rule[]): StagePlan {
  const each = caseOf(name);
  const lookAt = (position: Position): Look | undefined =>
    isDone(position) ? undefined : firstFit(stage, rules, position);
  return (position, { own }) => {
    const look = lookAt(position);
    if (!look) return [];
    const usual = perform(look.ready, each);
    const theirs = own?.[name] ? perform(look.ready, each, own) : usual;
    // Their algorithm was checked on one case. On another it is used only if it leads to the same next look.
    const isUsable = theirs !== usual && lookAt(theirs)?.situation === lookAt(usual)?.situation;
    return [position.stepTo(isUsable ? theirs : usual, stage, look.situation, position.piecesFor(slots))];
  };
}

function firstFit(stage: Stage, rules: readonly Rule[], position: Position): Look {
  // Once the corners match their centres, it is the whole cube that turns.
  const setUps = stage === 'top-edges' ? position.holds() : position.topTurns();
  return rules.flatMap(([situation, fits]) => setUps.filter(fits).map((ready) => ({ situation, ready })))[0];
}
