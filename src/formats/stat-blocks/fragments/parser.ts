import { bareLabel, isPrimary, labelStart, wrapsArm } from "./labels";
import { isValue, startsLine, textOf, type Token } from "../text/lexemes";
import { outweighLabel, pairsFrom } from "./value-first";
import {
  findIn,
  headingOf,
  isAnd,
  isConnector,
  isDamageWord,
  isDetail,
  isTerm,
  weaponOf,
  type Heading,
} from "../vocabulary";

/** A label with its value, or loose text. */
export interface Piece {
  label: string;
  /** Blank for loose text. Without spaces. */
  value: string;
  dice: boolean;
  typed: string;
  /** The word "damage" came with the value. */
  damage: boolean;
  under: Heading | undefined;
  gap: Token["gap"];
  bracketed: boolean;
}

const MOST_ASIDE_TOKENS = 10;
/** Anything longer is only text: a label is read again, and copied, for each value that it owns. */
const MOST_LABEL = 200;
const OPENING = /^[([{]$/;
const CLOSING = /^[)\]}]$/;

const compact = ({ text }: Token) => text.replace(/\s/g, "").toUpperCase();

class Cutter {
  readonly pieces: Piece[] = [];
  private run: Token[] = [];
  private under: Heading | undefined;
  private bracketed = false;
  private at = 0;
  private triedUntil = 0;
  /** The latest value came before its label. */
  private valuesFirst = false;

  constructor(private readonly tokens: Token[]) {
    for (let token = tokens[0]; token; token = tokens[++this.at]) {
      if (token.kind === "mark") this.mark(token);
      else if (isValue(token)) this.value(token);
      else if (!this.heading(token)) this.word(token);
    }
    this.flush();
  }

  private ahead(steps: number): Token | undefined {
    return this.tokens[this.at + steps];
  }

  private add(tokens: Token[], fields: Partial<Piece> = {}): void {
    const typed = textOf(tokens);
    if (!/[\p{L}\p{N}\p{So}]/u.test(typed)) return;
    const { under, bracketed } = this;
    const gap = tokens[0]?.gap ?? "";
    const loose = { label: "", value: "", dice: false, typed, damage: false, under, gap, bracketed };
    const { label = typed } = fields;
    this.pieces.push(label.length > MOST_LABEL ? loose : { ...loose, ...fields, label });
    if (under === "name" || under === "rank") this.under = undefined;
  }

  /** What has gathered is loose text, one piece for each line. */
  private flush(): void {
    let line: Token[] = [];
    for (const token of this.run.splice(0)) {
      if (startsLine(token) && !wrapsArm(line, token)) {
        this.add(line);
        line = [];
      }
      if (token.gap === "\n\n" && this.pieces.at(-1)?.under === this.under && this.under !== "name")
        this.under = undefined;
      line.push(token);
    }
    this.add(line);
  }

  private word(token: Token): void {
    if (!this.run.length && isAnd(token.text) && this.pieces.at(-1)?.value) return;
    if (isDetail(token.text) && this.ahead(1)?.text === ":") this.flush();
    const listsArms = isAnd(token.text) && (this.under === "weapons" || this.under === "gear");
    if (listsArms) this.flush();
    else this.run.push(token);
  }

  private heading(token: Token): boolean {
    const previous = this.run.at(-1);
    if (previous?.kind === "word" && isConnector(previous.text)) return false;
    for (const length of [3, 2, 1]) {
      const words = this.tokens.slice(this.at, this.at + length);
      const heading = words.every(({ kind }) => kind === "word") && headingOf(textOf(words));
      if (!heading) continue;
      const colon = /^[:=]$/.test(this.ahead(length)?.text ?? "");
      const next = this.ahead(length + Number(colon));
      if (isValue(next) && !startsLine(next)) return false;
      if (!colon && !this.headsWithoutColon(token, heading, next)) return false;
      if (heading === "armour" && next?.kind === "dice") return false;
      this.flush();
      this.under = heading;
      this.at += length + Number(colon) - 1;
      if (next && !startsLine(next)) next.gap = token.gap;
      return true;
    }
    return false;
  }

  private headsWithoutColon(token: Token, heading: Heading, next: Token | undefined): boolean {
    if ((this.run.length && !startsLine(token)) || isValue(next)) return false;
    const text = next?.text ?? "";
    if (isTerm(token.text + text) || (isConnector(text) && !isTerm(text))) return false;
    if (startsLine(next)) return !/^\p{Ll}/u.test(text) || isTerm(text) || !!weaponOf(text);
    return heading === "name" || heading === "rank" || heading === "skills" || !!weaponOf(text);
  }

  /** The length of a bracket that only qualifies the words before it, as in `Pilotar (avión)`. */
  private aside(): number {
    const inside = this.tokens.slice(this.at, this.at + MOST_ASIDE_TOKENS);
    const end = inside.findIndex(({ text }) => CLOSING.test(text));
    return this.run.length && end > 0 && !inside.slice(0, end).some(isValue) ? end + 1 : 0;
  }

  private mark(token: Token): void {
    const { text } = token;
    const aside = OPENING.test(text) ? this.aside() : 0;
    if (aside) {
      this.run.push(...this.tokens.slice(this.at, this.at + aside));
      this.at += aside - 1;
    } else if (OPENING.test(text) || CLOSING.test(text)) {
      this.flush();
      this.bracketed = OPENING.test(text);
    } else if (/^[,;]$/.test(text) || (text === "." && !this.abbreviates())) {
      if (!isValue(this.ahead(1)) || !isTerm(textOf(this.run.slice(-6)))) this.flush();
      const next = this.ahead(1);
      if (next && startsLine(token) && !startsLine(next)) next.gap = token.gap;
    } else if (this.run.length || !/^[-:=/]$/.test(text)) this.run.push(token);
  }

  private abbreviates(): boolean {
    const word = this.run.at(-1)?.text ?? "";
    return !!word && (word.length < 5 || isTerm(word));
  }

  private value(token: Token): void {
    const start = labelStart(this.run);
    const label = bareLabel(textOf(this.run.slice(start)));
    if (this.takesValuesFirst(label, start)) return;
    const bare = token.kind === "number" && !token.text.endsWith("%") && !isTerm(label);
    if (bare && startsLine(token) && /^[.)]$/.test(this.ahead(1)?.text ?? "") && !startsLine(this.ahead(2))) {
      this.flush();
      this.at++;
      Object.assign(this.ahead(1) ?? {}, { gap: token.gap });
    } else if (this.isInProse(token, label) || (bare && this.isPartOfText(token, label)))
      this.run.push({ ...token, kind: "word" });
    else this.labelled(this.run.splice(start), token);
  }

  /** Takes values that come before their labels, as in `55 FUE 60 DES` or `2 Puntos de Cojones`. */
  private takesValuesFirst(label: string, start: number): boolean {
    if (this.at < this.triedUntil || isTerm(label) || isDetail(label)) return false;
    const { pairs, end, whole } = pairsFrom(this.tokens, this.at);
    const [first] = pairs;
    // Each stretch is tried once, and again from its last value if that starts a line.
    const last = pairs.at(-1);
    this.triedUntil = last && startsLine(last.value) ? end - last.tokens.length : end;
    if (!whole || !first) return false;
    // As in `1 pistola`.
    const counted = /^\d$/.test(first.value.text) && !!weaponOf(first.label);
    const headed = headingOf(label) === "skills" && (this.valuesFirst || isPrimary(first.label));
    const sure = (label && !headed) || first.apart ? outweighLabel(pairs) : first.known || this.valuesFirst;
    if (counted || !sure) return false;
    if (headed) this.run.splice(start);
    this.flush();
    if (headed) this.under = "skills";
    for (const { tokens, label, value, known } of pairs) {
      if (known && !weaponOf(label) && !this.bracketed) this.under = undefined;
      this.add(tokens, { label, value: compact(value), dice: value.kind === "dice" });
    }
    this.at = end - 1;
    this.valuesFirst = true;
    return true;
  }

  /** As in `con 2 hijos`, where `con` is no abbreviation. */
  private isInProse(token: Token, label: string): boolean {
    const next = this.ahead(1);
    const goesOn = next?.gap === " " && /^\p{Ll}/u.test(next.text) && !isTerm(next.text);
    const loose = !isTerm(label) && (!label || this.under === "notes" || this.under === "gear");
    return /^\d+$/.test(token.text) && goesOn && (loose || (/^(con|fue)$/.test(label) && !isAnd(next.text)));
  }

  /** As in `Guardia 2:`, `Colt 45 (4D)` or `Nombre: Agente 47`. */
  private isPartOfText(token: Token, label: string): boolean {
    if (this.run.at(-1)?.text === ":" || isDetail(label)) return false;
    const next = this.ahead(1);
    const amongArms = this.under === "weapons" || this.under === "gear" || !!findIn(weaponOf, label);
    const beforeDamage = [next, this.ahead(2)].some((each) => each?.kind === "dice" || isDamageWord(each?.text ?? ""));
    return (
      this.under === "name" || next?.text === ":" || (beforeDamage && (amongArms || !startsLine(token)) && !!label)
    );
  }

  private labelled(words: Token[], token: Token): void {
    this.flush();
    const dice = token.kind === "dice";
    const known = isTerm(bareLabel(textOf(words)));
    const before = dice && !known ? words.findLastIndex(({ text }) => isDamageWord(text)) : -1;
    const after = dice ? this.damageAfter() : 0;
    const label = bareLabel(textOf(before < 0 ? words : words.slice(0, before)));
    const qualifier = before < 0 ? [] : words.slice(before + 1);
    const tokens = [...words, token, ...this.tokens.slice(this.at + 1, this.at + 1 + after)];
    this.at += after;
    this.valuesFirst = false;
    if (tokens[0]?.gap === "\n\n" && this.under === "notes") this.under = undefined;
    if (known && !weaponOf(label) && !this.bracketed) this.under = undefined;
    this.add(tokens, { label, value: compact(token), dice, damage: before >= 0 || after > 0 });
    if (!/^(de|of)?$/i.test(textOf(qualifier))) this.add(qualifier);
  }

  /** As in `3D+2 de daño`. */
  private damageAfter(): number {
    const length = this.ahead(1)?.text.toLowerCase() === "de" ? 2 : 1;
    const [word, next] = [this.ahead(length), this.ahead(length + 1)];
    const trails = isDamageWord(word?.text ?? "") && !isValue(next) && next?.text !== ":";
    return trails && !isTerm(`${word?.text}${next?.text}`) ? length : 0;
  }
}

export const piecesOf = (tokens: Token[]) => new Cutter(tokens).pieces;
