import { headingOf, isDamageWord, isStatName, isTotal } from "../vocabulary";

const MAX_COLUMNS = 120;
const MAX_HEADER = 60;
const MAX_LINES_IN_ROW = 20;
const VALUE = /^\+?\d[\dd+\-%/ ]*$/i;

/** A spreadsheet may write 55 as `55.0`, `55,00` or `5.5E+01`. */
function plainNumber(cell: string): string {
  const number = /^\d+[.,](?:0{1,2}|\d+e\+\d\d?)$/i.test(cell) ? Number(cell.replace(",", ".")) : NaN;
  return Number.isSafeInteger(number) ? String(number) : cell;
}

function cellsOf(line: string, separator: string): string[] {
  const inner = separator === "|" ? line.replace(/^\||\|$/g, "") : line;
  const cells = [""];
  for (const [index, part] of inner.split('"').entries()) {
    const [first = "", ...rest] = index % 2 ? [part] : part.split(separator);
    cells.push(`${cells.pop()}${index ? '"' : ""}${first}`);
    for (const cell of rest) cells.push(cell);
  }
  const unquoted = (cell: string) => cell.replace(/^"(.*)"$/, (_all, text: string) => text.replaceAll('""', '"'));
  return cells.map((cell) => plainNumber(unquoted(cell.trim())));
}

const isBlank = (cell: string) => /^-?$/.test(cell);

function isHeader(cells: string[]): boolean {
  if (cells.length > MAX_COLUMNS || cells.some((cell) => cell.length > MAX_HEADER || /\d/.test(cell))) return false;
  return cells.filter(isStatName).length > 1 || (cells.length > 1 && cells.slice(1).some(isDamageWord));
}

/** One character, or one weapon, as labelled values. The name goes first, whichever column holds it. */
function rowWriter(header: string[]): (cells: string[]) => string {
  const ofWeapon = header.filter(isStatName).length < 2;
  const named = header.findIndex((label) => headingOf(label) === "name");
  const nameAt = named < 0 && !isStatName(header[0] ?? "") && headingOf(header[0] ?? "") !== "rank" ? 0 : named;
  return (cells) => {
    const pairs = cells.flatMap((cell, at) => (at === nameAt || isBlank(cell) ? [] : `${header[at] ?? ""}: ${cell};`));
    if (ofWeapon) return `Armas: ${cells[nameAt] ?? ""} (${pairs.join(" ")})`;
    return [...(cells[nameAt] ? ["", `Nombre: ${cells[nameAt]};`] : []), ...pairs].join("\n");
  };
}

/** In a table lined up with spaces, the words before the first value are the name. */
function spacedCells(header: string[], line: string): string[] {
  const words = line.replace(/ (?=[%+])|(?<=\+) /g, "").split(" ");
  const extra = words.length - header.length;
  return extra > 0 && !isStatName(header[0] ?? "") ? [words.splice(0, extra + 1).join(" "), ...words] : words;
}

/** A table as lines of labelled values, and the index of the line after it. Undefined where there is no table. */
type FlattenedTable = { text: string[]; end: number } | undefined;

/** How many lines a row takes: more than one if a quoted cell holds a line break. */
function linesInRow(lines: string[], at: number, separator: string): number {
  if (!`${separator}${lines[at]}`.includes(`${separator}"`)) return 1;
  let quotes = 0;
  const last = lines
    .slice(at, at + MAX_LINES_IN_ROW)
    .findIndex((line) => (quotes += line.split('"').length - 1) % 2 === 0);
  return Math.max(1, last + 1);
}

/** A header across the top, and one character or weapon in each row. */
function flattenByRows(lines: string[], start: number, separator: string): FlattenedTable {
  const header = cellsOf(lines[start] ?? "", separator);
  const spaced = separator === " ";
  if (!isHeader(header) || (spaced && !header.slice(1).every(isStatName))) return undefined;
  const [rowText, ofCharacters] = [rowWriter(header), header.filter(isStatName).length > 1];
  const text: string[] = [];
  let underHeader = "";
  let end = start + 1;
  for (let length: number; end < lines.length; end += length) {
    length = spaced ? 1 : linesInRow(lines, end, separator);
    const line = lines.slice(end, end + length).join(" ");
    if (!line) continue;
    const cells = spaced ? spacedCells(header, line) : cellsOf(line, separator);
    const fits = cells.length === header.length;
    if (text.length && ((fits && cells.join() === header.join()) || isTotal(cells[0] ?? ""))) continue;
    const values = cells.filter((cell) => VALUE.test(cell) || /^[a-z]{2,3} ?\+ ?\d/i.test(cell));
    // A row of units, which is kept as text.
    if (end === start + 1 && fits && !spaced && !values.length && !cells.some(isStatName)) {
      underHeader = cells.join(";");
      continue;
    }
    if (cells.length < 2 || !values.length || isStatName(cells[1] ?? "")) break;
    if (spaced && (!fits || values.length < header.length - 1)) break;
    if (isStatName(cells[0] ?? "") && ofCharacters) break;
    text.push(rowText(cells));
  }
  return text.length ? { text: [...(underHeader ? [underHeader] : []), ...text, ""], end } : undefined;
}

/** Names across the top, and one character in each column. */
function flattenByColumns(lines: string[], start: number, separator: string): FlattenedTable {
  const rowAt = (at: number) => cellsOf(lines[at] ?? "", separator);
  const names = rowAt(start).slice(1);
  if (names.length < 2 || names.length > MAX_COLUMNS) return undefined;
  if (names.some((name) => !name || VALUE.test(name) || isStatName(name) || headingOf(name))) return undefined;
  const fits = (row: string[]) => row.length === names.length + 1 && (row[0] ?? "").length <= MAX_HEADER;
  const holdsValues = (row: string[]) => isStatName(row[0] ?? "") && row.slice(1).every((cell) => VALUE.test(cell));
  if (![rowAt(start + 1), rowAt(start + 2)].some((row) => fits(row) && holdsValues(row))) return undefined;
  const rows: string[][] = [];
  for (let row = rowAt(start + 1); fits(row); row = rowAt(start + 1 + rows.length)) rows.push(row);
  const [corner = ""] = rowAt(start);
  const rowText = rowWriter(["Nombre", ...rows.map(([label = ""]) => label)]);
  const text = names.map((name, at) => rowText([name, ...rows.map((row) => row[at + 1] ?? "")]));
  return { text: [headingOf(corner) ? "" : corner, ...text, ""], end: start + 1 + rows.length };
}

function tableAt(lines: string[], at: number): FlattenedTable {
  for (const separator of ["\t", "|", ";", ",", " "]) {
    if (!lines[at]?.includes(separator)) continue;
    const table =
      flattenByRows(lines, at, separator) ?? (separator === " " ? undefined : flattenByColumns(lines, at, separator));
    if (table) return table;
  }
  return undefined;
}

/** Writes tables out as labelled values. Any other cell becomes a line of its own. */
export function flattenTables(lines: string[]): string {
  const text: string[] = [];
  for (let at = 0; at < lines.length;) {
    const table = tableAt(lines, at);
    const cells = (lines[at] ?? "").split(/[\t|]/).map((cell) => cell.trim());
    text.push((table?.text ?? cells.filter(Boolean)).join("\n"));
    at = table?.end ?? at + 1;
  }
  return text.join("\n");
}
