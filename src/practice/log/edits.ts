// Edits to sessions and solves. Each looks its target up again, since another tab may have changed it.
import { resultOf } from '../solve.ts';
import { findSolve, sessionNamed, type SolveLog, type StoredSolve, withEach, withSolves } from './log.ts';
import { undoable } from './undo.ts';

export function deleteSolve(log: SolveLog, id: string): SolveLog {
  const solve = findSolve(log, id);
  return solve ? undoable(log, without(log, solve), { kind: 'deleted', result: resultOf(solve) }) : log;
}

export function moveSolve(log: SolveLog, id: string, into: string): SolveLog {
  const solve = findSolve(log, id);
  if (!solve || sessionNamed(log, into)?.solves.includes(solve)) return log;
  const after = withSolves(without(log, solve), into, [solve]);
  return undoable(log, after, { kind: 'moved', result: resultOf(solve), into });
}

/** A name that is taken changes nothing. */
export function renameSession(log: SolveLog, from: string, name: string): SolveLog {
  if (sessionNamed(log, name)) return log;
  const sessions = log.sessions.map((each) => (each.name === from ? { ...each, name } : each));
  return withSolves({ ...log, sessions }, name, []);
}

export function deleteSession(log: SolveLog, name: string): SolveLog {
  const count = sessionNamed(log, name)?.solves.length;
  if (count === undefined) return log;
  return undoable(log, withoutSession(log, name), { kind: 'session-deleted', name, count });
}

export function mergeSession(log: SolveLog, name: string, into: string): SolveLog {
  const solves = sessionNamed(log, name)?.solves;
  if (!solves || name === into) return log;
  const after = withSolves(withoutSession(log, name), into, solves);
  return undoable(log, after, { kind: 'merged', name, into });
}

function without(log: SolveLog, gone: StoredSolve): SolveLog {
  return withEach(log, (solve) => (solve === gone ? undefined : solve));
}

function withoutSession(log: SolveLog, name: string): SolveLog {
  return { ...log, sessions: log.sessions.filter((session) => session.name !== name) };
}
