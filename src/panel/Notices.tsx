import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { PAGE_TEXT } from '../text/page.ts';
import { IconButton } from './IconButton.tsx';
import { useText } from './services.ts';
import { notices } from './state.ts';

export function Notices(): JSX.Element {
  const text = useText(PAGE_TEXT);
  return (
    <div class="notices">
      {notices.value.map((notice) => (
        <div key={notice} class="notice row">
          <p role="alert" class="grow">
            {text.notices[notice]}
          </p>
          <IconButton
            icon={X}
            label={text.close}
            onClick={() => (notices.value = notices.value.filter((other) => other !== notice))}
          />
        </div>
      ))}
    </div>
  );
}
