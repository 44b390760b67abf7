import { deepStrictEqual, equal, match } from "node:assert/strict";
import * as Effect from "effect/Effect";
import { BUILTIN } from "../pipeline/builtin.ts";
import { defineRules, say } from "../pipeline/generate.ts";
import { settle } from "../pipeline/options.ts";
import { bestTexts } from "../pipeline/pipeline.ts";
import type { RuleSet } from "../rules/rule.ts";
import { learn } from "./effects.ts";
import { teach } from "./teach.ts";

type Row = readonly [plan: string, text: string];

/** `infer: A. B.` is that relation over those plain sentences. */
function planOf(short: string): string {
  const [, relation, rest] = /^(\w+): (.*)$/.exec(short)!;
  return `${relation}(${rest.split(/(?<=\.) /).map((one) => `"${one}"`)})`;
}

/** The rules that some pairs teach from nothing, read back from their file. */
function learned(...rows: Row[]): RuleSet {
  const pairs = rows.map(([plan, text]) => ({ plan: planOf(plan), text }));
  const { source, misses } = Effect.runSync(learn(pairs));
  deepStrictEqual(misses, rows.map(() => undefined));
  return defineRules(source);
}

function assertSays(rules: RuleSet, ...rows: Row[]): void {
  for (const [plan, text] of rows) equal(say(planOf(plan), { rules, seed: 1 }), text);
}

/** Each plan has no text but its own sentences. */
function assertApart(rules: RuleSet, ...plans: string[]): void {
  const sentences = (text: string): string => text.split(/(?<=\.) /).sort().join(" ");
  for (const plan of plans) {
    for (const { text } of bestTexts(planOf(plan), settle({ rules }, BUILTIN), 20)) {
      equal(sentences(text.text), sentences(plan.replace(/^\w+: /, "")));
    }
  }
}

const SHARES: Row = [
  "infer: Marlshire accounted for 36% of sales. Eastgate accounted for 29% of sales. Orwell accounted for 18% of sales.",
  "Marlshire accounted for 36% of sales, Eastgate for 29% and Orwell for 18%.",
];
const GOALS: Row = [
  "sequence: Okoro scored in the 12th minute. Vann scored in the 23rd minute.",
  "Okoro scored in the 12th minute and Vann in the 23rd.",
];

Deno.test("gapping and a shared tail are learned", () => {
  const rules = learned(SHARES);
  assertSays(rules, [
    "infer: Norcom paid for 50% of the work. Halvard paid for 30% of the work. Quayside paid for 15% of the work. Moss paid for 5% of the work.",
    "Norcom paid for 50% of the work, Halvard for 30%, Quayside for 15% and Moss for 5%.",
  ], [
    "infer: Norcom paid for 50% of the work. Halvard paid for 30% of the rent.",
    "Norcom paid for 50% of the work and Halvard for 30% of the rent.",
  ], ["infer: Ann lives in Leeds. Bob lives in York.", "Ann lives in Leeds and Bob in York."]);
  assertApart(
    rules,
    "infer: Ann lives in Leeds. Bob works in York.",
    "infer: Ann lives in Leeds. Bob lived in York.",
    "infer: Ann lives in Leeds. Bob does not live in York.",
    "infer: Ann wrote to Sue. Bob wrote to Tom.",
  );
});

Deno.test("gapping in a sequence needs times, whatever else is learned", () => {
  for (const rules of [learned(GOALS), learned(GOALS, SHARES)]) {
    assertSays(rules, [
      "sequence: Ruiz retired in the 3rd week. Kane retired in the 5th week.",
      "Ruiz retired in the 3rd week and Kane in the 5th.",
    ]);
    assertApart(rules, "sequence: Ann sang in Leeds. Bob sang in York.");
  }
});

Deno.test("a noun is left out after a number only where it repeats the one before", () => {
  assertSays(learned(GOALS), [
    "sequence: Ruiz left in the 2nd week. Kane left in the 5th week.",
    "Ruiz left in the 2nd week and Kane in the 5th.",
  ], [
    "sequence: Ruiz left in the 2nd week. Kane left in the 5th month.",
    "Ruiz left in the 2nd week and Kane in the 5th month.",
  ]);
  assertSays(
    learned([
      "sequence: Ruiz scored in the 4th minute. Silva was booked in the 9th minute.",
      "Ruiz scored in the 4th minute. Silva was booked in the 9th.",
    ]),
    [
      "sequence: Kane arrived in the 2nd week. Moss left in the 5th week.",
      "Kane arrived in the 2nd week. Moss left in the 5th.",
    ],
  );
  assertSays(
    learned([
      "contrast: Leeds has 3 parks. York has 12 parks.",
      "Leeds has 3 parks, while York has 12.",
    ]),
    ["contrast: Ann owns 4 boats. Bob owns 7 boats.", "Ann owns 4 boats, while Bob owns 7."],
    ["contrast: Ann owns 4 boats. Bob owns 7 cars.", "Ann owns 4 boats, while Bob owns 7 cars."],
  );
});

Deno.test("a series of figures is learned", () => {
  const rules = learned([
    "infer: Sales were £120 in January. Sales were £118 in February. Sales were £131 in March.",
    "Sales were £120 in January, £118 in February and £131 in March.",
  ]);
  assertSays(rules, [
    "infer: The rent was £500 in 2019. The rent was £520 in 2020. The rent was £560 in 2021. The rent was £610 in 2022.",
    "The rent was £500 in 2019, £520 in 2020, £560 in 2021 and £610 in 2022.",
  ]);
  assertApart(
    rules,
    "infer: The rent was £500 in 2019. The fee was £520 in 2020.",
    "infer: The rent was not £500 in 2019. The rent was not £520 in 2020.",
    "infer: The rent was £500 in 2019. The rent is £520 in 2020.",
  );
});

Deno.test("a series of phrases is learned", () => {
  const rules = learned([
    "infer: Exports rose by 4% in May. Exports rose by 6% in June. Exports rose by 2% in July.",
    "Exports rose by 4% in May, by 6% in June and by 2% in July.",
  ]);
  assertSays(rules, [
    "infer: The rent fell by £5 in 2019. The rent fell by £9 in 2020. The rent fell by £7 in 2021. The rent fell by £3 in 2022.",
    "The rent fell by £5 in 2019, by £9 in 2020, by £7 in 2021 and by £3 in 2022.",
  ]);
  assertApart(
    rules,
    "infer: The rent fell by £5 in 2019. The rent rose by £9 in 2020.",
    "infer: The rent fell by £5 in 2019. The rent fell to £9 in 2020.",
    "infer: The rent did not fall by £5 in 2019. The rent did not fall by £9 in 2020.",
  );
});

Deno.test("a shared possessor is learned", () => {
  assertSays(
    learned([
      "infer: Halvard's revenue rose. Halvard's profit rose.",
      "Halvard's revenue and profit rose.",
    ]),
    ["infer: Norcom's income fell. Norcom's debt fell.", "Norcom's income and debt fell."],
    [
      "infer: Norcom's income fell. Halvard's debt fell.",
      "Norcom's income and Halvard's debt fell.",
    ],
  );
});

Deno.test("a shared auxiliary and a shared time are learned", () => {
  assertSays(
    learned([
      "sequence: The parcel was collected on Monday. The parcel was delivered on Wednesday.",
      "The parcel was collected on Monday and delivered on Wednesday.",
    ]),
    [
      "sequence: The bridge was closed in May. The bridge was reopened in June.",
      "The bridge was closed in May and reopened in June.",
    ],
  );
  const rules = learned([
    "sequence: Ruiz was booked in the 80th minute. Ruiz was sent off in the 80th minute.",
    "Ruiz was booked and sent off in the 80th minute.",
  ]);
  assertSays(rules, [
    "sequence: The pump was repaired on Monday. The pump was tested on Monday.",
    "The pump was repaired and tested on Monday.",
  ]);
  assertApart(
    rules,
    "sequence: The pump was repaired on Monday. The pump was tested on Friday.",
    "sequence: The pump was not repaired on Monday. The pump was tested on Monday.",
  );
});

Deno.test("an adjective is folded into a thing that was just introduced", () => {
  const rules = learned([
    "infer: The scan shows a cyst. The cyst is small.",
    "The scan shows a small cyst.",
  ]);
  assertSays(rules, ["infer: Ann owns a boat. The boat is red.", "Ann owns a red boat."]);
  assertApart(
    rules,
    "infer: Ann owns a boat. The car is red.",
    "infer: Ann owns a boat. A boat is red.",
    "infer: Ann owns a boat. The boat was red.",
    "infer: Ann owns a boat. The boat is not red.",
    "infer: Ann does not own a boat. The boat is red.",
    "infer: Ann may own a boat. The boat is red.",
  );
});

Deno.test("a clause is folded into a thing that was just introduced", () => {
  const rules = learned([
    "infer: Norcom opened a factory. The factory employs 200 people.",
    "Norcom opened a factory, which employs 200 people.",
  ]);
  assertSays(rules, [
    "infer: Moss owns a hotel. The hotel has 9 rooms.",
    "Moss owns a hotel, which has 9 rooms.",
  ]);
  assertApart(rules, "infer: Moss does not own a hotel. The hotel has 9 rooms.");
});

Deno.test("a text that leaves out what no reader could supply gives no rule", () => {
  for (
    const [plan, text] of [
      ["infer: Ann wrote to Sue. Bob wrote to Tom.", "Ann wrote to Sue and Bob to Tom."],
      ["infer: Ann lives in Leeds. Bob lived in York.", "Ann lives in Leeds and Bob in York."],
      ["sequence: Ann sang in Leeds. Bob sang in York.", "Ann sang in Leeds and Bob in York."],
      ["contrast: Leeds has 3 parks. York has 12 pubs.", "Leeds has 3 parks, while York has 12."],
      ["infer: Ann's income rose. Bob's profit rose.", "Ann's income and profit rose."],
      [
        "infer: Sales were £120 in May. Sales were £118 in June.",
        "Sales were £120 in June and £118 in May.",
      ],
      ["infer: Ann owns a boat. The boat is red.", "Ann owns a boat and is red."],
      ["infer: Ann may own a boat. The boat is red.", "Ann may own a red boat."],
    ]
  ) {
    const { learned, reason } = teach(planOf(plan), text, { rules: defineRules() });
    deepStrictEqual(learned, [], text);
    match(reason!, /no rule|not part of|does not say/, text);
  }
});
