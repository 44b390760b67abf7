import { deepStrictEqual, equal, throws } from "node:assert/strict";
import { defineRules, say } from "../../mod.ts";
import { CLASSES } from "../english/rules/classes.ts";
import { readForm } from "../lf/notation.ts";
import { readOutline } from "../lf/outline.ts";
import { PRIMITIVES } from "./classes.ts";
import { builtinSources, circularIn, classesWith, readDeclaration } from "./declarations.ts";
import { printRules, readRuleFile } from "./notation.ts";

Deno.test("the built-in classes name only classes that there are, and none depends on itself", () => {
  const items = readOutline(CLASSES, {}, (fault) => new Error(fault.message));
  const known = [...PRIMITIVES.keys(), ...builtinSources().keys()];
  equal(new Set(known).size, PRIMITIVES.size + items.length);
  const declared = items.map((item) => readDeclaration(item, undefined));
  const named = declared.flatMap(({ cases }) => cases).flatMap(({ where }) => where).flatMap((
    { others },
  ) => others);
  deepStrictEqual(named.filter((name) => !known.includes(name)), []);
  equal(circularIn(declared), undefined);
});

Deno.test("a class holds where any of its cases does", () => {
  for (
    const [cases, form, holds] of [
      ["words run walk", "walk [tense=past] (Arg0 Ann)", true],
      ["words run walk", "swim", false],
      ["case $v [tense=*]", "run [tense=past]", true],
      ["case $v [tense=*]", "run", false],
      ["case $v [neg=-] (Mod fast)", "run (Arg0 Ann, Mod fast)", true],
      ["case $v (!Arg0 Ann)", "run (Arg0 Ann)", false],
      ["case $v (* $x)\n  where is $x plural", "see (Arg1 dog [num=pl])", true],
      ["case $v (* $x)\n  where isnt $x plural", "see (Arg1 dog [num=pl])", false],
      ["words dog\n  case $v (* $x)\n  where is $x mine", "see (Mod at (Arg1 dog))", true],
    ]
  ) {
    const { declared } = readRuleFile(`class mine\n  ${cases}`);
    equal(classesWith(declared).test("mine")(readForm(form)), holds, `${cases}: ${form}`);
  }
});

const SEMICOLON = `class trading
  words buy sell

rule trades [weight=3]
  connective semicolon
  from infer-rel (Arg1 $a, Arg2 $b)
  where is $b trading
  to semicolon (First $a, Next $b)`;

Deno.test("a rule can name its file's class, which is printed with it", () => {
  const rules = defineRules(printRules(defineRules(SEMICOLON).all));
  equal(say('infer("Ann sings.", "Bob sells maps.")', { rules }), "Ann sings; Bob sells maps.");
  equal(say('infer("Ann sings.", "Bob draws maps.")', { rules }), "Ann sings. Bob draws maps.");
});

Deno.test("what a file adds to a built-in class holds for the built-in rules too", () => {
  const plan = 'infer("Uva is cheap.", "Uva sells tea.")';
  equal(say(plan), "Uva is cheap and sells tea.");
  const rules = defineRules("builtin", "extend linked\n  words sell");
  equal(say(plan, { rules }).includes("and sells"), false);
});

Deno.test("a bad declaration is refused with its cause", () => {
  for (
    const [text, cause] of [
      ["class plain\n  words go", /built-in class "plain"; use another name/],
      ["extend plian\n  words go", /did you mean "plain"/],
      ["extend count\n  words go", /primitive/],
      ["class mine", /needs "words" or a "case"/],
      ["class mine\n  where is $x plain", /follows a case/],
      ["class mine\n  case $x\n  where is $y plain", /the case has no node \$y/],
      ["class mine\n  case $x\n  where isnt $x mine", /depends on itself/],
      ["extend negative\n  case $x\n  where is $x plain", /depends on itself/],
    ]
  ) throws(() => defineRules(text), cause, text);
});
