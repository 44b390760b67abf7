/** The words that say how events follow: in time, as effects, or against expectation. */
export const NARRATING: string = String.raw`
# Sequence

rule merge-then [weight=0.6]
  example "Ruiz visited Paris and then Rome."
  connective and_then
  from sequence-rel (Arg1 $a (Arg0 $s, Arg1 $x), Arg2 $b (Arg0 $t, Arg1 $y))
  where equiv $a $b
  where same $s $t
  where differ $x $y
  where alike $x $y
  where is $a positive simple unmeasured
  where is $b positive simple
  to $a (Arg0 $s, Arg1 and_then (First $x, Next $y))

rule merge-adjunct-then [weight=0.7]
  example "Ruiz played for Porto and then Benfica."
  connective and_then
  from sequence-rel
    Arg1 $a (Arg0 $s, Mod $p (Arg1 $x))
    Arg2 $b (Arg0 $t, Mod $q (Arg1 $y))
  where equiv $a $b
  where same $s $t
  where equiv $p $q
  where differ $x $y
  where is $x definite
  where is $y definite
  where is $a positive simple
  where is $b positive simple
  where is $p preposition
  where isnt $a counting
  to $a (Arg0 $s, Mod $p (Arg1 and_then (First $x, Next $y)))

rule vp-then [weight=0.45]
  example "Ruiz passed and then scored."
  connective and_then
  from sequence-rel (Arg1 $a (Arg0 $s), Arg2 $b (Arg0 $t))
  where same $s $t
  where is $s definite
  where is $a simple unlinked
  where is $b unlinked
  where isnt $a finished
  to and_then (Arg0 $s, First $a, Next $b)

# Clauses that have their own times need no word for their order.
rule vp-in-turn [weight=0.5]
  example "Ruiz joined Porto in 2010 and left in 2014."
  from sequence-rel (Arg1 $a (Arg0 $s), Arg2 $b (Arg0 $t))
  where same $s $t
  where differ $a $b
  where is $s definite
  where is $a simple unlinked timed
  where is $b unlinked timed
  where isnt $a finished
  to and (Arg0 $s, First $a, Next $b)

rule and-in-turn [weight=-0.3]
  example "Ruiz scored in the 4th minute, and Silva was booked in the 9th."
  from sequence-rel (Arg1 $a, Arg2 $b)
  where opposed $a $b
  where is $a verb clause simple unlinked timed
  where is $b verb clause simple unlinked timed
  to and [comma=+] (First $a, Next $b)

rule commands-and [weight=0.1]
  example "Add the eggs and bake for 20 minutes."
  from sequence-rel (Arg1 $a, Arg2 $b)
  where is $a command simple unlinked
  where is $b command unlinked
  where isnt $b polite
  where isnt $a list
  to and (First $a, Next $b)

rule again [weight=0.7]
  example "The price rose by 5% and then rose by 5% again."
  connective and_then again
  from sequence-rel (Arg1 $a (Arg0 $s), Arg2 $b (Arg0 $t))
  where equiv $a $b
  where same $s $t
  where is $a plain simple
  where isnt $a finished copular
  to and_then (Arg0 $s, First $a, Next $b (Mod again))

rule and-then [weight=-0.35]
  example "Ruiz passed, and then Silva scored."
  connective and_then
  from sequence-rel (Arg1 $a, Arg2 $b)
  where is $a clause simple
  where is $b clause unlinked
  to and_then [comma=+] (First $a, Next $b)

rule commands-then [weight=0.3]
  example "Open the valve and then start the pump."
  connective and_then
  from sequence-rel (Arg1 $a, Arg2 $b)
  where is $a command simple unlinked
  where is $b command unlinked
  where isnt $b polite
  to and_then (First $a, Next $b)

rule merge-subject-then [weight=-0.2]
  example "Ruiz and then Silva scored."
  connective and_then
  from sequence-rel (Arg1 $a [tense=past] (Arg0 $x), Arg2 $b [tense=past] (Arg0 $y))
  where equiv $a $b
  where differ $x $y
  where is $x named
  where is $y named
  where is $a plain distributive
  to $a (Arg0 and_then (First $x, Next $y))

rule twice-in-turn [weight=1.2]
  example "Ruiz was booked twice."
  from sequence-rel (Arg1 $a [tense=past] (Arg0 $s), Arg2 $b [tense=past] (Arg0 $t))
  where equiv $a $b
  where same $s $t
  where is $a plain single unmeasured
  where isnt $a counted copular repeatable
  to $a (Arg0 $s, Mod {times})

rule then [weight=0.05]
  example "Ruiz passed. Silva then scored."
  connective then
  from sequence-rel (Arg1 $a, Arg2 $b)
  where is $b unlinked verb plain
  where isnt $b copular
  to infer-rel (Arg1 $a, Arg2 $b (Mod then))

rule then-first [weight=0.1]
  example "Ruiz passed. Then Silva scored."
  connective then
  from sequence-rel (Arg1 $a, Arg2 $b)
  where is $b unopened
  to infer-rel (Arg1 $a, Arg2 $b (Mod then [fronted=+]))

rule after-that [weight=-0.1]
  example "Ruiz passed. After that, Silva scored."
  connective after_that
  from sequence-rel (Arg1 $a, Arg2 $b)
  where is $b unopened
  to infer-rel (Arg1 $a, Arg2 $b (Mod after_that [emph-intro=+]))

rule afterwards [weight=-0.25]
  example "Ruiz passed. Afterwards, Silva scored."
  connective afterwards
  from sequence-rel (Arg1 $a, Arg2 $b)
  where is $b unopened
  to infer-rel (Arg1 $a, Arg2 $b (Mod afterwards [emph-intro=+]))

rule after [weight=-0.55]
  example "After Ruiz passed, Silva scored."
  connective after
  from sequence-rel (Arg1 $a [tense=past], Arg2 $b [tense=past])
  where is $b unlinked
  where is $a clause unlinked
  where is $a positive
  where is $b positive
  to $b (Mod after [emph-intro=+] (Arg1 $a))

rule before [weight=-0.7]
  example "Ruiz scored before Silva equalized."
  connective before
  from sequence-rel (Arg1 $a [tense=past], Arg2 $b [tense=past])
  where is $a clause simple
  where is $b clause unlinked
  where isnt $a finished
  where is $a positive
  where is $b positive
  to $a (Mod before (Arg1 $b))

# Result

rule so [weight=0.2]
  example "The disk was full, so the backup failed."
  connective so
  from result-rel (Arg1 $a, Arg2 $b)
  where is $a clause simple
  where is $b clause unopened
  to so [comma=+] (First $a, Next $b)

rule so-all [weight=1]
  example "The disk was full, so the backup failed and the site went down."
  connective so
  from result-rel (Arg1 $a, Arg2 $b)
  where is $a clause simple
  where is $b clauses unopened
  to so [comma=+] (First $a, Next $b [comma=-])

rule all-so [weight=1.3]
  example "The disk was full and the link was down, so the backup failed."
  connective so
  from result-rel (Arg1 $a, Arg2 $b)
  where is $a clauses unlinked
  where is $b clause simple unopened
  to so [comma=+] (First $a [comma=-], Next $b)

rule vp-therefore [weight=-0.35]
  example "The truck hit the barrier and was therefore towed away."
  connective therefore
  from result-rel (Arg1 $a (Arg0 $s), Arg2 $b (Arg0 $t))
  where same $s $t
  where is $a simple unlinked
  where is $b verb unlinked
  where isnt $a finished
  to and (Arg0 $s, First $a, Next $b (Mod therefore))

rule because-of-cause [weight=0]
  example "The backup failed because the disk was full."
  connective because
  from result-rel (Arg1 $a, Arg2 $b)
  where is $b clause simple positive
  where is $a clause unlinked
  where isnt $b finished
  to $b (Mod because (Arg1 $a))

rule because-first [weight=-0.2]
  example "Because the disk was full, the backup failed."
  connective because
  from result-rel (Arg1 $a, Arg2 $b)
  where is $b unlinked
  where is $a clause unlinked
  to $b (Mod because [emph-intro=+] (Arg1 $a))

rule as-a-result [weight=0.2]
  example "The disk was full. As a result, the backup failed."
  connective as_a_result
  from result-rel (Arg1 $a, Arg2 $b)
  where is $b unopened
  to infer-rel (Arg1 $a, Arg2 $b (Mod as_a_result [emph-intro=+]))

rule therefore [weight=-0.1]
  example "The disk was full. The backup therefore failed."
  connective therefore
  from result-rel (Arg1 $a, Arg2 $b)
  where is $b clause verb unlinked
  to infer-rel (Arg1 $a, Arg2 $b (Mod therefore))

rule consequently [weight=-0.2]
  example "The disk was full. Consequently, the backup failed."
  connective consequently
  from result-rel (Arg1 $a, Arg2 $b)
  where is $b unopened
  to infer-rel (Arg1 $a, Arg2 $b (Mod consequently [emph-intro=+]))

# Concession

rule although [weight=0.5]
  example "Although Aromi is expensive, it is popular."
  connective although
  from concession-rel (Arg1 $a, Arg2 $b)
  where is $b unlinked
  where is $a clause unlinked
  to $b (Mod although [emph-intro=+] (Arg1 $a))

rule even-though [weight=0.1]
  example "Aromi is popular, even though it is expensive."
  connective even_though
  from concession-rel (Arg1 $a, Arg2 $b)
  where is $b clause simple
  where is $a clause unlinked
  where isnt $b finished
  to $b (Mod even_though [emph-final=+] (Arg1 $a))

rule even-so [weight=0.3]
  example "Aromi is expensive. Even so, it is popular."
  connective even_so
  from concession-rel (Arg1 $a, Arg2 $b)
  where is $b unopened
  to infer-rel (Arg1 $a, Arg2 $b (Mod even_so [emph-intro=+]))

rule nevertheless [weight=0.15]
  example "Aromi is expensive. Nevertheless, it is popular."
  connective nevertheless
  from concession-rel (Arg1 $a, Arg2 $b)
  where is $b unopened
  to infer-rel (Arg1 $a, Arg2 $b (Mod nevertheless [emph-intro=+]))
`;

/** The first of these that applies marks each sentence of a result's effects after the first. */
export const FURTHER_EFFECTS: readonly string[] = [
  String.raw`rule for-the-same-reason
  example "As a result, the backup failed. For the same reason, the site went down."
  connective for_the_same_reason
  from result-rel (Arg1 $a, Arg2 $b)
  to infer-rel (Arg1 $a, Arg2 $b (Mod for_the_same_reason [emph-intro=+]))
`,
  String.raw`rule for-the-same-reason-after-subject
  example "As a result, the backup failed. Price, for the same reason, resigned."
  connective for_the_same_reason
  from result-rel (Arg1 $a, Arg2 $b)
  to infer-rel (Arg1 $a, Arg2 $b (Mod for_the_same_reason [emph-mid=+]))
`,
];

/** It marks an event of a sequence that repeats an earlier one. */
export const REPETITION: string = String.raw`rule once-more
  example "The pump failed. It was repaired. It failed again."
  connective again
  from sequence-rel (Arg1 $a, Arg2 $b)
  to infer-rel (Arg1 $a, Arg2 $b (Mod again))
`;
