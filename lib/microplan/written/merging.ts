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

# Each phrase goes with its own object.
rule merge-cluster [weight=0.9]
  example "Aromi serves soup for £4 and pasta for £9."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s, Arg1 $x, Mod $p)
    Arg2 $b (Arg0 $t, Arg1 $y, Mod $q)
  where equiv $a $b
  where same $s $t
  where parallel $p $q
  where differ $x $y
  where is $a positive single final-phrase
  where is $b positive single
  where is $p preposition
  where is $x noun light
  where is $y noun light
  where isnt $x list
  where isnt $y list
  to $a (Arg0 $s, Arg1 and (First $x (Mod $p), Next $y (Mod $q)))

rule merge-cluster-more [weight=0.9]
  example "Aromi serves soup for £4, pasta for £9 and steak for £21."
  from one_of(infer-rel, elaboration-rel)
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
  to $a (Arg0 $s, Arg1 $p (Arg1 and (First $x, Next $y)))

rule merge-subject [weight=0.5]
  example "Sonia Rose and Bienvenue have good decor."
  from one_of(infer-rel, similarity-rel)
    Arg1 $a (Arg0 $x)
    Arg2 $b (Arg0 $y)
  where equiv $a $b
  where differ $x $y
  where is $x definite bare
  where is $y definite bare
  where is $a positive distributive
  to $a (Arg0 and (First $x, Next $y))

# Without "each", "A and B scored two goals" would say that they scored two between them.
rule merge-subject-each [weight=0.2]
  example "Silva and Ruiz each scored two goals."
  from one_of(infer-rel, similarity-rel)
    Arg1 $a (Arg0 $x)
    Arg2 $b (Arg0 $y)
  where equiv $a $b
  where differ $x $y
  where is $x definite bare
  where is $y definite bare
  where is $a positive shareable verb
  where isnt $a distributive
  where isnt $x list
  where isnt $y list
  to $a (Arg0 and (First $x, Next $y), Mod each)

rule merge-subject-each-more [weight=0.5]
  example "Silva, Ruiz and Kane each scored two goals."
  from infer-rel
    Arg1 $a (Arg0 $x, Mod each)
    Arg2 $b (Arg0 $y)
  where equiv $a $b
  where differ $x $y
  where is $y definite bare
  where isnt $y list
  to $a (Arg0 and (First $x, Next $y), Mod each)

rule merge-subject-noun [weight=0.5]
  example "Sonia Rose and Bienvenue are French restaurants."
  from one_of(infer-rel, similarity-rel)
    Arg1 $a be (Arg0 $x, Arg1 $n [num=sg] (Det a))
    Arg2 $b be (Arg0 $y, Arg1 $m [num=sg] (Det a))
  where equiv $a $b
  where equiv $n $m
  where differ $x $y
  where is $x definite bare
  where is $y definite bare
  where is $a positive
  where is $n inflecting unclaused
  where isnt $n mutual
  to $a (Arg0 and (First $x, Next $y), Arg1 $n [det=nil num=pl])

rule merge-subject-noun-more [weight=0.5]
  example "Aromi, Cotto and Zizzi are pubs."
  from infer-rel
    Arg1 $a be (Arg0 $x, Arg1 $n [det=nil num=pl])
    Arg2 $b be (Arg0 $y, Arg1 $m [det=- num=sg] (Det a))
  where equiv $a $b
  where equiv $n $m
  where differ $x $y
  where is $x definite list
  where is $y definite bare
  where is $a positive
  where isnt $n mutual
  to $a (Arg0 and (First $x, Next $y), Arg1 $n)

rule merge-subject-negative [weight=0.35]
  example "Aromi, Cotto and Zizzi are not cheap."
  from infer-rel
    Arg1 $a [neg=+ modal=-] (Arg0 $x)
    Arg2 $b [neg=+ modal=-] (Arg0 $y)
  where equiv $a $b
  where differ $x $y
  where is $x definite bare
  where is $y definite bare
  where is $a unlinked distributive
  to $a (Arg0 and (First $x, Next $y))

rule merge-subject-neither [weight=0.5]
  example "Neither Aromi nor Cotto is cheap."
  from one_of(infer-rel, similarity-rel)
    Arg1 $a [neg=+ modal=-] (Arg0 $x)
    Arg2 $b [neg=+ modal=-] (Arg0 $y)
  where equiv $a $b
  where differ $x $y
  where is $x definite bare
  where is $y definite bare
  where is $a unlinked
  to $a [neg=-] (Arg0 nor [paired=+] (First $x, Next $y))

rule respectively [weight=-0.9]
  example "Aromi and Cotto cost £12 and £15 respectively."
  from infer-rel
    Arg1 $a (Arg0 $s, Arg1 $x)
    Arg2 $b (Arg0 $t, Arg1 $y)
  where equiv $a $b
  where differ $s $t
  where differ $x $y
  where alike $x $y
  where is $s named
  where is $t named
  where is $a plain simple unmeasured
  where is $b plain simple
  where is $x value
  where is $y value
  to $a (Arg0 and (First $s, Next $t), Arg1 and (First $x, Next $y), Mod respectively)

rule respectively-modifier [weight=-1]
  example "Aromi and Cotto serve Thai and Indian food respectively."
  from infer-rel
    Arg1 $a (Arg0 $s, Arg1 $n (Mod $x))
    Arg2 $b (Arg0 $t, Arg1 $m (Mod $y))
  where equiv $a $b
  where equiv $n $m
  where differ $s $t
  where differ $x $y
  where alike $x $y
  where is $s named
  where is $t named
  where is $a plain simple unmeasured
  where is $b plain simple
  where is $n mass uncompounded
  where isnt $x list preposition
  where isnt $y list
  to $a (Arg0 and (First $s, Next $t), Arg1 $n (Mod and (First $x, Next $y)), Mod respectively)

rule twice [weight=1.5]
  example "Silva scored twice."
  from one_of(infer-rel, sequence-rel)
    Arg1 $a [tense=past] (Arg0 $s)
    Arg2 $b [tense=past] (Arg0 $t)
  where equiv $a $b
  where same $s $t
  where is $a plain repeatable
  where isnt $a counted
  to $a (Arg0 $s, Mod {times})

rule times [weight=1.5]
  example "Silva scored three times."
  from one_of(infer-rel, sequence-rel)
    Arg1 $a [tense=past] (Arg0 $s, Mod $n)
    Arg2 $b [tense=past] (Arg0 $t)
  where equiv $a $b
  where same $s $t
  where is $n count
  to $a (Arg0 $s, Mod {times})

rule duplicate [weight=2]
  example "Aromi is cheap."
  from infer-rel
    Arg1 $a [tense=pres] (Arg0 $s)
    Arg2 $b [tense=pres] (Arg0 $t)
  where equiv $a $b
  where same $s $t
  to $a (Arg0 $s)

rule vp-coordination [weight=0]
  example "Bienvenue is a French restaurant and has very good service."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s)
    Arg2 $b (Arg0 $t)
  where same $s $t
  where differ $a $b
  where is $s definite
  where is $a simple unlinked
  where is $b unlinked
  where isnt $a finished
  to and (Arg0 $s, First $a, Next $b)

rule and [weight=-0.95]
  example "Sonia Rose has good decor, and Bienvenue has good service."
  from infer-rel (Arg1 $a, Arg2 $b)
  where differ $a $b
  where is $a verb simple unlinked
  where is $b verb simple unlinked
  to and [comma=+] (First $a, Next $b)

rule also [weight=0.35]
  example "Aromi has good decor and good service. It also has a garden."
  from one_of(infer-rel, similarity-rel)
    Arg1 $a (Arg0 $s)
    Arg2 $b (Arg0 $t)
  where same $s $t
  where parallel $a $b
  where differ $a $b
  where is $s definite
  where is $a positive
  where is $b plain
  to infer-rel (Arg1 $a (Arg0 $s), Arg2 $b (Arg0 $t, Mod also))
`;
