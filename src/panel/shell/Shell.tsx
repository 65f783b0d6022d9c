import { effect } from '@preact/signals';
import { type ComponentType, type JSX, render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import '../ui/theme.css';
import '../ui/kit.css';
import type { ScreenName } from '../../app/activity.ts';
import type { App } from '../../app/app.ts';
import type { Screens } from '../../app/navigation.ts';
import type { Preferences } from '../../app/settings/preferences.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { type Page, PageContext, useApp } from '../page.ts';
import { PlayView } from '../play/PlayView.tsx';
import { LazyView, NotLoaded, useLazy } from '../ui/Loading.tsx';
import { Banners } from './Banners.tsx';
import { useFocusKeeper } from './focus.ts';
import './Shell.css';
import { Status } from './Status.tsx';
import { TopBar } from './TopBar.tsx';

const VIEWS: { [Name in ScreenName]: () => Promise<ComponentType<{ screen: Screens[Name] }>> } = {
  play: async () => PlayView,
  solve: async () => (await import('../solve/SolveView.tsx')).SolveView,
  learn: async () => (await import('../learn/LearnView.tsx')).LearnView,
  practice: async () => (await import('../practice/PracticeView.tsx')).PracticeView,
  studio: async () => (await import('../studio/StudioView.tsx')).StudioView,
};

const fetchSheets = async (): Promise<ComponentType> => (await import('./sheets/Sheets.tsx')).Sheets;

export function mountPanel(root: HTMLElement, page: Page): void {
  effect(() => styleDocument(page.app.preferences));
  effect(() => titleDocument(page.app));
  render(
    <PageContext.Provider value={page}>
      <Shell />
    </PageContext.Provider>,
    root,
  );
}

function styleDocument({ language, look }: Preferences): void {
  const root = document.documentElement;
  root.lang = language.value;
  root.dataset.theme = look.value.dark ? 'dark' : 'light';
  for (const [colour, hex] of Object.entries(look.value.palette)) root.style.setProperty(`--${colour}`, hex);
}

function titleDocument({ navigation, preferences }: App): void {
  const name = navigation.shown.value;
  document.title =
    name === 'play' ? 'Cubist' : `${SHELL_TEXT[preferences.language.value].screens[name]} · Cubist`;
}

function Shell(): JSX.Element {
  const { navigation, messages } = useApp();
  const name = navigation.shown.value;
  const main = useFocusKeeper();
  // Every page opens at its top.
  useLayoutEffect(() => navigation.address.subscribe(() => main.current?.scrollTo(0, 0)), [navigation, main]);
  return (
    <div class="shell">
      <TopBar />
      <div>
        <Banners />
        {messages.sheet.value && <LazyView view={fetchSheets} />}
      </div>
      <main ref={main} class="screen" tabIndex={-1}>
        <Screen key={name} name={name} />
      </main>
      <Status />
    </div>
  );
}

function Screen<Name extends ScreenName>({ name }: { name: Name }): JSX.Element | null {
  const { navigation } = useApp();
  const controller = navigation.screens[name];
  const view = useLazy(VIEWS[name]);
  const View = view.part.value;
  const screen = controller.part.value;
  if (View && screen) return <View screen={screen} />;
  const retry = (): void => {
    navigation.go(name);
    view.use();
  };
  if (!controller.failed.value && !view.failed.value) return null;
  return (
    <div class="reading">
      <NotLoaded onRetry={retry} />
    </div>
  );
}
