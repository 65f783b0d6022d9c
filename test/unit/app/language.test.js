import { expect, test } from 'vitest';
import { Browser } from '../../support/world.js';

/** A tab whose languages, but for English, arrive or fail only when the test says so. */
async function slowTab(stored) {
  const loads = [];
  const reloads = [];
  const loadLanguage = async (language) => {
    if (language !== 'en') await new Promise((arrive, fail) => loads.push({ arrive, fail }));
  };
  const ports = { loadLanguage, reload: (cause) => reloads.push(cause) };
  const tab = await new Browser(stored).open('', { ports });
  const { preferences, messages } = tab.app;
  const choose = async (language) => {
    preferences.change({ language });
    await tab.answer();
  };
  const end = async (how) => {
    loads.shift()[how]();
    await tab.answer();
  };
  const banners = () => messages.banners.value.map(({ phrase }) => phrase(preferences.language.value));
  return { preferences, loads, reloads, choose, end, banners };
}

test('the language changes when its words arrive, and not before', async () => {
  const { preferences, loads, choose, end } = await slowTab();
  expect(loads).toEqual([]);
  await choose('ko');
  expect(preferences.language.value).toBe('en');
  await end('arrive');
  expect(preferences.language.value).toBe('ko');
});

test.each(['arrive', 'fail'])('a language that is no longer wanted may %s unnoticed', async (how) => {
  const { preferences, choose, end, banners } = await slowTab();
  await choose('ko');
  await choose('en');
  await end(how);
  expect([preferences.language.value, banners()]).toEqual(['en', []]);
});

test('a failed load keeps the language and says so, until another choice', async () => {
  const { preferences, reloads, choose, end, banners } = await slowTab();
  for (const cause of ['first-failure', 'retry']) {
    await choose('ko');
    await end('fail');
    expect(preferences.language.value).toBe('en');
    expect(banners()).toEqual([expect.stringContaining('language could not be loaded')]);
    expect(reloads.at(-1)).toBe(cause);
    await choose('en');
    expect(banners()).toEqual([]);
  }
});

test.each([
  ['arrive', 'ko'],
  ['fail', 'en'],
])('the page waits for the stored language to %s', async (how, shown) => {
  const { preferences, end } = await slowTab({ 'cubist.settings': { version: 1, language: 'ko' } });
  const atStart = preferences.languageReady.then(() => preferences.language.value);
  await end(how);
  expect(await atStart).toBe(shown);
});
