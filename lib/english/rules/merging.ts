/** Clauses that differ in one place become one clause with a list in that place. */
export const MERGING: string = String.raw`
rule merge [weight=0.7]
  example "Sonia Rose has good decor and good service."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s, Arg1 $x)
    Arg2 $b (Arg0 $t, Arg1 $y)
  where equiv $a $b
  where same $s $t
  where differ $x $y
  where alike $x $y
  where is $a positive simple unmeasured
  where is $b positive simple
  where is $x bare
  to $a (Arg0 $s, Arg1 and (First $x, Next $y))

rule merge-holders [weight=0.7]
  example "Aromi's owners are Ana Ruiz and Tom Kerr."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be (Arg0 $s [num=?n], Arg1 $x)
    Arg2 $b be (Arg0 $t [num=sg], Arg1 $y)
  where equiv $a $b
  where equiv $s $t
  where differ $x $y
  where is $t role
  where is $y name childless
  where is $x bare
  where is $a positive
  to $a (Arg0 $s [num=pl], Arg1 and (First $x, Next $y))

# Without "both", "prohibits drinking and driving" would be one offence.
rule merge-both [weight=0.1]
  example "The law prohibits both drinking and driving."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s, Arg1 $x)
    Arg2 $b (Arg0 $t, Arg1 $y)
  where equiv $a $b
  where same $s $t
  where differ $x $y
  where is $a positive simple
  where isnt $a copular
  where is $x uncounted childless
  where is $y uncounted childless
  to $a (Arg0 $s, Arg1 and [paired=+] (First $x, Next $y))

rule merge-both-more [weight=0.9]
  example "The law prohibits drinking, smoking and begging."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s, Arg1 $x and [paired=+])
    Arg2 $b (Arg0 $t, Arg1 $y)
  where equiv $a $b
  where same $s $t
  where differ $x $y
  where alike $x $y
  where is $b positive simple
  to $a (Arg0 $s, Arg1 and (First $x [paired=-], Next $y))

rule merge-possible [weight=0.55]
  example "Zorol may cause nausea or headaches."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s, Arg1 $x)
    Arg2 $b (Arg0 $t, Arg1 $y)
  where equiv $a $b
  where same $s $t
  where differ $x $y
  where alike $x $y
  where is $a possible positive simple
  where is $b positive simple
  to $a (Arg0 $s, Arg1 or (First $x, Next $y))

rule merge-negative [weight=0.7]
  example "Aromi does not serve lunch or dinner."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a [neg=+] (Arg0 $s, Arg1 $x)
    Arg2 $b [neg=+] (Arg0 $t, Arg1 $y)
  where equiv $a $b
  where same $s $t
  where differ $x $y
  where alike $x $y
  where is $a simple
  where is $b simple
  where is $x positive
  where is $y positive
  to $a (Arg0 $s, Arg1 or (First $x, Next $y))

rule merge-no [weight=0.7]
  example "Aromi has no garden and no parking."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s, Arg1 $x (Det $d no))
    Arg2 $b (Arg0 $t, Arg1 $y (Det $e no))
  where equiv $a $b
  where same $s $t
  where differ $x $y
  where is $a simple unmeasured
  to $a (Arg0 $s, Arg1 and (First $x (Det $d), Next $y (Det $e)))

rule merge-no-last [weight=0.5]
  example "Aromi has a garden and no parking."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a have (Arg0 $s, Arg1 $x)
    Arg2 $b have (Arg0 $t, Arg1 $y (Det $e no))
  where equiv $a $b
  where same $s $t
  where is $a positive simple unmeasured
  where is $x noun bare
  to $a (Arg0 $s, Arg1 and (First $x, Next $y (Det $e)))

rule merge-modifier [weight=0.9]
  example "Aromi serves Thai and Indian food."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s, Arg1 $n (Mod $x))
    Arg2 $b (Arg0 $t, Arg1 $m (Mod $y))
  where equiv $a $b
  where same $s $t
  where equiv $n $m
  where differ $x $y
  where alike $x $y
  where is $a positive simple unmeasured
  where is $b positive
  where is $n mass uncompounded
  where is $m uncompounded
  where isnt $x preposition
  to $a (Arg0 $s, Arg1 $n (Mod and (First $x, Next $y)))

rule merge-infinitive [weight=0.8]
  example "Zorol is used to treat asthma and hay fever."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a one_of(use, design, plan, aim, intend, hope, need) (Arg0 $s, Arg1 $v [form=inf] (Arg1 $x))
    Arg2 $b (Arg0 $t, Arg1 $w [form=inf] (Arg1 $y))
  where equiv $a $b
  where same $s $t
  where equiv $v $w
  where differ $x $y
  where alike $x $y
  where is $a positive unmeasured
  where is $b positive
  where is $v single unmeasured
  where is $w single
  where is $x noun bare
  to $a (Arg0 $s, Arg1 $v (Arg1 and (First $x, Next $y)))

rule merge-adjunct [weight=0.8]
  example "Silva played for Porto and Benfica."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s, Mod $p (Arg1 $x))
    Arg2 $b (Arg0 $t, Mod $q (Arg1 $y))
  where equiv $a $b
  where same $s $t
  where equiv $p $q
  where differ $x $y
  where alike $x $y
  where is $a positive simple
  where is $b positive simple
  where is $p preposition
  where isnt $a counting
  to $a (Arg0 $s, Mod $p (Arg1 and (First $x, Next $y)))

rule merge-adjunct-both [weight=0.1]
  example "The case comes in both black and white."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s, Mod $p (Arg1 $x))
    Arg2 $b (Arg0 $t, Mod $q (Arg1 $y))
  where equiv $a $b
  where same $s $t
  where equiv $p $q
  where differ $x $y
  where is $a positive simple
  where is $x mass childless
  where is $y mass childless
  to $a (Arg0 $s, Mod $p (Arg1 and [paired=+] (First $x, Next $y)))

rule merge-adjunct-possible [weight=0.7]
  example "The parcel may arrive on Monday or Tuesday."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s, Mod $p (Arg1 $x))
    Arg2 $b (Arg0 $t, Mod $q (Arg1 $y))
  where equiv $a $b
  where same $s $t
  where equiv $p $q
  where differ $x $y
  where alike $x $y
  where is $a possible positive simple
  where is $b positive simple
  where is $p preposition
  to $a (Arg0 $s, Mod $p (Arg1 or (First $x, Next $y)))

rule merge-adjunct-negative [weight=0.8]
  example "Aromi does not open on Sundays or holidays."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a [neg=+] (Arg0 $s, Mod $p (Arg1 $x))
    Arg2 $b [neg=+] (Arg0 $t, Mod $q (Arg1 $y))
  where equiv $a $b
  where same $s $t
  where equiv $p $q
  where differ $x $y
  where alike $x $y
  where is $a simple
  where is $p circumstance
  where is $x positive
  where is $y positive
  where isnt $a counting
  to $a (Arg0 $s, Mod $p (Arg1 or (First $x, Next $y)))

rule merge-complement [weight=0.9]
  example "The jacket is available in red and blue."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be (Arg0 $s, Arg1 $m (Mod $p (Arg1 $x)))
    Arg2 $b be (Arg0 $t, Arg1 $n (Mod $q (Arg1 $y)))
  where equiv $a $b
  where same $s $t
  where equiv $m $n
  where equiv $p $q
  where differ $x $y
  where alike $x $y
  where is $a positive simple
  where is $b positive simple
  where is $m adjective
  where is $p preposition
  where isnt $p comparing
  to $a (Arg0 $s, Arg1 $m (Mod $p (Arg1 and (First $x, Next $y))))

rule merge-complement-negative [weight=0.9]
  example "The plan is not available in France or Spain."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be [neg=+] (Arg0 $s, Arg1 $m (Mod $p (Arg1 $x)))
    Arg2 $b be [neg=+] (Arg0 $t, Arg1 $n (Mod $q (Arg1 $y)))
  where equiv $a $b
  where same $s $t
  where equiv $m $n
  where equiv $p $q
  where differ $x $y
  where alike $x $y
  where is $a simple
  where is $m adjective positive
  where is $n positive
  where is $p preposition
  where isnt $p comparing
  to $a (Arg0 $s, Arg1 $m (Mod $p (Arg1 or (First $x, Next $y))))

# Without "both", it might be bigger than the two together.
rule merge-comparison [weight=0.9]
  example "Paris is bigger than both Lyon and Nice."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be (Arg0 $s, Arg1 $m (Mod $p than (Arg1 $x)))
    Arg2 $b be (Arg0 $t, Arg1 $n (Mod $q than (Arg1 $y)))
  where equiv $a $b
  where same $s $t
  where equiv $m $n
  where equiv $p $q
  where differ $x $y
  where is $a positive simple
  where is $x definite bare
  where is $y definite bare
  where isnt $x list
  where isnt $y list
  to $a (Arg0 $s, Arg1 $m (Mod $p (Arg1 and [paired=+] (First $x, Next $y))))

rule merge-comparison-more [weight=0.9]
  example "Paris is bigger than Lyon, Nice and Metz."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be (Arg0 $s, Arg1 $m (Mod $p than (Arg1 $x and [paired=?b])))
    Arg2 $b be (Arg0 $t, Arg1 $n (Mod $q than (Arg1 $y)))
  where equiv $a $b
  where same $s $t
  where equiv $m $n
  where equiv $p $q
  where differ $x $y
  where is $a positive simple
  where is $y definite bare
  where isnt $y list
  to $a (Arg0 $s, Arg1 $m (Mod $p (Arg1 and (First $x [paired=-], Next $y))))

# Each phrase goes with its own object.
rule merge-cluster [weight=0.9]
  example "Aromi serves soup for £4 and pasta for £9."
  from one_of(infer-rel, elaboration-rel, sequence-rel)
    Arg1 $a (Arg0 $s, Arg1 $x, Mod $p)
    Arg2 $b (Arg0 $t, Arg1 $y, Mod $q)
  where equiv $a $b
  where same $s $t
  where parallel $p $q
  where differ $p $q
  where differ $x $y
  where is $a positive single final-phrase
  where is $b positive single
  where is $p preposition
  where is $x noun light
  where is $y noun light
  where isnt $x list
  where isnt $y list
  to $a (Arg0 $s, Arg1 and (First $x (Mod $p), Next $y (Mod $q)))

# Said once, the amount would be a total.
rule merge-cluster-amount [weight=0.9]
  example "Kerr owes £50 to Moss and £50 to Vann."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s, Arg1 $x, Mod $p)
    Arg2 $b (Arg0 $t, Arg1 $y, Mod $q)
  where equiv $a $b
  where same $s $t
  where equiv $x $y
  where parallel $p $q
  where differ $p $q
  where is $a positive single final-phrase
  where is $p preposition
  where is $x amount light
  to $a (Arg0 $s, Arg1 and (First $x (Mod $p), Next $y (Mod $q)))

rule merge-cluster-more [weight=0.9]
  example "Aromi serves soup for £4, pasta for £9 and steak for £21."
  from one_of(infer-rel, elaboration-rel, sequence-rel)
    Arg1 $a (Arg0 $s, Arg1 $x)
    Arg2 $b (Arg0 $t, Arg1 $y, Mod $q)
  where equiv $a $b
  where same $s $t
  where is $x clustered
  where is $b positive single
  where is $q preposition
  where is $y noun light
  where isnt $y list
  to $a (Arg0 $s, Arg1 and (First $x, Next $y (Mod $q)))

rule merge-ordinal [weight=1.2]
  example "Ruiz scored in the 12th and 31st minutes."
  from one_of(infer-rel, sequence-rel)
    Arg1 $a (Arg0 $s, Mod $p (Arg1 $n [num=?i] (Mod $x)))
    Arg2 $b (Arg0 $t, Mod $q (Arg1 $m [num=?j] (Mod $y)))
  where equiv $a $b
  where same $s $t
  where equiv $p $q
  where is $x ordinal
  where is $y ordinal
  where differ $x $y
  where is $n inflecting
  where equiv $n $m
  where is $a positive simple
  where is $b positive
  where isnt $a counting
  to $a (Arg0 $s, Mod $p (Arg1 $n [num=pl] (Mod and (First $x, Next $y))))

rule merge-place [weight=0.9]
  example "Aromi is near the station and the river."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be (Arg0 $s, Arg1 $p (Arg1 $x))
    Arg2 $b be (Arg0 $t, Arg1 $q (Arg1 $y))
  where equiv $a $b
  where same $s $t
  where equiv $p $q
  where differ $x $y
  where is $a positive simple
  where is $b positive simple
  where is $p place
  where isnt $p containing
  to $a (Arg0 $s, Arg1 $p (Arg1 and (First $x, Next $y)))
`;
