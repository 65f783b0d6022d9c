import { Images } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { CubeEntry } from '../../../app/entry/entry.ts';
import { SCAN_TEXT } from '../../../text/en/entry.ts';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { ScanLayout } from './ScanLayout.tsx';

const INPUT_ID = 'photos';

export function PhotosView({ entry }: { entry: CubeEntry }): JSX.Element {
  const text = useText(SCAN_TEXT);
  const missing = entry.scan.missing.value;
  const zone = (
    <div class="drop-zone" data-chooser>
      <Picture view="face" stickers={['R', 'W', 'B', 'Y', 'G', 'O', 'W', 'B', 'R']} />
      <Button
        big
        kind={missing > 0 ? 'primary' : undefined}
        icon={Images}
        onClick={() => document.getElementById(INPUT_ID)?.click()}
      >
        {text.choose}
      </Button>
    </div>
  );
  return (
    <ScanLayout entry={entry} main={zone} instruction={text.photosWanted(missing)} detail={text.photoHint} />
  );
}

/** Takes the files that are chosen, dropped or pasted anywhere on the screen. */
export function PhotoInput({ entry }: { entry: CubeEntry }): JSX.Element {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      // Text that is copied from a document often comes with a picture of itself.
      const isText = event.target instanceof HTMLTextAreaElement && data?.types.includes('text/plain');
      if (isText || !data?.types.includes('Files')) return;
      event.preventDefault();
      entry.scanPhotos([...data.files]);
    };
    const options = { signal: listening.signal };
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, (event) => take(event, event.dataTransfer), options);
    addEventListener('paste', (event) => take(event, event.clipboardData), options);
    return () => listening.abort();
  }, [entry]);
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    entry.scanPhotos([...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  };
  return (
    <input
      id={INPUT_ID}
      type="file"
      accept="image/*"
      multiple
      hidden
      data-testid="photos"
      onChange={choose}
    />
  );
}
