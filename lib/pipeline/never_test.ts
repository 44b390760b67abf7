// Plans, each with what no alternative may say because it would be false or ungrammatical.
import { deepStrictEqual, doesNotMatch, equal, match, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { defineDomain, defineRules, say } from "../../mod.ts";
import { BUILTIN } from "./builtin.ts";
import { settle } from "./options.ts";
import { bestTexts } from "./pipeline.ts";

const people = defineDomain(
  parse(readFileSync(new URL("../../testdata/domains/people.yaml", import.meta.url), "utf8")),
);
const all = (plan, options) =>
  bestTexts(plan, settle(options, BUILTIN), 80).map(({ text }) => text);

const NEVER = [
  [
    "infer(rival(Aromi, Cotto), rival(Cotto, Zizzi), rival(Zizzi, Aromi))",
    /\b(It|This restaurant)\b/,
  ],
  [
    "sequence(trained(Ana Ruiz, Eva Costa), scored(Eva Costa), born(Bo, Leeds))",
    /Costa(\.|,| and then) [Ss]he/,
  ],
  ["infer(scored(Sam Lee), born(Sam Lee, Leeds))", /\b(He|She|It|They|which)\b/],
  ["infer(reviews(Aromi, 3), reviews(Cotto, 3))", /and (Cotto|Aromi) have 3/],
  ["infer(lacks(Aromi, tea), lacks(Aromi, cake))", /(tea|cake) and (tea|cake)/],
  ['infer("Aromi is a pub.", "Aromi does not have a garden.")', /with a garden/],
  ['infer("Aromi is a pub.", "Aromi had a garden.")', /with a garden/],
  ['infer("Aromi is not a pub.", "Aromi is cheap.")', /cheap pub|, a pub/],
  ['infer("Ann never smokes.", "Ann drinks.")', /smokes and drinks/],
  ['infer("The firm may close.", "The firm cut 20 jobs.")', /close and cut/],
  ['infer("Ann was arrested.", "Ann escaped.")', /arrested and escaped/],
  ['infer("Ann caught a cold.", "Ann caught a ball.")', /(cold|ball) and a/],
  ['infer("Tom did not lose his keys.", "Tom did not lose his temper.")', /or his/],
  ['infer("The car crashed in a storm.", "The car burned in a storm.")', /ed and \w+ in/],
  ['infer("Ann sings in Leeds.", "Ann acts in Leeds.", "Ann is tall.")', /(sings|acts), (?!who)/],
  ['infer("It opens between 2 and 4.", "It opens between 6 and 8.")', /\d, \d/],
  ['infer("The line links Leeds and York.", "The line links Bath and Wells.")', /(Leeds|Bath), /],
  ['infer("Ann and Bob shook hands.", "Sue and Tom shook hands.")', /(Ann|Sue), /],
  ['infer("You can drive.", "You can drink.")', /and dri/],
  ['infer("Ann was born in Lima.", "Ann was awarded a prize.")', /and awarded/],
  ['infer("Ann was born in Lima.", "Ann was left in Quito.")', /and left/],
  ['infer("Ann had a baby.", "Ann had lunch.")', /with/],
  ['infer("Ann has lunch.", "Ann has a headache.")', /with/],
  ['infer("Acme bought Zeta.", "Omni bought Zeta.")', /^\w+ and \w+ bought/],
  ['infer("Ann can lift the piano.", "Sue can lift the piano.")', /^\w+ and \w+ can lift/],
  ['sequence("Ann bought the car.", "Ann sold the bike.", "Ann washed the car.")', /washed it/],
  ['sequence("The car stalled.", "Ann sold the bike.", "Ann mended the car.")', /mended it/],
  ['sequence("Ann opened the box with a knife.", "Ann closed the box.")', /closed it/],
  ["trained(Sam Lee, Sam Lee)", /sel(f|ves)/],
  ['infer("Bo won an Oscar for Salt.", "Bo won an Oscar for Heat.")', /for \w+ and (Salt|Heat)/],
  ['infer("Acme paid £5 to Bob.", "Acme paid £5 to Sue.")', /to \w+ and (Bob|Sue)/],
  ['infer("Acme paid £5 to buy nails.", "Acme paid £5 to buy glue.")', /and (buy|glue|nails)/],
  ['infer("Acme sent a man a letter.", "Acme sent a man a box.")', /(letter|box) and a/],
  ['infer("Acme failed to pay rent.", "Acme failed to pay tax.")', /(rent|tax) and (rent|tax)/],
  ['infer("It does not open until Monday.", "It does not open until noon.")', / or /],
  ['infer("Ann was paid.", "Ann was hired by Acme.")', /paid and hired/],
  ['infer("Ann sings.", "Ann dances in Leeds.")', /sings and dances/],
  ['result("The card expired.", "It was declined.")', /^It /],
  [
    'sequence("The teams arrived.", concession("The pitch was wet.", "The match began."))',
    /Then the pitch/,
  ],
  [
    'sequence(elaboration("Ruiz signed for Porto.", "Ruiz is 24."), "Ruiz scored.")',
    /24,? and then/,
  ],
  ['infer("Ann has no fever.", "Ann has asthma.")', /no fever and asthma/],
  ['infer("The room is too small.", "The room is clean.")', /too small and clean/],
  ['infer("Acme sells old books.", "Acme sells maps.")', /old books and maps/],
  ['infer("Only Ann sings.", "Only Ann dances.")', /sings and|dances and|who|which|It/],
  ['infer("Zed is a smoker.", "Zed is heavy.")', /heavy smoker/],
  ['infer("The firm hurt itself.", "The bank hurt itself.")', /(firm|bank) and the/],
  ['infer("Someone called.", "Someone knocked.")', /called and knocked/],
  ["similarity(runs(Ana Ruiz, Aromi), runs(Eva Costa, Cotto))", /\b(also|too)\b/],
  // Subjects that would act together, or on each other.
  [
    'infer("The router is connected.", "The modem is connected.")',
    /^The \w+ and the \w+ are connected/,
  ],
  ['infer("Ann is a cousin.", "Bob is a cousin.")', /are cousins/],
  [
    'infer("Rent takes a third of the budget.", "Food takes a third of the budget.")',
    /and \w+ take/,
  ],
  ['infer("Ann still has not paid.", "Bob still has not paid.")', /Neither/],
  ['infer("Ann did not lie to the court.", "Bob did not lie to the court.")', /lay/],
  // Items that would add up, combine, or take each other's words.
  [
    'infer("The fire destroyed 30 buildings.", "The fire destroyed 12 cottages.")',
    /\d \w+ and (destroyed )?\d/,
  ],
  ['infer("The school has 600 pupils.", "The school has 90 sixth-formers.")', /and (has )?\d|also/],
  [
    'infer("The vote may be held in May.", "The vote may be held in June.")',
    /(May|June) and (May|June)/,
  ],
  ['infer("Acme sells gold.", "Acme sells silver coins.")', /gold and silver/],
  ['infer("Acme sells leather boots.", "Acme sells luggage.")', /boots and luggage/],
  [
    'infer("The chandlery stocks stainless shackles.", "The chandlery stocks rope.")',
    /shackles and rope/,
  ],
  [
    'infer("Acme sacked the chairman.", "Acme sacked Kerr.", "Acme sacked Moss.")',
    /chairman, \w+ and|, the chairman and/,
  ],
  ['infer("Kerr had better leave.", "Kerr had a drink.")', /leave and a/],
  ['infer("Nadia sold the car to Tom.", "Nadia sold the car for £900.")', /and the car|also/],
  ['infer("The grocer stocks organic eggs.", "The grocer stocks milk.")', /eggs and milk/],
  ['elaboration("The club signed a striker.", "The club signed Dev Patel.")', / and /],
  ['infer("Omar smokes.", "Omar sells fish.")', /smokes and sells/],
  ['infer("The guests have eaten.", "The guests come from Ely.")', /eaten and come/],
  // Phrases that would land on the wrong word, or in the wrong time.
  ['infer("Elm is a flat above a shop.", "Elm has a balcony.")', /shop (with|that)/],
  ['infer("The hall was a school.", "The hall hosts weddings.")', /school (that|hosting)/],
  ['infer("According to Moss, Kerr lied.", "Kerr resigned.")', /Moss, Kerr,|lied and/],
  ['result("The vaccine works.", "No children died.")', /died because/],
  ['result("The drug is toxic.", "Doctors rarely prescribe it.")', /rarely therefore/],
  ['infer("Altex is an animal hospital.", "Altex is small.")', /small animal/],
  ['sequence("Mia was interviewed.", "Mia offered a job.")', /interviewed and (then )?offered/],
  ['infer("Mia works for Marks and Spencer.", "Mia works for Boots.")', /Marks, /],
  ['infer("It is raining.", "It is a Monday.")', /and is/],
  // Connectives that would claim too much.
  ['infer("The rent was £700.", "The rent is £900.")', /also/],
  ['justify("The beach is dangerous.", "The beach has red flags.")', /since|because/i],
  [
    'result(elaboration("The dam burst.", "The dam was painted in May."), "The road closed.")',
    /May(, so|\. As)|which burst|because the dam was/,
  ],
  [
    'result("Kerr stole drugs.", elaboration("Kerr was sacked.", "Kerr has two children."))',
    /sacked and|who was sacked/,
  ],
  [
    'result("The power failed.", infer("The lift stopped.", "The lift was evacuated.", "The shop closed."))',
    /lift, which|(stopped|evacuated|closed)\. The (lift|shop) (?!also)/,
  ],
  ['sequence("The fire was put out.", "The fire spread.")', /before/],
  [
    'result("The lift broke.", concession("Nadia is 80.", "Nadia took the stairs."))',
    /(so|result,|Consequently,) Nadia is 80|therefore 80/,
  ],
  ['infer("The wedding takes place on Saturday.", "The wedding takes place in York.")', /also/],
  ['similarity("No guest complained.", "No waiter complained.")', /too|also/],
  ['sequence("Nadia bought a house.", "Nadia bought a house.")', /twice/],
  ['infer("Nadia is a vet.", "Nadia has breakfast at six.")', /with/],
  ['sequence("We waited.", "Ten minutes later, the bus came.")', /after that|[Tt]hen|fterwards/],
  ['contrast("At weekends, the pool is closed.", "The gym opens at six.")', /closed, (but|wh)/],
  // Quantifiers and choices.
  ['infer("Not all trains stop here.", "Not all trains have toilets.")', /all they|here and/],
  ['infer("You can have tea or coffee.", "You can have a biscuit.")', /tea, coffee|biscuit, tea/],
  ['infer("We do not accept every claim.", "We do not accept cash.")', / or /],
  ['infer("The plan includes up to 5 calls.", "The plan includes 10 texts.")', /calls and 10/],
  ['infer("Mrs Hill lives alone.", "Mr Wood lives alone.")', /^Mrs Hill and Mr Wood live/],
  // Order.
  ['infer("Kerr signed the will.", "Kerr died.")', /died(,? and|\.) .*signed/],
  [
    'infer("Ann is a nurse.", "Bob is a doctor.", "Ann has a car.", "The former is Irish.")',
    /^Bob/,
  ],
  ['infer("Kerr owns a car.", "Kerr loves the car.")', /the car.* a car/],
  ['infer("Cotto is cheap.", "Aromi is cheap.", "It has a garden.")', /are cheap/],
  [
    "elaboration(cheap(Aromi), reviews(Aromi, 2), hours(Aromi, ten), decor(Aromi, good))",
    /good.*(ten|2)|ten.*2|2.*cheap/,
  ],
  // People, things and capitals.
  ['infer("Okoro is a star.", "Okoro has a knee injury.", "Okoro is 24.")', /\b([Ii]t|which)\b/],
  ['infer("We sell pumps.", "We are a family firm.")', /who/],
  ['infer("The crew are tired.", "The crew slept.", "The crew need a rest.")', /\b([Ii]t|which)\b/],
  ['sequence("The crane hit the tower.", "The crane was repaired.")', /\b[Ii]t was/],
  ['result("The shop shut.", "Polish workers left.")', /polish/],
  ['contrast("Calves thrived.", "Lambs died.")', /[a-z,] Lambs/],
  ['contrast("French is easy.", "Polish is hard.")', /polish/],
  ['result("The tests were clear.", "Chemotherapy was stopped.")', / (so|result,) Chemo/],
];

Deno.test("what no alternative says", () => {
  for (const [plan, wrong] of NEVER) {
    for (const { text, status, warnings } of all(plan, { domain: people })) {
      // A sentence that is not understood joins nothing, and would pass for that reason alone.
      deepStrictEqual([status, warnings], ["complete", []], plan);
      doesNotMatch(text, wrong);
    }
  }
});

const MERGE = `rule merge [weight=5]
  from infer-rel (Arg1 $a (Arg0 $s, Arg1 $x), Arg2 $b (Arg0 $t, Arg1 $y))
  where equiv $a $b
  where equiv $s $t
  to $a (Arg0 $s, Arg1 and (First $x, Next $y))`;
const joining = (relation, word) =>
  `rule join [weight=5]
  connective ${word}
  from ${relation}-rel (Arg1 $a, Arg2 $b)
  to $a (Mod ${word} (Arg1 $b))`;

Deno.test("a rule that asks for too little applies only where it is true", () => {
  for (
    const [rule, plan, wanted] of [
      [MERGE, 'infer("Uva sells tea.", "Uva sells wine.")', "Uva sells tea and wine."],
      [
        MERGE,
        'infer("Uva does not sell tea.", "Uva does not sell wine.")',
        "Uva does not sell tea. Uva does not sell wine.",
      ],
      [MERGE, 'infer("A man sold tea.", "A man sold wine.")', "A man sold tea. A man sold wine."],
      [
        joining("sequence", "before"),
        'sequence("Ann left.", "Bob came.")',
        "Ann left before Bob came.",
      ],
      [joining("sequence", "after"), 'sequence("Ann left.", "Bob came.")', "Ann left. Bob came."],
      [joining("result", "because"), 'result("Ann left.", "Bob came.")', "Ann left. Bob came."],
      [joining("infer", "because"), 'infer("Ann left.", "Bob came.")', "Ann left. Bob came."],
    ]
  ) equal(say(plan, { rules: defineRules(rule) }), wanted);
  throws(() => defineRules(joining("infer", "falsely")), /"falsely" is no connective/);
});

Deno.test("a wording that may have been misread warns, and joins nothing", () => {
  const domain = defineDomain({
    kinds: { firm: { noun: "company" } },
    facts: {
      "revenue(firm, move, by)": "{firm}'s revenue {move} {by:percent}.",
      "shares(firm, move, by)": "{firm} shares {move} {by:percent}.",
      "earned(firm, sum)": "{firm} earned {sum} per share.",
    },
  });
  match(domain.warnings[0].message, /"'s" was read as a verb/);
  for (const fact of ["revenue", "shares"]) {
    for (const { text } of all(`infer(${fact}(Acme, rose, 8), earned(Acme, $2))`, { domain })) {
      match(text, /^Acme('s revenue| shares) rose 8%\. Acme earned/);
    }
  }
  match(all("shares(Acme, fell, 8)", { domain })[0].warnings[0], /"fell" looks like a verb/);
  equal(all('"La casa tiene una piscina."', {})[0].status, "glued");
});

Deno.test("phrases whose hashes are equal are still two", () => {
  const domain = defineDomain({
    facts: { "light(x)": "The {x:noun} is light.", "faulty(x)": "The {x:noun} is faulty." },
  });
  match(say("infer(light(unit 1ZE4), faulty(unit 289X))", { domain }), /1ZE4.*289X/);
});

Deno.test("a wording agrees with a value that is a pronoun, and with a count of one", () => {
  const domain = defineDomain({
    kinds: { user: { person: true } },
    facts: {
      "won(n)": "The {n} winners are pupils.",
      "left(user, things)": "{user} left without {things}.",
      "member(user)": "{user} is a member.",
      "sent(n)": "The {n} parcels have left and they will arrive soon.",
    },
  });
  equal(say("won(1)", { domain }), "The 1 winner is a pupil.");
  equal(say("left(Bo, [keys, cash])", { domain }), "Bo left without keys or cash.");
  equal(say("member(you)", { domain }), "You are a member.");
  equal(say("member(I)", { domain }), "I am a member.");
  match(say("sent(1)", { domain }), /parcel has left and it will/);
});

Deno.test("the words inside a value keep to it", () => {
  const domain = defineDomain({
    kinds: { who: { person: true } },
    facts: {
      "covers(plan, x)": "{plan} covers {x}.",
      "job(who, x)": "{who} is a {x}.",
      "has(who, x)": "{who} has {x}.",
    },
  });
  for (
    const [plan, wrong] of [
      ["infer(covers(Basic, everything except floods), covers(Basic, theft))", /floods and theft/],
      ["infer(covers(Basic, used cars), covers(Basic, electric bikes))", /used cars and electric/],
      ["infer(job(Mia, carer for a man), has(Mia, dementia))", /man (with|who)/],
    ]
  ) for (const { text } of all(plan, { domain })) doesNotMatch(text, wrong);
});

Deno.test("a unit after a count is no verb", () => {
  const said = (wording, n) => {
    const domain = defineDomain({ facts: { "f(a, n)": wording } });
    return say(`f(Bank, ${n})`, { domain });
  };
  for (
    const [wording, one, two] of [
      ["{a}: {n:number} kg", "Bank: 1 kg.", "Bank: 2 kg."],
      ["{a}: {n:number} kg of hops", "Bank: 1 kg of hops.", "Bank: 2 kg of hops."],
      ["{a}: {n:number} crates", "Bank: 1 crate.", "Bank: 2 crates."],
      ["{a}: {n:number} open", "Bank: 1 open.", "Bank: 2 open."],
      ["{a}: {n:number} work remotely", "Bank: 1 works remotely.", "Bank: 2 work remotely."],
    ]
  ) deepStrictEqual([said(wording, 1), said(wording, 2)], [one, two]);
});

Deno.test('"it" does not reach back past a later name to one that was said in passing', () => {
  const domain = defineDomain({
    kinds: { pilot: { person: true, gender: "male" }, flight: { person: false } },
    facts: {
      "crew(pilot, flight)": "{pilot} was a member of {flight}.",
      "school(pilot, college)": "{pilot} graduated from {college}.",
      "operator(flight, agency)": "{flight} was operated by {agency}.",
    },
  });
  const texts = all("infer(crew(Bo Kerr, Vela), school(Bo Kerr, Yale), operator(Vela, Norcom))", {
    domain,
  }).map(({ text }) => text);
  for (const text of texts) doesNotMatch(text, /Yale\. It\b/);
  match(texts.join("\n"), /Vela\. It was operated/);
});
