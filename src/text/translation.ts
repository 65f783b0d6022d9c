import type * as coach from './en/coach.ts';
import type * as connection from './en/connection.ts';
import type * as course from './en/course.ts';
import type * as cube from './en/cube.ts';
import type * as entry from './en/entry.ts';
import type * as errors from './en/errors.ts';
import type * as find from './en/find.ts';
import type * as learn from './en/learn.ts';
import type * as lesson from './en/lesson.ts';
import type * as memory from './en/memory.ts';
import type * as ownSets from './en/own-sets.ts';
import type * as player from './en/player.ts';
import type * as practice from './en/practice.ts';
import type * as review from './en/review.ts';
import type * as sheets from './en/sheets.ts';
import type * as shell from './en/shell.ts';
import type * as solve from './en/solve.ts';
import type * as steps from './en/steps.ts';
import type * as studio from './en/studio.ts';
import type * as terminal from './en/terminal.ts';

type English = typeof coach &
  typeof connection &
  typeof course &
  typeof cube &
  typeof entry &
  typeof errors &
  typeof find &
  typeof learn &
  typeof lesson &
  typeof memory &
  typeof ownSets &
  typeof player &
  typeof practice &
  typeof review &
  typeof sheets &
  typeof shell &
  typeof solve &
  typeof steps &
  typeof studio &
  typeof terminal;

/** What a language's folder must hold: every English table, by name, with the same messages. */
export type Translation = { [Table in English[keyof English] as Table['name']]: Table['en'] };
