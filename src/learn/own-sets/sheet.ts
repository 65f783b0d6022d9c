// Reading names and algorithms from lines as they come from a spreadsheet or a list.
import Papa from 'papaparse';
import { apply, SOLVED } from '../../cube/cube.ts';
import { AUFS, invert, type Move, shortest } from '../../cube/move.ts';
import { orientationOf } from '../../cube/orientation.ts';
import { cubeSolvedBy } from '../../methods/algorithms.ts';
import type { NotationError } from '../../notation/errors.ts';
import { parse } from '../../notation/parse.ts';
import { LONGEST_ALGORITHM } from '../own-algorithms.ts';
import { movedIn } from '../../cube/pieces.ts';
import { MOST } from './record.ts';

export interface SheetRow {
  readonly name: string;
  /** Each with the heading of its column, if there is one. */
  readonly algorithms: readonly { readonly moves: readonly Move[]; readonly heading?: string }[];
}

type Cause = { code: 'no-moves' | 'too-long' | 'no-effect' } | { code: 'notation'; error: NotationError };
export type LineFault = Cause & { readonly line: number; readonly text: string };

type CellContent = { moves?: readonly Move[]; fault?: Cause };
type Cell = CellContent & { text: string; column: number };

/** A cell in quotes may go on over several lines. */
const ROW = /(?:(?<=^|[\t,;])"(?:[^"]|""){0,2000}"(?=[\t,;]|$)|[^\n])*\n?/gm;
const NUMBERING = /^(?:#?\d+[.):]?|[-*•])\s+(?=\S)/;
const NAMED = /^([^[(]+?|[^[]+?\))\s*(?:[:：=]|\s[-–—]\s)\s*(.+)$/;
const MOVE = /^[[(]*[URFDLBMESxyzurfdlb]w?\d?['’′`´]?\d?[\]),:]*$/;
const HEADING = /\b(?:names?|cases?|alg\w*|moves)\b|이름|공식/i;
/** Such a column holds moves that make the case, and do not solve it. */
const SET_UP_HEADING = /^(?:set[- ]?up|scramble|셋업|스크램블)/i;
const NAME_WORD = /^(?:[A-Z\d]|[\p{L}\d#+-]{2,})$/u;
/** `Rb` and `UF DB` are names, though they can be read as moves. */
const NAME_LIKE_MOVES = /^[A-Z][a-d]$|^[A-Z]{2,3}[ -][A-Z]{2,3}/;
/** As in `(U/U')`. In square brackets a slash is a commutator's. */
const CHOICE_OF_MOVES = /\(\s*([^\s()/]{1,4})(?:\s*\/\s*[^\s()/]{1,4})+\s*\)/g;
/** A star, or a count such as `(7)` or `(9 HTM, 8 STM)`. A small number after a bracket may be meant as a repeat. */
const NOTE_AT_END =
  /(?:[*†‡★☆]|(?<![)\]]\s*(?=\([1-4]\)))\((?:\d\d?(?!\d) ?(?:[fhqse]|[hqse]tm|moves)?\*?[,/ ]{0,2}){1,4}\))$/i;
const FEWEST_MOVES = 3;

export function readSheet(pasted: string): { rows: SheetRow[]; faults: LineFault[] } {
  const all = linesOf(pasted).map((line) => ({ ...line, cells: cellsOf(line.text) }));
  const at = headerIndex(all.map(({ cells }) => cells));
  const header = all[at]?.cells ?? [];
  const setUps = header.filter(({ text }) => SET_UP_HEADING.test(text)).map(({ column }) => column);
  const lines = all
    .slice(at + 1)
    .filter(({ text }) => text !== all[at]?.text)
    .map((line) => ({ ...line, cells: line.cells.filter(({ column }) => !setUps.includes(column)) }));
  const faults = lines.flatMap(({ line, text, cells }): LineFault[] => {
    if (cells.every(isWords)) return [{ code: 'no-moves', line, text: text.trim() }];
    return cells.flatMap((cell) => (cell.fault ? { ...cell.fault, line, text: cell.text } : []));
  });
  const rows = lines.map(({ cells }) => rowOf(cells, header));
  return { rows: rows.filter(({ algorithms }) => algorithms.length > 0), faults };
}

export function writeSheet(rows: readonly (readonly string[])[]): string {
  return Papa.unparse([...rows], { delimiter: '\t', newline: '\n' });
}

/** Those that are not empty, each with its number. */
export function linesOf(pasted: string): { line: number; text: string }[] {
  const lines = [];
  let line = 1;
  for (const [row] of pasted
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .matchAll(ROW)) {
    if (/[^\s,;"]/.test(row)) lines.push({ line, text: row.replace(/\n$/, '') });
    line += row.split('\n').length - 1;
  }
  return lines;
}

function isWords({ moves, fault }: CellContent): boolean {
  return !moves && !fault;
}

/** Titles may stand above the header. It is -1 if there is none. */
function headerIndex(rows: readonly (readonly Cell[])[]): number {
  const firstMoves = rows.findIndex((cells) => !cells.every(isWords));
  const above = rows.slice(0, Math.max(0, firstMoves));
  const headings = above.map((cells) => cells.filter(({ text }) => HEADING.test(text)).length);
  const most = Math.max(0, ...headings);
  return most > 0 ? headings.indexOf(most) : above.findIndex((cells) => cells.length > 1);
}

/** The name is what stands before the first algorithm, or else the first words after it. */
function rowOf(cells: readonly Cell[], header: readonly Cell[]): SheetRow {
  const first = cells.findIndex((cell) => !isWords(cell));
  const before = cells.slice(0, first).map(({ text }) => text);
  const words = before.length > 1 && /^\d+\.?$/.test(before[0]) ? before.slice(1) : before;
  const name = words.join(' ') || (cells.find(isWords)?.text ?? '');
  const algorithms = cells.flatMap(({ moves, column }) =>
    moves ? { moves, heading: header.find((cell) => cell.column === column)?.text } : [],
  );
  return { name: name.slice(0, MOST.name), algorithms };
}

/** A line with both semicolons and commas is divided by whichever leaves more algorithms whole. */
function cellsOf(line: string): Cell[] {
  if (line.includes('\t')) return cellsBetween('\t', line);
  const countOf = (cells: Cell[]): number => cells.filter(({ moves }) => moves).length;
  return (line.includes(';') ? [';', ','] : [','])
    .map((delimiter) => cellsBetween(delimiter, line))
    .sort((a, b) => countOf(b) - countOf(a))[0];
}

function cellsBetween(delimiter: string, line: string): Cell[] {
  return columnsOf(line, delimiter).flatMap((content, column) =>
    content
      .split(/\n|\/\//)
      .map((text) => text.trim())
      .map((text) => (column === 0 && delimiter !== '\t' ? text.replace(NUMBERING, '') : text))
      .flatMap(nameAndMoves)
      .flatMap((text) => (column === 0 ? bareNameAndMoves(text) : text))
      .flatMap(alternativesIn)
      .filter(Boolean)
      .map((text) => ({ text, column, ...readCell(text) })),
  );
}

/** The comma in a commutator does not end a cell. */
function columnsOf(line: string, delimiter: string): string[] {
  if (delimiter === ',' && isBareCommutator(line)) return [line];
  const [parts = []] = Papa.parse<string[]>(line, { delimiter, newline: '\r' }).data;
  const columns: string[] = [];
  for (const part of parts) {
    const last = columns.at(-1) ?? '';
    const isOpen = delimiter === ',' && last.split(/[[(]/).length > last.split(/[\])]/).length;
    columns.push(isOpen ? `${columns.pop()},${part}` : part);
  }
  return columns.map((column) => column.trim().replace(/^["“](.*)["”]$/s, '$1'));
}

function isBareCommutator(text: string): boolean {
  const parsed = /^[^,[]+,[^,[]+$/.test(text) && text.length <= MOST.algorithm && parse(`[${text}]`);
  if (!parsed || !parsed.ok || parsed.value.moves.length > LONGEST_ALGORITHM) return false;
  return shareOfMoves(text) === 1 && movedIn(cubeSolvedBy(parsed.value.moves)).length === 3;
}

/** In `U: [R, D]` the colon follows a set-up move, and in `UB: [R, D]` or `F: R U R'` a name. */
function nameAndMoves(text: string): string[] {
  if (text.length > MOST.algorithm) return [text];
  if (isBareCommutator(text)) return [`[${text}]`];
  const [, name, rest] = NAMED.exec(text) ?? [];
  if (!name || isWords(readCell(rest))) return [text];
  const isMoves = shareOfMoves(name) === 1 || (/['’]/.test(name) && parse(name).ok);
  const isSetUp = isMoves && rest.startsWith('[') && text.includes(`${name}:`);
  return isSetUp ? [`[${text}]`] : [name, ...nameAndMoves(rest)];
}

/** With only a space between, a name ends at the first move. The letters in `F perm` and `ZBLL U 3` are not moves. */
function bareNameAndMoves(text: string): string[] {
  if (text.length > MOST.algorithm) return [text];
  const words = text.split(/\s+/);
  const isLabel = (at: number): boolean => (at > 0 ? /^(?:perm|\d+)$/i : /^perm$/i).test(words[at + 1] ?? '');
  const end = words.findIndex((word, at) => !NAME_WORD.test(word) || (MOVE.test(word) && !isLabel(at)));
  const [name, rest] = [words.slice(0, end).join(' '), words.slice(end).join(' ')];
  if (end < 1 || isWords(readCell(rest))) return [text];
  const isName = !parse(withoutNotes(text)).ok || NAME_LIKE_MOVES.test(name) || /^\[.*,.*]$/.test(rest);
  return isName ? [name, rest] : [text];
}

/** A slash inside brackets is part of a commutator. */
function alternativesIn(text: string): string[] {
  const parts = text.split(text.includes('[') ? ' or ' : / (?:or|\/) /);
  return parts.length > 1 && parts.every((part) => readCell(part).moves) ? parts : [text];
}

function shareOfMoves(text: string): number {
  const words = text.trim().split(/\s+/);
  return words.filter((word) => MOVE.test(word)).length / words.length;
}

/** Names such as `UFR` or `UF DB` would parse as moves, so letters alone must be spaced as moves are. */
function readCell(written: string): CellContent {
  const text = written.length > MOST.algorithm ? written : withoutNotes(written);
  const isLikeMoves = text.split(/\s+/).length >= FEWEST_MOVES && shareOfMoves(text) > 0.5;
  if (text.length > MOST.algorithm) return isLikeMoves ? { fault: { code: 'too-long' } } : {};
  if (!isLikeMoves && /^[\p{L}\s-]*\d*$/u.test(text)) return {};
  const parsed = parse(text);
  if (!parsed.ok) return isLikeMoves ? { fault: { code: 'notation', error: parsed.error } } : {};
  const { moves } = parsed.value;
  if (moves.length < FEWEST_MOVES) return {};
  if (moves.length > LONGEST_ALGORITHM) return { fault: { code: 'too-long' } };
  const isIdle = AUFS.some((auf) => movedIn(cubeSolvedBy([...auf, ...moves])).length === 0);
  return isIdle ? { fault: { code: 'no-effect' } } : { moves: endingAsHeld(moves) };
}

/** Of a choice of moves, the first is kept. */
function withoutNotes(text: string): string {
  const bare = text.replace(CHOICE_OF_MOVES, '($1)').replace(NOTE_AT_END, '').trimEnd();
  return bare === text ? text : withoutNotes(bare);
}

/** A case is set up by its algorithm backwards, which must begin in the usual hold. */
function endingAsHeld(moves: readonly Move[]): Move[] {
  return [...moves, ...invert(orientationOf(apply(SOLVED, moves))?.moves ?? []).map(shortest)];
}
