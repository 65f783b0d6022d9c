import type { ReadonlySignal } from '@preact/signals-core';
import type { TutorMethod } from '../cube/strategies.ts';
import type { Trainer } from '../methods/types.ts';
import type { Fields } from '../timeline/link.ts';
import type { Start } from '../timeline/recording.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Game } from './game/game.ts';
import type { Input } from './input/input.ts';
import type { KeyPress } from './input/keys.ts';
import type { Stop } from './ports.ts';
import type { SavedWork } from './storage/saved-work.ts';
import type { Overlay, Tilt, Viewpoint } from './view.ts';

/** One thing that a person can be doing. Exactly one is active, and it alone is given the input. */
export interface Activity {
  /** The cube that the person can turn here. */
  readonly game?: Game;
  readonly overlay?: ReadonlySignal<Overlay | undefined>;
  /** With none, the camera goes home. */
  readonly viewpoint?: ReadonlySignal<Viewpoint | undefined>;
  /** The cube is drawn as the smart cube is held. */
  readonly tilt?: ReadonlySignal<Tilt | undefined>;
  /** The person has a real cube, and copies the moves. */
  readonly isReal?: ReadonlySignal<boolean>;
  /** A drag orbits the cube instead of turning it. */
  readonly orbitsOnly?: boolean;
  /** Space and the arrows are Next and Back. */
  readonly hasSteps?: boolean;
  /** Its cube is no game, so there is no count or time to sum up. */
  readonly hasNoSummary?: boolean;
  readonly pad?: Pad;
  /** Space is its own even on a focused button, which Enter still presses. */
  readonly takesSpace?: boolean;
  /** It has become the active one. What it gives is called when it no longer is. */
  enter?(): Stop;
  /** Without this, input goes straight to the game. */
  take?(input: Input): void;
  /** For one that takes suffixes in its game's place: other input has come since the last key's move. */
  closeToSuffix?(): void;
  /** Esc, or a request for the Moves box, ends a view that hides the controls. */
  showControls?(): void;
  /** It is asked before a key has its usual meaning, and says whether it took the key. */
  keyDown?(press: KeyPress): boolean;
  keyUp?(press: KeyPress): boolean;
  /** It is asked before a typed line is read as moves, and says whether it took the line. */
  takeLine?(text: string): boolean;

  /** The cube in hand as a start for another screen, where that may differ from the game's. */
  handStart?(): Start;
  /** What Share writes, where that is more than the game's timeline. */
  linkFields?(): Fields;
  /** Its cube has been taken to the solver or the tutor. */
  handedOver?(): void;
}

/** What the router asks of a timer that is worked by hand. */
interface Pad {
  /** It hears even the keys that a focused control would keep. */
  readonly takesEveryKey: boolean;
  /** A press anywhere on the page at this time is its own. */
  takesEveryPress(at: number): boolean;
}

/** For a page that has no cube and takes no input. */
export const NO_CUBE: Activity = {};

export const SCREEN_NAMES = ['play', 'solve', 'learn', 'practice', 'studio'] as const;
export type ScreenName = (typeof SCREEN_NAMES)[number];

/** What a link or another screen brings. */
export interface Handover {
  /** As in the address. */
  readonly page?: string;
  readonly timeline?: Timeline;
  /** A link's own text, for a screen that keeps it as written. */
  readonly fields?: Fields;

  readonly method?: TutorMethod;
  readonly mode?: 'real' | 'screen';
  /** The ids of cases to drill. */
  readonly cases?: readonly string[];
  readonly trainer?: Trainer;
}

/** A screen's controller. */
export interface Screen {
  readonly activity: ReadonlySignal<Activity>;
  readonly saved: SavedWork;
  /** The page on show, as the address names it. The screen's first page is the empty text. */
  readonly page?: ReadonlySignal<string>;
  /** For a page that it does not have, or cannot show now, it shows its first. */
  openPage?(page: string): void;
  receive(handover: Handover): void;
}
