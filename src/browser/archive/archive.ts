import type { IDBPTransaction } from 'idb';
import type { Archive, ArchiveEvents, Edit } from '../../practice/archive.ts';
import type { SolveLog } from '../../practice/log/log.ts';
import { lacks } from '../device.ts';
import { fromParts, keysOf, type Part, toParts } from './pages.ts';
import { Persistence } from './persistence.ts';
import { connect, type Connection, NAME, type Schema } from './schema.ts';

const STORES = ['book', 'parts'] as const;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

/** What a browser throws once it has closed a connection by itself, as Safari does to a tab in the background. */
const LOST_CONNECTION = ['InvalidStateError', 'UnknownError'];

export class Database implements Archive {
  private readonly channel = new BroadcastChannel(NAME);
  private readonly persistence = new Persistence(lacks.persistence);
  private connection: Promise<Connection> | undefined;
  /** A part never changes, so it is read once. */
  private parts: ReadonlyMap<number, Part> = new Map();

  constructor(private readonly events: ArchiveEvents) {
    this.channel.addEventListener('message', events.onChangeElsewhere);
  }

  read(): Promise<SolveLog> {
    return this.connected((connection) => this.readLog(connection.transaction(STORES)));
  }

  change(edit: Edit, onProgress?: (share: number) => void): Promise<SolveLog> {
    return this.connected(async (connection) => {
      const writing = connection.transaction(STORES, 'readwrite', { durability: 'strict' });
      const work = this.write(writing, edit, onProgress).catch((error: unknown) => abort(writing, error));
      const [{ log, parts }] = await Promise.all([work, writing.done]);
      this.parts = parts;
      this.channel.postMessage('changed');
      this.persistence.ask();
      return log;
    });
  }

  private async connected<Outcome>(work: (connection: Connection) => Promise<Outcome>): Promise<Outcome> {
    try {
      return await work(await this.open());
    } catch (error) {
      this.forget();
      if (!LOST_CONNECTION.includes((error as Error | null)?.name ?? '')) throw error;
      return work(await this.open());
    }
  }

  private open(): Promise<Connection> {
    this.connection ??= connect({ onBlocked: this.events.onBlocked, onClosed: () => this.forget() });
    return this.connection;
  }

  /** The next connection may be to a database that was cleared, and has other parts under the same keys. */
  private forget(): void {
    this.connection?.then((connection) => connection.close()).catch(() => undefined);
    this.connection = undefined;
    this.parts = new Map();
  }

  private async readLog(transaction: Transaction<'readonly' | 'readwrite'>): Promise<SolveLog> {
    const index = await transaction.objectStore('book').get('index');
    if (!index) throw new RangeError('The database has no index');
    const partOf = async (key: number): Promise<[number, Part]> => {
      const part = this.parts.get(key) ?? (await transaction.objectStore('parts').get(key));
      if (!part) throw new RangeError(`The database has no part ${key}`);
      return [key, part];
    };
    this.parts = new Map(await Promise.all(keysOf(index).map(partOf)));
    return fromParts(index, this.parts);
  }

  private async write(
    writing: Transaction<'readwrite'>,
    edit: Edit,
    onProgress?: (share: number) => void,
  ): Promise<{ log: SolveLog; parts: Map<number, Part> }> {
    const log = edit(await this.readLog(writing));
    const { index, parts } = toParts(log, this.parts);
    const store = writing.objectStore('parts');
    const fresh = [...parts].filter(([key]) => !this.parts.has(key));
    for (const [at, [key, part]] of fresh.entries()) {
      await store.add(part, key);
      onProgress?.((at + 1) / fresh.length);
    }
    await Promise.all(
      [...this.parts.keys()].filter((key) => !parts.has(key)).map((key) => store.delete(key)),
    );
    await writing.objectStore('book').put(index, 'index');
    return { log: { ...log, lastId: index.lastId }, parts };
  }
}

/** A request that throws before it is sent would otherwise leave the earlier ones to commit. */
function abort(writing: Transaction<'readwrite'>, error: unknown): never {
  if (!writing.error) writing.abort();
  throw error;
}
