import type { Translation } from '../translation.ts';
import * as coach from './coach.ts';
import * as connection from './connection.ts';
import * as course from './course.ts';
import * as cube from './cube.ts';
import * as entry from './entry.ts';
import * as errors from './errors.ts';
import * as find from './find.ts';
import * as learn from './learn.ts';
import * as lesson from './lesson.ts';
import * as memory from './memory.ts';
import * as ownSets from './own-sets.ts';
import * as player from './player.ts';
import * as practice from './practice.ts';
import * as review from './review.ts';
import * as sheets from './sheets.ts';
import * as shell from './shell.ts';
import * as solve from './solve.ts';
import * as steps from './steps.ts';
import * as studio from './studio.ts';
import * as terminal from './terminal.ts';

export default {
  ...coach,
  ...connection,
  ...course,
  ...cube,
  ...entry,
  ...errors,
  ...find,
  ...learn,
  ...lesson,
  ...memory,
  ...ownSets,
  ...player,
  ...practice,
  ...review,
  ...sheets,
  ...shell,
  ...solve,
  ...steps,
  ...studio,
  ...terminal,
} satisfies Translation;
