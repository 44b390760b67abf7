/** An OpenCCG grammar, as the same `Grammar` that English is. */
import { keyOf, type ReadingGrammar } from "../../ccg/grammar.ts";
import { SchemaTable } from "../../ccg/schemas.ts";
import { type Fault, GrammarError } from "../../diagnostics/errors.ts";
import { groupBy } from "../../diagnostics/grouping.ts";
import { distributiveOf, LEXICON_ELEMENTS, licencesOf, MORPH_ELEMENTS } from "./lexicon.ts";
import { OpenLexicon } from "./lexicon.ts";
import { combinatorsOf, RULES_ELEMENTS, unaryRulesOf } from "./rules.ts";
import { transformsOf } from "./transforms.ts";
import { Values } from "./values.ts";
import { check, type Element, readXml, type XmlSchema } from "./xml.ts";

/** A file's text, and what messages should call the file. */
interface NamedText {
  readonly text: string;
  readonly file: string;
}

const GRAMMAR_ELEMENTS: XmlSchema = {
  grammar: ["name", "lexicon morphology rules types testbed tokenizer LF-from-XML LF-to-XML"],
  lexicon: ["file!", ""],
  morphology: ["file!", ""],
  rules: ["file!", ""],
  types: ["file!", ""],
  testbed: ["file!", ""],
  // The classes matter only to OpenCCG's language models.
  tokenizer: ["replacement-sem-classes", ""],
  "LF-from-XML": ["", "transform"],
  "LF-to-XML": ["", "transform"],
  transform: ["file!", ""],
};

const TYPES_ELEMENTS: XmlSchema = { types: ["name", "type"], type: ["name! parents", ""] };

function readPart(source: NamedText, root: string, schema: XmlSchema): Element {
  const fail = (fault: Fault): Error => new GrammarError(fault);
  return check(readXml({ ...source, fail }, [root]), schema);
}

/** Loads a `grammar.xml`. `open` gives each file that it names, by the name written there. */
export function readOpenCcgGrammar(
  source: NamedText,
  open: (name: string) => NamedText,
): ReadingGrammar {
  const grammar = readPart(source, "grammar", GRAMMAR_ELEMENTS);
  const transforms = transformsOf(grammar);
  const part = (name: string, root: string, schema: XmlSchema): Element => {
    const element = grammar.first(name);
    if (!element) throw grammar.fail(`<grammar> needs a <${name}> that names its file`);
    return readPart(open(element.get("file")), root, schema);
  };
  const declared = grammar.first("types") ? part("types", "types", TYPES_ELEMENTS).children : [];
  const families = part("lexicon", "ccg-lexicon", LEXICON_ELEMENTS);
  const types = new Values(declared, families);
  const morph = part("morphology", "morph", MORPH_ELEMENTS);
  const rules = part("rules", "rules", RULES_ELEMENTS);
  const unary = unaryRulesOf(rules, types);
  const lexicon = new OpenLexicon(families, morph, types, unary.map(({ draft }) => draft));
  const all = unary.map((rule) => rule.finish(lexicon.sharing));
  const byKey = groupBy(all, ({ meaning }) => meaning.length > 0 ? keyOf(meaning[0]) : "");
  return {
    name: grammar.attributes.name ?? source.file,
    types,
    schemas: new SchemaTable(types, combinatorsOf(rules), distributiveOf(families)),
    rules: { all: () => all, byKey: (key) => byKey.get(key) ?? [] },
    lexicon,
    licences: licencesOf(families),
    goals: [],
    read: (sentence) => lexicon.read(sentence),
    ...transforms,
  };
}
