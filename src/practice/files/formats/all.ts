import type { Format } from '../format.ts';
import { CSTIMER_CSV } from './cstimer-csv.ts';
import { CSTIMER_EXPORT } from './cstimer-export.ts';
import { CSTIMER_TEXT } from './cstimer-text.ts';
import { CUBEAST } from './cubeast.ts';
import { CUBEDESK } from './cubedesk.ts';
import { CUBETIME } from './cubetime.ts';
import { CUBIST_BACKUP } from './cubist-backup.ts';
import { CUBIST_CSV } from './cubist-csv.ts';
import { NANOTIMER } from './nanotimer.ts';
import { NEXUSTIMER } from './nexustimer.ts';
import { TWISTY_BACKUP } from './twisty-backup.ts';
import { TWISTY_SESSION } from './twisty-session.ts';

/** The first that recognises a file reads it, so those known by keys or a header come before those known by a row. */
export const FORMATS: readonly Format[] = [
  CUBIST_BACKUP,
  CSTIMER_EXPORT,
  CUBEDESK,
  NEXUSTIMER,
  CUBIST_CSV,
  NANOTIMER,
  CSTIMER_CSV,
  CUBEAST,
  CUBETIME,
  CSTIMER_TEXT,
  TWISTY_BACKUP,
  TWISTY_SESSION,
];
