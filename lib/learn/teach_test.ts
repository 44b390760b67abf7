import { deepStrictEqual, equal, match, ok, throws } from "node:assert/strict";
import { faultOf } from "../rules/audit.ts";
import { printRules } from "../rules/notation.ts";
import { BUILTIN } from "../pipeline/builtin.ts";
import { defineRules, say } from "../pipeline/generate.ts";
import { settle } from "../pipeline/options.ts";
import { bestTexts } from "../pipeline/pipeline.ts";
import { teach } from "./teach.ts";

const NONE = { rules: defineRules() };

/** `infer: A. B.` is that relation over those plain sentences. */
function planOf(short) {
  const [, relation, rest] = /^(\w+): (.*)$/.exec(short) ?? [];
  return relation ? `${relation}(${rest.split(/(?<=\.) /).map((one) => `"${one}"`)})` : short;
}

const textsOf = (plan, rules) =>
  bestTexts(planOf(plan), settle({ rules }, BUILTIN), 50).map(({ text }) => text.text);

const DECOR = "infer(decor(Sonia Rose, good), service(Sonia Rose, good))";
const SERVICE = "contrast(service(Sonia Rose, good), service(Bienvenue, very good))";
const FRENCH = "infer(cuisine(Bienvenue, French), service(Bienvenue, very good))";

Deno.test("one pair gives the rules that say it, with names that tell what they do", () => {
  for (
    const [plan, text, names] of [
      // Table 2 of White and Howcroft (2015).
      [DECOR, "Sonia Rose has good decor and good service.", "infer-merge-object-and"],
      [DECOR, "Sonia Rose has good decor, with good service.", "infer-with-last"],
      [DECOR, "Sonia Rose, which has good service, has good decor.", "infer-relative-which"],
      [
        SERVICE,
        "Sonia Rose has good service, but Bienvenue has very good service.",
        "contrast-but-comma",
      ],
      [
        SERVICE,
        "Sonia Rose has good service. However, Bienvenue has very good service.",
        "contrast-however-first",
      ],
      [FRENCH, "Bienvenue is a French restaurant and has very good service.", "infer-vp-and"],
      [FRENCH, "Bienvenue, a French restaurant, has very good service.", "infer-apposition"],
      // Its footnote 6: one rule can be drafted only once the other has applied.
      [
        "infer(cuisine(Uva, Italian), decor(Uva, good), service(Uva, good))",
        "Uva, an Italian restaurant, has good decor and good service.",
        "infer-apposition infer-merge-object-and",
      ],
      [DECOR, "Sonia Rose has good decor. It has good service.", "refer-it"],
      [DECOR, "Sonia Rose has good decor. This restaurant has good service.", "refer-noun-this"],
      [
        "infer(decor(Uva, good), price(Uva, 20))",
        "Uva has good decor. Its price is 20 dollars.",
        "refer-it",
      ],
      [
        "infer(decor(Uva, good), cuisine(Uva, Thai), service(Uva, bad))",
        "Uva has good decor. This Thai restaurant has bad service.",
        "infer-apposition refer-this-description",
      ],
      [
        "infer: Uva is a pub. Uva is cheap. Uva is near Leeds.",
        "Uva is a cheap pub near Leeds.",
        "infer-adjective infer-place",
      ],
      ["infer: Uva is a pub. Uva serves tea.", "Uva is a pub serving tea.", "infer-participle"],
      [
        "infer: Uva serves Thai food. Uva serves Greek food.",
        "Uva serves Thai and Greek food.",
        "infer-merge-modifier-and",
      ],
      [
        "infer: Uva does not sell tea. Uva does not sell wine.",
        "Uva does not sell tea or wine.",
        "infer-merge-object-or",
      ],
      [
        "infer: Uva has a pool. Uva has a gym.",
        "Uva has a pool and also a gym.",
        "infer-merge-object-and-also",
      ],
      [
        "infer: Uva opened. Lupa closed.",
        "Uva opened. What's more, Lupa closed.",
        "infer-whats-more-first",
      ],
      [
        "infer: Uva has no pool. Uva has no gym.",
        "Uva has no pool and no gym.",
        "infer-merge-object-and",
      ],
      [
        "sequence: Kane sang. Kane sang.",
        "Kane sang. Then Kane sang again.",
        "sequence-then-first-again",
      ],
      [
        "infer: Uva is a pub. Lupa is a pub.",
        "Uva and Lupa are pubs.",
        "infer-merge-subject-and-plural",
      ],
      ["infer: Uva was built. Uva was sold.", "Uva was built and sold.", "infer-vp-and-auxiliary"],
      [
        "infer: Uva is bigger than Lupa. Uva is older than Lupa.",
        "Uva is bigger and older than Lupa.",
        "infer-merge-object-and",
      ],
      ["infer: Silva scored. Silva scored.", "Silva scored twice.", "infer-merge-times"],
      ["infer: Uva sells tea. Lupa closed.", "Uva sells tea; Lupa closed.", "infer-semicolon"],
      [
        "similarity: Uva sells tea. Lupa sells tea.",
        "Both Uva and Lupa sell tea.",
        "similarity-merge-subject-and-paired",
      ],
      [
        "similarity: Uva sells tea. Lupa sells tea.",
        "Uva sells tea. By the same token, Lupa sells tea.",
        "similarity-by-the-same-token-first",
      ],
      [
        "result: The disk failed. The backup stopped.",
        "The backup stopped because the disk failed.",
        "result-because",
      ],
      [
        "justify: Uva is ideal. Uva is cheap.",
        "Uva is cheap. Therefore, Uva is ideal.",
        "justify-therefore-first",
      ],
    ]
  ) {
    const { learned, rules, first, reason } = teach(planOf(plan), text, NONE);
    deepStrictEqual([reason, first], [undefined, true], text);
    equal(learned.map(({ name }) => name).sort().join(" "), names, text);
    deepStrictEqual(learned.map(faultOf).filter(Boolean), []);
    equal(say(planOf(plan), { rules: defineRules(printRules(rules.all)) }), text);
  }
});

Deno.test("a learned rule shares a phrase, a verb or an auxiliary only where that is true", () => {
  const taught = (plan, text) => teach(planOf(plan), text, NONE).rules;
  const phrase = taught(
    "infer: Ana sang in York. Ana danced in York.",
    "Ana sang and danced in York.",
  );
  const auxiliary = taught("infer: Uva was built. Uva was sold.", "Uva was built and sold.");
  const lack = taught("infer: Uva has a bar. Uva has no gym.", "Uva has a bar and no gym.");
  for (
    const [rules, plan, text] of [
      [phrase, "infer: Tom lives in Bath. Tom works in Bath.", "Tom lives and works in Bath."],
      [phrase, "infer: Tom lives in Bath. Tom works in York."],
      [phrase, "infer: Tom lives in a town. Tom works in a town."],
      [phrase, "infer: Tom never sang in Bath. Tom worked in Bath."],
      [auxiliary, "infer: Tom must sing. Tom must dance.", "Tom must sing and dance."],
      [auxiliary, "infer: Tom can drink. Tom can drive."],
      [auxiliary, "infer: Tom must sing. Tom should dance."],
      [auxiliary, "infer: Uva was not built. Uva was sold."],
      [lack, "infer: Tom has a cough. Tom has no fever.", "Tom has a cough and no fever."],
      [lack, "infer: Tom has no fever. Tom never has a cough."],
      [lack, "infer: Tom does not have a cough. Tom has no fever."],
    ]
  ) {
    equal(textsOf(plan, rules).find((one) => one.includes(" and ")), text, plan);
  }
});

Deno.test("a text that is not true to its plan gives no rule, and says why", () => {
  for (
    const [plan, text, reason] of [
      [DECOR, "Sonia Rose has good decor, good service and free parking.", /"free" in/],
      [DECOR, "Sonia Rose is awful.", /"awful" in/],
      [DECOR, "Sonia Rose has good decor.", /does not say service\(Sonia Rose, good\)/],
      [DECOR, "Sonia Rose has good decor. Sadly, it has good service.", /"sadly" in/],
      [DECOR, "Sonia Rose has good decor. On Sundays, it has good service.", /"on" in/],
      [
        DECOR,
        "Sonia Rose has good decor because it has good service.",
        /"because" claims more than infer/,
      ],
      [DECOR, "Sonia Rose has good decor or good service.", /invents content: "or"/],
      [DECOR, "Sonia Rose has good decor and does not have good service.", /change|neg/],
      [DECOR, "Sonia Rose had good decor and good service.", /no rule/],
      [DECOR, "Sonia Rose has good decor. He has good service.", /Sonia Rose must be named/],
      [DECOR, "Sonia Rose decor good has service good.", /no parse|no rule/],
      [
        "infer(decor(Uva, good), decor(Lupa, good), service(Uva, bad))",
        "Uva has good decor. Lupa has good decor. It has bad service.",
        /must be named/,
      ],
      ["infer: Uva serves food. Uva is cheap.", "Uva serves cheap food.", /no rule/],
      ["infer: Uva is cheap. Uva is near Leeds.", "Uva is cheap near Leeds.", /no rule/],
      [
        "infer: Uva does not sell tea. Uva does not sell wine.",
        "Uva does not sell tea and wine.",
        /no rule/,
      ],
      [
        "infer: Uva sells tea. Lupa sells wine.",
        "Uva and Lupa sell tea and wine.",
        /which subject has which value/,
      ],
      [
        "infer: Silva scored two goals. Kane scored two goals.",
        "Silva and Kane scored two goals.",
        /distributive/,
      ],
      ["sequence: Kane sang. Kane left.", "Kane sang. Then Kane left again.", /repetition/],
      ["infer: A man sang. A man left.", "A man sang and left.", /no rule/],
      [
        "infer: Uva has a red door. Uva has a blue door.",
        "Uva has a red and blue door.",
        /no rule/,
      ],
      ["infer: Uva is a pub. Uva sold tea.", "Uva is a pub selling tea.", /no rule/],
      [
        "sequence: Silva passed. Kane scored.",
        "Kane scored and Silva passed.",
        /turn the two facts round/,
      ],
    ]
  ) {
    const lesson = teach(planOf(plan), text, NONE);
    deepStrictEqual([lesson.learned, lesson.rules], [[], NONE.rules], text);
    match(lesson.reason, reason, text);
  }
});

Deno.test("a learned rule keeps out of the places where it would be false", () => {
  for (
    const [plan, text, mark, ...wrong] of [
      [
        "infer: Uva has charm. Uva has style.",
        "Uva has charm, with style.",
        /with/,
        "infer: Uva has charm. Lupa has style.",
        "infer: Uva has charm. Uva had style.",
        "infer: Uva has charm. Uva does not have style.",
        "infer: Uva does not have charm. Uva has style.",
        "infer: Uva has charm. Uva may have style.",
        "infer: Uva has charm. Uva rarely has style.",
        "contrast: Uva has charm. Uva has style.",
      ],
      [
        "infer: Uva is a pub. Uva is cheap.",
        "Uva is a cheap pub.",
        /an? \w+ (pub|chef)/,
        "infer: Uva is not a pub. Uva is cheap.",
        "infer: Uva is a pub. Uva was cheap.",
        "infer: Uva is a pub. Uva is open.",
        "infer: Uva bought a pub. Uva is cheap.",
        "infer: Ruiz is a chef. Ruiz is good.",
      ],
      [
        "infer: Silva lives in Leeds. Kane lives in Leeds.",
        "Silva and Kane live in Leeds.",
        / and /,
        "infer: Silva won a prize. Kane won a prize.",
        "infer: Silva is married. Kane is married.",
        "infer: Silva lives in Leeds. Kane lives in Bath.",
      ],
    ]
  ) {
    const { rules, learned } = teach(planOf(plan), text, NONE);
    equal(learned.length, 1, text);
    for (const other of wrong) {
      deepStrictEqual(textsOf(other, rules).filter((one) => mark.test(one)), []);
    }
  }
});

Deno.test("a rule is tied to its verbs until it has been seen with three", () => {
  const verbs = [["sells", "serves"], ["makes", "offers"], ["buys", "imports"]];
  const fresh = "infer: Lupa stocks beer. Lupa brews cider.";
  let { rules } = NONE;
  const applies = verbs.map(([a, b]) => {
    const plan = planOf(`infer: Uva ${a} tea. Uva ${b} wine.`);
    ({ rules } = teach(plan, `Uva ${a} tea and ${b} wine.`, { rules }));
    return textsOf(fresh, rules).includes("Lupa stocks beer and brews cider.");
  });
  deepStrictEqual([applies, rules.all.length], [[false, false, true], 1]);
});

Deno.test("a rule that makes one event of two stays tied to its verbs", () => {
  let { rules } = NONE;
  for (const verb of ["built", "painted", "carved"]) {
    const plan = planOf(`infer: Uva was ${verb} in Leeds. Uva was ${verb} by Ruiz.`);
    ({ rules } = teach(plan, `Uva was ${verb} in Leeds by Ruiz.`, { rules }));
  }
  equal(
    say(planOf("infer: Lupa was carved in Bath. Lupa was carved by Kane."), { rules }),
    "Lupa was carved in Bath by Kane.",
  );
  ok(
    !textsOf("infer: Lupa was visited in May. Lupa was visited by Kane.", rules).some((text) =>
      /May by/.test(text)
    ),
  );
});

Deno.test("a text that the rules can already give only changes weights", () => {
  const text = "Sonia Rose has good decor, with good service.";
  const { learned, reweighed, rules, first } = teach(DECOR, text);
  deepStrictEqual([learned, reweighed.map(({ name }) => name), first], [
    [],
    ["with-reduction"],
    true,
  ]);
  equal(say(DECOR, { rules }), text);
  deepStrictEqual(teach(DECOR, say(DECOR)).reweighed, []);
});

Deno.test("a bad plan is an error", () => {
  throws(() => teach("decore(Uva, good)", "Uva has good decor."), { _tag: "PlanError" });
});
