import type { JSX } from 'preact';
import { SHEET_TEXT } from '../../../text/en/sheets.ts';
import { GAME_TEXT, SHELL_TEXT } from '../../../text/en/shell.ts';
import { formatElapsed } from '../../../timeline/clock.ts';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Earlier } from './Earlier.tsx';
import { Keys } from './Keys.tsx';
import { Settings } from './Settings.tsx';
import { ConnectionSheet } from '../../smart/ConnectionSheet.tsx';
import type { Reach } from '../../../app/messages.ts';

export function Sheets(): JSX.Element | null {
  const { messages } = useApp();
  const shell = useText(SHELL_TEXT);

  const sheet = messages.sheet.value;
  if (!sheet) return null;
  const titles = {
    settings: shell.settings,
    keys: shell.actions.help,
    summary: shell.actions.quit,
    earlier: shell.earlier,
    copy: shell.copy,
    'smart-cube': shell.smartCube.name,
  };
  return (
    <Sheet key={sheet.name} title={titles[sheet.name]} onClose={() => messages.closeSheet()}>
      {sheet.name === 'settings' && <Settings />}
      {sheet.name === 'keys' && <Keys />}
      {sheet.name === 'summary' && <Summary />}
      {sheet.name === 'earlier' && <Earlier />}
      {sheet.name === 'smart-cube' && <ConnectionSheet />}
      {sheet.name === 'copy' && <TextToCopy content={sheet.text} reach={sheet.reach} />}
    </Sheet>
  );
}

function TextToCopy({ content, reach }: { content: string; reach?: Reach }): JSX.Element {
  const text = useText(SHEET_TEXT);
  return (
    <>
      <p>{text.copyYourself}</p>
      {reach && <p class="muted">{text.linkFor[reach]}</p>}
      <textarea
        class="input notation"
        rows={4}
        readOnly
        autofocus
        aria-label={text.toCopy}
        value={content}
        onFocus={(event) => event.currentTarget.select()}
      />
    </>
  );
}

function Summary(): JSX.Element {
  const { input, messages, navigation } = useApp();
  const text = useText(SHEET_TEXT);
  const game = useText(GAME_TEXT);
  const playAgain = (): void => {
    messages.closeSheet();
    input.perform('scramble');
  };
  return (
    <>
      <div class="title">
        <p>{game.elapsed(formatElapsed(input.game?.elapsedMs() ?? 0))}</p>
        <p>{game.count(input.game?.moment.value.attempt.count ?? 0)}</p>
      </div>
      <p class="muted">{game.thanks}</p>
      <div class="buttons">
        {navigation.shown.value === 'play' && <Button onClick={playAgain}>{text.playAgain}</Button>}
        <Button kind="primary" autofocus onClick={() => messages.closeSheet()}>
          {text.goOn}
        </Button>
      </div>
    </>
  );
}
