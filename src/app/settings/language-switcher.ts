import { effect, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Language } from '../../text/language.ts';
import type { Messages } from '../messages.ts';
import type { Ports } from '../ports.ts';

/** Loads the language that is wanted, and switches to it only when its words have arrived. */
export class LanguageSwitcher {
  readonly current = signal<Language>('en');
  /** Resolves when the first language has loaded or failed to. */
  readonly ready: Promise<void>;
  private readonly failed = new Set<Language>();

  constructor(
    private readonly wanted: ReadonlySignal<Language>,
    private readonly needs: Pick<Ports, 'loadLanguage' | 'reload'> & { messages: Messages },
  ) {
    this.ready = new Promise((resolve) => {
      effect(() => void this.switchTo(wanted.value).then(resolve));
    });
  }

  private async switchTo(language: Language): Promise<void> {
    const [{ status }] = await Promise.allSettled([this.needs.loadLanguage(language)]);
    if (language !== this.wanted.peek()) return;
    this.needs.messages.withdraw('language-not-loaded');
    if (status === 'fulfilled') this.current.value = language;
    else this.reportFailure(language);
  }

  private reportFailure(language: Language): void {
    this.needs.messages.notify('language-not-loaded');
    this.needs.reload(this.failed.has(language) ? 'retry' : 'first-failure');
    this.failed.add(language);
  }
}
