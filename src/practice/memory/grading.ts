// What an attempt does to a case's card, and the cards that earlier practice has earned.
import { fsrs, type Grade, Rating } from 'ts-fsrs';
import type { Mark } from '../../learn/course/record.ts';
import { type Records, type Try, usualMs, weakness } from '../pickers.ts';
import type { Card, Cards } from './record.ts';

/** `shown` was made with the algorithm in view, and so says nothing of memory. */
export type Recall = 'shown' | keyof typeof GRADES;

export interface Attempt {
  readonly recall: Recall;
  readonly at: number;
  /** It was asked as one of the day's cases. */
  readonly isDaily: boolean;
}

const GRADES = {
  missed: Rating.Again,
  slow: Rating.Hard,
  right: Rating.Good,
  quick: Rating.Easy,
} satisfies Record<string, Grade>;

const SCHEDULER = fsrs({ maximum_interval: 180 });
/** Shares of the person's usual time in the set. */
const SLOW = 1.5;
const QUICK = 0.7;
const MOST_REPEATS = 2;
const CARRIED_A_DAY = 10;
const WEAK = 0.3;
const HOUR_MS = 3_600_000;
const DAY_BEGINS_MS = 4 * HOUR_MS;

/** Days are local, and begin at 4 in the morning so that a late evening is one day. */
export function dayOf(at: number): number {
  const local = at - new Date(at).getTimezoneOffset() * 60_000;
  return Math.floor((local - DAY_BEGINS_MS) / (24 * HOUR_MS));
}

export function recallOf({ id, right, ms, timedBy }: Try, records: Records): Recall {
  const usual = usualMs({ id, timedBy }, records);
  if (!right) return 'missed';
  if (!usual || ms === 0) return 'right';
  if (ms > SLOW * usual) return 'slow';
  return ms < QUICK * usual ? 'quick' : 'right';
}

/** Only a day's first attempt is graded. A miss begins no card, since the case may never have been learnt. */
export function cardAfter(card: Card | undefined, attempt: Attempt): Card | undefined {
  const { recall, at } = attempt;
  const day = dayOf(at);
  if (recall === 'shown') return card ?? { day, due: day, askedAs: 'new', triesLeft: MOST_REPEATS, at };
  if (card?.memory && card.day >= day)
    return { ...card, at, triesLeft: recall === 'missed' ? Math.max(0, card.triesLeft - 1) : 0 };
  return card || recall !== 'missed' ? graded(card, GRADES[recall], attempt) : undefined;
}

/** A miss is due again tomorrow, and so is a case that was first shown today. */
function graded(card: Card | undefined, grade: Grade, { at, isDaily }: Attempt): Card {
  const day = dayOf(at);
  const elapsed = Math.max(0, day - (card?.day ?? day));
  const memory = SCHEDULER.next_state(card?.memory ?? null, elapsed, grade);
  const isMiss = grade === Rating.Again;
  const isNew = card?.askedAs === 'new' && elapsed === 0;
  const due = day + (isMiss || isNew ? 1 : SCHEDULER.next_interval(memory.stability, elapsed));
  const kind = isNew ? 'new' : 'due';
  const askedAs = isNew || isDaily ? kind : undefined;
  return { memory, day, due, askedAs, triesLeft: isMiss && isDaily ? MOST_REPEATS : 0, at };
}

export function chanceOfRecall({ memory, day }: Card, today: number): number {
  return memory ? SCHEDULER.forgetting_curve(Math.max(0, today - day), memory.stability) : 0;
}

/** For cases with no card that are marked as known or have been drilled right. They fall due a few a day, the weakest first. */
export function carriedOver(
  cards: Cards,
  { records, marks }: { records: Records; marks: Readonly<Record<string, Mark>> },
  today: number,
): Cards {
  const drilled = [...records.values()].filter(({ missRate }) => missRate < 1).map(({ id }) => id);
  const known = Object.keys(marks).filter((id) => marks[id] === 'known');
  const entries = [...new Set([...drilled, ...known])]
    .filter((id) => !Object.hasOwn(cards, id))
    .map((id) => ({ id, weak: weakness(id, records) ?? 0 }))
    .sort((a, b) => b.weak - a.weak)
    .map(({ id, weak }, place): [string, Card] => {
      const claimed = marks[id] === 'known' ? Rating.Easy : Rating.Good;
      const grade = weak > WEAK ? Rating.Hard : claimed;
      const due = today + Math.floor(place / CARRIED_A_DAY);
      return [id, { memory: SCHEDULER.next_state(null, 0, grade), day: today - 1, due, triesLeft: 0, at: 0 }];
    });
  return Object.fromEntries(entries);
}
