/** Clauses and verb phrases that stay whole, and are added to each other with "and" or "also". */
export const COORDINATING: string = String.raw`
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

rule and-parallel [weight=-0.55]
  example "Aromi has 3 reviews, and Cotto has 12 reviews."
  from infer-rel (Arg1 $a, Arg2 $b)
  where parallel $a $b
  where opposed $a $b
  where is $a verb single unlinked
  where is $b verb single unlinked
  where isnt $a defining
  where isnt $b defining
  to and [comma=+] (First $a, Next $b)

rule and-more [weight=0.2]
  example "The tank is full, the pump has failed, and the road is closed."
  from infer-rel (Arg1 $a, Arg2 $b)
  where differ $a $b
  where is $a clauses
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
