// The course as data. Each language's `course.ts` has the words of each unit and slide.
import type { Goal } from '../../cube/goal.ts';
import type { Move } from '../../cube/move.ts';
import { TUTOR_METHODS, type TutorMethod } from '../../cube/strategies.ts';
import { goalShownFor, type Stage } from '../../methods/methods.ts';
import { findCase, usualMoves } from '../../methods/cases.ts';
import { algorithmMoves } from '../../methods/algorithms.ts';

/** What each slide shows: the moves that finish its stage from the cube on show, as notation and ids of cases. */
const SLIDES = {
  cross: [],
  'edge-up': ['F2'],
  'edge-sideways': ["U' R' F R"],
  'edge-middle': ["R U R'", 'F2'],
  'edge-bottom': ['F2', "U' R' F R"],
  corners: [],
  'corner-right': ['right-drop'],
  'corner-front': ['front-drop'],
  'corner-up': ['right-drop', 'right-drop', "U'", 'right-drop'],
  'corner-bottom': ['right-drop', "U'", 'right-drop'],
  middle: [],
  'middle-right': ['right-slot'],
  'middle-left': ['left-slot'],
  'middle-stuck': ['right-slot', 'U2', 'right-slot'],
  'top-cross': [],
  'top-line': ['cross-maker'],
  'top-hook': ['cross-maker', 'cross-maker'],
  'top-dot': ['cross-maker', 'U2', 'cross-maker', 'cross-maker'],
  'top-face': [],
  'face-one': ['sune'],
  'face-none': ['sune', 'sune'],
  'face-two': ['sune', 'U', 'sune', 'U2', 'sune'],
  'top-corners': [],
  'corners-pair': ['corner-cycle'],
  'corners-none': ['corner-cycle', 'U', 'corner-cycle'],
  'top-edges': [],
  'edges-side': ['edge-cycle'],
  'edges-none': ['edge-cycle', 'y', 'edge-cycle'],
  'planned-cross': [],
  'cross-order': ['F2', 'D'],
  'cross-together': ["R' F"],
  f2l: [],
  'pair-joined': ['U', 'F2L 1'],
  'pair-split': ['F2L 4'],
  'pair-alike': ["U'", 'F2L 5'],
  'pair-unlike': ["U'", 'F2L 10'],
  'pair-up': ['F2L 17'],
  'pair-stuck': ['F2L 27'],
  'two-look-oll': [],
  'look-line': ['OLL 45'],
  'look-hook': ['OLL 44'],
  'look-dot': ['OLL 2'],
  sune: ['OLL 27'],
  antisune: ['OLL 26'],
  h: ['OLL 21'],
  pi: ['OLL 22'],
  headlights: ['OLL 23'],
  chameleon: ['OLL 24'],
  bowtie: ['OLL 25'],
  'two-look-pll': [],
  'look-headlights': ['PLL T'],
  'look-diagonal': ['PLL Y'],
  ua: ['PLL Ua'],
  ub: ['PLL Ub'],
  'h-perm': ['PLL H'],
  'z-perm': ['PLL Z'],
  pll: [],
  'a-perm': ['PLL Aa'],
  'j-perm': ['PLL Jb'],
  oll: [],
  't-shape': ['OLL 33'],
  square: ['OLL 6'],
} satisfies Record<string, readonly string[]>;
export type SlideId = keyof typeof SLIDES;

interface Unit {
  readonly method: TutorMethod;
  readonly stage: Stage;
  readonly inTwoLooks?: boolean;
  /** The slides that follow the opening one, which has the unit's own id. */
  readonly cases: readonly SlideId[];
}

const STAGE_UNITS = {
  cross: {
    method: 'beginner',
    stage: 'cross',
    cases: ['edge-up', 'edge-sideways', 'edge-middle', 'edge-bottom'],
  },
  corners: {
    method: 'beginner',
    stage: 'corners',
    cases: ['corner-right', 'corner-front', 'corner-up', 'corner-bottom'],
  },
  middle: { method: 'beginner', stage: 'middle', cases: ['middle-right', 'middle-left', 'middle-stuck'] },
  'top-cross': { method: 'beginner', stage: 'top-cross', cases: ['top-line', 'top-hook', 'top-dot'] },
  'top-face': { method: 'beginner', stage: 'top-face', cases: ['face-one', 'face-none', 'face-two'] },
  'top-corners': { method: 'beginner', stage: 'top-corners', cases: ['corners-pair', 'corners-none'] },
  'top-edges': { method: 'beginner', stage: 'top-edges', cases: ['edges-side', 'edges-none'] },
  'planned-cross': { method: 'cfop', stage: 'cross', cases: ['cross-order', 'cross-together'] },
  f2l: {
    method: 'cfop',
    stage: 'f2l',
    cases: ['pair-joined', 'pair-split', 'pair-alike', 'pair-unlike', 'pair-up', 'pair-stuck'],
  },
  'two-look-oll': {
    method: 'cfop',
    stage: 'oll',
    inTwoLooks: true,
    cases: [
      'look-line',
      'look-hook',
      'look-dot',
      'sune',
      'antisune',
      'h',
      'pi',
      'headlights',
      'chameleon',
      'bowtie',
    ],
  },
  'two-look-pll': {
    method: 'cfop',
    stage: 'pll',
    inTwoLooks: true,
    cases: ['look-headlights', 'look-diagonal', 'ua', 'ub', 'h-perm', 'z-perm'],
  },
  pll: { method: 'cfop', stage: 'pll', cases: ['a-perm', 'j-perm'] },
  oll: { method: 'cfop', stage: 'oll', cases: ['t-shape', 'square'] },
} satisfies Partial<Record<SlideId, Unit>>;

/** A unit that teaches a stage, with a lesson and practice. */
export type StageUnit = keyof typeof STAGE_UNITS;
export type BasicUnit = 'pieces' | 'notation';
export type UnitId = BasicUnit | StageUnit;

export const UNITS: Record<StageUnit, Unit> = STAGE_UNITS;
export const STAGE_UNIT_IDS = Object.keys(UNITS) as StageUnit[];

export function isStageUnit(id: string): id is StageUnit {
  return Object.hasOwn(UNITS, id);
}

export function unitsOf(method: TutorMethod): UnitId[] {
  const stages = STAGE_UNIT_IDS.filter((id) => UNITS[id].method === method);
  return method === 'beginner' ? ['pieces', 'notation', ...stages] : stages;
}

export function unitAfter(id: UnitId): UnitId | undefined {
  const all = TUTOR_METHODS.flatMap(unitsOf);
  return all.at(all.indexOf(id) + 1);
}

export interface Slide {
  readonly id: SlideId;
  readonly stage: Stage;
  /** Only its stickers have their colours. */
  readonly goal: Goal;
  /** Each with the id of its case, where it is an algorithm. */
  readonly parts: readonly { readonly moves: readonly Move[]; readonly caseId?: string }[];
}

export function slidesOf(unit: StageUnit): Slide[] {
  return [unit, ...UNITS[unit].cases].map((id) => ({
    id,
    stage: UNITS[unit].stage,
    goal: goalShownFor(UNITS[unit].stage, id),
    parts: SLIDES[id].map((written) => {
      const found = findCase(written);
      return { moves: found ? usualMoves(found) : algorithmMoves(written), caseId: found?.id };
    }),
  }));
}
