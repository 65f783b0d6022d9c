// docs/storage.md describes the schema; a change needs a new version and a migration in `upgrade`.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { type SolveLog, EMPTY_LOG } from '../../practice/log/log.ts';
import { imported } from '../../practice/log/import.ts';
import type { CaseRecord } from '../../practice/pickers.ts';
import type { Solve } from '../../practice/solve.ts';
import { type Index, type Part, toParts } from './pages.ts';

export interface Schema extends DBSchema {
  book: { key: 'index'; value: Index };
  parts: { key: number; value: Part };
}

export type Connection = IDBPDatabase<Schema>;

export const NAME = 'cubist';
const VERSION = 2;
const FIRST_STORES = ['sessions', 'solves', 'days', 'drills'];

export async function connect(events: { onBlocked: () => void; onClosed: () => void }): Promise<Connection> {
  const connection = await openDB(NAME, VERSION, {
    upgrade(database, from, _to, upgrading) {
      // The aborted upgrade leaves the old version whole, and is what the caller hears of.
      upgrading.done.catch(() => undefined);
      upgrade(database, from, upgrading).catch(() => upgrading.abort());
    },
    blocked: events.onBlocked,
    terminated: events.onClosed,
    // A later version in another tab is waiting to upgrade.
    blocking() {
      connection.close();
      events.onClosed();
    },
  });
  return connection as unknown as Connection;
}

type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

async function upgrade(database: IDBPDatabase, from: number, upgrading: Upgrading): Promise<void> {
  const log = from === 1 ? await readFirstVersion(upgrading) : EMPTY_LOG;
  const { index, parts } = toParts(log, new Map());
  const store = database.createObjectStore('parts');
  await database.createObjectStore('book').put(index, 'index');
  await Promise.all([...parts].map(([key, part]) => store.add(part, key)));
  if (from === 1) FIRST_STORES.forEach((name) => database.deleteObjectStore(name));
}

async function readFirstVersion(upgrading: Upgrading): Promise<SolveLog> {
  const solves: Solve[] = await upgrading.objectStore('solves').index('inOrder').getAll();
  const drills: CaseRecord[] = await upgrading.objectStore('drills').getAll();
  const named = (await upgrading.objectStore('sessions').getAllKeys()) as string[];
  const sessions = [...new Set([...named, ...solves.map(({ session }) => session)])];
  const targets = new Map(sessions.map((name) => [name, name]));
  return imported(EMPTY_LOG, { sessions, solves, drills }, { targets, overwrites: false }, 0);
}
