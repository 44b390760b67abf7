/** Parallel clauses say what they share once: gapping, series and shared auxiliaries. */
export const ELIDING: string = String.raw`
rule gapping [weight=0.75]
  example "Marlshire accounted for 36%, Eastgate for 29% and Orwell for 18%."
  from one_of(infer-rel, similarity-rel) (Arg1 $a, Arg2 $b)
  where parallel $a $b
  where opposed $a $b
  where is $b clause verb unlinked gappable
  where is $a unlinked
  to and (First $a, Next $b [gapped=+])

rule gapping-in-turn [weight=0.75]
  example "Okoro scored in the 4th minute and Prado in the 23rd."
  from sequence-rel (Arg1 $a, Arg2 $b)
  where parallel $a $b
  where opposed $a $b
  where is $b clause verb unlinked gappable timed
  where is $a unlinked timed
  to and (First $a, Next $b [gapped=+])

rule series [weight=1.1]
  example "Sales were £120 in January and £118 in February."
  from one_of(infer-rel, elaboration-rel, sequence-rel)
    Arg1 $a (Arg0 $s, Arg1 $x, Mod $p)
    Arg2 $b (Arg0 $t, Arg1 $y, Mod $q)
  where equiv $a $b
  where same $s $t
  where differ $p $q
  where is $a positive single three-dependents
  where is $b positive single
  where is $p temporal
  where is $q temporal
  where is $x entry
  where is $y entry
  to $a (Arg0 $s, Arg1 and (First $x (Mod $p), Next $y (Mod $q)))

rule series-more [weight=1.1]
  example "Sales were £120 in January, £118 in February and £131 in March."
  from one_of(infer-rel, elaboration-rel, sequence-rel)
    Arg1 $a (Arg0 $s, Arg1 $x)
    Arg2 $b (Arg0 $t, Arg1 $y, Mod $q)
  where equiv $a $b
  where same $s $t
  where is $x clustered
  where is $b positive single
  where is $q temporal
  where is $y entry
  to $a (Arg0 $s, Arg1 and (First $x, Next $y (Mod $q)))

rule series-of-amounts [weight=1.3]
  example "Acme reported revenue of £3 million in 2023 and £4 million in 2024."
  from one_of(infer-rel, elaboration-rel, sequence-rel)
    Arg1 $a (Arg0 $s, Arg1 $n (Mod $o of (Arg1 $x)), Mod $p)
    Arg2 $b (Arg0 $t, Arg1 $m (Mod $f of (Arg1 $y)), Mod $q)
  where equiv $a $b
  where same $s $t
  where equiv $n $m
  where equiv $o $f
  where differ $p $q
  where is $a positive single three-dependents
  where is $b positive single
  where is $p temporal
  where is $q temporal
  where is $x entry
  where is $y entry
  to $a (Arg0 $s, Arg1 $n (Mod $o (Arg1 and (First $x (Mod $p), Next $y (Mod $q)))))

rule series-of-phrases [weight=1.1]
  example "Exports rose by 4% in May and by 6% in June."
  from one_of(infer-rel, elaboration-rel, sequence-rel)
    Arg1 $a (Arg0 $s, Mod $m (Arg1 $x), Mod $p)
    Arg2 $b (Arg0 $t, Mod $n (Arg1 $y), Mod $q)
  where equiv $a $b
  where same $s $t
  where equiv $m $n
  where differ $p $q
  where differ $x $y
  where is $a positive single three-dependents
  where is $b positive single
  where is $m preposition
  where isnt $m temporal
  where is $p temporal
  where is $q temporal
  where is $x noun light
  where is $y noun light
  where isnt $x list
  where isnt $y list
  to $a (Arg0 $s, Mod and (First $m (Arg1 $x (Mod $p)), Next $n (Arg1 $y (Mod $q))))

rule series-of-phrases-more [weight=1.1]
  example "Exports rose by 4% in May, by 6% in June and by 2% in July."
  from one_of(infer-rel, elaboration-rel, sequence-rel)
    Arg1 $a (Arg0 $s, Mod $m and (Next $l))
    Arg2 $b (Arg0 $t, Mod $n (Arg1 $y), Mod $q)
  where equiv $a $b
  where same $s $t
  where parallel $l $n
  where is $m added
  where is $l tagged
  where is $b positive single
  where is $q temporal
  where is $y noun light
  where isnt $y list
  to $a (Arg0 $s, Mod and (First $m (Next $l), Next $n (Arg1 $y (Mod $q))))

rule merge-participle [weight=0.5]
  example "The jacket is waterproof and made of nylon."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be [tense=pres] (Arg0 $s, Arg1 $x)
    Arg2 $b [tense=pres voice=pass] (Arg0 $t)
  where same $s $t
  where is $s definite thing
  where is $a plain two-dependents
  where is $x adjective
  where is $b plain simple
  where isnt $b transitive
  to $a (Arg0 $s, Arg1 and (First $x, Next $b [tense=-]))

rule common-auxiliary-then [weight=0.6]
  example "The pump was repaired and then tested."
  connective and_then
  from sequence-rel
    Arg1 $a [tense=?t modal=?m perf=?p prog=?g voice=?v] (Arg0 $s)
    Arg2 $b [tense=?t modal=?m perf=?p prog=?g voice=?v] (Arg0 $t)
  where same $s $t
  where differ $a $b
  where is $s definite
  where is $a auxiliary simple unlinked positive
  where is $b auxiliary verb unlinked positive
  where isnt $a finished
  to and_then [tense=?t modal=?m perf=?p prog=?g voice=?v]
    Arg0 $s
    First $a [tense=- modal=- perf=- prog=- voice=-]
    Next $b [tense=- modal=- perf=- prog=- voice=-]

rule common-auxiliary-in-turn [weight=0.7]
  example "The parcel was collected on Monday and delivered on Wednesday."
  from sequence-rel
    Arg1 $a [tense=?t modal=?m perf=?p prog=?g voice=?v] (Arg0 $s)
    Arg2 $b [tense=?t modal=?m perf=?p prog=?g voice=?v] (Arg0 $t)
  where same $s $t
  where differ $a $b
  where is $s definite
  where is $a auxiliary simple unlinked positive timed
  where is $b auxiliary verb unlinked positive timed
  where isnt $a finished
  to and [tense=?t modal=?m perf=?p prog=?g voice=?v]
    Arg0 $s
    First $a [tense=- modal=- perf=- prog=- voice=-]
    Next $b [tense=- modal=- perf=- prog=- voice=-]

rule common-auxiliary-more [weight=0.9]
  example "The mill was built in 1790, restored in 2018 and sold in 2021."
  from one_of(infer-rel, elaboration-rel, sequence-rel)
    Arg1 $a and [tense=?t modal=?m perf=?p prog=?g voice=?v] (Arg0 $s, Next $l)
    Arg2 $b [tense=?t modal=?m perf=?p prog=?g voice=?v] (Arg0 $t)
  where same $s $t
  where differ $l $b
  where is $a added auxiliary simple unlinked three-dependents
  where is $l timed
  where is $b auxiliary verb unlinked positive timed
  where isnt $a finished
  to and [tense=?t modal=?m perf=?p prog=?g voice=?v]
    Arg0 $s
    First $a [tense=- modal=- perf=- prog=- voice=-] (Next $l)
    Next $b [tense=- modal=- perf=- prog=- voice=-]

rule series-of-states [weight=1.1]
  example "York will be cloudy on Monday and wet on Tuesday."
  from sequence-rel
    Arg1 $a be (Arg0 $s, Arg1 $x)
    Arg2 $b be (Arg0 $t, Arg1 $y)
  where equiv $a $b
  where same $s $t
  where differ $x $y
  where is $a positive single two-dependents
  where is $x timed-state
  where is $y timed-state
  to $a (Arg0 $s, Arg1 and (First $x, Next $y))
`;
