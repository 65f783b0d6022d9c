import { computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { SOLVED } from '../../cube/cube.ts';
import { decodeSet } from '../../learn/own-sets/link.ts';
import { MOST } from '../../learn/own-sets/record.ts';
import { AIMS } from '../../methods/cases.ts';
import { OWN_SET_TEXT } from '../../text/en/own-sets.ts';
import type { Needs } from '../context.ts';
import { partOf, type Summary, type WorkPart } from '../storage/work-part.ts';
import type { OwnSets } from './own-sets.ts';

const DRAFT = v.object({
  name: v.string(),
  text: v.string(),
  /** Until the person chooses, it is worked out from the algorithms. */
  aim: v.optional(v.picklist(AIMS)),
  /** Of the set as it was when the edit began. */
  revision: v.number(),
});
type Draft = v.InferOutput<typeof DRAFT>;
type Drafts = Record<string, Draft>;

const BLANK: Draft = { name: '', text: '', revision: 0 };
/** A subject that begins so holds a whole set. */
export const LINK = 'link-';

/** What has been typed or shared for a set, and is not saved yet. */
export class SetDrafts {
  /** `new`, `shared`, or a set's id. Each has a draft of its own. */
  readonly subject = signal('new');
  readonly edited = computed(() => this.sets.find(this.subject.value));
  readonly current = computed((): Draft => this.all.value[this.subject.value] ?? this.edited.value ?? BLANK);
  readonly part: WorkPart<Drafts> = {
    ...partOf(
      v.record(v.string(), DRAFT),
      (drafts) => this.setAll(drafts),
      () => this.all.value,
    ),
    summarise,
    show: () => {
      this.subject.value = lastTyped(this.all.value)?.[0] ?? 'new';
      this.onShow();
    },
  };
  private readonly all = signal<Drafts>({});

  constructor(
    private readonly needs: Needs<'messages'>,
    private readonly sets: OwnSets,
    private readonly onShow: () => void,
  ) {}

  open(subject: string): void {
    if (subject.startsWith(LINK)) return this.openLink(subject.slice(LINK.length));
    this.subject.value = subject === 'shared' || this.sets.find(subject) ? subject : 'new';
  }

  edit(changes: Partial<Draft>): void {
    const { name, text, aim, revision } = { ...this.current.value, ...changes };
    // One character past the limit is enough to refuse it.
    const draft = { name: name.slice(0, MOST.name), text: text.slice(0, MOST.characters + 1), aim, revision };
    this.setAll({ ...this.all.value, [this.subject.value]: draft });
  }

  discard(): void {
    const { [this.subject.value]: _discarded, ...others } = this.all.value;
    this.setAll(others);
  }

  private openLink(word: string): void {
    const shared = decodeSet(word);
    this.subject.value = shared ? 'shared' : 'new';
    if (shared) this.edit(shared);
    else
      this.needs.messages.showBanner({ name: 'link', phrase: (language) => OWN_SET_TEXT[language].badLink });
  }

  private setAll(drafts: Drafts): void {
    this.all.value = drafts;
  }
}

function lastTyped(drafts: Drafts): [subject: string, draft: Draft] | undefined {
  return Object.entries(drafts)
    .filter(([, { text }]) => text.trim())
    .at(-1);
}

function summarise(drafts: Drafts): Summary | undefined {
  const [, draft] = lastTyped(drafts) ?? [];
  return (
    draft && {
      title: (language) => OWN_SET_TEXT[language].unsaved(draft.name || OWN_SET_TEXT[language].untitled),
      stickers: Array.from(SOLVED, () => undefined),
    }
  );
}
