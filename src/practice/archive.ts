import type { CourseRecord } from '../learn/course/record.ts';
import type { CaseRecord, Try } from './pickers.ts';
import type { Solve } from './solve.ts';

/** All that practice keeps. */
export interface Contents {
  readonly sessions: readonly string[];
  readonly solves: readonly Solve[];
  readonly drills: readonly CaseRecord[];
  /** The backup has it too, though the database does not. */
  readonly course?: CourseRecord;
}

/** The database. Each call is one transaction, and its promise resolves only once that is committed. */
export interface Archive {
  sessions(): Promise<string[]>;
  /** The results that count, oldest first. */
  results(session: string): Promise<number[]>;
  /** Newest first. */
  latest(session: string, count: number): Promise<Solve[]>;
  drills(): Promise<CaseRecord[]>;
  everything(): Promise<Contents>;
  /** Adds what is not there yet and replaces nothing. Gives the number of solves added. */
  merge(contents: Partial<Contents>): Promise<number>;
  amend(id: string, changes: Partial<Pick<Solve, 'penalty' | 'comment'>>): Promise<void>;
  remove(id: string): Promise<void>;
  study(result: Try): Promise<void>;
  onChangeElsewhere(callback: () => void): void;
}
