import { ClipboardPaste } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { REVIEW_TEXT } from '../../../text/en/review.ts';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { PasteSheet } from '../PasteSheet.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';

export function PasteReview({ practice }: PracticeProps): JSX.Element {
  const text = useText(REVIEW_TEXT);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={ClipboardPaste} onClick={() => setOpen(true)}>
        {text.paste}
      </Button>
      {isOpen && (
        <PasteSheet
          title={text.paste}
          help={text.pasteHelp}
          action={text.title}
          onSubmit={(pasted) => practice.reviews.paste(pasted)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
