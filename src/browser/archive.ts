// docs/storage.md describes the schema; a change needs a new version and a migration in `upgrade`.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Archive, Contents } from '../practice/archive.ts';
import { type CaseRecord, learnt, type Try } from '../practice/pickers.ts';
import { resultOf, type Solve } from '../practice/solve.ts';

/** `order` keeps solves of one moment, or of no date, as their file had them. */
type Kept = Solve & { order: number };

interface Schema extends DBSchema {
  sessions: { key: string; value: { name: string } };
  solves: { key: string; value: Kept; indexes: { inOrder: [string, number, number] } };
  /** A day's results, made again from its solves whenever one changes: a session opens on these alone. */
  days: { key: [string, number]; value: number[] };
  drills: { key: string; value: CaseRecord };
}

const STORES = ['sessions', 'solves', 'days', 'drills'] as const;
type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

const NAME = 'cubist';
const DAY_MS = 86_400_000;

export async function openArchive(): Promise<Archive> {
  const database = await openDB<Schema>(NAME, 1, {
    upgrade(fresh) {
      fresh.createObjectStore('sessions', { keyPath: 'name' });
      fresh.createObjectStore('solves', { keyPath: 'id' }).createIndex('inOrder', ['session', 'at', 'order']);
      fresh.createObjectStore('days');
      fresh.createObjectStore('drills', { keyPath: 'id' });
    },
    // A later version in another tab is waiting to upgrade.
    blocking: () => database.close(),
  });
  return new Database(database);
}

class Database implements Archive {
  private readonly channel = new BroadcastChannel(NAME);

  constructor(private readonly database: IDBPDatabase<Schema>) {}

  sessions(): Promise<string[]> {
    return this.database.getAllKeys('sessions');
  }

  async results(session: string): Promise<number[]> {
    return (await this.database.getAll('days', between(session))).flat();
  }

  async latest(session: string, count: number): Promise<Solve[]> {
    const solves: Solve[] = [];
    const index = this.database.transaction('solves').store.index('inOrder');
    for (
      let at = await index.openCursor(between(session), 'prev');
      at && solves.length < count;
      at = await at.continue()
    ) {
      solves.push(at.value);
    }
    return solves;
  }

  drills(): Promise<CaseRecord[]> {
    return this.database.getAll('drills');
  }

  async everything(): Promise<Contents> {
    const kept = await this.database.getAllFromIndex('solves', 'inOrder');
    return {
      solves: kept.map(({ order: _order, ...solve }) => solve),
      sessions: await this.sessions(),
      drills: await this.drills(),
    };
  }

  merge({ sessions = [], solves = [], drills = [] }: Partial<Contents>): Promise<number> {
    return this.write(async (writing) => {
      const store = writing.objectStore('solves');
      const present = new Set(await store.getAllKeys(solves.length === 1 ? solves[0].id : undefined));
      const fresh = firstOfEach(solves).filter(({ id }) => !present.has(id));
      await Promise.all(fresh.map((solve, order) => store.add({ order, ...solve })));
      await recount(writing, fresh);
      for (const name of new Set([...sessions, ...fresh.map(({ session }) => session)]))
        await writing.objectStore('sessions').put({ name });
      for (const record of drills) await keepMoreTried(writing, record);
      return fresh.length;
    });
  }

  // Read again inside the transaction, so that a change made in another tab is kept.
  amend(id: string, changes: Partial<Solve>): Promise<void> {
    return this.write(async (writing) => {
      const solve = await writing.objectStore('solves').get(id);
      if (solve) await writing.objectStore('solves').put({ ...solve, ...changes });
      await recount(writing, solve ? [solve] : []);
    });
  }

  remove(id: string): Promise<void> {
    return this.write(async (writing) => {
      const solve = await writing.objectStore('solves').get(id);
      await writing.objectStore('solves').delete(id);
      await recount(writing, solve ? [solve] : []);
    });
  }

  study(result: Try): Promise<void> {
    return this.write(async (writing) => {
      await writing
        .objectStore('drills')
        .put(learnt(await writing.objectStore('drills').get(result.id), result));
    });
  }

  onChangeElsewhere(callback: () => void): void {
    this.channel.addEventListener('message', callback);
  }

  private async write<Outcome>(work: (writing: Writing) => Promise<Outcome>): Promise<Outcome> {
    const writing = this.database.transaction(STORES, 'readwrite', { durability: 'strict' });
    // A request that throws before it is sent would otherwise leave the earlier ones to commit.
    const abort = (error: unknown): never => {
      if (!writing.error) writing.abort();
      throw error;
    };
    const [outcome] = await Promise.all([work(writing).catch(abort), writing.done]);
    this.channel.postMessage('changed');
    void navigator.storage?.persist?.();
    return outcome;
  }
}

function firstOfEach(solves: readonly Solve[]): Solve[] {
  const byId = new Map<string, Solve>();
  for (const solve of solves) if (!byId.has(solve.id)) byId.set(solve.id, solve);
  return [...byId.values()];
}

async function keepMoreTried(writing: Writing, record: CaseRecord): Promise<void> {
  const kept = await writing.objectStore('drills').get(record.id);
  if (record.tries > (kept?.tries ?? 0)) await writing.objectStore('drills').put(record);
}

async function recount(writing: Writing, changed: readonly Solve[]): Promise<void> {
  const days = new Map(
    changed.map(({ session, at }) => [
      `${Math.floor(at / DAY_MS)} ${session}`,
      { session, day: Math.floor(at / DAY_MS) },
    ]),
  );
  for (const { session, day } of days.values()) {
    const solves = await writing
      .objectStore('solves')
      .index('inOrder')
      .getAll(between(session, day * DAY_MS, (day + 1) * DAY_MS));
    await writing
      .objectStore('days')
      .put(solves.filter(({ assisted }) => !assisted).map(resultOf), [session, day]);
  }
}

function between(session: string, from = 0, until = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([session, from], [session, until], false, true);
}
