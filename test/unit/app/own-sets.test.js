import { describe, expect, test } from 'vitest';
import { exportFiles } from '../../../src/app/practice/exports.ts';
import { ownPicture } from '../../../src/learn/own-sets/picture.ts';
import { casesIn, cubeOf } from '../../../src/methods/cases.ts';
import { format } from '../../../src/notation/format.ts';
import { importTitle } from '../../../src/text/history.ts';
import { BASE } from '../../support/fake-ports.ts';
import { oracleFacelets, oracleSolves } from '../../support/oracle.js';
import { Browser, openTab } from '../../support/world.js';
import { answerTo } from '../../../src/practice/drill-case.ts';
import { progressOf } from '../../../src/app/practice/scramble-progress.ts';

const SUNE = "R U R' U R U2 R'";
const ANTISUNE = "R U2 R' U' R U' R'";
const T = "R U R' U' R' F R2 U' R' U' R U R' F'";
const CYCLE = "R U R' D R U' R' D'";
const WINTER = "R U' R'\nU R U2 R'\nU R U' R' U R U2 R'\nR U R' U' R U' R'";
const COMMUTATORS = "UB: [R U R', D]\nU: [R' D R, U2]\n[M', U2]";
const NEW = '#screen=learn&page=set/new';

const editorOf = (tab) => new Promise((resolve) => tab.screen.setEditor.use(resolve));

async function paste(text, tab) {
  tab ??= await openTab(NEW);
  await tab.visit(NEW);
  tab.screen.setDrafts.edit({ name: 'Mine', text });
  return { tab, editor: await editorOf(tab) };
}

async function add(text, into) {
  const { tab, editor } = await paste(text, into);
  editor.save();
  return { tab, editor, id: tab.screen.library.browser.set.value };
}

async function rewrite(tab, id, text) {
  await tab.visit(`#screen=learn&page=set/${id}`);
  tab.screen.setDrafts.edit({ text });
  return editorOf(tab);
}

const rowsOf = (cases) => cases.map(({ name, algorithms }) => [name, ...algorithms]);
const textsIn = (tab) => tab.screen.course.ownSets.kept.value.map(({ text }) => text);

describe('pasted lines', () => {
  test.each([
    `Sune\t${SUNE}\nF\t${T}`,
    `\uFEFFName,Algorithm\r\n"Sune","${SUNE}"\r\n,\r\nF,${T}\r\n`,
    `#;Case;Alg;Notes\n1;Sune;${SUNE};easy\n2;F;${T};`,
    `1. Sune: ${SUNE.replaceAll("'", '’')}\n\n2) F: ${T}`,
    `Sune - (R U R' U) (R U2 R')\nF = ${T.replaceAll(' ', '')}`,
    `${SUNE} // Sune\n${T}\tF`,
    `Sune\t"${SUNE}\n${SUNE}"\nF\t${T}`,
    `1. Sune ${SUNE}\nF: ${T}`,
    `My algs\t\r\n\t\r\nCase\tSetup\tAlg\r\nSune\t${ANTISUNE}\t${SUNE}\r\nCase\tSetup\tAlg\r\nF\t${T}\t${T}`,
    `Sune,${SUNE},easy; fast\nF;${T};slow, long`,
    `Sune\t${SUNE}*\nF\t${T} **`,
    `Sune ${SUNE} (7)\nF: ${T} (14f*)`,
    `Sune,${SUNE} (7 HTM, 8 QTM)*\nF,${T}* (14 moves)`,
  ])('%j reads as the clean list does', async (text) => {
    const { editor } = await paste(text);
    expect([rowsOf(editor.preview.value), editor.sheet.value.faults]).toEqual([
      [
        ['Sune', SUNE],
        ['F', T],
      ],
      [],
    ]);
  });

  test.each(["UF DB,[R U R', D]", `UF DB,"[R U R', D]"`, "UF DB\tR U R', D", "UF DB: [R U R',D]"])(
    'the comma in %j is the commutator’s',
    async (text) => expect(rowsOf((await paste(text)).editor.preview.value)).toEqual([['UF DB', CYCLE]]),
  );

  test.each(['Sune', 'OLL 27', 'T', 'F perm', 'Rb', 'Ua', 'ZBLL U 3', 'UF DB', '수네'])(
    'the name %j needs only a space after it',
    async (name) => {
      const { editor } = await paste(`${name} ${SUNE}\n${name} [R U R', D]`);
      expect(rowsOf(editor.preview.value)).toEqual([
        [name, SUNE],
        [name, CYCLE],
      ]);
    },
  );

  test.each([`Я ${SUNE}`, `R T ${SUNE}`, `R 2 ${SUNE}`, `Sune R T ${SUNE}`, "(R U R' U') (3)"])(
    'the slip in %j is no name',
    async (text) => {
      const { rows, faults } = (await paste(text)).editor.sheet.value;
      expect([rows, faults.map(({ code }) => code)]).toEqual([[], ['notation']]);
    },
  );

  test.each([
    ["RU R' U R U2 R'", ['Mine 1', SUNE]],
    ["RU R' U R U2 R' (7)", ['Mine 1', SUNE]],
    [`A*\t(U/U') ${SUNE}`, ['A*', `U ${SUNE}`]],
    [`A ${SUNE} (U2 / U / U')`, ['A', `${SUNE} U2`]],
    ["AB\tU'D: [R U R', D]", ['AB', `U' D ${CYCLE} D' U`]],
    [`A\t${SUNE} / L U L' U L U2 L' or y ${SUNE} y'`, ['A', SUNE, "L U L' U L U2 L'", `y ${SUNE} y'`]],
  ])('no move of %j is lost', async (text, row) => {
    expect(rowsOf((await paste(text)).editor.preview.value)).toEqual([row]);
  });

  test('a row holds alternatives, and a table holds a case in each cell', async () => {
    const { editor } = await paste(`Sune\t${SUNE}\tL U L' U L U2 L'`);
    expect(editor.preview.value.map(({ algorithms }) => algorithms.length)).toEqual([2]);
    editor.drafts.edit({ text: "\tA\tB\nC\t[R U R', D]\t[R U R', D2]" });
    expect(editor.preview.value.map(({ name }) => name)).toEqual(['C A', 'C B']);
  });

  test('a line that cannot be read is named, and the rest are kept', async () => {
    const { editor } = await paste(`a\t${SUNE}\n\n"b\tR U Я' U R\nhello\nR R' U\n(R U)30\nc\t${T}`);
    expect(editor.sheet.value.faults.map(({ line, code }) => `${line} ${code}`)).toEqual([
      '3 notation',
      '4 no-moves',
      '5 no-effect',
      '6 too-long',
    ]);
    expect(editor.preview.value.map(({ algorithms }) => algorithms[0])).toEqual([SUNE, T]);
  });

  test.each([`${SUNE}\n`.repeat(1001), 'R '.repeat(1e6)])('too much is refused (%#)', async (text) => {
    const { tab, editor } = await add(text);
    expect([editor.refusal.value, textsIn(tab)]).toEqual(['too-large', []]);
  });

  const sheetOf = (set) => casesIn(set).map(({ algorithms }) => algorithms[0]);
  test.each([
    ['top', 'last-layer', sheetOf('oll').join('\n')],
    ['cube', 'last-layer', sheetOf('pll').join('\n')],
    ['corners', 'last-layer', sheetOf('coll').join('\n')],
    ['corners', 'last-layer', [...sheetOf('coll'), T].join('\n')],
    ['cube', 'last-layer', sheetOf('zbll').join('\n')],
    ['blocks', 'last-layer', `${SUNE}\nM' U M ${T}`],
    ['pair', 'last-slot', sheetOf('f2l').join('\n')],
    ['top', 'last-slot', "U R U' R'\nU R U2 R'\nU R U' R' U R U2 R'"],
    ['exact', 'anywhere', COMMUTATORS],
  ])('a sheet is found to be for %s, in the %s', async (aim, group, text) => {
    const { editor } = await paste(text);
    expect([editor.aim.value, ...new Set(editor.preview.value.map((each) => each.group))]).toEqual([
      aim,
      group,
    ]);
    expect(editor.preview.value).toHaveLength(text.split('\n').length);
  });

  test('a commutator’s picture is a net with its three pieces', async () => {
    const [each] = (await paste("[R U R', D]")).editor.preview.value;
    const { view, goal } = ownPicture(each, cubeOf(each));
    expect([view, goal.solved.length]).toEqual(['net', 6 + 9]);
  });
});

describe('the drill', () => {
  const SHEETS = [
    ['cube', `${T}\nx R2 D2 R U R' D2 R U' R\ny ${SUNE}`],
    ['top', WINTER],
    ['pair', "L' U' L\ny R U R'"],
    ['blocks', `${SUNE}\nM' U M ${T}`],
    ['exact', COMMUTATORS],
  ];
  const REACHED = {
    cube: oracleSolves,
    exact: oracleSolves,
    top: (moves) => /^(.)\1{8}.{18}(.)\2{8}/.test(oracleFacelets(moves)),
    pair: (moves) => /^.{12}(.)\1{5}.{3}(.)\2{5}(.)\3{8}/.test(oracleFacelets(moves)),
    blocks: (moves) => /^(.).\1...\1.\1(.).\2{7}(.).\3{2}.\3{2}.\3/.test(oracleFacelets(moves)),
  };

  async function drillOf(aim, text, choices) {
    const { tab, editor } = await paste(text);
    editor.drafts.edit({ aim });
    editor.save();
    const cases = tab.screen.library.listed.value.map(({ id }) => id);
    await tab.visit('#screen=practice');
    tab.screen.choose({ view: 'drills', cases, ...choices });
    await tab.answer();
    return { tab, drill: tab.screen.drill };
  }

  test.each(SHEETS)('for %s, the answer solves a real cube’s scramble', async (aim, text) => {
    const { tab, drill } = await drillOf(aim, text, { drillMode: 'real' });
    for (let round = 0; round < 3; round++) {
      const scramble = format(drill.asked.value.scramble);
      drill.finishReal({ ms: 1000, penalty: 0 });
      const answer = format(Object.values(drill.results.answer.value).flat());
      expect(
        [REACHED[aim](scramble), REACHED[aim](`${scramble} ${answer}`)],
        `${scramble} / ${answer}`,
      ).toEqual([false, true]);
      await tab.answer();
    }
  });

  test('a set that another tab deletes leaves the day’s cases and the questions', async () => {
    const { tab, drill } = await drillOf('top', "R U R' U R U2 R'");
    const { schedule, recognition, course } = tab.screen;
    const { set } = course.findCase(drill.cases.ids.value[0]);
    tab.screen.openPage('today');
    drill.learn(set);
    recognition.choose(set);
    expect([drill.asked.value.wanted.set, recognition.asked.value.wanted.set]).toEqual([set, set]);
    const other = await tab.browser.open('#screen=learn');
    other.screen.course.ownSets.delete(set);
    await tab.answer();
    expect([drill.asked.value, schedule.learning.value]).toEqual([undefined, 'none']);
    expect(recognition.asked.value.wanted.set).not.toBe(set);
  });

  test('a commutator is right on screen, and its inverse is a miss', async () => {
    const { tab, drill } = await drillOf('exact', "[R U R', D]");
    const results = [CYCLE, "[D, R U R']"].map((moves) => {
      tab.send('next');
      tab.type(moves);
      tab.wait(3000);
      return drill.results.verdict.value.result.right;
    });
    expect(results).toEqual([true, false]);
  });

  test.each([
    ['exact', CYCLE],
    ['top', "U R U2 R'"],
  ])('for %s, a smart cube is followed and judged', async (aim, text) => {
    const { tab, drill } = await drillOf(aim, text, { drillMode: 'real' });
    tab.connect();
    await tab.answer();
    const { cube, wanted } = drill.asked.value;
    tab.turnSmart(format(progressOf(drill.smart).left));
    tab.wait(1000);
    // The cube is held with white down, and names its faces as with white up.
    const answer = format(Object.values(answerTo(cube, wanted, {})).flat());
    tab.turnSmart(answer.replace(/[UDRL]/g, (face) => ({ U: 'D', D: 'U', R: 'L', L: 'R' })[face]));
    expect(drill.results.verdict.value.result.right).toBe(true);
  });
});

describe('a set', () => {
  test('keeps its ids through edits, and never uses one twice', async () => {
    const { tab, id } = await add(`a: ${SUNE}\nb: ${T}\nc: ${ANTISUNE}`);
    (await rewrite(tab, id, `renamed: ${T}\nd: F R U R' U' F'\nleft: L U L' U L U2 L'`)).save();
    await tab.reload();
    expect(tab.screen.library.listed.value.map((each) => each.id)).toEqual(
      [2, 4, 1].map((n) => `${id} ${n}`),
    );
  });

  test('takes another algorithm for a commutator only if it needs no turn of the top', async () => {
    const { library } = (await add("[R U R', D]")).tab.screen;
    library.open(library.listed.value[0]);
    const refusals = ["[R U R', D] U", "[R U R', D] U U'"].map((moves) => {
      library.edit(moves);
      library.useDraft();
      return library.refusal.value?.code;
    });
    expect(refusals).toEqual(['unsolved', undefined]);
  });

  test('comes back after it is deleted, and a draft after a reload', async () => {
    const { tab, id } = await add(SUNE);
    tab.screen.course.ownSets.delete(id);
    await paste(T, tab);
    await tab.reload();
    expect([textsIn(tab), tab.screen.setDrafts.current.value.text]).toEqual([[], T]);
    tab.screen.restoreSet(id);
    expect(textsIn(tab)).toEqual([SUNE]);
  });

  test('is not overwritten by another tab', async () => {
    const browser = new Browser();
    const [one, two] = [await browser.open(NEW), await browser.open(NEW)];
    const { id } = await add(SUNE, one);
    await add(T, two);
    const editors = [await rewrite(one, id, ANTISUNE), await rewrite(two, id, CYCLE)];
    for (const editor of editors) editor.save();
    expect(textsIn(await browser.open(NEW))).toEqual([ANTISUNE, T, CYCLE]);
  });

  test('half typed in each of two tabs is kept from both', async () => {
    const browser = new Browser();
    const tabs = [await browser.open(NEW), await browser.open(NEW)];
    for (const [at, text] of [SUNE, T].entries()) (await paste(text, tabs[at])).tab.wait(1000);
    const { screen } = await browser.open('#screen=learn&page=library');
    expect(screen.setDrafts.current.value.text).toBe(T);
    screen.saved.bringBack(screen.saved.listEarlier()[0]);
    expect([screen.page.value, screen.setDrafts.current.value.text]).toEqual(['set/new', SUNE]);
  });

  test('in a link is added only when asked, and once', async () => {
    const { tab, editor, id } = await add(`<b>수네</b> "1"\t${SUNE}\tprivate note\n${T}`);
    let link;
    editor.needs.messages.copyLink = (text) => (link = text.slice(BASE.length));
    editor.share(tab.screen.course.ownSets.find(id));
    const friend = await openTab(link);
    expect(textsIn(friend)).toEqual([]);
    (await editorOf(friend)).save();
    await friend.visit(link);
    (await editorOf(friend)).save();
    expect(textsIn(friend)).toEqual([expect.not.stringContaining('private')]);
    expect(rowsOf(friend.screen.library.listed.value)).toEqual(rowsOf(tab.screen.library.listed.value));
    await friend.visit(link.slice(0, -9));
    expect(friend.app.messages.banners.value.map(({ name }) => name)).toEqual(['link']);
  });

  test('is in the backup with its ids, and merges with what is there', async () => {
    const { tab, id } = await add(SUNE);
    await tab.visit('#screen=practice');
    const [{ text }] = await exportFiles('backup', tab.screen, { time: { date: () => 0 } });
    const other = await openTab('#screen=practice');
    for (const _ of ['once', 'twice']) {
      await other.screen.importer.read(new Blob([text]));
      expect(importTitle(other.screen.importer.preview.value.value.found, 'en')).toContain(
        '1 set of your own',
      );
      await other.screen.importer.add();
    }
    expect([textsIn(other), other.screen.course.findCase(`${id} 1`).algorithms]).toEqual([[SUNE], [SUNE]]);
  });
});
