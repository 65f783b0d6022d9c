import { signal } from '@preact/signals-core';
import { type Notice, SHELL_TEXT } from '../text/en/shell.ts';
import type { Language } from '../text/language.ts';
import type { Ports, Stop } from './ports.ts';

/** Text as a function of the language, so that it switches with it. */
export type Phrase = (language: Language) => string;

/** A message that stays until it is closed. */
interface Banner {
  readonly name: string;
  readonly phrase: Phrase;
  readonly update?: () => void;
}

/** How far a link works, if not everywhere. */
export type Reach = 'computer' | 'network';

type SheetName = 'settings' | 'keys' | 'summary' | 'earlier' | 'smart-cube';
type Sheet = { name: SheetName } | { name: 'copy'; text: string; reach?: Reach };

const TOAST_MS = 3500;
/** The hosts that the rest of the world cannot reach. A name with no dot is known only to its own network. */
const PRIVATE_HOSTS: [Reach, RegExp][] = [
  ['computer', /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/],
  [
    'network',
    /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/,
  ],
  ['network', /^(\[f[cde].*|[\w-]+|.+\.(local|lan|internal|home\.arpa))$/],
];

/** What the page says beside its screens. */
export class Messages {
  readonly banners = signal<readonly Banner[]>([]);
  readonly toast = signal<Phrase | undefined>();
  readonly sheet = signal<Sheet | undefined>();
  private readonly noticed = new Set<Notice>();
  private stopToast: Stop | undefined;

  constructor(private readonly ports: Pick<Ports, 'time' | 'writeClipboard'>) {}

  showBanner(banner: Banner): void {
    this.closeBanner(banner.name);
    this.banners.value = [...this.banners.peek(), banner];
  }

  closeBanner(name: string): void {
    this.banners.value = this.banners.peek().filter((banner) => banner.name !== name);
  }

  /** A notice comes once a visit, however often its cause does, unless it has been withdrawn. */
  notify(name: Notice, update?: () => void): void {
    if (this.noticed.has(name)) return;
    this.noticed.add(name);
    this.showBanner({ name, phrase: (language) => SHELL_TEXT[language].notices[name], update });
  }

  withdraw(name: Notice): void {
    if (this.noticed.delete(name)) this.closeBanner(name);
  }

  openSheet(name: SheetName): void {
    this.sheet.value = { name };
  }

  closeSheet(): void {
    this.sheet.value = undefined;
  }

  showToast(phrase: Phrase): void {
    this.clearToast();
    this.toast.value = phrase;
    this.stopToast = this.ports.time.later(() => this.clearToast(), TOAST_MS);
  }

  clearToast(): void {
    this.stopToast?.();
    this.toast.value = undefined;
  }

  copyLink(link: string): Promise<void> {
    const host = link.split('/')[2].replace(/:\d+$/, '');
    const reach = PRIVATE_HOSTS.find(([, pattern]) => pattern.test(host))?.[0];
    const done: Phrase = (language) =>
      reach ? SHELL_TEXT[language].sharedFor[reach] : SHELL_TEXT[language].shared;
    return this.write(link, done, reach);
  }

  copy(text: string): Promise<void> {
    return this.write(text, (language) => SHELL_TEXT[language].copied);
  }

  /** Where the browser refuses, the text is shown for the person to copy. */
  private async write(text: string, done: Phrase, reach?: Reach): Promise<void> {
    try {
      await this.ports.writeClipboard(text);
      this.showToast(done);
    } catch {
      this.sheet.value = { name: 'copy', text, reach };
    }
  }
}
