import { signal } from '@preact/signals-core';
import { type Face, FACES } from '../../cube/geometry.ts';
import { SCHEMES } from '../../cube/scheme.ts';
import { type CubeTextError, type GivenCube, readCubeText } from '../../notation/cube-text.ts';
import type { LinkError } from '../../timeline/link.ts';
import type { Start } from '../../timeline/recording.ts';
import { newTimeline, type Timeline } from '../../timeline/timeline.ts';
import type { Needs } from '../context.ts';
import { isLink, readLink } from '../link.ts';
import { colourOf, type Draft } from './draft.ts';

interface Owner {
  readonly accept: (timeline: Timeline) => void;
  readonly mend: (draft: Draft) => void;
}

/** A cube that is pasted as moves, stickers or a link. */
export class TextEntry {
  readonly text = signal('');
  readonly error = signal<CubeTextError | { kind: 'link'; error: LinkError } | undefined>();

  constructor(
    private readonly needs: Needs<'preferences'>,
    private readonly owner: Owner,
  ) {}

  edit(text: string): void {
    this.text.value = text;
    this.error.value = undefined;
  }

  /** A real cube is taken at once. 54 stickers that are no cube go to be mended. */
  read(): void {
    if (isLink(this.text.value)) return this.readLink();
    const given = readCubeText(this.text.value, this.needs.preferences.settings.value.dialect);
    const draft = !given.ok && given.error.kind === 'cube' ? draftOf(given.error.letters) : undefined;
    if (given.ok) this.owner.accept(newTimeline(startOf(given.value)));
    else if (draft) this.owner.mend(draft);
    else this.error.value = given.error;
  }

  private readLink(): void {
    const link = readLink(this.text.value);
    if (link.ok && link.value.timeline) this.owner.accept(link.value.timeline);
    else this.error.value = { kind: 'link', error: link.ok ? { kind: 'empty' } : link.error };
  }
}

/** A scramble and a facelet string bring no colours, and get a shop cube's. */
function startOf({ cube, moves, scheme }: GivenCube): Partial<Start> {
  return moves ? { setup: moves } : { origin: cube, scheme: scheme?.join('') };
}

/** R and B are both faces and colours; the other letters tell which was meant. */
function draftOf(letters: readonly string[]): Draft | undefined {
  const countIn = (set: string): number => letters.filter((letter) => set.includes(letter)).length;
  const areFaces = countIn('UFDL') > countIn('WYOG');
  const stickers = letters.map((letter) =>
    areFaces ? SCHEMES.wca[FACES.indexOf(letter as Face)] : colourOf(letter),
  );
  return stickers.length === 54 && !stickers.includes(undefined) ? { stickers, unsure: [] } : undefined;
}
