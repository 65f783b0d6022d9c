import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deleteSession, deleteSolve, mergeSession, moveSolve } from '../../../src/practice/log/edits.ts';
import { contentsOf, EMPTY_LOG } from '../../../src/practice/log/log.ts';
import { EMPTY_OUTBOX, withOutbox } from '../../../src/practice/log/outbox.ts';
import { matching, numbered, sorted } from '../../../src/practice/log/search.ts';
import { importedUndoably, isBlocked, undone } from '../../../src/practice/log/undo.ts';
import { DNF, resultOf, withIds } from '../../../src/practice/solve.ts';
import { importReport, importTitle } from '../../../src/text/history.ts';
import { Browser, openTab } from '../../support/world.js';

const PLAIN = { session: 'A', at: 0, penalty: 0, scramble: '', comment: '', moves: '', assisted: false };
const DAY = Date.UTC(2025, 9, 9, 12);
const open = () => openTab('#screen=practice');
const solvesIn = (log) => contentsOf(log).solves;
const timesOf = (count, seed) =>
  fc
    .sample(fc.noBias(fc.integer({ min: 1200, max: 1700 })), { numRuns: count, seed })
    .map((time) => 10 * time);
const listOf = (times, more) => withIds(times.map((ms, at) => ({ ...PLAIN, ms, ...more?.(at) })));
const scrambled = (at) => ({ scramble: `R2' U ${at}` });
const dated = (at) => ({ at: DAY + 40_000 * at });

function withFile(log, solves) {
  const sessions = [...new Set(solves.map(({ session }) => session))];
  const choices = {
    targets: new Map(sessions.map((name) => [name, name])),
    overwrites: false,
    fileName: 'f',
  };
  return importedUndoably(log, { sessions, solves, drills: [] }, choices, DAY);
}
const after = (...files) => solvesIn(files.reduce(withFile, EMPTY_LOG));

async function bring(tab, text) {
  await tab.screen.importer.read(new File([text], 'file.txt'));
  await tab.screen.importer.add();
}
const backupOf = (solves, more) =>
  JSON.stringify({ cubist: 'backup', version: 1, sessions: [], solves, drills: [], ...more });

describe('the same solve', () => {
  const [monday, tuesday] = [timesOf(100, 1), timesOf(100, 2)];

  test('is never known by its time alone', () => {
    expect(tuesday.filter((ms) => monday.includes(ms)).length).toBeGreaterThan(10);
    expect(after(listOf(monday), listOf(tuesday))).toHaveLength(200);
    expect(after(listOf(monday), listOf([monday[99]]), listOf(monday.slice(3, 5)))).toHaveLength(103);
    expect(after(listOf(timesOf(5000, 3)), listOf(timesOf(5000, 4)))).toHaveLength(10_000);
  });

  test('is known in a list that has grown, or is part of another', () => {
    const both = [...monday, ...tuesday];
    for (const first of [monday, both, both.slice(0, 3), both.slice(50, 62)]) {
      expect(after(listOf(first), listOf(both))).toHaveLength(200);
      expect(after(listOf(both), listOf(first))).toHaveLength(200);
    }
  });

  test('is known whatever either side lacks, and gains it', () => {
    const forms = [undefined, scrambled, dated, (at) => ({ ...scrambled(at), ...dated(at) })];
    for (const [first, second] of forms.flatMap((one) => forms.map((other) => [one, other]))) {
      const solves = after(listOf(monday.slice(0, 90), first), listOf(monday, second));
      expect(solves.map(({ ms }) => ms)).toEqual(monday);
      expect(solves[7]).toMatchObject({ ...first?.(7), ...second?.(7) });
    }
  });

  test('has neither another scramble nor another day', () => {
    for (const form of [scrambled, dated]) {
      const solves = after(
        listOf(monday, form),
        listOf(monday, (at) => form(at + 5000)),
      );
      expect(new Set(solves.map(({ id }) => id)).size).toBe(200);
    }
  });

  test('is not one that is typed again in another session', async () => {
    const tab = await open();
    const timed = { ms: 12_340, penalty: 0, scramble: '', moves: '', assisted: false };
    for (const name of ['A', 'B', 'B']) {
      tab.screen.sessions.choose(name);
      tab.screen.sessions.record(timed);
    }
    await tab.answer();
    await bring(tab, (await tab.screen.exportAs('solves'))[0].text);
    expect(tab.browser.solves.map(({ session }) => session)).toEqual(['A', 'B', 'B']);
  });
});

describe('undo', () => {
  const start = listOf(timesOf(9, 5), (at) => ({ ...dated(3 * at), session: 'ABC'[at % 3] }));
  const placesOf = (solves) => Object.fromEntries(solves.map(({ id, session }) => [id, session]));

  /** The model is a list of solves, and an undo means that the step was never taken. */
  const STEPS = {
    delete: ({ id }) => [(log) => deleteSolve(log, id), (all) => all.filter((each) => each.id !== id)],
    move: ({ id, into }) => [
      (log) => moveSolve(log, id, into),
      (all) => all.map((each) => (each.id === id ? { ...each, session: into } : each)),
    ],
    deleteSession: ({ name }) => [
      (log) => deleteSession(log, name),
      (all) => all.filter(({ session }) => session !== name),
    ],
    merge: ({ name, into }) => [
      (log) => mergeSession(log, name, into),
      (all) => all.map((each) => (each.session === name ? { ...each, session: into } : each)),
    ],
    import: ({ file }) => [
      (log) => withFile(log, file),
      (all) => [...all, ...file.filter((solve) => !all.some(({ id }) => id === solve.id))],
    ],
    record: ({ solve }) => [
      (log) => withOutbox(log, { ...EMPTY_OUTBOX, solves: [solve] }),
      (all) => [...all, solve],
    ],
  };
  const name = fc.constantFrom('A', 'B', 'C', 'D');
  const kind = fc.constantFrom(...Object.keys(STEPS), 'undo', 'undo', 'undo', 'undo');
  const steps = fc.array(fc.record({ kind, name, into: name, pick: fc.nat(999) }), {
    minLength: 25,
    maxLength: 40,
  });

  class Trial {
    log = { ...withFile(EMPTY_LOG, start), undos: [] };
    taken = [];
    backups = [start];
    takenBack = new Map();

    get expected() {
      return this.taken.reduce((all, { model }) => model(all), start);
    }

    take([real, model], isUndoable = true) {
      const { lastId } = this.log;
      this.log = real(this.log);
      const id = this.log.undos.find((undo) => undo.id > lastId)?.id;
      if (id || !isUndoable) this.taken.push({ id, model });
    }

    undo(undo) {
      const real = (log) => undone(log, undo.id, DAY);
      if (isBlocked(this.log, undo)) return expect(real(this.log)).toBe(this.log);
      if (undo.deed.kind === 'import-undone')
        return this.take([real, STEPS.import({ file: this.takenBack.get(undo.id) })[1]]);
      const [before, contents] = [this.expected, contentsOf(this.log)];
      this.log = real(this.log);
      expect(contentsOf(this.log)).not.toEqual(contents);
      this.taken = this.taken.filter(({ id }) => id !== undo.id);
      const left = placesOf(this.expected);
      if (undo.deed.kind === 'imported')
        this.takenBack.set(
          this.log.undos.at(-1).id,
          before.filter(({ id }) => !left[id]),
        );
    }

    step({ kind: which, pick, ...names }, at) {
      const one = (list) => list[pick % list.length];
      const solve = { ...PLAIN, id: `new ${at}`, ms: 9000, session: 'Today', ...dated(100 + 3 * at) };
      const values = { ...names, id: one(this.expected)?.id, file: one(this.backups), solve };
      if (which !== 'undo') this.take(STEPS[which](values), which !== 'record');
      else if (this.log.undos.length > 0) this.undo(one(this.log.undos.slice(-4)));
      this.backups.push(solvesIn(this.log));
      expect(solvesIn(this.log)).toHaveLength(this.expected.length);
      expect(placesOf(solvesIn(this.log))).toEqual(placesOf(this.expected));
    }
  }

  test('in every order that is offered, is as if the change had not been made; and all can be undone', () => {
    const check = (list) => {
      const trial = new Trial();
      list.forEach((step, at) => trial.step(step, at));
      for (const undo of trial.log.undos.toReversed())
        if (undo.deed.kind !== 'import-undone') trial.undo(undo);
      expect(solvesIn(trial.log).filter(({ session }) => session !== 'Today')).toEqual(
        start.toSorted((a, b) => a.session.localeCompare(b.session)),
      );
    };
    fc.assert(fc.property(steps, check), { seed: 22, numRuns: 400 });
  });

  test('brings a deleted session back beside a new one of its name', async () => {
    const tab = await open();
    const { sessions, timer } = tab.screen;
    timer.typeTime('1000');
    await sessions.delete();
    timer.typeTime('1100');
    await sessions.undo(tab.browser.log.undos[0]);
    expect(tab.browser.solves.map(({ session, ms }) => `${session} ${ms}`)).toEqual([
      'Main (2) 10000',
      'Main 11000',
    ]);
    expect(sessions.name.value).toBe('Main (2)');
  });
});

describe('a restore', () => {
  test('keeps the person’s edits safe from the next import', async () => {
    const [tab, fresh] = [await open(), await open()];
    const file = backupOf(listOf([10_000, 1100], dated));
    await bring(tab, file);
    const [first, second] = tab.screen.sessions.solves.value;
    tab.screen.sessions.penalise(first, 'add');
    tab.screen.sessions.correct(second, '1100');
    const [{ text }] = await tab.screen.exportAs('backup');
    for (const each of [file, text, file]) await bring(fresh, each);
    expect(fresh.browser.solves.map(resultOf)).toEqual([12_000, 11_000]);
    const empty = await open();
    for (const each of [text, file]) await bring(empty, each);
    expect(empty.browser.solves.map(resultOf)).toEqual([12_000, 11_000]);
  });

  test('of drills alone names them, and no solves', () => {
    const file = { format: 'Cubist', solves: [], drills: [{}, {}], course: {} };
    expect([importTitle(file, 'en'), importReport(file, { fresh: 0, count: 0, updates: 0 }, 'en')]).toEqual([
      'Cubist: 2 drill records, course progress',
      'Merged with yours: 2 drill records, course progress.',
    ]);
  });

  test('gives each “New session” a name of its own, whatever another tab does meanwhile', async () => {
    const browser = new Browser();
    const [tab, other] = [await browser.open('#screen=practice'), await browser.open('#screen=practice')];
    await other.screen.sessions.add('A');
    const { importer } = tab.screen;
    const solves = listOf([1000, 2000], (at) => ({ session: ['A', 'A (2)'][at] }));
    await importer.read(new File([backupOf(solves, { sessions: ['A', 'A (2)'] })], 'backup.json'));
    importer.send('A', importer.preview.value.value.rows[0].ownName);
    await other.screen.sessions.add('A (3)');
    await tab.answer();
    expect([...importer.preview.value.value.targets.values()]).toEqual(['A (4)', 'A (2)']);
    await importer.add();
    expect(browser.solves.map(({ session }) => session)).toEqual(['A (4)', 'A (2)']);
  });
});

describe('penalties', () => {
  const resultsAfter = async (timed, changes) => {
    const { sessions } = (await open()).screen;
    sessions.record({ ...PLAIN, ms: 10_000, ...timed });
    return changes.map((change) => {
      sessions.penalise(sessions.last.value, change);
      return resultOf(sessions.last.value) / 1000;
    });
  };

  test('stack, and come back from under a DNF', async () => {
    const changes = ['add', 'toggleDnf', 'toggleDnf', 'clear', 'toggleDnf', 'add'];
    expect(await resultsAfter({ penalty: 2000 }, changes)).toEqual([14, Infinity, 14, 10, Infinity, 12]);
  });

  test('give no result to a cube that was left unsolved', async () => {
    const solve = { penalty: DNF, scramble: 'R U' };
    expect(await resultsAfter({ ...solve, abandoned: true }, ['add'])).toEqual([Infinity]);
    expect(await resultsAfter({ ...solve, moves: "U'@0" }, ['add', 'toggleDnf'])).toEqual([
      Infinity,
      Infinity,
    ]);
    expect(await resultsAfter({ ...solve, moves: "U'@0 R'@9" }, ['toggleDnf'])).toEqual([10]);
  });
});

describe('finding a solve', () => {
  const details = [
    { comment: 'PLL Skip' },
    { penalty: DNF },
    { assisted: true },
    { penalty: 2000, at: DAY },
    {},
  ];
  const solves = numbered(listOf([12_340, 5000, 470, 10_390, 9000], (at) => details[at]));
  const numbers = (found) => found.map(({ number }) => number);

  test.each([
    ['12,3', [1, 4]],
    ['dnf', [2]],
    ['+2', [4]],
    ['#5', [5]],
    [' skip', [1]],
    ['2025-10', [4]],
    ['.*', []],
  ])('%s finds %j', (query, expected) => expect(numbers(matching(solves, query))).toEqual(expected));

  test('sorts by the result that counts', () => {
    expect(numbers(sorted(solves, 'fastest'))).toEqual([5, 1, 4, 2, 3]);
    expect(numbers(sorted(solves, 'slowest'))).toEqual([2, 4, 1, 5, 3]);
  });
});
