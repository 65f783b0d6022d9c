// The solve under review, as it is stored.
import * as v from 'valibot';
import { apply, facelets } from '../../../cube/cube.ts';
import { colours, schemeOf, SCHEMES } from '../../../cube/scheme.ts';
import { type MethodName, METHODS } from '../../../methods/methods.ts';
import { format } from '../../../notation/format.ts';
import type { Reconstruction } from '../../../practice/review/reconstruction.ts';
import { REVIEW_TEXT } from '../../../text/en/review.ts';
import { CUBE, MOVES } from '../../storage/schemas.ts';
import type { Summary } from '../../storage/work-part.ts';

export interface Subject extends Reconstruction {
  /** For one of the person's stored solves. */
  readonly solveId?: string;
  /** The method that was named for this solve alone. */
  readonly method?: MethodName;
}

export interface SavedReview {
  readonly subject: Subject;
  /** The place of the step that is open. */
  readonly step?: number;
}

const SAVED_REVIEW = v.object({
  subject: v.object({
    origin: CUBE,
    setup: MOVES,
    scheme: v.optional(v.string()),
    moves: MOVES,
    times: v.optional(v.array(v.number())),
    solveId: v.optional(v.string()),
    method: v.optional(v.picklist(Object.keys(METHODS) as MethodName[])),
  }),
  step: v.optional(v.number()),
});

export function readReview(data: unknown): SavedReview {
  return v.parse(SAVED_REVIEW, data);
}

export function saveReview({ subject, step }: SavedReview): object {
  const { origin, setup, moves } = subject;
  return {
    subject: { ...subject, origin: facelets(origin), setup: format(setup), moves: format(moves) },
    step,
  };
}

/** A stored solve is still in History, so only a pasted one could be missed. */
export function summaryOf({ subject }: SavedReview): Summary | undefined {
  const { origin, setup, moves, solveId, scheme = 'wca' } = subject;
  if (solveId !== undefined) return undefined;
  return {
    title: (language) => REVIEW_TEXT[language].earlier(moves.length),
    stickers: colours(apply(origin, setup), schemeOf(scheme) ?? SCHEMES.wca),
  };
}
