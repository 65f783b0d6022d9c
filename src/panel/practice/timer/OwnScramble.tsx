import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  LONGEST_SCRAMBLE,
  MOST_PASTED,
  type PasteError,
  type ScrambleList,
} from '../../../app/practice/scramble-list.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { notationMessage } from '../../../text/errors.ts';
import type { Language } from '../../../text/language.ts';
import { useLanguage } from '../../page.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';

export function OwnScramble({
  scrambles,
  onClose,
}: {
  scrambles: ScrambleList;
  onClose: () => void;
}): JSX.Element {
  const language = useLanguage();
  const text = PRACTICE_TEXT[language];
  const [{ pasted, error }, setState] = useState<{ pasted: string; error?: PasteError }>({ pasted: '' });
  const use = (): void => {
    const refusal = scrambles.paste(pasted);
    if (refusal) setState({ pasted, error: refusal });
    else onClose();
  };
  return (
    <Sheet title={text.ownScramble} onClose={onClose}>
      <textarea
        class="input notation"
        rows={5}
        autofocus
        spellcheck={false}
        autocapitalize="none"
        aria-label={text.ownHelp}
        placeholder={text.ownHelp}
        value={pasted}
        onInput={(event) => setState({ pasted: event.currentTarget.value })}
      />
      {error && <Alert>{messageOf(error, language)}</Alert>}
      <Button big kind="primary" onClick={use}>
        {text.use}
      </Button>
    </Sheet>
  );
}

function messageOf(error: PasteError, language: Language): string {
  const text = PRACTICE_TEXT[language].pasteErrors;
  if (error.code === 'notation') return notationMessage(error.text, error.error, language);
  if (error.code === 'too-long') return text.tooLong(error.line, LONGEST_SCRAMBLE);
  return error.code === 'none' ? text.none : text.tooMany(MOST_PASTED);
}
