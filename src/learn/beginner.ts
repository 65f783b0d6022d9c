// The beginner's last layer: for each look, the first of a stage's rules that fits says how to hold the cube.
import { faceOf } from '../cube/geometry.ts';
import { type Slot, slotNamed } from '../cube/pieces.ts';
import { BEGINNER, type BeginnerName } from './algorithms.ts';
import { cornersByPieces, crossByPieces, middleByPieces } from './beginner-layers.ts';
import type { Situation, Stage } from '../solve/lesson.ts';
import { byStages, type StagePlan } from './method.ts';
import { type Position, TOP_CORNERS, TOP_EDGES } from './position.ts';

type Test = (position: Position) => boolean;
type Rule = readonly [Situation, Test];

const UB = slotNamed('UB');
const UL = slotNamed('UL');
const UR = slotNamed('UR');
const UFL = slotNamed('UFL');
const BUL = slotNamed('BUL');
const BUR = slotNamed('BUR');

const showsTop = ({ seen }: Position, place: number): boolean => faceOf(seen[place]) === 'U';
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
    ['corners-pair', ({ seen }) => faceOf(seen[BUL[0]]) === faceOf(seen[BUR[0]])],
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
  return (position) => {
    if (isDone(position)) return [];
    // Once the corners match their centres, it is the whole cube that turns.
    const setUps = stage === 'top-edges' ? position.holds() : position.topTurns();
    const matches = rules.flatMap(([situation, fits]) =>
      setUps.filter(fits).map((ready) => ({ situation, ready })),
    );
    const { situation, ready } = matches[0];
    const end = ready.using(name, BEGINNER[name]);
    return [position.stepTo(end, stage, situation, position.piecesFor(slots))];
  };
}
