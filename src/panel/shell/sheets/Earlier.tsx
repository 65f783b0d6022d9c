import type { JSX } from 'preact';
import { SHEET_TEXT } from '../../../text/en/sheets.ts';
import { useApp, useLanguage, useText } from '../../page.ts';
import { Tile } from '../../ui/controls/Tile.tsx';
import { Picture } from '../../ui/Picture.tsx';

/** The work that something else has replaced on this screen. */
export function Earlier(): JSX.Element {
  const app = useApp();
  const language = useLanguage();
  const entries = app.navigation.screen.value?.saved.listEarlier() ?? [];
  const dateOf = (at: number): string =>
    new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <>
      <p class="small muted">{useText(SHEET_TEXT).earlierHelp}</p>
      <div class="tile-list">
        {entries.map((entry) => (
          <Tile
            key={entry.id}
            words={[entry.title(language), dateOf(entry.at)]}
            onClick={() => app.bringBack(entry)}
          >
            <Picture view="cube" stickers={entry.stickers} />
          </Tile>
        ))}
      </div>
    </>
  );
}
