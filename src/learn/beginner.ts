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

const [UB, UL, UR, UFL, BACK_LEFT, BACK_RIGHT] = ['UB', 'UL', 'UR', 'UFL', 'BUL', 'BUR'].map(slotNamed);

const showsTop = ({ seen }: Position, place: number): boolean => faceOf(seen[place]) === 'U';
const upCount = (position: Position, slots: readonly Slot[]): number =>
  slots.filter(([place]) => showsTop(position, place)).length;
const allDone = (position: Position, slots: readonly Slot[]): boolean =>
  slots.every((slot) => position.isDone(slot));

const topCross = byRules('top-cross', 'cross-maker', TOP_EDGES, (at) => upCount(at, TOP_EDGES) === 4, [
  ['top-line', (at) => upCount(at, [UL, UR]) === 2],
  ['top-hook', (at) => upCount(at, [UB, UL]) === 2],
  ['top-dot', () => true],
]);

const topFace = byRules('top-face', 'sune', TOP_CORNERS, (at) => upCount(at, TOP_CORNERS) === 4, [
  ['face-one', (at) => upCount(at, TOP_CORNERS) === 1 && showsTop(at, UFL[0])],
  ['face-two', (at) => upCount(at, TOP_CORNERS) === 2 && showsTop(at, UFL[1])],
  ['face-none', (at) => showsTop(at, UFL[2])],
]);

const topCorners = byRules(
  'top-corners',
  'corner-cycle',
  TOP_CORNERS,
  (at) => at.topTurns().some((turned) => allDone(turned, TOP_CORNERS)),
  [
    ['corners-pair', ({ seen }) => faceOf(seen[BACK_LEFT[0]]) === faceOf(seen[BACK_RIGHT[0]])],
    ['corners-none', () => true],
  ],
);

const matchCorners: StagePlan = (position) => {
  const end = position.topTurns('match').find((turned) => allDone(turned, TOP_CORNERS)) ?? position;
  return end === position
    ? []
    : [
        position.stepTo(
          end,
          'top-corners',
          'top-turn',
          TOP_CORNERS.map((slot) => position.pieceFor(slot)),
        ),
      ];
};

const topEdges = byRules('top-edges', 'edge-cycle', TOP_EDGES, (at) => allDone(at, TOP_EDGES), [
  ['edges-side', (at) => at.isDone(UB)],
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
    const [[situation, ready]] = rules.flatMap(([named, fits]) =>
      setUps.filter(fits).map((setUp) => [named, setUp] as const),
    );
    return [
      position.stepTo(
        ready.using(name, BEGINNER[name]),
        stage,
        situation,
        slots.map((slot) => position.pieceFor(slot)),
      ),
    ];
  };
}
