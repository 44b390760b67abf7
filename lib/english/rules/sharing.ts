/** Clauses that say the same of different subjects become one, with a list for its subject. */
export const SHARING: string = String.raw`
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
  where isnt $a unquantified
  where isnt $x list
  where isnt $y list
  to $a (Arg0 and (First $x, Next $y), Mod each)

# Even with "both", they would fit in the van together.
rule merge-subject-singly [weight=-0.35]
  example "The sofa and the bed each fit in the van."
  from one_of(infer-rel, similarity-rel)
    Arg1 $a (Arg0 $x)
    Arg2 $b (Arg0 $y)
  where equiv $a $b
  where differ $x $y
  where is $x definite bare
  where is $y definite bare
  where is $a positive shareable verb unquantified
  where isnt $a copular distributive
  where isnt $x list
  where isnt $y list
  to $a (Arg0 and (First $x, Next $y), Mod each)

rule merge-subject-both [weight=0.3]
  example "Both Silva and Ruiz are married."
  from infer-rel
    Arg1 $a (Arg0 $x)
    Arg2 $b (Arg0 $y)
  where equiv $a $b
  where differ $x $y
  where is $x definite bare
  where is $y definite bare
  where is $a positive shareable unquantified
  where isnt $x list
  where isnt $y list
  to $a (Arg0 and [paired=+] (First $x, Next $y))

rule merge-subject-all [weight=0.5]
  example "Silva, Ruiz and Kane are all married."
  from infer-rel
    Arg1 $a (Arg0 $x and [paired=+])
    Arg2 $b (Arg0 $y)
  where equiv $a $b
  where differ $x $y
  where is $y definite bare
  where isnt $y list
  where is $a verb
  to $a (Arg0 and (First $x [paired=-], Next $y), Mod all)

rule merge-subject-all-more [weight=0.5]
  example "Silva, Ruiz, Kane and Lund are all married."
  from infer-rel
    Arg1 $a (Arg0 $x, Mod all)
    Arg2 $b (Arg0 $y)
  where equiv $a $b
  where differ $x $y
  where is $y definite bare
  where isnt $y list
  to $a (Arg0 and (First $x, Next $y), Mod all)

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
  to $a (Arg0 and (First $x, Next $y), Arg1 $n [det=nil num=pl])

rule merge-subject-holders [weight=0.5]
  example "Ana Ruiz and Tom Kerr are the owners of Aromi."
  from infer-rel
    Arg1 $a be (Arg0 $x, Arg1 $n [num=?k] (Det the))
    Arg2 $b be (Arg0 $y, Arg1 $m [num=sg] (Det the))
  where equiv $a $b
  where equiv $n $m
  where differ $x $y
  where is $x definite bare
  where is $y name childless
  where is $a positive
  where is $m role
  to $a (Arg0 and (First $x, Next $y), Arg1 $n [num=pl] (Det the))

# Without "both", rivals would be each other's.
rule merge-subject-noun-both [weight=0.25]
  example "Silva and Ruiz are both partners."
  from infer-rel
    Arg1 $a be (Arg0 $x, Arg1 $n [num=sg] (Det a))
    Arg2 $b be (Arg0 $y, Arg1 $m [num=sg] (Det a))
  where equiv $a $b
  where equiv $n $m
  where differ $x $y
  where is $x definite bare
  where is $y definite bare
  where isnt $x list
  where isnt $y list
  where is $a plain
  where is $n inflecting unclaused
  to $a (Arg0 and (First $x, Next $y), Mod both, Arg1 $n [det=nil num=pl])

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

rule respectively-adjunct [weight=-0.9]
  example "Aromi and Cotto opened in 1990 and 2004 respectively."
  from infer-rel
    Arg1 $a (Arg0 $s, Mod $p (Arg1 $x))
    Arg2 $b (Arg0 $t, Mod $q (Arg1 $y))
  where equiv $a $b
  where equiv $p $q
  where differ $s $t
  where differ $x $y
  where is $s named
  where is $t named
  where is $a plain simple
  where is $x value
  where is $y value
  to $a (Arg0 and (First $s, Next $t), Mod $p (Arg1 and (First $x, Next $y)), Mod respectively)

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
`;
