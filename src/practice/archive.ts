import type { SolveLog } from './log/log.ts';

export type Edit = (log: SolveLog) => SolveLog;

/** The database. Each call is one transaction, and its promise resolves only once that is committed. */
export interface Archive {
  read(): Promise<SolveLog>;
  /** The edit is given the log as it is inside the transaction, so a change made in another tab is kept. */
  change(edit: Edit, onProgress?: (share: number) => void): Promise<SolveLog>;
}

export interface ArchiveEvents {
  readonly onChangeElsewhere: () => void;
  /** A tab with an earlier release will not let go of the database. */
  readonly onBlocked: () => void;
}
