// Reading a reconstruction as people paste it.
import { SOLVED } from '../../../cube/cube.ts';
import { movesOnFirstLine, parse, splitSetup } from '../../../notation/parse.ts';
import {
  isWholeSolve,
  type Reconstruction,
  reconstructionOf,
} from '../../../practice/review/reconstruction.ts';
import { REVIEW_TEXT } from '../../../text/en/review.ts';
import { linkMessage, notationMessage } from '../../../text/errors.ts';
import { failure, type Result, success } from '../../../cube/result.ts';
import type { Phrase } from '../../messages.ts';
import { isLink, readLink } from '../../link.ts';

/** A link, a text with `Scramble:` and `Solution:`, or a scramble on its first line and the solution below. */
export function readPasted(text: string): Result<Reconstruction, Phrase> {
  const read = isLink(text) ? fromLink(text) : fromText(text);
  if (!read.ok || isWholeSolve(read.value)) return read;
  const { setup, moves } = read.value;
  const fault = setup.length === 0 || moves.length === 0 ? 'needsBoth' : 'doesNotSolve';
  return failure((language) => REVIEW_TEXT[language][fault]);
}

function fromLink(address: string): Result<Reconstruction, Phrase> {
  const link = readLink(address);
  if (!link.ok) return failure((language) => linkMessage(link.error, language));
  const { timeline } = link.value;
  return success(timeline ? reconstructionOf(timeline.recording) : { origin: SOLVED, setup: [], moves: [] });
}

function fromText(text: string): Result<Reconstruction, Phrase> {
  const parsed = parse(text);
  if (!parsed.ok) return failure((language) => notationMessage(text, parsed.error, language));
  const setupLength = parsed.value.setupLength || movesOnFirstLine(text);
  const { setup, moves } = splitSetup({ ...parsed.value, setupLength });
  return success({ origin: SOLVED, setup, moves });
}
