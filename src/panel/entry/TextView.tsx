import type { JSX } from 'preact';
import type { CubeEntry } from '../../app/entry/entry.ts';
import { SOLVED } from '../../cube/cube.ts';
import { colours, SCHEMES } from '../../cube/scheme.ts';
import { SOLVE_TEXT } from '../../text/en/solve.ts';
import { cubeTextMessage, linkMessage } from '../../text/errors.ts';
import { PageTop } from '../follow/Guidance.tsx';
import { useLanguage, useText } from '../page.ts';
import { Alert } from '../ui/Alert.tsx';
import { Button } from '../ui/controls/Button.tsx';
import { Picture } from '../ui/Picture.tsx';
import './TextView.css';

export function TextView({ entry }: { entry: CubeEntry }): JSX.Element {
  const language = useLanguage();
  const text = useText(SOLVE_TEXT);
  const { textEntry } = entry;
  const error = textEntry.error.value;
  return (
    <div class="reading cube-text">
      <PageTop back={text.otherWays} onBack={() => entry.show('start')} />
      <h2 class="title">{text.ways.text[0]}</h2>
      <textarea
        class="input notation"
        rows={4}
        data-takes-focus
        aria-label={text.textLabel}
        aria-describedby="text-help"
        placeholder="D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L"
        spellcheck={false}
        autocapitalize="none"
        value={textEntry.text.value}
        onInput={(event) => textEntry.edit(event.currentTarget.value)}
      />
      {error && (
        <Alert>
          {error.kind === 'link' ? linkMessage(error.error, language) : cubeTextMessage(error, language)}
        </Alert>
      )}
      <Button big kind="primary" unavailable={!textEntry.text.value.trim()} onClick={() => textEntry.read()}>
        {text.confirm[entry.purpose]}
      </Button>
      <Help />
    </div>
  );
}

function Help(): JSX.Element {
  const text = useText(SOLVE_TEXT);
  return (
    <div class="text-help muted">
      <ul id="text-help" class="stack">
        {text.textHelp.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <Picture view="net" stickers={colours(SOLVED, SCHEMES.wca)} />
    </div>
  );
}
