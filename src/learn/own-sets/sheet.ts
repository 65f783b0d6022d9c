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

type Cell = { text: string; column: number; moves?: readonly Move[]; fault?: Cause };

/** A cell in quotes may go on over several lines. */
const ROW = /(?:(?<=^|[\t,;])"(?:[^"]|""){0,2000}"(?=[\t,;]|$)|[^\n])*\n?/gm;
const NUMBERING = /^(?:#?\d+[.):]?|[-*•])\s+(?=\S)/;
const NAMED = /^([^[(]+?|[^[]+?\))\s*(?:[:：=]|\s[-–—]\s)\s*(.+)$/;
const MOVE = /^[[(]*[URFDLBMESxyzurfdlb]w?\d?['’′`´]?\d?[\]),:]*$/;
const HEADING = /\b(?:names?|cases?|alg\w*|moves)\b|이름|공식/i;
const FEWEST_MOVES = 3;

export function readSheet(pasted: string): { rows: SheetRow[]; faults: LineFault[] } {
  const lines = linesOf(pasted).map((line) => ({ ...line, cells: cellsOf(line.text) }));
  const header = lines.length > 1 && isHeader(lines[0].cells) ? lines.shift()?.cells : undefined;
  const faults = lines.flatMap(({ line, text, cells }): LineFault[] => {
    if (cells.every(isWords)) return [{ code: 'no-moves', line, text: text.trim() }];
    return cells.flatMap((cell) => (cell.fault ? { ...cell.fault, line, text: cell.text } : []));
  });
  const rows = lines.map(({ cells }) => rowOf(cells, header ?? []));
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

function isWords({ moves, fault }: Cell): boolean {
  return !moves && !fault;
}

function isHeader(cells: readonly Cell[]): boolean {
  return cells.every(isWords) && (cells.length > 1 || cells.some(({ text }) => HEADING.test(text)));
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

function cellsOf(line: string): Cell[] {
  return columnsOf(line).flatMap((content, column) =>
    content
      .split(/\n|\/\//)
      .map((text) => text.trim())
      .flatMap((text) => (column === 0 && !line.includes('\t') ? text.replace(NUMBERING, '') : text))
      .flatMap(nameAndMoves)
      .filter(Boolean)
      .map((text) => ({ text, column, ...readCell(text) })),
  );
}

/** The comma in a commutator does not end a cell. */
function columnsOf(line: string): string[] {
  if (!line.includes('\t') && isBareCommutator(line)) return [line];
  const delimiter = ['\t', ';'].find((each) => line.includes(each)) ?? ',';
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
  if (!name || isWords({ text, column: 0, ...readCell(rest) })) return [text];
  const isSetUp = shareOfMoves(name) === 1 && rest.startsWith('[') && text.includes(`${name}:`);
  return isSetUp ? [`[${text}]`] : [name, ...nameAndMoves(rest)];
}

function shareOfMoves(text: string): number {
  const words = text.trim().split(/\s+/);
  return words.filter((word) => MOVE.test(word)).length / words.length;
}

/** Names such as `UFR` or `UF DB` would parse as moves, so letters alone must be spaced as moves are. */
function readCell(text: string): Pick<Cell, 'moves' | 'fault'> {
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

/** A case is set up by its algorithm backwards, which must begin in the usual hold. */
function endingAsHeld(moves: readonly Move[]): Move[] {
  return [...moves, ...invert(orientationOf(apply(SOLVED, moves))?.moves ?? []).map(shortest)];
}
