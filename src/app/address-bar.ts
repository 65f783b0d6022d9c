import type { ScreenName } from './activity.ts';
import type { Address } from './ports.ts';

/** What one step of the browser's history stands for. */
export interface HistoryEntry {
  readonly screen: ScreenName;
  readonly fragment: string;
  readonly hasSheet: boolean;
  /** The screen has not said yet which page it shows, so the next address replaces this one. */
  readonly isProvisional: boolean;
}

/** Keeps the browser's history in step with the page: each page and each open sheet is one step. */
export class AddressBar {
  private current: HistoryEntry | undefined;
  /** The browser goes back later than it is asked to, and nothing may be written until it has. */
  private isLeavingSheet = false;

  constructor(private readonly address: Address) {}

  /** The browser has moved to a step. Says whether the person moved it, and not the closing of a sheet. */
  arrive(step: Omit<HistoryEntry, 'isProvisional'>, wasVisited: boolean): boolean {
    const isByPerson = !this.isLeavingSheet || !wasVisited;
    this.isLeavingSheet = false;
    this.current = { ...step, isProvisional: isByPerson };
    return isByPerson;
  }

  show(wanted: HistoryEntry): void {
    if (!this.current || this.isLeavingSheet) return;
    this.showPage(this.current, { ...wanted, hasSheet: false });
    if (wanted.hasSheet === this.current.hasSheet) return;
    if (wanted.hasSheet) return this.write('push', wanted);
    this.isLeavingSheet = true;
    this.address.back();
  }

  /** A page that is opened from a sheet takes the sheet's step. */
  private showPage(current: HistoryEntry, wanted: HistoryEntry): void {
    const isSame = wanted.fragment === current.fragment;
    const isCorrection = current.isProvisional && wanted.screen === current.screen;
    if (isCorrection) this.write('replace', { ...wanted, hasSheet: current.hasSheet && isSame });
    else if (!isSame) this.write(current.hasSheet ? 'replace' : 'push', wanted);
  }

  private write(how: 'push' | 'replace', step: HistoryEntry): void {
    this.current = step;
    this.address[how](step.fragment, { hasSheet: step.hasSheet });
  }
}
