// The stored form of the Solve screen. docs/storage.md describes it.
import * as v from 'valibot';
import { SOLVER_NAMES } from '../../cube/strategies.ts';
import { SAVED_BOOKMARK } from '../guide/plan.ts';

const RGB = v.tuple([v.number(), v.number(), v.number()]);
const FACE = v.pipe(v.array(RGB), v.length(9));

const SAVED_SOLVE = v.object({
  version: v.literal(1),
  page: v.optional(v.picklist(['start', 'camera', 'photos', 'text', 'paint', 'follow']), 'start'),
  faces: v.optional(v.pipe(v.array(v.nullable(FACE)), v.length(6))),
  text: v.optional(v.string(), ''),
  method: v.optional(v.picklist(SOLVER_NAMES), 'two-phase'),
  holding: v.optional(v.boolean(), true),
  bookmark: v.optional(SAVED_BOOKMARK, {}),
});

export type SavedSolve = v.InferOutput<typeof SAVED_SOLVE>;
export type SolvePage = SavedSolve['page'];

export function readSolve(stored: unknown): SavedSolve {
  return v.parse(SAVED_SOLVE, stored);
}
