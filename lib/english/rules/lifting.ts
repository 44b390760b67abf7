/** What two verbs or adjectives have in common is said once, of their list. */
export const LIFTING: string = String.raw`
rule common-phrase [weight=0.6]
  example "Ruiz was born and died in Leeds."
  from infer-rel
    Arg1 $a (Arg0 $s, Mod $p (Arg1 $x))
    Arg2 $b [voice=-] (Arg0 $t, Mod $q (Arg1 $y))
  where same $s $t
  where equiv $p $q
  where same $x $y
  where differ $a $b
  where is $p place
  where is $a unadorned unmeasured
  where is $b unadorned verb
  to and (Arg0 $s, First $a, Next $b, Mod $p (Arg1 $x))

rule common-phrase-passive [weight=0.8]
  example "Salt was written and directed by Ruiz."
  from infer-rel
    Arg1 $a [tense=?t voice=pass] (Arg0 $s, Mod $p (Arg1 $x))
    Arg2 $b [tense=?t voice=pass] (Arg0 $t, Mod $q (Arg1 $y))
  where same $s $t
  where equiv $p $q
  where same $x $y
  where differ $a $b
  where is $p place
  where is $a unadorned unmeasured
  where is $b unadorned verb
  to and [tense=?t voice=pass]
    Arg0 $s
    First $a [tense=- voice=-]
    Next $b [tense=- voice=-]
    Mod $p (Arg1 $x)

rule common-time [weight=1.3]
  example "Ruiz was booked and sent off in the 80th minute."
  from sequence-rel
    Arg1 $a [tense=?t voice=pass] (Arg0 $s, Mod $p)
    Arg2 $b [tense=?t voice=pass] (Arg0 $t, Mod $q)
  where same $s $t
  where equiv $p $q
  where differ $a $b
  where is $p temporal
  where is $a plain simple
  where is $b plain simple
  where isnt $a transitive
  where isnt $b transitive
  to and [tense=?t voice=pass]
    Arg0 $s
    First $a [tense=- voice=-]
    Next $b [tense=- voice=-]
    Mod $p

rule common-time-active [weight=1.1]
  example "The pump stalled and restarted on Monday."
  from sequence-rel
    Arg1 $a (Arg0 $s, Mod $p)
    Arg2 $b [voice=-] (Arg0 $t, Mod $q)
  where same $s $t
  where equiv $p $q
  where differ $a $b
  where is $p temporal
  where is $a plain simple
  where is $b plain simple
  to and (Arg0 $s, First $a, Next $b, Mod $p)

rule common-comparison [weight=0.9]
  example "The phone is lighter and cheaper than the tablet."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be (Arg0 $s, Arg1 $m [degree=cmp] (Mod $p than (Arg1 $x)))
    Arg2 $b be (Arg0 $t, Arg1 $n (Mod $q than (Arg1 $y)))
  where equiv $a $b
  where same $s $t
  where equiv $p $q
  where same $x $y
  where differ $m $n
  where is $a positive simple
  where is $b positive
  where is $m uncompounded
  to $a (Arg0 $s, Arg1 and (First $m, Next $n, Mod $p (Arg1 $x)))

rule common-place [weight=0.9]
  example "It will be sunny and warm in Leeds."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be (Arg0 $s, Arg1 $m (Mod $p (Arg1 $x)))
    Arg2 $b be (Arg0 $t, Arg1 $n (Mod $q (Arg1 $y)))
  where equiv $a $b
  where same $s $t
  where equiv $p $q
  where same $x $y
  where differ $m $n
  where is $a positive simple
  where is $b positive
  where is $m adjective uncompounded
  where is $n adjective
  where is $p containing
  to $a (Arg0 $s, Arg1 and (First $m, Next $n, Mod $p (Arg1 $x)))

rule common-auxiliary [weight=0.4]
  example "The castle was built in 1200 and rebuilt in 1650."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a [tense=?t modal=?m perf=?p prog=?g voice=?v] (Arg0 $s)
    Arg2 $b [tense=?t modal=?m perf=?p prog=?g voice=?v] (Arg0 $t)
  where same $s $t
  where differ $a $b
  where is $s definite
  where is $a auxiliary simple unlinked positive
  where is $b auxiliary verb unlinked positive
  where isnt $a finished
  to and [tense=?t modal=?m perf=?p prog=?g voice=?v]
    Arg0 $s
    First $a [tense=- modal=- perf=- prog=- voice=-]
    Next $b [tense=- modal=- perf=- prog=- voice=-]
`;
