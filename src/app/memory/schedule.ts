import { computed, type Signal, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { isDrillable } from '../../methods/cases.ts';
import { FIRST_DRILL_IDS } from '../../methods/sets/all.ts';
import { dailyCases } from '../../practice/memory/daily.ts';
import { type Attempt, cardAfter, carriedOver, dayOf } from '../../practice/memory/grading.ts';
import {
  type Card,
  type Cards,
  latestCards,
  SCHEDULE_RECORD,
  type ScheduleRecord,
} from '../../practice/memory/record.ts';
import type { Records } from '../../practice/pickers.ts';
import type { Needs } from '../context.ts';
import { Course } from '../learn/course.ts';
import type { Stored } from '../storage/stored.ts';

export const NO_SET = 'none';

/** When each case falls due, and what today still asks for. Learn and Practice share it. */
export class Schedule {
  readonly sets = computed(() => this.course.sets.value.filter(({ cases }) => cases.some(isDrillable)));
  /** Until the person chooses, it is the set of a case that they have marked as being learnt. */
  readonly learning = computed(() => {
    const chosen =
      this.record.learning ?? (this.marked.value.at(0) ?? this.course.findCase(FIRST_DRILL_IDS[0]))?.set;
    return this.sets.value.find(({ id }) => id === chosen)?.id ?? NO_SET;
  });
  readonly dropped = computed(() =>
    (this.record.dropped ?? []).flatMap((id) => this.course.findCase(id) ?? []),
  );
  readonly daily = computed(() => dailyCases(this.cards.value, this.toLearn.value, this.today.value));
  /** In the order in which they are asked. */
  readonly left = computed(() => {
    const { due, fresh, again } = this.daily.value;
    return [...due, ...fresh, ...again];
  });
  readonly hasBegun = computed(() => Object.keys(this.cards.value).length > 0);
  private readonly cards = computed((): Cards =>
    Object.fromEntries(Object.entries(this.record.cards).filter(([id]) => this.isAsked(id))),
  );
  private readonly marked = computed(() =>
    this.course.cases.value.filter((each) => isDrillable(each) && this.course.markOf(each) === 'learning'),
  );
  private readonly toLearn = computed(() => {
    const set = this.sets.value.find(({ id }) => id === this.learning.value);
    return set
      ? [...new Set([...this.marked.value, ...set.cases])]
          .map(({ id }) => id)
          .filter((id) => this.isAsked(id))
      : [];
  });
  private readonly course: Course;
  private readonly stored: Stored<ScheduleRecord>;
  private readonly state: Signal<ScheduleRecord>;
  private readonly today: Signal<number>;
  private hasReadRecords = false;

  constructor(private readonly needs: Needs<'stored' | 'shared' | 'time' | 'device' | 'openArchive'>) {
    this.course = needs.shared(Course);
    this.stored = needs.stored('cubist.schedule', (data) => v.parse(SCHEDULE_RECORD, data));
    this.state = signal(this.stored.load() ?? { version: 1, cards: {} });
    this.today = signal(dayOf(needs.time.date()));
    this.stored.onWriteElsewhere(() => {
      this.state.value = this.withOtherTabs();
    });
    needs.device.hidden.subscribe(() => this.checkDay());
  }

  get record(): ScheduleRecord {
    return this.state.value;
  }

  checkDay(): void {
    this.today.value = dayOf(this.needs.time.date());
  }

  /** For a screen that lacks the drills' records. The database is read for them only while there is no schedule. */
  async refresh(): Promise<void> {
    this.checkDay();
    const isFirst = !this.hasReadRecords && !this.stored.load();
    this.hasReadRecords = true;
    const records = isFirst ? await this.recordsInArchive().catch(() => undefined) : new Map();
    if (records) this.carryOver(records);
  }

  carryOver(records: Records): void {
    const { marks } = this.course.record;
    const cards = carriedOver(this.state.peek().cards, { records, marks }, this.today.peek());
    if (Object.keys(cards).length > 0) this.write(cards);
  }

  cardOf(id: string): Card | undefined {
    return this.withOtherTabs().cards[id];
  }

  /** `before` is the case's card without this attempt, so that a verdict can be revised. */
  grade(id: string, attempt: Omit<Attempt, 'at'>, before: Card | undefined): void {
    const card = cardAfter(before, { ...attempt, at: Math.floor(this.needs.time.date()) });
    const written = this.cardOf(id);
    this.checkDay();
    if (card) this.write({ [id]: card });
    // A card that a revised verdict began cannot be deleted, since another tab would bring it back.
    else if (written) this.write({ [id]: { ...written, memory: undefined, due: written.day + 1 } });
  }

  learn(set: string): void {
    this.write({}, { learning: set });
  }

  drop(id: string): void {
    this.write({}, { dropped: this.droppedWith([id]) });
  }

  bringBack(id: string): void {
    this.write({}, { dropped: this.withOtherTabs().dropped?.filter((each) => each !== id) });
  }

  merge({ cards, learning, dropped = [] }: ScheduleRecord): void {
    this.write(cards, { learning: this.record.learning ?? learning, dropped: this.droppedWith(dropped) });
  }

  /** The card of a case that was dropped, or whose set was deleted, is kept but never asked. */
  private isAsked(id: string): boolean {
    const found = this.course.findCase(id);
    return !!found && isDrillable(found) && !this.record.dropped?.includes(id);
  }

  private droppedWith(ids: readonly string[]): string[] {
    return [...new Set([...(this.withOtherTabs().dropped ?? []), ...ids])];
  }

  private async recordsInArchive(): Promise<Records> {
    const archive = await this.needs.openArchive({ onChangeElsewhere() {}, onBlocked() {} });
    const { drills } = await archive.read();
    return new Map(drills.map((each) => [each.id, each]));
  }

  private withOtherTabs(): ScheduleRecord {
    const [own, stored] = [this.state.peek(), this.stored.load()];
    return { ...own, ...stored, cards: latestCards(stored?.cards ?? {}, own.cards) };
  }

  private write(cards: Cards, choices?: Pick<ScheduleRecord, 'learning' | 'dropped'>): void {
    const latest = this.withOtherTabs();
    const record = { ...latest, ...choices, cards: latestCards(latest.cards, cards) };
    this.stored.save(record);
    this.state.value = record;
  }
}
