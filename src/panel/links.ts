import { type Link, readLink, writeLink } from '../game/link.ts';
import { linkMessage } from '../text/page/link.ts';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { copy } from './actions.ts';
import { openInScheme } from './open-in-scheme.ts';
import type { Services } from './services.ts';
import { closeBanner, showBanner, toast } from './state.ts';

/** Chromium opens no longer address. */
const LONGEST_LINK = 2_000_000;

export function openAddress(address: string, services: Services): void {
  const link = readLink(address);
  if (link.ok) openLink(link.value, services);
  else showBanner({ name: 'link', phrase: (language) => linkMessage(link.error, language) });
}

export function openLink({ timeline, settings }: Link, services: Services): void {
  closeBanner('link');
  if (timeline) openInScheme(timeline, settings.scheme, 'link', services);
  services.session.inTurn(() => Object.keys(settings).length > 0 && services.change(settings));
}

export async function share({ session, settings }: Services): Promise<void> {
  const link = location.origin + location.pathname + writeLink(session.timeline, settings.value.scheme);
  if (link.length <= LONGEST_LINK) await copy(link, 'shared');
  else toast.value = (language) => PAGE_TEXT[language].tooLongToShare;
}
