import type { ComponentType, JSX } from 'preact';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { lazy } from './lazy.tsx';
import { PlayTab } from './play/PlayTab.tsx';
import { useText } from './services.ts';
import { type Tab, tab, TABS } from './state.ts';
import './Tabs.css';

const CONTENTS: Record<Tab, ComponentType> = {
  play: PlayTab,
  solve: lazy(async () => (await import('./solve/SolveTab.tsx')).SolveTab),
  learn: lazy(async () => (await import('./learn/LearnTab.tsx')).LearnTab),
  practice: lazy(async () => (await import('./practice/PracticeTab.tsx')).PracticeTab),
};

export function Tabs(): JSX.Element {
  const names = useText(PAGE_TEXT).tabs;
  const Content = CONTENTS[tab.value];
  return (
    <div class="drawer">
      <div role="tablist" onKeyDown={chooseByKey}>
        {TABS.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === tab.value}
            aria-controls="tab-panel"
            tabIndex={name === tab.value ? 0 : -1}
            onClick={() => choose(name)}
          >
            {names[name]}
          </button>
        ))}
      </div>
      <div key={tab.value} id="tab-panel" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
        <Content />
      </div>
    </div>
  );
}

function choose(name: Tab): void {
  tab.value = name;
  // On a phone the tabs begin below the fold. Where the page does not scroll, this does nothing.
  requestAnimationFrame(() => document.querySelector(name === 'play' ? '.app' : '.drawer')?.scrollIntoView());
}

function chooseByKey(event: KeyboardEvent): void {
  const at = TABS.indexOf(tab.value);
  const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  choose(TABS[(next + TABS.length) % TABS.length]);
  document.getElementById(`tab-${tab.value}`)?.focus();
}
