/** `:fact` and `:facts`. */
import { printForm } from "../../../lib/lf/notation.ts";
import { mapNodes, revise } from "../../../lib/lf/form.ts";
import { type Domain, MARKS, slotIn, type Wording } from "../../../lib/lexicalize/wording.ts";
import { type Entry, printParameter } from "../../../lib/plan/domain.ts";
import { DomainError } from "../../../lib/diagnostics/errors.ts";
import { didYouMean } from "../../../lib/diagnostics/suggest.ts";
import { type Block, GAP, hint, panels, remark, table, warning } from "../../view/block.ts";
import { colourSignature, colourWording, outlinePanel } from "../../view/syntax.ts";
import { required } from "../operands.ts";
import { Refusal, type Session } from "../session.ts";
import { compileEdit } from "../setup.ts";
import type { FactEdit } from "../workspace.ts";
import { sayAgain } from "./say.ts";

const EDIT = /^(add\s+)?([^(]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\))(\s*[:=]?\s*)(.*)$/;

export function viewEntries(entries: readonly Entry<Pick<Wording, "text">>[]): Block {
  return table(entries.flatMap(({ fact, parameters, wordings }) => {
    const names = parameters.map(printParameter);
    return wordings.map(({ text }, at) => [
      at === 0 ? colourSignature(fact, names) : [],
      colourWording(text.replace(/\s*\n\s*/g, " ").trim()),
    ]);
  }));
}

/** The forms of an entry's wordings, with each slot by its name. */
function viewForms({ parameters, wordings }: Entry<Wording>): Block {
  return panels(...wordings.flatMap(({ forms, slots }) => {
    const named = (mark: string): string => `{${parameters[slots[slotIn(mark)]?.parameter]?.name}}`;
    return forms.map((form) =>
      outlinePanel(
        printForm(
          mapNodes(form, (node) => revise(node, { pred: node.pred.replace(MARKS, named) })),
        ),
      )
    );
  }));
}

function entriesOf(domain: Domain, name: string, offset: number): readonly Entry<Wording>[] {
  const entries = domain.entries.get(name);
  if (entries) return entries;
  const advice = didYouMean(name, domain.entries.keys()) ||
    `; add it as ${name}(thing): {thing} is …`;
  throw new Refusal(`unknown fact "${name}"${advice}`, offset);
}

export function facts(session: Session, argument: string): void {
  const { domain } = session.setup.settings;
  const word = argument.trim().toLowerCase();
  const entries = [...domain.entries.values()].flat().filter(({ fact, wordings }) =>
    [fact, ...wordings.map(({ text }) => text)].some((text) => text.toLowerCase().includes(word))
  );
  if (entries.length === 0 && word !== "") {
    throw new Refusal(
      `no fact or wording holds "${word}"${didYouMean(word, domain.entries.keys())}`,
      0,
    );
  }
  const kinds = [...domain.kinds.keys()].join(", ");
  session.print(
    viewEntries(entries),
    ...kinds === "" || word !== ""
      ? []
      : [hint(`A slot that is named after a kind holds an entity: ${kinds}.`)],
  );
}

/** A wording may stand in quotes, as it does in a domain's file. */
function unquoted(wording: string): string {
  return /^"((?:[^"\\]|\\.)*)"$/.exec(wording)?.[1].replace(/\\(.)/g, "$1") ?? wording;
}

function nameOf({ signature }: FactEdit): string {
  return signature.slice(0, signature.indexOf("(")).trim();
}

async function drop(session: Session, name: string, offset: number): Promise<void> {
  const edits = session.workspace.facts;
  entriesOf(session.setup.settings.domain, name, offset);
  if (!edits.some((edit) => nameOf(edit) === name)) {
    throw new Refusal(`${name} is as the domain has it: there is nothing to take back`, offset);
  }
  await session.change({ facts: edits.filter((edit) => nameOf(edit) !== name) });
  const entries = session.setup.settings.domain.entries.get(name);
  session.print(entries ? viewEntries(entries) : remark(`${name} is gone.`));
}

async function define(session: Session, edit: FactEdit, offset: number): Promise<void> {
  let compiled: Domain;
  try {
    compiled = compileEdit(session.setup.settings.domain, edit);
  } catch (error) {
    if (!(error instanceof DomainError)) throw error;
    const slot = /\{[^{}]+\}/.exec(error.message)?.[0].slice(0, -1) ?? "\n";
    const inWording = edit.wording.indexOf(slot);
    throw new Refusal(
      error.message,
      inWording >= 0 ? offset + inWording : /slot|[{}]/.test(error.message) ? offset : 0,
    );
  }
  await session.change({ facts: [...session.workspace.facts, edit] });
  session.print(
    viewEntries(session.setup.settings.domain.entries.get(nameOf(edit)) ?? []),
    ...compiled.warnings.map(({ message }) => warning(message)),
  );
}

export async function fact(session: Session, argument: string): Promise<void> {
  const typed = required(argument, "a fact and its wording, as in cheap(place): {place} is cheap.");
  const [, dropping, name] = /^(drop\s+)?([^(:]+)$/.exec(typed) ?? [];
  if (name !== undefined && !dropping) {
    const entries = entriesOf(session.setup.settings.domain, name, 0);
    return session.print(viewEntries(entries), ...entries.flatMap((one) => [GAP, viewForms(one)]));
  }
  if (name !== undefined) await drop(session, name, dropping.length);
  else {
    const [, add = "", signature, , wording] = EDIT.exec(typed) ?? [];
    if (!signature) {
      throw new Refusal(
        "expected a fact with its slots in brackets, as in cheap(place)",
        typed.search(/[(:]/),
      );
    }
    if (wording === "") throw new Refusal("expected a wording for it", argument.length);
    const edit = { signature, wording: unquoted(wording), added: add !== "" };
    await define(session, edit, typed.length - wording.length + (edit.wording === wording ? 0 : 1));
  }
  await sayAgain(session);
}
