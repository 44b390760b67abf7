/** Two clauses that tell of one event, or of the same event twice, are said as one. */
export const REPEATING: string = String.raw`
rule one-event [weight=0.8]
  example "Ruiz was born in Lima in 1971."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s, Mod $p)
    Arg2 $b (Arg0 $t, Mod $q)
  where equiv $a $b
  where same $s $t
  where is $a unrepeatable plain
  where is $p preposition
  where isnt $p temporal
  where is $q temporal
  to $a (Arg0 $s, Mod $p, Mod $q)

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
`;
