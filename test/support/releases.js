// The earlier releases whose stored data is in test/cases, and the sessions that it holds.
import { cases } from './cubes.js';

export const RELEASES = [
  { commit: 'd23cc10', folder: 'release', sessions: [{ name: '1', count: 14, ao5: 21_110 }] },
  {
    commit: 'cb1fbf4',
    folder: 'release-2',
    sessions: cases('release-2/sessions.json').map(([name, count, ao5]) => ({ name, count, ao5 })),
  },
];
