/** A workspace made ready for use. Only what has changed is loaded or parsed again. */
import { resolve } from "node:path";
import { compileDomain } from "../../lib/lexicalize/compile.ts";
import { readRules } from "../../lib/rules/notation.ts";
import { mergeRules, type Rule, type RuleSet, ruleSet } from "../../lib/rules/rule.ts";
import type { Domain, Wording } from "../../lib/lexicalize/wording.ts";
import { writtenRules } from "../../lib/rules/builtin.ts";
import { BUILTIN } from "../../lib/pipeline/builtin.ts";
import { type Model, type Settings, settle } from "../../lib/pipeline/options.ts";
import { buildersOf } from "../../lib/plan/builders.ts";
import { type Entry, patternOf } from "../../lib/plan/domain.ts";
import type { Compiled } from "../../lib/store/compiled.ts";
import { loadDomain } from "../input/domain.ts";
import { type LoadedGrammar, loadGrammar } from "../input/grammar.ts";
import { loadModel, loadRules } from "../input/style.ts";
import { type Read, readText } from "../input/text.ts";
import { type FactEdit, nameOfSource, type Workspace } from "./workspace.ts";

export interface Setup {
  /** With a copy of just the files that it uses. */
  readonly workspace: Workspace;
  readonly settings: Settings;
  /** Those that are switched off as well. */
  readonly rules: readonly Rule[];
  readonly grammar: LoadedGrammar;
}

/** The last thing loaded, which is kept while its sources and their texts stay the same. */
class Loaded<Value> {
  #last: { key: string; texts: Map<string, string>; value: Value } | undefined;

  async from(
    key: string,
    read: Read,
    load: (read: Read) => Value | Promise<Value>,
  ): Promise<Value> {
    const last = this.#last;
    if (last?.key === key && [...last.texts].every(([path, text]) => read(path) === text)) {
      return last.value;
    }
    const texts = new Map<string, string>();
    const value = await load((path) => texts.set(path, read(path)).get(path)!);
    this.#last = { key, texts, value };
    return value;
  }
}

/** An edit as a domain of one fact, with the kinds of the domain that it is for. */
export function compileEdit({ kinds }: Domain, { signature, wording }: FactEdit): Domain {
  const facts = { [signature]: wording };
  return compileDomain({ kinds: Object.fromEntries(kinds), facts }, () => ({}));
}

/** The entry that an edit is for: one for the same kinds, or else the first for the same values. */
function placeOf(entry: Entry<Wording>, entries: readonly Entry<Wording>[]): number {
  const exact = entries.findIndex((other) => patternOf(other) === patternOf(entry));
  return exact >= 0
    ? exact
    : entries.findIndex((other) => patternOf(other, false) === patternOf(entry, false));
}

export function edited(domain: Domain, edit: FactEdit): Domain {
  const [[entry]] = compileEdit(domain, edit).entries.values();
  const entries = domain.entries.get(entry.fact) ?? [];
  const at = placeOf(entry, entries);
  const changed = at < 0 ? [...entries, entry] : entries.with(
    at,
    edit.added ? { ...entries[at], wordings: [...entries[at].wordings, ...entry.wordings] } : entry,
  );
  const all = new Map(domain.entries).set(entry.fact, changed);
  return { ...domain, entries: all, facts: buildersOf(all.keys()) };
}

export class Assembler {
  readonly #domain = new Loaded<Compiled>();
  readonly #rules = new Loaded<RuleSet>();
  readonly #model = new Loaded<Model>();
  readonly #grammar = new Loaded<LoadedGrammar>();

  /** A file comes from the workspace's copy if it has one, and else from the disk. */
  async assemble(workspace: Workspace): Promise<Setup> {
    const files: Record<string, string> = {};
    const read: Read = (path) =>
      files[resolve(path)] ??= workspace.files[resolve(path)] ?? readText(path);
    const [domain, model, grammar] = [workspace.domain, workspace.model, workspace.grammar]
      .map((source) => source && nameOfSource(source));
    const sources = workspace.rules?.map(nameOfSource);

    const compiled = await this.#domain.from(
      domain ?? "",
      read,
      (read) => loadDomain(domain, read),
    );
    const loaded = sources
      ? await this.#rules.from(sources.join("\n"), read, (read) => loadRules(sources, read))
      : compiled.rules ?? writtenRules();
    const ranker = model
      ? await this.#model.from(model, read, (read) => loadModel(model, read))
      : compiled.ranker;
    const taught = Object.values(workspace.taught).map((text) => readRules(text, "taught rule"));
    const rules = mergeRules([loaded.all, ...taught]).all;
    const { seed, dialect } = workspace.preferences;
    return {
      settings: settle({
        domain: workspace.facts.reduce(edited, compiled.domain),
        rules: ruleSet(rules.filter(({ name }) => !workspace.off.includes(name))),
        ranker,
        seed,
        dialect,
      }, BUILTIN),
      rules,
      grammar: await this.#grammar.from(grammar ?? "", read, (read) => loadGrammar(grammar, read)),
      workspace: { ...workspace, files },
    };
  }
}
