/** The built-in domain `insights`: how each thing that `describe` finds is worded. */

/** Its slots hold figures and times that are already in words. */
const FACTS = {
  // A change over a span.
  "rose(measure, change, from, to, end)":
    "{measure} rose {change} between {from} and {to}, to {end}.",
  "fell(measure, change, from, to, end)":
    "{measure} fell {change} between {from} and {to}, to {end}.",
  "rose-to-high(measure, change, from, to, end)":
    "{measure} rose {change} between {from} and {to}, to a high of {end}.",
  "fell-to-low(measure, change, from, to, end)":
    "{measure} fell {change} between {from} and {to}, to a low of {end}.",
  "rose-from(measure, start, then, end, when)":
    "{measure} rose from {start} {then} to {end} {when}.",
  "fell-from(measure, start, then, end, when)":
    "{measure} fell from {start} {then} to {end} {when}.",
  "rose-to-peak(measure, start, then, end, when)":
    "{measure} rose from {start} {then} to a high of {end} {when}.",
  "fell-to-trough(measure, start, then, end, when)":
    "{measure} fell from {start} {then} to a low of {end} {when}.",
  "rose-to(measure, end, when)": "{measure} rose to {end} {when}.",
  "fell-to(measure, end, when)": "{measure} fell to {end} {when}.",
  "drifted-up(measure, start, end, n, period)":
    "{measure} drifted upwards, from an average of {start} in the first {n} {period} to {end} in the last {n}.",
  "drifted-down(measure, start, end, n, period)":
    "{measure} drifted downwards, from an average of {start} in the first {n} {period} to {end} in the last {n}.",
  "fluctuated(measure, value, from, to)":
    "{measure} fluctuated around {value} between {from} and {to}.",
  "stayed(measure, value, from, to)": "{measure} stayed at {value} from {from} to {to}.",

  // What happened on the way.
  "setback-up(measure, start, then, end, when)":
    "Along the way, {measure} rose from {start} {then} to {end} {when}.",
  "setback-down(measure, start, then, end, when)":
    "Along the way, {measure} fell from {start} {then} to {end} {when}.",
  "rose-late(time, value)": "Most of the rise came after {time}, when the figure was {value}.",
  "fell-late(time, value)": "Most of the fall came after {time}, when the figure was {value}.",
  "rose-early(time, value)": "Most of the rise came by {time}, when the figure reached {value}.",
  "fell-early(time, value)": "Most of the fall came by {time}, when the figure reached {value}.",
  "jumped(when, start, end)": "The sharpest rise came {when}, from {start} to {end}.",
  "plunged(when, start, end)": "The sharpest fall came {when}, from {start} to {end}.",
  "rise-levelled(time, value)":
    "The rise levelled off after {time}, when the figure reached {value}.",
  "fall-levelled(time, value)":
    "The fall levelled off after {time}, when the figure reached {value}.",
  "otherwise(measure, low, high)": "Otherwise, {measure} stayed between {low} and {high}.",
  "otherwise-at(measure, value)": "Otherwise, {measure} stayed at {value}.",
  "peaked(measure, value, when)": "{measure} peaked at {value} {when}.",
  "bottomed(measure, value, when)": "{measure} hit a low of {value} {when}.",
  "ranged(measure, low, then, high, when)": "{measure} ranged from {low} {then} to {high} {when}.",
  "spiked(measure, value, when, median)":
    "{measure} spiked to {value} {when}, against a median of {median}.",
  "dipped(measure, value, when, median)":
    "{measure} dropped to {value} {when}, against a median of {median}.",
  "rose-always(measure, period)": "{measure} rose every {period}.",
  "fell-always(measure, period)": "{measure} fell every {period}.",
  "rose-running(measure, n, period)": "{measure} has risen for {n} {period} in a row.",
  "fell-running(measure, n, period)": "{measure} has fallen for {n} {period} in a row.",
  "season(measure, cycle, when, then)":
    "{measure} follows a {cycle} cycle, peaking {when} and bottoming out {then}.",
  "season-sizes(measure, cycle, high, when, low, then)":
    "{measure} follows a {cycle} cycle, from an average of {low} {then} to {high} {when}.",
  "weekends-higher(measure, high, low)":
    "{measure} is higher at weekends, averaging {high} against {low} on weekdays.",
  "weekends-lower(measure, low, high)":
    "{measure} is lower at weekends, averaging {low} against {high} on weekdays.",

  // The latest value.
  "latest(measure, value, when)": "{measure} was {value} {when}.",
  "latest-up(measure, value, when, change, time)":
    "{measure} was {value} {when}, up {change} from {time}.",
  "latest-down(measure, value, when, change, time)":
    "{measure} was {value} {when}, down {change} from {time}.",
  "latest-against(measure, value, when, start, then)":
    "{measure} was {value} {when}, against {start} {then}.",
  "latest-same(measure, value, when, then)": "{measure} was {value} both {then} and {when}.",
  "last-up(measure, change, when)": "{when}, {measure} rose {change}.",
  "last-down(measure, change, when)": "{when}, {measure} fell {change}.",
  "incomplete(time)": "The figures for {time} look incomplete and are left out.",
  "missing(n, noun)": "The table has {n} rows with no figure for {noun}.",

  // The categories, over time.
  "drove-rise(part, start, end)": "{part} drove the rise, growing from {start} to {end}.",
  "drove-fall(part, start, end)": "{part} drove the fall, dropping from {start} to {end}.",
  "added-most(part, start, end)": "{part} added the most, growing from {start} to {end}.",
  "lost-most(part, start, end)": "{part} lost the most, dropping from {start} to {end}.",
  "part-rose(part, change)": "{part} rose {change}.",
  "part-fell(part, change)": "{part} fell {change}.",
  "part-rose-from(part, start, end)": "{part} rose from {start} to {end}.",
  "part-fell-from(part, start, end)": "{part} fell from {start} to {end}.",
  "largest(part, share, when)": "{part} had the largest share {when}, at {share}.",
  "still-largest(part, share, when)": "{part} still had the largest share {when}, at {share}.",
  "overtook(part, part2, when)": "{part} overtook {part2} {when}.",
  "all-rose(measure, sort, from, to)": "{measure} rose for every {sort} between {from} and {to}.",
  "all-fell(measure, sort, from, to)": "{measure} fell for every {sort} between {from} and {to}.",
  "some-rose(measure, n, total, sort, from, to)":
    "{measure} rose for {n} of the {total} {sort} between {from} and {to}.",
  "some-fell(measure, n, total, sort, from, to)":
    "{measure} fell for {n} of the {total} {sort} between {from} and {to}.",
  "rose-most(where, start, end)": "The largest rise was {where}, from {start} to {end}.",
  "fell-most(where, start, end)": "The largest fall was {where}, from {start} to {end}.",
  "rose-most-absolutely(where, start, end)":
    "The largest absolute rise was {where}, from {start} to {end}.",
  "fell-most-absolutely(where, start, end)":
    "The largest absolute fall was {where}, from {start} to {end}.",
  "rose-only(where, start, end)": "The only rise was {where}, from {start} to {end}.",
  "fell-only(where, start, end)": "The only fall was {where}, from {start} to {end}.",

  // The categories, side by side.
  "highest(part, noun, value)": "{part} has the highest {noun}, at {value}.",
  "most(part, noun, value)": "{part} has the most {noun}, at {value}.",
  "highest-share(part, noun, value, share)":
    "{part} has the highest {noun}, at {value} ({share} of the total).",
  "most-share(part, noun, value, share)":
    "{part} has the most {noun}, at {value} ({share} of the total).",
  "joint-highest(part, noun, value)": "{part} share the highest {noun}, at {value}.",
  "joint-most(part, noun, value)": "{part} tie for the most {noun}, at {value}.",
  "joint-fewest(part, value)": "{part} tie for last place, at {value}.",
  "joint-lowest(part, value)": "{part} share the lowest figure, at {value}.",
  "tied-lowest(n, total, sort, value)":
    "Of the {total} {sort}, {n} share the lowest figure, at {value}.",
  "highest-sort(sort, part, noun, value)": "By {sort}, {part} has the highest {noun}, at {value}.",
  "next(part, value)": "{part} comes next, at {value}.",
  "lowest(part, value)": "{part} has the lowest, at {value}.",
  "fewest(part, value)": "{part} has the fewest, at {value}.",
  "was-highest(part, noun, value, when)": "{part} had the highest {noun} {when}, at {value}.",
  "had-most(part, noun, value, when)": "{part} had the most {noun} {when}, at {value}.",
  "had-fewest(part, value)": "{part} had the fewest, at {value}.",
  "was-lowest(part, value)": "{part} had the lowest, at {value}.",
  "tied(n, total, sort, noun, value)":
    "Of the {total} {sort}, {n} share the highest {noun}, at {value}.",
  "none(n, total, sort, noun)": "Of the {total} {sort}, {n} have no {noun}.",
  "concentrated(n, sort, share)": "The top {n} {sort} account for {share} of the total.",
  "median(value)": "The median is {value}.",
  "commonest(noun, part, share)": "The most common {noun} is {part}, in {share} of the rows.",

  // The rows, all together.
  "spread(measure, low, high, median)":
    "{measure} ranges from {low} to {high}, with a median of {median}.",
  "together(measure, measure2)": "{measure} tends to be higher where {measure2} is higher.",
  "opposed(measure, measure2)": "{measure} tends to be lower where {measure2} is higher.",
  "move-together(measure, measure2)": "{measure} and {measure2} tend to move together.",
  "move-apart(measure, measure2)": "{measure} and {measure2} tend to move in opposite directions.",
  "constant(measure, value)": "{measure} is {value} in every row.",
  "only(measure, value)": "{measure} is {value}.",
  "size(n, total)": "The table has {n} rows and {total} columns.",
  "holds(n, total, names)": "The table has {n} rows and {total} columns ({names}).",
} as const;

/** The marks that tell the parser what each slot holds. Any other holds a name or a figure. */
const MARKS: Readonly<Record<string, string>> = {
  measure: "",
  measure2: "",
  part: "",
  part2: "",
  when: ":adv",
  then: ":adv",
  where: ":adv",
  cycle: ":adj",
  n: ":words",
  total: ":words",
  noun: ":noun",
  sort: ":noun",
  period: ":noun",
};

type NameOf<Signature> = Signature extends `${infer Name}(${string}` ? Name : never;

export type InsightName = NameOf<keyof typeof FACTS>;

/** Each insight has figures enough for a sentence, which may be long, and is joined only to its pair. */
export const INSIGHT_WEIGHTS: Readonly<Record<string, number>> = {
  "long-sentence": -0.002,
  "rule:while": 0.5,
  "rule:and-then": 0.4,
  "rule:vp-then": 1,
  "rule:vp-coordination": -3,
  "rule:and": -3,
  "rule:and-parallel": -3,
  "rule:also": -1,
  "rule:relative-clause": -3,
  "pronoun-after-object": 0,
  "contrasted-pronoun": 0,
  "unparallel-contrast": 0,
};

export const INSIGHTS = {
  kinds: { measure: { person: false }, part: { person: false } },
  facts: Object.fromEntries(
    Object.entries(FACTS).map(([signature, wording]) => [
      signature,
      wording.replace(/\{(\w+)\}/g, (_, slot) => `{${slot}${MARKS[slot] ?? ":name"}}`),
    ]),
  ),
} as const;
