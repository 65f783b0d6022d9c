import type { JSX } from 'preact';
import type { Colour } from '../../cube/scheme.ts';
import type { Rgb } from '../../vision/types.ts';

/** A sticker's colour in the person's palette, or just as a camera saw it. */
export function cssColour(colour: Colour | Rgb | undefined): string {
  return typeof colour === 'object' ? `rgb(${colour.join()})` : `var(--${colour ?? 'neutral'})`;
}

/** A style that gives an element's stylesheet a sticker's colour, as `--colour`. */
export function coloured(colour: Colour | undefined): Record<string, string> {
  return { '--colour': cssColour(colour) };
}

export function Swatch({ colour }: { colour: Colour | undefined }): JSX.Element {
  return <span class="swatch" style={coloured(colour)} />;
}
