// What the application and the 3D picture know of each other.
import type { Move } from '../cube/move.ts';
import type { Palette } from '../cube/palette.ts';
import type { Colour } from '../cube/scheme.ts';

export const VIEW_ACTIONS = [
  'orbit-left',
  'orbit-right',
  'orbit-up',
  'orbit-down',
  'home-view',
  'underside',
] as const;
export type ViewAction = (typeof VIEW_ACTIONS)[number];

/** How the person likes every cube drawn. */
export interface Look {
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
}

export interface Emphasis {
  readonly dim?: boolean;
  readonly ring?: boolean;
}

/** Where the camera should stand: square on to a sticker's face, or at a corner from which some can be seen. */
export type Viewpoint = { readonly facing: number } | { readonly seeing: readonly number[] };

export interface View {
  act(action: ViewAction): void;
}
