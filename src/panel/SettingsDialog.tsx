import type { JSX } from 'preact';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { SETTINGS_TEXT } from '../text/page/settings.ts';
import { Dialog } from './Dialog.tsx';
import { PaletteFields } from './PaletteFields.tsx';
import { Select } from './Select.tsx';
import { useServices, useText } from './services.ts';
import { Switch } from './Switch.tsx';

export function SettingsDialog(): JSX.Element {
  const { settings, change } = useServices();
  const text = useText(SETTINGS_TEXT);
  const choice = (name: 'scheme' | 'dialect' | 'scrambler' | 'speed' | 'language' | 'theme'): JSX.Element => {
    const [value, options] = [settings.value[name], text.options[name]];
    const withOwn = value in options ? options : { ...options, [value]: text.ownScheme };
    return (
      <Select<string>
        key={name}
        label={text[name]}
        value={value}
        options={withOwn}
        onChange={(chosen) => change({ [name]: chosen })}
      />
    );
  };
  return (
    <Dialog title={useText(PAGE_TEXT).settings}>
      <div class="fields">
        {(['language', 'theme', 'speed', 'dialect', 'scrambler'] as const).map(choice)}
      </div>
      <hr />
      <div class="fields">
        {choice('scheme')}
        <PaletteFields />
        {(['stickerLetters', 'hints'] as const).map((name) => (
          <Switch
            key={name}
            label={text[name]}
            on={settings.value[name]}
            onChange={(on) => change({ [name]: on })}
          />
        ))}
      </div>
    </Dialog>
  );
}
