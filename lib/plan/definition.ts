/** Checks a domain as its author wrote it. */
import type { Dialect } from "../english/words/inflect.ts";
import { DomainError, type Fault, type Place } from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import {
  type Fields,
  isObject,
  type Locate,
  type Path,
  printPath,
} from "../diagnostics/objects.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { VALUE_TYPES } from "../values/types.ts";
import {
  type ColumnSettings,
  type DomainOf,
  type Entry,
  fold,
  type Parameter,
  patternOf,
  printSignature,
  type Scale,
  type Slot,
  type WordingSource,
} from "./domain.ts";
import { cellsIn, type Computed, type Formula, type ReadFormula } from "./formula.ts";
import { namerOf } from "./names.ts";
import { pieceOf } from "./notation.ts";
import { isRelation, type Traits } from "./plan.ts";
import { cutAtSlots } from "./slots.ts";
import { readExpression } from "./syntax.ts";
import { cellsOf, type Template } from "./template.ts";
import { readTemplate } from "./template_notation.ts";
import { readTraits } from "./traits.ts";

type Wordings = string | { readonly lf: string };

/** A domain as a plain object: what a domain's YAML or JSON file holds. */
export interface DomainDefinition<Signature extends string = string> {
  readonly kinds?: Readonly<Record<string, Traits>>;
  readonly entities?: Readonly<Record<string, Traits>>;
  readonly names?: Readonly<Record<string, string>>;
  readonly facts: Readonly<Record<Signature, Wordings | readonly Wordings[]>>;
  readonly computed?: Readonly<Record<string, string | number>>;
  readonly record?: string;
  readonly report?: string;
  readonly columns?: Readonly<Record<string, ColumnSettings>>;
  readonly scales?: Readonly<Record<string, Scale>>;
  readonly claim?: string;
  readonly dialect?: Dialect;
}

export const DIALECTS: readonly Dialect[] = ["british", "american"];
const KEYS = [
  "kinds",
  "entities",
  "names",
  "facts",
  "computed",
  "record",
  "report",
  "columns",
  "scales",
  "claim",
  "dialect",
];
/** Each setting of a column, with the words that it takes if it takes only some. */
const SETTINGS: ReadonlyMap<string, readonly string[] | undefined> = new Map([
  ["split", undefined],
  ["gaps", undefined],
  ["since", undefined],
  ["decimal", [".", ","]],
  ["dates", ["dmy", "mdy", "excel"]],
  ["type", ["text"]],
]);

/** Whether a name has a meaning in plans, so that no fact may have it. */
export function isReserved(name: string): boolean {
  return isRelation(name) || ["entity", "when", "each"].includes(name);
}

class DefinitionReader {
  readonly #locate: Locate | undefined;
  readonly #readFormula: ReadFormula | undefined;
  readonly #warnings: Fault[] = [];

  constructor(locate: Locate | undefined, readFormula: ReadFormula | undefined) {
    this.#locate = locate;
    this.#readFormula = readFormula;
  }

  read(definition: unknown): DomainOf<WordingSource> {
    const top = this.#fields(definition, []);
    for (const key of Object.keys(top)) {
      if (KEYS.includes(key) || key === "$schema") continue;
      const hint = didYouMean(key, KEYS) || `; a domain has ${KEYS.join(", ")}`;
      throw this.#fail(`unknown key "${key}"${hint}`, [key], "key");
    }
    if (top.facts === undefined && top.columns === undefined) {
      throw this.#fail('a domain needs "facts"', []);
    }
    const traits = (value: unknown, path: Path): Traits =>
      readTraits(
        Object.entries(this.#fields(value, path)),
        (message, trait) => this.#fail(message, [...path, trait], "key"),
      );
    const kinds = this.#table(top, "kinds", traits);
    const facts = this.#facts(top, kinds);
    const names = Object.keys(this.#fields(top.computed, ["computed"]));
    const formulas = new Map<string, Formula>();
    const parse = this.#readFormula &&
      ((text: string, start: Place): Formula =>
        formulas.set(text, this.#readFormula!(text, start, names)).get(text)!);
    const computed = this.#computed(top, parse);
    const template = (key: string): Template | undefined => {
      if (top[key] === undefined) return undefined;
      const start = this.#locate?.([key], "content") ?? {};
      const read = readTemplate(this.#text(top[key], [key]), start, {
        entries: facts,
        read: parse,
      });
      if (!cellsOf(read, false).includes(".")) return read;
      throw this.#fail("{.} is the item of an each(…), and has no value outside one", [key]);
    };
    const dialect = DIALECTS.find((one) => one === String(top.dialect).toLowerCase());
    if (top.dialect !== undefined && !dialect) {
      throw this.#fail("dialect is british or american", ["dialect"]);
    }
    const entities = this.#table(top, "entities", traits);
    for (const [name, { kind }] of entities) {
      if (kind === undefined || kinds.has(kind)) continue;
      const message = `no kind is named "${kind}"${didYouMean(kind, [...kinds.keys()])}`;
      throw this.#fail(message, ["entities", name, "kind"]);
    }
    const written = this.#table(top, "names", (value, path) => this.#text(value, path).trim());
    return {
      kinds,
      entities,
      nameOf: written.size === 0
        ? undefined
        : namerOf(written, (message, key) => this.#fail(message, ["names", key], "key")),
      entries: facts,
      scales: this.#table(top, "scales", (value, path) => this.#scale(value, path, facts)),
      columns: this.#table(top, "columns", (value, path) => this.#column(value, path)),
      computed,
      formulas,
      record: template("record"),
      report: template("report"),
      claim: template("claim"),
      dialect,
      warnings: this.#warnings,
    };
  }

  #fault(message: string, path: Path, part?: "key"): Fault {
    const place = this.#locate?.(path, part);
    const at = place || path.length === 0 ? "" : ` (at ${printPath(path)})`;
    return { message: message + at, ...place };
  }

  #fail(message: string, path: Path, part?: "key"): DomainError {
    return new DomainError(this.#fault(message, path, part));
  }

  #fields(value: unknown, path: Path): Fields {
    if (isObject(value)) return value;
    if (path.length > 0 && (value === undefined || value === null || value === "")) return {};
    throw this.#fail(`${path.at(-1) ?? "a domain"} must be a mapping of keys to values`, path);
  }

  #text(value: unknown, path: Path): string {
    if (typeof value === "string" && value.trim() !== "") return value;
    const hint = isObject(value) ? '; in YAML, text that starts with "{" needs quotes' : "";
    throw this.#fail(`expected text${hint}`, path);
  }

  #table<Value>(
    top: Fields,
    key: string,
    read: (value: unknown, path: Path, name: string) => Value,
  ): Map<string, Value> {
    const rows = Object.entries(this.#fields(top[key], [key]));
    return new Map(rows.map(([name, value]) => [name, read(value, [key, name], name)]));
  }

  #computed(
    top: Fields,
    read: ((text: string, start: Place) => Formula) | undefined,
  ): Map<string, Computed> {
    const computed = new Map<string, Computed>();
    this.#table(top, "computed", (value, path, name) => {
      if (/^(rows|key|)$|[.{}]/i.test(name.trim()) || computed.has(fold(name)) || !read) {
        throw this.#fail(
          `"${name}" is taken, or has a dot or a brace; give the formula another name`,
          path,
          "key",
        );
      }
      const text = this.#text(typeof value === "number" ? String(value) : value, path);
      const formula = read(text, this.#locate?.(path, "content") ?? {});
      computed.set(fold(name), { name, text: text.trim(), formula });
    });
    const cleared = new Set<Computed>();
    const visit = (one: Computed | undefined, users: readonly string[]): void => {
      if (!one || cleared.has(one)) return;
      const chain = [...users, one.name];
      if (users.includes(one.name)) {
        const circle = chain.slice(users.indexOf(one.name)).join(" uses ");
        const hint = users.at(-1) === one.name
          ? "; if that is a column, give the formula another name"
          : "";
        throw this.#fail(
          `a formula cannot use itself: ${circle}${hint}`,
          ["computed", one.name],
          "key",
        );
      }
      for (const name of cellsIn(one.formula).flatMap((cell) => cell.split("."))) {
        visit(computed.get(fold(name)), chain);
      }
      cleared.add(one);
    };
    computed.forEach((one) => visit(one, []));
    return computed;
  }

  #column(value: unknown, path: Path): ColumnSettings {
    const settings = Object.entries(this.#fields(value, path)).map(([key, given]) => {
      const [words, at] = [SETTINGS.get(key), [...path, key]];
      if (!SETTINGS.has(key)) {
        const known = [...SETTINGS.keys()];
        const hint = didYouMean(key, known) || `; a column has ${known.join(", ")}`;
        throw this.#fail(`unknown setting "${key}"${hint}`, at, "key");
      }
      if (key === "since") {
        if (/^\d{4}$/.test(String(given))) return [key, Number(given)];
        throw this.#fail("since takes a year, such as 1950", at);
      }
      if (key === "gaps" && ![given].flat().some(isObject)) {
        return [key, [given].flat().map((mark) => fold(String(mark)))];
      }
      if (typeof given === "string" && (words?.includes(given) ?? given !== "")) {
        return [key, given];
      }
      const wanted = words?.map((word) => `"${word}"`).join(" or ") ?? 'text, such as "|"';
      throw this.#fail(`${key} takes ${wanted}`, at);
    });
    if (settings.length > 0) return Object.fromEntries(settings);
    throw this.#fail('a column needs a setting, as in { split: "|" }', path);
  }

  #scale(value: unknown, path: Path, facts: DomainOf<unknown>["entries"]): Scale {
    const slots = [...facts.values()].flat().flatMap(({ fact, parameters }) =>
      parameters.flatMap(({ name }) => [fact, ...name ? [name, `${fact}.${name}`] : []])
    );
    const slot = String(path[1]);
    if (!slots.includes(slot)) {
      throw this.#fail(`no fact has a slot "${slot}"${didYouMean(slot, slots)}`, path, "key");
    }
    if (value === "higher" || value === "lower") return value;
    if (Array.isArray(value) && value.length > 1) return value.map((one) => fold(String(one)));
    throw this.#fail('a scale is a list from worst to best, or "higher" or "lower"', path);
  }

  #facts(top: Fields, kinds: ReadonlyMap<string, Traits>): Map<string, Entry<WordingSource>[]> {
    const facts = new Map<string, Entry<WordingSource>[]>();
    this.#table(top, "facts", (value, path, key) => {
      const { fact, parameters } = this.#signature(key, path, kinds);
      const wordings = Array.isArray(value)
        ? value.map((one, at) => this.#wording(one, [...path, at], parameters))
        : [this.#wording(value, path, parameters)];
      if (wordings.length === 0) throw this.#fail(`${fact} needs a wording`, path);
      const slots = wordings.flatMap(({ parts }) => parts).filter((part) =>
        typeof part !== "string"
      );
      const typed = parameters.map((parameter, at) => {
        const format = slots.find((slot) => slot.parameter === at && slot.format)?.format;
        return format ? { ...parameter, format } : parameter;
      });
      const entry = { fact, parameters: typed, wordings };
      const twin = facts.get(fact)?.find((other) => patternOf(other) === patternOf(entry));
      if (twin) {
        const message = `${key} matches the same values as ${printSignature(twin)}`;
        throw this.#fail(`${message}; list both wordings under one`, path, "key");
      }
      facts.set(fact, [...facts.get(fact) ?? [], entry]);
    });
    return facts;
  }

  #signature(
    key: string,
    path: Path,
    kinds: ReadonlyMap<string, Traits>,
  ): Omit<Entry<unknown>, "wordings"> {
    const fail = ({ message }: Fault): Error => this.#fail(message, path, "key");
    const call = readExpression(key, {}, false, fail);
    if (call.kind !== "call") {
      throw fail({ message: `a fact needs its parameters, as in ${key}(thing, value)` });
    }
    if (isReserved(call.name)) {
      throw fail({ message: `"${call.name}" has a meaning in plans; give the fact another name` });
    }
    const parameters = call.items.map((item): Parameter => {
      const { quoted, text } = pieceOf(item, fail);
      if (quoted) return { matches: text };
      const type = VALUE_TYPES.find((one) => text.endsWith(`:${one}`));
      const name = type ? text.slice(0, -type.length - 1).trim() : text;
      if (/^$|^['“‘]|:/.test(name)) {
        const types = name.includes(":") ? `; the types are ${VALUE_TYPES.join(", ")}` : "";
        throw fail({
          message: `a parameter is a name or a value in "double quotes", not: ${text}${types}`,
        });
      }
      if (type) return { name, type };
      const kind = [name, name.replace(/\d+$/, "")].find((one) => kinds.has(one));
      return kind === undefined ? { name } : { name, kind };
    });
    const names = parameters.flatMap(({ name }) => name ?? []);
    const twice = names.find((name, at) => names.indexOf(name) < at);
    if (twice) throw fail({ message: `two parameters are named ${twice}; call one ${twice}2` });
    return { fact: call.name, parameters };
  }

  #wording(value: unknown, path: Path, parameters: readonly Parameter[]): WordingSource {
    const form = isObject(value) && "lf" in value;
    const text = form ? this.#text(value.lf, [...path, "lf"]) : this.#text(value, path).trim();
    const place = this.#locate?.(form ? [...path, "lf"] : path, form ? "content" : undefined);
    checkLimit("characters", text.length, place);
    const parts = cutAtSlots(text, parameters, (message) => this.#fail(message, path));
    parameters.forEach(({ name }, at) => {
      if (name === undefined) return;
      const says = (part: string | Slot): boolean =>
        typeof part !== "string" && (part.parameter === at || part.format?.currency === at);
      if (parts.some(says)) return;
      this.#warnings.push(this.#fault(`this wording leaves out {${name}}`, path));
    });
    return { kind: form ? "lf" : "sentence", text, parts, place };
  }
}

/** Without `readFormula`, each condition is one comparison, as in a compiled domain before version 3. */
export function readDefinition(
  definition: unknown,
  locate?: Locate,
  readFormula?: ReadFormula,
): DomainOf<WordingSource> {
  return new DefinitionReader(locate, readFormula).read(definition);
}
