// The day's cases, and the drill that asks for a case's name.
import { translatable } from '../translatable.ts';

export const MEMORY_TEXT = translatable('MEMORY_TEXT', {
  today: 'Today’s cases',
  counts: (due: number, fresh: number): string =>
    [due > 0 && `${due} due`, fresh > 0 && `${fresh} new`].filter(Boolean).join(', ') || 'All done for today',
  done: 'That is all for today. Each case comes back when you are about to forget it.',
  goOn: 'What is due comes first, and then a few new cases.',
  gotIt: 'I have seen it',
  shown: 'From memory next',
  newCase: (name: string) => `New: ${name}`,
  learning: 'New cases from',
  noSet: 'No new cases',
  drop: (name: string) => `Stop asking ${name}`,
  bringBack: (name: string) => `Bring back ${name}`,
  recognise: ['Name the case', 'From two sides, with no cube'],
  which: 'Which case is this?',
  picture: 'The top, the front and the right of a cube',
  source: 'Cases',
  chosen: 'My chosen cases',
  score: (right: number, of: number) => `${right} of ${of} right`,
  right: (name: string) => `Right: ${name}`,
  wrong: (name: string) => `No, it is ${name}`,
});
