// Small changes that the database has not committed yet. They are idempotent, so they can be resent after a
// reload.
import * as v from 'valibot';
import { CASE_RECORD } from '../pickers.ts';
import { SOLVE, type Solve } from '../solve.ts';
import { amended, AMENDMENT, type Amendment } from './amendments.ts';
import { type SolveLog, toStored, sessionNamed, withDrills, withEach, withSolves } from './log.ts';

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

export function withOutbox(log: SolveLog, { solves, amendments, drills }: Outbox): SolveLog {
  const added = solves.reduce(withSolve, drills.length > 0 ? withDrills(log, drills) : log);
  const byId = new Map(amendments.map((amendment) => [amendment.id, amendment]));
  if (byId.size === 0) return added;
  return withEach(added, (solve) => {
    const amendment = byId.get(solve.id);
    return amendment ? amended(solve, amendment) : solve;
  });
}

function withSolve(log: SolveLog, solve: Solve): SolveLog {
  if (log.sessions.some(({ solves }) => solves.some(({ id }) => id === solve.id))) return log;
  const last = sessionNamed(log, solve.session)?.solves.at(-1);
  return withSolves(log, solve.session, [toStored(solve, last?.order ?? 0)]);
}
