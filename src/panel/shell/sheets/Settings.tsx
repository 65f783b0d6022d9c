import type { JSX } from 'preact';
import { BODIES } from '../../../app/view.ts';
import { PALETTES } from '../../../cube/palette.ts';
import { SOLVED } from '../../../cube/cube.ts';
import { COLOURS, colours, SCHEMES } from '../../../cube/scheme.ts';
import { COLOUR_NAMES } from '../../../text/en/cube.ts';
import { SETTINGS_TEXT } from '../../../text/en/sheets.ts';
import { useApp, useText } from '../../page.ts';
import { Select, Switch } from '../../ui/controls/Field.tsx';
import { Picture } from '../../ui/Picture.tsx';
import './Sheets.css';

export function Settings(): JSX.Element {
  const { preferences, play } = useApp();
  const text = useText(SETTINGS_TEXT);
  const settings = preferences.settings.value;
  const values = { ...settings, language: preferences.visitLanguage.value ?? settings.language };
  const scheme = play.game.schemeName.value;
  const schemes: Record<string, string> = text.options.scheme;
  return (
    <>
      <Bodies />
      {(['language', 'theme', 'speed', 'dialect', 'scrambler'] as const).map((name) => (
        <Select<string>
          key={name}
          label={text[name]}
          value={values[name]}
          options={text.options[name]}
          onChange={(chosen) => preferences.change({ [name]: chosen })}
        />
      ))}
      <Select
        label={text.scheme}
        value={scheme}
        options={{ ...schemes, [scheme]: schemes[scheme] ?? text.ownScheme }}
        onChange={(chosen) => play.chooseScheme(chosen)}
      />
      <Palette />
      <div>
        {(['stickerLetters', 'hints', 'turnSounds'] as const).map((name) => (
          <Switch
            key={name}
            label={text[name]}
            on={settings[name]}
            onChange={(on) => preferences.change({ [name]: on })}
          />
        ))}
      </div>
    </>
  );
}

function Bodies(): JSX.Element {
  const { preferences } = useApp();
  const text = useText(SETTINGS_TEXT);
  return (
    <div class="bodies" role="group" aria-label={text.body}>
      {BODIES.map((body) => (
        <button
          key={body}
          type="button"
          data-body={body}
          aria-pressed={body === preferences.look.value.body}
          onClick={() => preferences.change({ body })}
        >
          <Picture view="cube" stickers={colours(SOLVED, SCHEMES.wca)} />
          {text.options.body[body]}
        </button>
      ))}
    </div>
  );
}

function Palette(): JSX.Element {
  const { preferences } = useApp();
  const { palette } = preferences.settings.value;
  const text = useText(SETTINGS_TEXT);
  const names = useText(COLOUR_NAMES);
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
        onChange={(name) => {
          if (name !== 'custom') preferences.change({ palette: PALETTES[name] });
        }}
      />
      <div class="palette">
        {COLOURS.map((colour) => (
          <input
            key={colour}
            type="color"
            aria-label={names[colour]}
            title={names[colour]}
            value={palette[colour]}
            onInput={(event) =>
              preferences.change({ palette: { ...palette, [colour]: event.currentTarget.value } })
            }
          />
        ))}
      </div>
    </>
  );
}
