import type { JSX } from 'preact';
import { COLOURS } from '../cube/scheme.ts';
import { PALETTES } from '../cube/palette.ts';
import { COLOUR_NAMES } from '../text/cube.ts';
import { SETTINGS_TEXT } from '../text/page/settings.ts';
import { Select } from './Select.tsx';
import { useServices, useText } from './services.ts';

export function PaletteFields(): JSX.Element {
  const { settings, change } = useServices();
  const { palette } = settings.value;
  const [text, names] = [useText(SETTINGS_TEXT), useText(COLOUR_NAMES)];
  const { custom, ...presets } = text.options.palette;
  const preset = (['vivid', 'colour-blind'] as const).find((name) =>
    COLOURS.every((colour) => PALETTES[name][colour] === palette[colour]),
  );
  return (
    <>
      <Select
        label={text.palette}
        value={preset ?? 'custom'}
        options={preset ? presets : { ...presets, custom }}
        onChange={(name) => name !== 'custom' && change({ palette: PALETTES[name] })}
      />
      <div class="swatches">
        {COLOURS.map((colour) => (
          <input
            key={colour}
            type="color"
            aria-label={names[colour]}
            title={names[colour]}
            value={palette[colour]}
            onInput={(event) => change({ palette: { ...palette, [colour]: event.currentTarget.value } })}
          />
        ))}
      </div>
    </>
  );
}
