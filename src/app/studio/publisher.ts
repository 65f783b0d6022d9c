import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { type Cube, isSolved } from '../../cube/cube.ts';
import { isMet } from '../../cube/goal.ts';
import { MASKS } from '../../methods/goals.ts';
import { format } from '../../notation/format.ts';
import { PICTURE_SIZES } from '../../picture/options.ts';
import { svgOf } from '../../picture/svg.ts';
import { stateOf } from '../../timeline/link.ts';
import { movesBetween } from '../../timeline/recording.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';
import { LatestRequest } from '../latest-request.ts';
import { pictureOf, type PictureRequest } from '../services/picture-of.ts';
import type { Overlay } from '../view.ts';
import { type Film, type FilmError, type FilmRequest, MOST_FILM_MOVES } from './film-port.ts';
import type { ParsedWork } from './parsed-work.ts';
import type { Work } from './work.ts';

interface Source {
  readonly game: Game;
  readonly work: Work;
  readonly parsed: ReadonlySignal<ParsedWork>;
  readonly masking: ReadonlySignal<Overlay>;
  readonly faults: ReadonlySignal<readonly string[]>;
}

type FilmFault = Exclude<FilmError, 'cancelled'> | 'no-moves' | 'too-long' | 'faulty';

const LONGEST_FILE_NAME = 60;
/** Not a module, which a page opened as a file could not load. Such a script is read in the page's encoding unless told. */
const SCRIPT = '<script src="player.js" charset="utf-8" defer></script>';

/** Makes pictures, films and a player's markup of the work in Studio. */
export class Publisher {
  readonly view = signal<PictureRequest['view']>('cube');
  readonly arrows = signal(false);
  /** The share of a film that is made. */
  readonly filming = signal<number | undefined>();
  /** It is about one work, and goes when that changes. */
  readonly filmFault = computed(() =>
    this.failure.value?.work === this.source.work ? this.failure.value.fault : undefined,
  );
  /** At the end of moves that solve a case, the picture is of that case. Otherwise it is of the cube on show. */
  readonly drawsCase = computed(() => {
    const { game, work, parsed } = this.source;
    const { start, end, moves } = parsed.value;
    const isDone = (cube: Cube): boolean => (work.mask ? isMet(MASKS[work.mask], cube) : isSolved(cube));
    const solves = work.solves || (isDone(end) && !isDone(start)) || (isSolved(end) && !isSolved(start));
    return solves && game.timeline.value.cursor === moves.length;
  });
  readonly picture = computed(() => {
    const { game, work, parsed } = this.source;
    const { palette } = this.needs.preferences.look.value;
    const { start, held } = parsed.value;
    const cube = {
      cube: this.drawsCase.value ? start : game.moment.value.cube,
      scheme: game.scheme.value,
      held,
    };
    return pictureOf({ ...cube, view: this.view.value, arrows: this.arrows.value, mask: work.mask, palette });
  });
  private readonly failure = signal<{ work: Work; fault: FilmFault | undefined } | undefined>();
  private readonly latest = new LatestRequest();

  constructor(
    private readonly needs: Needs<'makeFilm' | 'preferences'>,
    private readonly source: Source,
  ) {}

  get svg(): string {
    return svgOf(this.picture.value, 2 * PICTURE_SIZES.usual);
  }

  get snippet(): string {
    const { game, work } = this.source;
    const { recording } = game.timeline.value;
    const attributes = {
      title: work.title,
      state: stateOf(recording),
      setup: format(recording.setup),
      alg: format(movesBetween(recording)),
      scheme: work.scheme,
      mask: work.mask,
      at: '0',
    };
    const written = Object.entries(attributes).flatMap(([name, value]) =>
      value ? ` ${name}="${quoted(value)}"` : [],
    );

    return `${SCRIPT}\n<cubist-player${written.join('')}></cubist-player>`;
  }

  fileName(extension: string): string {
    const words = this.source.work.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['cubist'];
    return `${words.join('-').slice(0, LONGEST_FILE_NAME)}.${extension}`;
  }

  show(view: PictureRequest['view']): void {
    this.view.value = view;
  }

  showArrows(on: boolean): void {
    this.arrows.value = on;
  }

  /** Gives nothing where it has failed or was cancelled. */
  async film(kind: FilmRequest['kind']): Promise<Film | undefined> {
    if (this.filming.value !== undefined) return undefined;
    const { length } = this.source.parsed.value.moves;
    this.fail(length === 0 ? 'no-moves' : undefined);
    if (length > MOST_FILM_MOVES) this.fail('too-long');
    if (this.source.faults.value.length > 0) this.fail('faulty');
    return this.filmFault.value ? undefined : this.shoot(this.requestFor(kind));
  }

  cancelFilm(): void {
    this.latest.drop();
    this.filming.value = undefined;
  }

  private fail(fault: FilmFault | undefined): void {
    this.failure.value = { work: this.source.work, fault };
  }

  private requestFor(kind: FilmRequest['kind']): FilmRequest {
    const { game, masking } = this.source;
    const look = this.needs.preferences.look.value;
    const { recording } = game.timeline.value;
    return {
      kind,
      recording,
      look,
      scheme: game.scheme.value,
      overlay: masking.value,
      speed: game.playback.speed.value,
    };
  }

  private async shoot(request: FilmRequest): Promise<Film | undefined> {
    const isLatest = this.latest.ask();
    const onProgress = (share: number): void => {
      if (isLatest()) this.filming.value = share;
    };
    onProgress(0);
    const made = await this.needs.makeFilm(request, { onProgress, isCancelled: () => !isLatest() });
    if (!isLatest()) return undefined;
    this.filming.value = undefined;
    if (!made.ok && made.error !== 'cancelled') this.fail(made.error);
    return made.ok ? made.value : undefined;
  }
}

function quoted(text: string): string {
  return text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
