// Which of Studio's work goes on the list of earlier work, and how it appears there.
import { colours, schemeOf, SCHEMES } from '../../cube/scheme.ts';
import { PATTERNS } from '../../learn/patterns.ts';
import { STUDIO_TEXT } from '../../text/en/studio.ts';
import type { Language } from '../../text/language.ts';
import { momentOf } from '../../timeline/timeline.ts';
import type { Summary } from '../storage/work-part.ts';
import { parseWork } from './parsed-work.ts';
import type { Work } from './work.ts';

const LONGEST_TITLE = 100;
/** A shorter text is retyped sooner than it is found on a list. */
const SHORTEST_WORK = 6;

/** A pattern is always a press away, and browsing them must not push the person's own work off the list. */
export function summaryOf(work: Work, language: Language): Summary | undefined {
  const title = [work.title, work.alg, work.setup].find((text) => text.trim());
  const isOwn =
    work.setup || work.state || !Object.values(STUDIO_TEXT[language].patterns).includes(work.title);
  const isPattern = !isOwn && Object.values(PATTERNS).includes(work.alg);
  if ((title === undefined && !work.state) || isPattern) return undefined;
  return {
    title: () => (title ?? work.state ?? '').slice(0, LONGEST_TITLE),
    stickers: colours(momentOf(parseWork(work).timeline).cube, schemeOf(work.scheme) ?? SCHEMES.wca),
  };
}

/** One edit that keeps neither end of a text, as typing or pasting over all of it does. */
export function isReplacement(before: string, after: string): boolean {
  const ends = [before.slice(0, SHORTEST_WORK / 2), before.slice(-SHORTEST_WORK / 2)];
  return before.length >= SHORTEST_WORK && !after.startsWith(ends[0]) && !after.endsWith(ends[1]);
}
