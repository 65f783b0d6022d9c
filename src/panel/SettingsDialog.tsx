import type { JSX } from 'preact';
import { PAGE_TEXT } from '../text/page.ts';
import { SETTINGS_TEXT } from '../text/settings.ts';
import { Dialog } from './Dialog.tsx';
import { Select } from './Select.tsx';
import { useServices, useText } from './services.ts';

const CHOICES = ['scheme', 'dialect', 'scrambler', 'speed', 'language', 'theme'] as const;

export function SettingsDialog(): JSX.Element {
  const { settings, change } = useServices();
  const text = useText(SETTINGS_TEXT);
  return (
    <Dialog title={useText(PAGE_TEXT).settings}>
      <div class="fields">
        {CHOICES.map((name) => (
          <Select<string>
            key={name}
            label={text[name]}
            value={settings.value[name]}
            options={text.options[name]}
            onChange={(value) => change({ [name]: value })}
          />
        ))}
      </div>
    </Dialog>
  );
}
