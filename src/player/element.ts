import type { Fields } from '../timeline/link.ts';
import { Player } from './player.ts';
import { MOVE_FIELDS, PAINT_FIELDS, contentOf } from './content.ts';

const FIELDS = [...MOVE_FIELDS, ...PAINT_FIELDS];
const AUTOPLAY_ATTRIBUTES = ['autoplay', 'state', 'setup', 'alg'];
/** A server has no elements, and must still be able to import this. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** `<cubist-player>`: a 3D cube that plays the moves in its attributes. */
export class CubistPlayer extends Base {
  static readonly observedAttributes = [...FIELDS, 'autoplay', 'title', 'lang'];
  readonly #player = new Player(this);
  #isLoaded = false;

  /** Plays on from the cube shown, or from the start if that is the last. */
  play(): void {
    this.#player.command('play');
  }

  /** Stops on the nearest whole cube. */
  pause(): void {
    this.#player.command('pause');
  }

  connectedCallback(): void {
    if (!this.#isLoaded) this.#load(false);
    this.#player.connect();
  }

  disconnectedCallback(): void {
    this.#player.disconnect();
  }

  attributeChangedCallback(name: string): void {
    if (FIELDS.includes(name)) this.#load(PAINT_FIELDS.includes(name));
    else this.#player.refresh();
    if (AUTOPLAY_ATTRIBUTES.includes(name)) this.#player.scheduleAutoplay();
  }

  #load(isRepaint: boolean): void {
    this.#isLoaded = true;
    this.#player.load(contentOf(this.#fields()), isRepaint);
  }

  /** An empty attribute counts as none, since templates often leave one so. */
  #fields(): Fields {
    const given = FIELDS.map((name) => [name, this.getAttribute(name) ?? ''] as const);
    return new Map(given.filter(([, text]) => text.trim() !== ''));
  }
}
