// Plans, each with the text that a writer would give; and ellipses that would mislead.
import { deepStrictEqual, doesNotMatch, equal, throws } from "node:assert/strict";
import { defineDomain, defineRules, say } from "../../mod.ts";
import { BUILTIN } from "./builtin.ts";
import { settle } from "./options.ts";
import { bestTexts } from "./pipeline.ts";

const domain = defineDomain({
  kinds: {
    firm: { noun: "firm" },
    player: { person: true, gender: "female" },
    guest: { person: true },
  },
  facts: {
    "said(who, words)": "“{words},” {who} said.",
    "says(who, words)": "{who} said: “{words}”",
    "member(guest)": "{guest} is a member.",
    "discount(guest)": "{guest} pays less.",
    "dear(name)": "Dear {name},",
    "must(action)": "You must {action}.",
    "bank(firm)": "**{firm}** is a bank.",
    "listed(firm, code)": "{firm} ({code}) cut its dividend.",
    "staff(firm, n)": "{firm} employs {n} people.",
    "hired(firm, n)": "{firm} hired {n} people.",
    "named(firm, name)": '"{firm}" is short for {name}.',
    "played(firm, year)": "{firm} sponsored us in {year} season.",
    "booked(player, n)": "{player} was booked in the {n:ordinal} minute.",
    "scored(player, n)": "{player} scored in the {n:ordinal} minute.",
  },
});

/** "relation: one sentence | another", or the notation. */
function planOf(line) {
  const [, relation, rest] = /^(\w+): (.*)$/.exec(line) ?? [];
  return relation
    ? { relation, children: rest.split(" | ").map((sentence) => ({ sentence })) }
    : line;
}

const BEST = [
  [
    "result: Mr Evans injured his knee. | Mr Evans will miss the final.",
    "Because Mr Evans injured his knee, he will miss the final.",
  ],
  [
    'result("Feed prices have doubled.", concession("Milk prices have risen.", "Many farms are losing money."))',
    "Feed prices have doubled. Milk prices have risen, but many farms are losing money.",
  ],
  ["contrast: Bath have won. | Sale have lost.", "Bath have won, but Sale have lost."],
  [
    "sequence: The job ran out of memory. | Kerr restarted the job. | The job ran out of memory.",
    "The job ran out of memory, and then Kerr restarted it. After that, the job ran out of memory again.",
  ],
  [
    "elaboration: The tour includes a visit to the Alhambra. | The Alhambra is a palace.",
    "The tour includes a visit to the Alhambra, a palace.",
  ],
  [
    "elaboration: Acme bought Corvid for £8 million. | Corvid is a software company.",
    "Acme bought Corvid, a software company, for £8 million.",
  ],
  [
    "contrast: Isla scored 90% in physics. | Noah scored 58% in physics.",
    "Isla scored 90% in physics, while Noah scored 58%.",
  ],
  [
    "sequence: York will be cloudy on Monday. | York will be wet on Tuesday. | York will be dry on Friday.",
    "York will be cloudy on Monday, wet on Tuesday and dry on Friday.",
  ],
  [
    "infer: Ely will have a high of 26°C. | Hull will have a high of 23°C.",
    "Ely will have a high of 26°C and Hull a high of 23°C.",
  ],
  [
    "concession: Many residents objected to the plan. | The council approved the plan.",
    "Although many residents objected to the plan, the council approved it.",
  ],
  [
    "sequence: The mill was built in 1790. | The mill was restored in 2018. | The mill was sold in 2021.",
    "The mill was built in 1790, restored in 2018 and sold in 2021.",
  ],
  [
    "contrast: The hotel can take dogs. | The inn cannot take dogs.",
    "The hotel can take dogs, while the inn cannot.",
  ],
  [
    "infer: Ely had 48 mm of rain. | Hull had 31 mm of rain.",
    "Ely had 48 mm of rain and Hull 31 mm.",
  ],
  [
    "infer: Norris finished first. | Leclerc finished second.",
    "Norris finished first and Leclerc second.",
  ],
  [
    "infer: Acme reported revenue of £3 million in 2023. | Acme reported revenue of £4 million in 2024.",
    "Acme reported revenue of £3 million in 2023 and £4 million in 2024.",
  ],
  ["sequence: Chop the onions. | Fry the onions.", "Chop the onions and then fry them."],
  ["result(member(Mrs Ali), discount(Mrs Ali))", "Mrs Ali is a member, so she pays less."],
  ["result: Our van is old. | Our van is slow.", "Our van is old, so it is slow."],
  [
    "infer: The farm has a barn. | The barn dates from 1850.",
    "The farm has a barn, which dates from 1850.",
  ],
  ["infer: The flat has a kitchen. | The kitchen is modern.", "The flat has a modern kitchen."],
  [
    "concession: Ormond is a bank. | Shares of Ormond rose.",
    "Although Ormond is a bank, its shares rose.",
  ],
  [
    "elaboration: Tom Reed won the race. | Tom Reed is 19. | Tom Reed comes from Hull.",
    "Tom Reed won the race. Reed is 19 and comes from Hull.",
  ],
  [
    "result: Anna Berg broke her own record. | Anna Berg won.",
    "Anna Berg broke her own record, so she won.",
  ],
  [
    "infer: Ann lives in Leeds. | Bob lives in York. | Tom lives in Hull.",
    "Ann lives in Leeds, Bob in York and Tom in Hull.",
  ],
  [
    "infer: Labour won 40% of seats. | The Greens won 9% of seats.",
    "Labour won 40% of seats and the Greens 9%.",
  ],
  [
    "sequence: The rent was £700 in 2021. | The rent was £760 in 2022. | The rent was £810 in 2023.",
    "The rent was £700 in 2021, £760 in 2022 and £810 in 2023.",
  ],
  [
    "infer: Output fell by 2% in April. | Output fell by 5% in May. | Output fell by 1% in June.",
    "Output fell by 2% in April, by 5% in May and by 1% in June.",
  ],
  [
    "contrast: The hall has 80 seats. | The studio has 20 seats.",
    "The hall has 80 seats, while the studio has 20.",
  ],
  ["infer: The tent is light. | The tent is made of silk.", "The tent is light and made of silk."],
  [
    "sequence: The form was signed on Monday. | The form was posted on Tuesday.",
    "The form was signed on Monday and posted on Tuesday.",
  ],
  [
    "sequence: Pump 2 failed. | Pump 2 was repaired. | Pump 2 failed.",
    "Pump 2 failed, was repaired and then failed again.",
  ],
  [
    "infer: The fair opens on 3 May. | The fair costs £2. | The fair closes on 9 May.",
    "The fair opens on 3 May, closes on 9 May and costs £2.",
  ],
  [
    "sequence(booked(Eva Kerr, 9), scored(Ida Moss, 30), booked(Eva Kerr, 71))",
    "Eva Kerr was booked in the 9th minute, and Ida Moss scored in the 30th. Kerr was booked again in the 71st.",
  ],
  ['said(Ida Moss, "We are thrilled.")', "“We are thrilled,” Ida Moss said."],
  ['said(Ida Moss, "Why not?")', "“Why not?” Ida Moss said."],
  ['says(Ida Moss, "We won. We sang.")', "Ida Moss said: “We won. We sang.”"],
  [
    "elaboration(dear(Ms Ames), must(bring a passport), must(arrive by noon))",
    "Dear Ms Ames, you must bring a passport and arrive by noon.",
  ],
  ["infer(bank(Ormond), staff(Ormond, 90))", "**Ormond** is a bank that employs 90 people."],
  [
    "infer(listed(Ormond, ORM), hired(Ormond, 90))",
    "Ormond (ORM) cut its dividend and hired 90 people.",
  ],
  ["played(Ormond, 2014)", "Ormond sponsored us in 2014 season."],
  ["infer: You needn't book. | Entry is free.", "You needn't book. Entry is free."],
];

Deno.test("texts as a writer would give them", () => {
  deepStrictEqual(BEST.map(([plan]) => [plan, say(planOf(plan), { domain })]), BEST);
});

const NEVER = [
  ["contrast: Cats are allowed. | Poultry are banned.", /, \w+ Poultry/],
  ["contrast: Cats are allowed. | Livestock are banned.", /, \w+ Livestock/],
  ["result: Anna Berg bandaged his arm. | Anna Berg missed the bus.", /\b[Hh]e\b/],
  ["result: Anna Berg injured his knee. | Anna Berg was sent off.", /\b[Hh]e\b/],
  ["result: Mr Hill examined his knee. | Mr Hill cancelled the match.", /\b[Hh]e\b/],
  [
    'contrast(infer("The lodge has four bedrooms.", "The lodge has a paddock."), infer("The flat has one bedroom.", "The flat has a terrace."))',
    /has one and|and one\./,
  ],
  ["sequence: You returned the mirror. | We have refunded £45.", /[Tt]hen|After/],
  ["infer: England scored 312 runs. | Root made 104.", /root/],
  ["elaboration: Ann opened a shop in Hill Farm. | Hill Farm was built in 1900.", /which/],
  ["infer: Ann paid £5 for her ticket. | Bob paid £6 for her ticket.", /£6\./],
  ["infer: Ann wrote to Sue. | Bob wrote to Tom.", /Bob to/],
  ["infer: Ann met Bob in Paris. | Sue met Bob in Rome.", /Sue (Bob )?in/],
  ["infer: Room 4 holds 12 people. | Room 5 holds 20 people.", /5 20/],
  ["infer: Ann did not pay £5. | Bob did not pay £9.", /Bob £/],
  ["infer: Tea cost £2. | Coffee costs £3.", /offee £/],
  ["infer: Ann has 3 cats. | Bob has 2 dogs.", /2\./],
  ["infer: Ann won her first race. | Ann lost on the 3rd day. | Ann won on the 5th day.", /5th\./],
  ["infer: Ann's friend left. | Ann's colleague left.", /friend and colleague/],
  ["infer: The shop sells cakes. | The cakes are cheap.", /cakes, which|cheap cakes/],
  ["infer: The car has no boot. | The boot is an extra.", /which/],
  ["result: Ann saw a photo of Ormond. | Ann bought a photo of Ormond.", /its photo/],
  ["infer: Xi Lan is a nurse. | Xi Lan works nights. | Xi Lan joined in 2019.", /\. Lan/],
  [
    "infer: Ormond is a former bank. | Ormond owns land. | Ormond was sold in 2010.",
    /[Tt]h(e|is) bank/,
  ],
  ["infer: Anna Berg met Tom. | Anna Berg drove his own car. | Anna Berg left.", /\b[Hh]e\b/],
  ['infer: Ormond is a bank. | Ann said, "Ormond is safe."', /"[Ii]t /],
  ["elaboration(staff(Ormond, 9), named(Ormond, Ormond Mutual))", /\bIt is short|"[Ii]t"|"[Tt]h/],
  ["infer(hired(Ormond, 90), listed(Ormond, ORM))", /^(?!.*ORM)/],
  ["infer: Mr Lee's brother resigned. | Mr Lee's wife resigned.", /brother.* [Hh]is wife/],
  ["infer: Acme's subsidiary was sold. | Acme's debt fell.", /subsidiary.* [Ii]ts debt/],
  ["infer: Every room has a safe. | The safe is broken.", /which|broken safe/],
  ["infer: The landlord must fit an alarm. | The alarm is broken.", /which|broken alarm/],
  ["infer: The inn needs a boiler. | The boiler is old.", /which|old boiler/],
  ["infer: Acme sold 3 million phones. | Borex sold 4 phones.", /million.* 4\./],
  ["contrast: Ann likes her job. | Sue does not like her job.", /does not\./],
  ["elaboration: Desert Orchid was born in 1979. | Ann rode Desert Orchid.", /rode Orchid/],
  ["result: Zeta's debt fell. | Apple's shares rose.", /zeta|apple/],
  ["infer: It is foggy in Ely. | It is freezing in Hull.", /and is/],
];

Deno.test("nothing is left out, or shortened, where a reader would supply something else", () => {
  for (const [plan, wrong] of NEVER) {
    for (const { text } of bestTexts(planOf(plan), settle({ domain }, BUILTIN), 30)) {
      doesNotMatch(text.text, wrong);
    }
  }
});

Deno.test("no rule can hide a word behind a gap", () => {
  const hiding = (to) => defineRules(`syndeton-rules 1\n\nrule hide [weight=9]\n${to}`);
  const rules = hiding(
    "  from infer-rel (Arg1 $a, Arg2 $b (Arg1 $x))\n  to and (First $a, Next $b (Arg1 $x [gapped=+]))",
  );
  equal(
    say(planOf("infer: Ann sells the hats. | Bob sells the caps."), { rules }),
    "Ann sells the hats. Bob sells the caps.",
  );
  throws(() => hiding("  from $e (Mod $m)\n  to $e (Mod $m [gapped=+])"), /leaves out a part/);
});
