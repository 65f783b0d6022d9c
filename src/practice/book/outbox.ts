// Small changes on their way to the database. Making one twice does no harm, so they can be sent again after a reload.
import * as v from 'valibot';
import { CASE_RECORD } from '../pickers.ts';
import { SOLVE, type Solve } from '../solve.ts';
import {
  type Book,
  EDITABLE,
  type Kept,
  kept,
  sessionNamed,
  withDrills,
  withEach,
  withSolves,
} from './book.ts';

const AMENDMENT = v.object({
  id: v.string(),
  penalty: v.exactOptional(SOLVE.entries.penalty),
  comment: v.exactOptional(v.string()),
});
export type Amendment = v.InferOutput<typeof AMENDMENT>;

export const OUTBOX = v.object({
  version: v.literal(1),
  solves: v.array(SOLVE),
  amendments: v.array(AMENDMENT),
  drills: v.array(CASE_RECORD),
});
export type Outbox = v.InferOutput<typeof OUTBOX>;

export const EMPTY_OUTBOX: Outbox = { version: 1, solves: [], amendments: [], drills: [] };

export function isEmpty({ solves, amendments, drills }: Outbox): boolean {
  return solves.length + amendments.length + drills.length === 0;
}

export function withAmendment(outbox: Outbox, amendment: Amendment): Outbox {
  const earlier = outbox.amendments.find(({ id }) => id === amendment.id);
  const others = outbox.amendments.filter((each) => each !== earlier);
  return { ...outbox, amendments: [...others, { ...earlier, ...amendment }] };
}

/** What has been added to an outbox since it was `sent`. */
export function stillToSend(outbox: Outbox, sent: Outbox): Outbox {
  return {
    ...outbox,
    solves: outbox.solves.filter((solve) => !sent.solves.includes(solve)),
    amendments: outbox.amendments.filter((amendment) => !sent.amendments.includes(amendment)),
    drills: outbox.drills.filter((record) => !sent.drills.includes(record)),
  };
}

export function withOutbox(book: Book, { solves, amendments, drills }: Outbox): Book {
  const added = solves.reduce(withSolve, drills.length > 0 ? withDrills(book, drills) : book);
  const byId = new Map(amendments.map((amendment) => [amendment.id, amendment]));
  if (byId.size === 0) return added;
  return withEach(added, (solve) => amended(solve, byId.get(solve.id)));
}

function amended(solve: Kept, amendment: Amendment | undefined): Kept {
  if (!amendment) return solve;
  const fields = EDITABLE.filter((field) => field in amendment).map((field) => [field, true]);
  return { ...solve, ...amendment, edited: { ...solve.edited, ...Object.fromEntries(fields) } };
}

function withSolve(book: Book, solve: Solve): Book {
  if (book.sessions.some(({ solves }) => solves.some(({ id }) => id === solve.id))) return book;
  const last = sessionNamed(book, solve.session)?.solves.at(-1);
  return withSolves(book, solve.session, [kept(solve, last?.order ?? 0)]);
}
