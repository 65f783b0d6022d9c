import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fromParts, toParts } from '../../../src/browser/archive/pages.ts';
import { EMPTY_LOG, withSolves } from '../../../src/practice/log/log.ts';
import { deleteSession, deleteSolve, mergeSession, moveSolve } from '../../../src/practice/log/edits.ts';

import { readTimerFile } from '../../../src/practice/files/read.ts';
import { postedText } from '../../../src/practice/posted.ts';
import { DNF } from '../../../src/practice/solve.ts';
import { casePath } from '../../support/cubes.js';
import { Browser, openTab } from '../../support/world.js';

const SCRAMBLE = "D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L R' U' L2 D2 R";
const open = () => openTab('#screen=practice');

/** A csTimer export. A solve is its seconds, or those with a penalty, a comment and a date. */
function csTimer(sessions) {
  const entryOf = ([seconds, penalty = 0, comment = '', date = 1.7e9 + 100 * seconds]) => [
    [penalty, 1000 * seconds],
    SCRAMBLE,
    comment,
    date,
  ];
  const lists = Object.values(sessions).map((solves, at) => [
    `session${at + 1}`,
    solves.map((solve) => entryOf([solve].flat())),
  ]);
  const sessionData = Object.fromEntries(Object.keys(sessions).map((name, at) => [at + 1, { name }]));
  return new File([JSON.stringify({ ...Object.fromEntries(lists), properties: { sessionData } })], 'cs.txt');
}

async function bring(tab, file, choose) {
  await tab.screen.importer.read(file);
  choose?.(tab.screen.importer);
  await tab.screen.importer.add();
}

const secondsIn = ({ browser }) =>
  Object.fromEntries(
    browser.log.sessions.map(({ name, solves }) => [name, solves.map(({ ms }) => ms / 1000)]),
  );
const undo = (tab, index) => tab.screen.sessions.undo(tab.browser.log.undos.at(index));
const solveOf = (tab, seconds) => tab.screen.sessions.solves.value.find(({ ms }) => ms === 1000 * seconds);

describe('importing', () => {
  test('keeps the file’s order whatever its dates, also for later solves and after a deletion is undone', async () => {
    const tab = await open();
    await bring(tab, csTimer({ A: [30, 10, 20] }));
    await bring(tab, csTimer({ A: [30, 10, 20, 15] }));
    for (const seconds of [20, 10]) await tab.screen.sessions.deleteSolve(solveOf(tab, seconds));
    await undo(tab, -2);
    await undo(tab, -1);
    expect(secondsIn(tab)).toEqual({ A: [30, 10, 20, 15] });
  });

  test('a second time follows a renamed session, takes changed penalties, and can be undone and redone', async () => {
    const tab = await open();
    await bring(tab, csTimer({ A: [10, 11] }));
    tab.screen.store.amend({ id: solveOf(tab, 10).id, comment: 'mine' });
    await bring(tab, csTimer({ Renamed: [[10, DNF], 11, 12] }));
    expect([secondsIn(tab), solveOf(tab, 10)]).toMatchObject([
      { A: [10, 11, 12] },
      { penalty: DNF, comment: 'mine' },
    ]);
    expect(tab.browser.log.sessions).toHaveLength(1);
    await undo(tab, -1);
    expect([secondsIn(tab), solveOf(tab, 10)]).toMatchObject([
      { A: [10, 11] },
      { penalty: 0, comment: 'mine' },
    ]);
    await undo(tab, -1);
    expect([secondsIn(tab), solveOf(tab, 10)]).toMatchObject([{ A: [10, 11, 12] }, { penalty: DNF }]);
  });

  test('goes where the person chooses, and keeps their own penalties', async () => {
    const tab = await open();
    await bring(tab, csTimer({ A: [10] }));
    tab.screen.store.amend({ id: solveOf(tab, 10).id, penalty: DNF });
    await bring(tab, csTimer({ A: [[10, 2000], 14], B: [12], C: [13] }), (importer) => {
      importer.send('B', 'A');
      importer.send('C', undefined);
      expect(importer.totals.value).toEqual({ count: 3, fresh: 2, changed: 0, clashes: 1 });
    });
    expect([secondsIn(tab), solveOf(tab, 10).penalty]).toEqual([{ A: [10, 12, 14] }, DNF]);
    await bring(tab, csTimer({ A: [[10, 2000, 'theirs']] }), (importer) => importer.overwrite(true));
    expect(solveOf(tab, 10)).toMatchObject({ penalty: 2000, comment: 'theirs' });
    tab.screen.store.amend({ id: solveOf(tab, 10).id, comment: 'later' });
    await undo(tab, -1);
    expect(solveOf(tab, 10)).toMatchObject({ penalty: DNF, comment: 'later' });
  });

  test('gives each CSV a session named after its file', async () => {
    const tab = await open();
    const csv = (time, name) =>
      new File(
        [`No.;Time;Comment;Scramble;Date;P.1\n1;${time};;${SCRAMBLE};2025-01-02 03:04:05;${time}`],
        name,
      );
    for (const [time, name] of [
      ['10.00', 'oh.csv'],
      ['11.00', 'main.csv'],
      ['12.00', 'oh.csv'],
      ['10.00', 'copy.csv'],
    ])
      await bring(tab, csv(time, name));
    expect(secondsIn(tab)).toEqual({ oh: [10], main: [11], 'oh (2)': [12] });
  });

  test('an earlier import is undone without touching what came after it', async () => {
    const tab = await open();
    await bring(tab, csTimer({ A: [10], B: [11] }));
    tab.screen.sessions.choose('A');
    tab.screen.timer.typeTime('2000');
    await tab.screen.sessions.rename('Mine');
    await undo(tab, 0);
    expect(secondsIn(tab)).toEqual({ Mine: [20] });
  });

  test('the release’s backup comes back out as it went in', async () => {
    const tab = await open();
    const text = readFileSync(casePath('release/backup.json'), 'utf8');
    await bring(tab, new File([text], 'backup.json'));
    expect(JSON.parse((await tab.screen.exportAs('backup'))[0].text)).toMatchObject(JSON.parse(text));
  });

  test('a backup is suggested at 100 new solves, until one is made', async () => {
    const tab = await open();
    const solves = Array.from({ length: 100 }, (_, at) => [10 + at, 0, '', 1.5e9 + 1000 * at]);
    await bring(tab, csTimer({ A: solves.slice(1) }));
    expect(tab.screen.isBackupDue.value).toBe(false);
    await bring(tab, csTimer({ B: solves.slice(0, 1) }));
    await tab.screen.exportAs('solves');
    expect(tab.screen.isBackupDue.value).toBe(true);
    await tab.screen.exportAs('backup');
    expect(tab.screen.isBackupDue.value).toBe(false);
  });

  test('an average is copied as cubers post it, and read back as the same solves', async () => {
    const tab = await open();
    await bring(tab, csTimer({ A: [[10, 0, 'PLL skip'], [11, 2000], [12, DNF], 14, 15, 30] }));
    const posted = postedText('ao5', tab.screen.sessions.solvesOf('ao5', 'best'));
    const times = ['(10.00[PLL skip])', '13.00+', '(DNF(12.00))', '14.00', '15.00'];
    expect(posted.split('\n')).toEqual([
      'avg of 5: 14.00',
      '',
      'Time List:',
      ...times.map((time, at) => `${at + 1}. ${time}   ${SCRAMBLE}`),
    ]);
    expect(readTimerFile(Buffer.from(posted)).value.solves.map(({ penalty }) => penalty)).toEqual([
      0,
      2000,
      DNF,
      0,
      0,
    ]);
    await tab.screen.importer.read(new File([posted], 'posted.txt'));
    expect(tab.screen.importer.totals.value).toEqual({ count: 5, fresh: 0, changed: 0, clashes: 0 });
  });
});

describe('comments and trouble', () => {
  test('a comment survives a reload in mid-write, a deletion and a second tab', async () => {
    const browser = new Browser();
    const [tab, other] = [await browser.open('#screen=practice'), await browser.open('#screen=practice')];
    tab.screen.timer.typeTime('1000');
    await tab.answer();
    const { id } = solveOf(tab, 10);
    browser.refuses = ['change'];
    tab.screen.store.amend({ id, comment: 'lock-up' });
    await tab.answer();
    browser.refuses = [];
    other.screen.store.amend({ id, penalty: 2000 });
    await tab.reload();
    await tab.answer();
    await other.screen.sessions.deleteSolve(solveOf(other, 10));
    await undo(tab, 0);
    await other.answer();
    expect(solveOf(other, 10)).toMatchObject({ comment: 'lock-up', penalty: 2000 });
  });

  test('a tab follows its session when another renames or merges it', async () => {
    const browser = new Browser();
    const [tab, other] = [await browser.open('#screen=practice'), await browser.open('#screen=practice')];
    tab.screen.timer.typeTime('1000');
    await tab.answer();
    await other.screen.sessions.rename('OH');
    await tab.answer();
    tab.screen.timer.typeTime('1100');
    await tab.answer();
    expect(secondsIn(tab)).toEqual({ OH: [10, 11] });
    await other.screen.sessions.mergeInto('All');
    await tab.answer();
    expect(tab.screen.sessions.name.value).toBe('All');
  });

  test('an unreadable database gives no backup, and a solve made meanwhile is kept until it can be saved', async () => {
    const tab = await open();
    tab.browser.refuses = ['read', 'change'];
    tab.screen.timer.typeTime('1000');
    await tab.reload();
    expect([await tab.screen.exportAs('backup'), tab.screen.store.fault.value]).toEqual([
      undefined,
      'unreadable',
    ]);
    expect(JSON.parse((await tab.screen.exportAs('unsaved'))[0].text).solves).toHaveLength(1);
    tab.browser.refuses = [];
    await tab.screen.store.retry();
    expect([secondsIn(tab), tab.screen.store.fault.value]).toEqual([{ Main: [10] }, undefined]);
  });
});

describe('the book', () => {
  const NAMES = ['A', 'B', 'C'];
  const filled = (size) =>
    NAMES.reduce((log, name, first) => {
      const orders = Array.from({ length: size }, (_, at) => first + 3 * at);
      return withSolves(
        log,
        name,
        orders.map((order) => ({ id: `${order}`, order, ms: order, penalty: 0 })),
      );
    }, EMPTY_LOG);
  const edits = (size) => {
    const [name, id] = [fc.constantFrom(...NAMES), fc.nat(3 * size - 1).map(String)];
    const edit = fc.oneof(
      { weight: 4, arbitrary: fc.tuple(fc.constant(deleteSolve), id) },
      { weight: 4, arbitrary: fc.tuple(fc.constant(moveSolve), id, name) },
      fc.tuple(fc.constant(deleteSession), name),
      fc.tuple(fc.constant(mergeSession), name, name),
    );
    return fc.array(edit, { maxLength: 12 });
  };

  test('its pages give it back after any changes, and one deletion writes one page', () => {
    const first = toParts(filled(1000), new Map());
    const step = ({ index, parts }, [edit, ...values]) => {
      const log = edit(fromParts(index, parts), ...values);
      const next = toParts(log, parts);
      expect(fromParts(next.index, next.parts).sessions).toEqual(log.sessions);
      expect([...next.parts].filter(([key, part]) => (parts.get(key) ?? part) !== part)).toEqual([]);
      return next;
    };
    fc.assert(
      fc.property(edits(1000), (list) => void list.reduce(step, first)),
      { seed: 2, numRuns: 10 },
    );
    const written = [...step(first, [deleteSolve, '900']).parts].filter(([key]) => !first.parts.has(key));
    expect(written.map(([, part]) => part.length ?? part.deed.kind)).toEqual([249, 'deleted']);
  });
});
