// What the application and the 3D picture know of each other.
import type { Move } from '../cube/move.ts';
import type { Palette } from '../cube/palette.ts';
import type { Colour } from '../cube/scheme.ts';
import type { Quaternion } from '../smart-cube/driver.ts';

export const VIEW_ACTIONS = [
  'orbit-left',
  'orbit-right',
  'orbit-up',
  'orbit-down',
  'home-view',
  'underside',
] as const;
export type ViewAction = (typeof VIEW_ACTIONS)[number];

/** Stickers on black or on white plastic, or coloured plastic with none. */
export const BODIES = ['black', 'white', 'stickerless'] as const;
export type Body = (typeof BODIES)[number];

/** How the person likes every cube drawn. */
export interface Look {
  readonly body: Body;
  readonly palette: Palette;
  readonly stickerLetters: boolean;
  readonly hints: boolean;
  readonly reducedMotion: boolean;
  readonly dark: boolean;
}

/** What an activity lays over its cube. */
export interface Overlay {
  /** Shown in place of the cube's own. */
  readonly colours?: readonly (Colour | undefined)[];
  /** How a sticker stands out, by its place and by where it began. */
  readonly emphasis?: (place: number, sticker: number) => Emphasis;
  readonly arrow?: Move;
  /** Arrows from place to place. */
  readonly cycles?: readonly (readonly [number, number])[];
}

export interface Emphasis {
  readonly dim?: boolean;
  readonly ring?: boolean;
}

/** Where the camera should stand. */
export type Viewpoint =
  /** Square on to a sticker's face. */
  | { readonly facing: number }
  /** At the corner from which the most of these places can be seen. */
  | { readonly seeing: readonly number[] }
  /** Looking over the top at the back, as someone does who tips the cube: left stays left. */
  | 'over-the-top';

/** A smart cube's gyro: its latest reading, and the one at which the cube faced the person. */
export interface Tilt {
  readonly now: Quaternion;
  readonly front: Quaternion;
}

export interface View {
  act(action: ViewAction): void;
}
