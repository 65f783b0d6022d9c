import { signal } from '@preact/signals';
import * as v from 'valibot';
import { PICKER_NAMES } from '../../practice/pickers.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { oncePerPage, type Services } from '../services.ts';
import { Drill } from './drill.ts';
import { Logbook } from './logbook.ts';
import { Timer } from './timer.ts';

const VIEWS = ['timer', 'history', 'drills'] as const;
const MODES = ['screen', 'real'] as const;

const STORED_CHOICES = v.object({
  version: v.literal(1),
  view: v.optional(v.picklist(VIEWS), 'timer'),
  mode: v.optional(v.picklist(MODES), 'screen'),
  inspection: v.optional(v.boolean(), false),
  session: v.string(),
  picker: v.optional(v.picklist(PICKER_NAMES), 'weighted'),
  cases: v.optional(v.array(v.string()), ['PLL T', 'PLL Ua', 'PLL Ub', 'OLL 26', 'OLL 27']),
});
type Choices = v.InferOutput<typeof STORED_CHOICES>;

export const practiceOf = oncePerPage((services) => new Practice(services));

/** The Practice tab's choices, and the timer, drill and logbook that follow them. */
export class Practice {
  readonly choices;
  readonly logbook: Logbook;
  readonly timer: Timer;
  readonly drill: Drill;
  private readonly store;

  constructor(services: Services) {
    this.store = services.store('cubist.practice', (stored) => v.parse(STORED_CHOICES, stored));
    const session = PRACTICE_TEXT[services.language.value].firstSession;
    this.choices = signal(this.store.value ?? v.parse(STORED_CHOICES, { version: 1, session }));
    this.logbook = new Logbook(services.openArchive, () => this.choices.peek().session);
    this.timer = new Timer(services, this.choices, (solve) => this.logbook.record(solve));
    this.drill = new Drill(services, this.choices, this.logbook);
    addEventListener('beforeunload', (event) => this.wouldLoseASolve && event.preventDefault());
    // The first session's name is kept, or a change of language would seem to empty it.
    this.choose({ session: this.choices.value.session });
  }

  private get wouldLoseASolve(): boolean {
    const { unsaved, last } = this.logbook;
    return (
      this.timer.phase.value.name === 'running' || last.value?.state === 'saving' || unsaved.value.length > 0
    );
  }

  choose(changes: Partial<Choices>): void {
    if (changes.mode && changes.mode !== this.choices.value.mode) this.timer.standDown();
    this.choices.value = { ...this.choices.value, ...changes };
    this.store.save(this.choices.value);
    if (changes.session !== undefined) void this.logbook.load();
  }
}
