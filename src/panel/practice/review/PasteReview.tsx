import { ClipboardPaste } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { REVIEW_TEXT } from '../../../text/en/review.ts';
import type { Phrase } from '../../../app/messages.ts';
import { useLanguage, useText } from '../../page.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';

export function PasteReview({ practice }: PracticeProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={ClipboardPaste} onClick={() => setOpen(true)}>
        {useText(REVIEW_TEXT).paste}
      </Button>
      {isOpen && <PasteSheet practice={practice} onClose={() => setOpen(false)} />}
    </>
  );
}

function PasteSheet({ practice, onClose }: PracticeProps & { onClose: () => void }): JSX.Element {
  const language = useLanguage();
  const text = useText(REVIEW_TEXT);
  const [{ pasted, refusal }, setState] = useState<{ pasted: string; refusal?: Phrase }>({ pasted: '' });
  const review = (): void => {
    const reason = practice.reviews.paste(pasted);
    if (reason) setState({ pasted, refusal: reason });
    else onClose();
  };
  return (
    <Sheet title={text.paste} onClose={onClose}>
      <textarea
        class="input notation"
        rows={8}
        autofocus
        spellcheck={false}
        autocapitalize="none"
        aria-label={text.pasteHelp}
        placeholder={text.pasteHelp}
        value={pasted}
        onInput={(event) => setState({ pasted: event.currentTarget.value })}
      />
      {refusal && <Alert>{refusal(language)}</Alert>}
      <Button big kind="primary" onClick={review}>
        {text.title}
      </Button>
    </Sheet>
  );
}
