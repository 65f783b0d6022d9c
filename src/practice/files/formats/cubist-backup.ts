import * as v from 'valibot';
import { COURSE_RECORD } from '../../../learn/course/record.ts';
import type { Contents } from '../../log/log.ts';
import { CASE_RECORD } from '../../pickers.ts';
import { SOLVE } from '../../solve.ts';
import { UnreadableFile } from '../error.ts';
import type { Format } from '../format.ts';
import { checked } from '../json.ts';
import { OWN_SETS } from '../../../learn/own-sets/record.ts';
import { SCHEDULE_RECORD } from '../../memory/record.ts';

const VERSION = 1;
const BACKUP = v.object({
  version: v.literal(VERSION),
  sessions: v.array(v.string()),
  solves: v.array(SOLVE),
  drills: v.array(CASE_RECORD),
  course: v.optional(COURSE_RECORD),
  ownSets: v.optional(OWN_SETS),
  schedule: v.optional(SCHEDULE_RECORD),
});

export const CUBIST_BACKUP: Format = {
  recognises: ({ json }) => json.cubist === 'backup',
  read({ json }) {
    if (Number(json.version) > VERSION) throw new UnreadableFile({ code: 'later-version' });
    const { sessions, solves, drills, course, ownSets, schedule } = checked(BACKUP, json, '');
    return { format: 'Cubist', sessions, solves, drills, course, ownSets, schedule, otherPuzzles: 0 };
  },
};

export function writeBackup({ sessions, solves, drills, course, ownSets, schedule }: Contents): string {
  return JSON.stringify({
    cubist: 'backup',
    version: VERSION,
    sessions,
    solves,
    drills,
    course,
    ownSets,
    schedule,
  });
}
