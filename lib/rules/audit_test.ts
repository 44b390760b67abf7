import { doesNotThrow, throws } from "node:assert/strict";
import { readRules } from "./notation.ts";

const rule = (lines) => `rule r\n  ${lines.split(" | ").join("\n  ")}`;
const PLAIN = "from infer-rel (Arg1 $a, Arg2 $b)";
const SHARED = "from infer-rel (Arg1 $a (Arg0 $s), Arg2 $b (Arg0 $t))";
const OBJECTS = "from infer-rel (Arg1 $a (Arg0 $s, Arg1 $x), Arg2 $b (Arg0 $t, Arg1 $y))";
const reduced = (host, verb) =>
  `from infer-rel (Arg1 ${host}, Arg2 ${verb} (Arg0 $t, Arg1 $y)) | where same $s $t`;

Deno.test("a rule that keeps its content is accepted", () => {
  for (
    const lines of [
      `${PLAIN} | to and (First $a, Next $b)`,
      `connective whereas | ${PLAIN} | to $a (Mod whereas (Arg1 $b))`,
      `${SHARED} | where same $s $t | to and (Arg0 $s, First $a, Next $b)`,
      `${OBJECTS} | where equiv $a $b | where same $s $t | to $a (Arg0 $s, Arg1 and (First $x, Next $y))`,
      `${reduced("$a (Arg0 $s)", "have [tense=pres]")} | to $a (Arg0 $s, Mod with (Arg1 $y))`,
      `${
        reduced("$a be (Arg0 $s, Arg1 $x)", "be [tense=pres]")
      } | to $a (Arg0 $s, Arg1 $x (Mod $y))`,
      "from $entity | to it [num=sg]",
    ]
  ) doesNotThrow(() => readRules(rule(lines)), lines);
});

Deno.test("a rule that loses, invents or moves content is refused", () => {
  for (
    const [lines, fault] of [
      [`${PLAIN} | to $a`, /loses content: \$b is dropped/],
      [`${SHARED} | to and (Arg0 $s, First $a, Next $b)`, /loses content: \$t is dropped/],
      [
        "from infer-rel (Arg1 $a (Mod $p), Arg2 $b) | to and (First $a, Next $b, Mod $p)",
        /\$p is no longer the Mod of \$a/,
      ],
      [
        "from infer-rel (Arg1 $a [voice=pass], Arg2 $b) | to and [voice=pass] (First $a [voice=-], Next $b)",
        /voice of \$a/,
      ],
      // As in Figure 5 of White and Howcroft (2015).
      [
        "from infer-rel (Arg1 $a (Mod best), Arg2 $b) | to and (First $a, Next $b)",
        /loses content: "best"/,
      ],
      [
        "from infer-rel (Arg1 $a (...rest), Arg2 $b) | to and (First $a, Next $b)",
        /loses content: \.\.\.rest/,
      ],
      [
        `${reduced("$a (Arg0 $s)", "have [tense=pres]")} | to $a (Arg0 $s, Mod $y)`,
        /loses content: "have"/,
      ],
      [
        `${reduced("$a (Arg0 $s)", "be [tense=past]")} | to $a (Arg0 $s (ApposRel $y))`,
        /tense=past/,
      ],
      [
        `${reduced("$a (Arg0 $s)", "be [neg=+ tense=pres]")} | to $a (Arg0 $s (ApposRel $y))`,
        /neg=\+/,
      ],
      [`${PLAIN} | to and (First $a, Next $b (Mod cheaply))`, /invents content: "cheaply"/],
      [
        `connective never | ${PLAIN} | to and (First $a, Next $b (Mod never))`,
        /"never" is no connective/,
      ],
      [`${PLAIN} | to or (First $a, Next $b)`, /invents content: "or"/],
      [`${PLAIN} | to and (First $a, Next and (First $b, Next $a))`, /says \$a twice/],
      [`${PLAIN} | to and (First $a, Next $b [neg=+])`, /changes content: neg of \$b/],
      [`${PLAIN} | to and (First $a, Next $b [inv=pred])`, /a subject after its verb/],
      [`${PLAIN} | to and (First $a, Next $b sell)`, /changes the word of \$b/],
      [
        "from infer-rel (Arg1 $a (Arg1 $x), Arg2 $b) | to and (First $a (Arg1 $x [num=pl]), Next $b)",
        /num of \$x/,
      ],
      [
        `${OBJECTS} | to and (First $a (Arg0 $s, Arg1 $y), Next $b (Arg0 $t, Arg1 $x))`,
        /no longer the Arg1/,
      ],
      // "Aromi serves food. Aromi is cheap." is not "Aromi serves cheap food."
      [
        `${
          reduced("$a (Arg0 $s, Arg1 $x)", "be [tense=pres]")
        } | to $a (Arg0 $s, Arg1 $x (Mod $y))`,
        /\$y is said of \$x/,
      ],
      ["from $entity | to venue (Det the)", /invents content: "venue"/],
      [`${PLAIN} | to and (First $a, Next $c)`, /uses \$c, which "from" lacks/],
      ["from and (First $a, Next $b) | to $a", /must match a relation/],
    ]
  ) throws(() => readRules(rule(lines)), { _tag: "RuleError", message: fault }, lines);
});
