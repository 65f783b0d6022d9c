import type { CourseRecord } from '../learn/course/record.ts';
import type { Book } from './book/book.ts';
import type { CaseRecord } from './pickers.ts';
import type { Solve } from './solve.ts';

/** All that a timer's file can hold. Each session's solves are in the order in which they count. */
export interface Contents {
  readonly sessions: readonly string[];
  readonly solves: readonly Solve[];
  readonly drills: readonly CaseRecord[];
  /** The backup has it too, though the database does not. */
  readonly course?: CourseRecord;
}

export type Edit = (book: Book) => Book;

/** The database. Each call is one transaction, and its promise resolves only once that is committed. */
export interface Archive {
  read(): Promise<Book>;
  /** The edit is given the book as it is inside the transaction, so a change made in another tab is kept. */
  change(edit: Edit, onProgress?: (share: number) => void): Promise<Book>;
}

export interface ArchiveEvents {
  readonly onChangeElsewhere: () => void;
  /** A tab with an earlier release will not let go of the database. */
  readonly onBlocked: () => void;
}
