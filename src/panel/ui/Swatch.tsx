import type { JSX } from 'preact';
import type { Colour } from '../../cube/scheme.ts';

/** A style that gives an element's stylesheet a sticker's colour, as `--colour`. */
export function coloured(colour: Colour | undefined): Record<string, string> {
  return { '--colour': `var(--${colour ?? 'neutral'})` };
}

export function Swatch({ colour }: { colour: Colour | undefined }): JSX.Element {
  return <span class="swatch" style={coloured(colour)} />;
}
