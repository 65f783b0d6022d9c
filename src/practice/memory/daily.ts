// Which cases a day still asks for.
import { chanceOfRecall } from './grading.ts';
import type { Cards } from './record.ts';

const MOST_A_DAY = 20;
const NEW_A_DAY = 4;

/** Ids, each list in the order in which it is asked. */
export interface DailyCases {
  readonly due: readonly string[];
  readonly fresh: readonly string[];
  /** Missed or first shown today, and not yet right. */
  readonly again: readonly string[];
}

/** What is likeliest to be forgotten comes first, and new cases get only the room that is left. */
export function dailyCases(cards: Cards, toLearn: readonly string[], today: number): DailyCases {
  const entries = Object.entries(cards);
  const asked = entries.filter(([, { day, askedAs }]) => day === today && askedAs);
  const room = Math.max(0, MOST_A_DAY - asked.length);
  const due = entries
    .filter(([, card]) => card.due <= today && card.day < today)
    .sort(([, a], [, b]) => chanceOfRecall(a, today) - chanceOfRecall(b, today))
    .slice(0, room);
  const newLeft = NEW_A_DAY - asked.filter(([, { askedAs }]) => askedAs === 'new').length;
  const freshCount = Math.max(0, Math.min(newLeft, room - due.length));
  const again = asked.filter(([, { triesLeft }]) => triesLeft > 0).sort(([, a], [, b]) => a.at - b.at);
  return {
    due: due.map(([id]) => id),
    fresh: toLearn.filter((id) => !Object.hasOwn(cards, id)).slice(0, freshCount),
    again: again.map(([id]) => id),
  };
}
