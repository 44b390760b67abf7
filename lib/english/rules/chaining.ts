/** A clause about the object of the one before is set beside that object. */
export const CHAINING: string = String.raw`
rule object-apposition [weight=0.2]
  example "Ana Ruiz runs Aromi, a coffee shop."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg1 $x)
    Arg2 be [tense=pres] (Arg0 $t, Arg1 $noun)
  where same $x $t
  where is $x named
  where is $noun description
  where is $a final-object
  to $a (Arg1 $x (ApposRel $noun))

rule object-relative [weight=-0.1]
  example "Ana Ruiz runs Aromi, which has good decor."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg1 $x)
    Arg2 $b (Arg0 $t)
  where same $x $t
  where is $x named thing
  where is $a final-object
  where is $b simple unlinked
  to $a (Arg1 $x (WhRel $b [rel=which] (Arg0 -> $x)))

rule new-premodifier [weight=1]
  example "The flat has a modern kitchen."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a [tense=?t] (Arg1 $x)
    Arg2 be [tense=?t] (Arg0 $t, Arg1 $quality)
  where introduces $x $t
  where is $x indefinite
  where is $quality attributive
  where combines $quality $x
  where is $a plain
  to $a (Arg1 $x (Mod $quality))

rule new-relative [weight=0.5]
  example "Norcom opened a factory, which employs 200 people."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg1 $x)
    Arg2 $b (Arg0 $t)
  where introduces $x $t
  where is $x light thing
  where is $a introducing
  where is $b simple unlinked
  to $a (Arg1 $x (WhRel $b [rel=which] (Arg0 -> $x)))

rule new-who [weight=0.5]
  example "Norcom hired a chemist, who lives in Leeds."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg1 $x)
    Arg2 $b (Arg0 $t)
  where introduces $x $t
  where is $x light person
  where is $a introducing
  where is $b simple unlinked
  to $a (Arg1 $x (WhRel $b [rel=who] (Arg0 -> $x)))

rule new-relative-in-phrase [weight=0.4]
  example "Ruiz lives in a cottage, which dates from 1790."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Mod $p (Arg1 $x))
    Arg2 $b (Arg0 $t)
  where introduces $x $t
  where is $x light thing
  where is $a final-object
  where is $p preposition
  where isnt $p fronted
  where is $b simple unlinked
  to $a (Mod $p (Arg1 $x (WhRel $b [rel=which] (Arg0 -> $x))))

rule object-who [weight=-0.1]
  example "Aromi employs Ana Ruiz, who lives in Leeds."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg1 $x)
    Arg2 $b (Arg0 $t)
  where same $x $t
  where is $x named person
  where is $a final-object
  where is $b simple unlinked
  to $a (Arg1 $x (WhRel $b [rel=who] (Arg0 -> $x)))

rule phrase-apposition [weight=0.3]
  example "Ana Ruiz works at Aromi, a coffee shop."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Mod $p (Arg1 $x))
    Arg2 be [tense=pres] (Arg0 $t, Arg1 $noun)
  where same $x $t
  where ends $x $a
  where is $x named
  where is $p preposition
  where is $noun description
  where is $a positive
  to $a (Mod $p (Arg1 $x (ApposRel $noun)))

rule phrase-relative [weight=0.1]
  example "Ana Ruiz works at Aromi, which has good decor."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Mod $p (Arg1 $x))
    Arg2 $b (Arg0 $t)
  where same $x $t
  where ends $x $a
  where is $x named thing
  where is $p preposition
  where is $a positive
  where is $b simple unlinked
  to $a (Mod $p (Arg1 $x (WhRel $b [rel=which] (Arg0 -> $x))))

rule phrase-who [weight=0.1]
  example "Aromi belongs to Ana Ruiz, who lives in Leeds."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Mod $p (Arg1 $x))
    Arg2 $b (Arg0 $t)
  where same $x $t
  where ends $x $a
  where is $x named person
  where is $p preposition
  where is $a positive
  where is $b simple unlinked
  to $a (Mod $p (Arg1 $x (WhRel $b [rel=who] (Arg0 -> $x))))

rule complement-relative [weight=-0.3]
  example "Aromi is in Leeds, which has a castle."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be (Arg1 $p (Arg1 $x))
    Arg2 $b (Arg0 $t)
  where same $x $t
  where ends $x $a
  where is $x named thing
  where is $p preposition
  where is $a positive
  where is $b simple unlinked
  to $a (Arg1 $p (Arg1 $x (WhRel $b [rel=which] (Arg0 -> $x))))

rule object-whose [weight=-0.1]
  example "Ana Ruiz runs Aromi, whose decor is good."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg1 $x)
    Arg2 $b (Arg0 $n (GenOwn $t))
  where same $x $t
  where is $x named
  where is $a final-object
  where is $b simple unlinked
  to $a (Arg1 $x (WhRel $b [rel=whose] (Arg0 $n (GenOwn -> $x))))

rule phrase-whose [weight=0.1]
  example "Ana Ruiz works at Aromi, whose decor is good."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Mod $p (Arg1 $x))
    Arg2 $b (Arg0 $n (GenOwn $t))
  where same $x $t
  where ends $x $a
  where is $x named
  where is $p preposition
  where is $a positive
  where is $b simple unlinked
  to $a (Mod $p (Arg1 $x (WhRel $b [rel=whose] (Arg0 $n (GenOwn -> $x)))))

rule complement-whose [weight=0]
  example "Aromi is in Leeds, whose castle is old."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be (Arg1 $p (Arg1 $x))
    Arg2 $b (Arg0 $n (GenOwn $t))
  where same $x $t
  where ends $x $a
  where is $x named
  where is $p preposition
  where is $a positive
  where is $b simple unlinked
  to $a (Arg1 $p (Arg1 $x (WhRel $b [rel=whose] (Arg0 $n (GenOwn -> $x)))))

rule inner-apposition [weight=0.3]
  example "The tour includes a visit to Aromi, a coffee shop."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg1 $n (Mod $p (Arg1 $x)))
    Arg2 be [tense=pres] (Arg0 $t, Arg1 $noun)
  where same $x $t
  where ends $x $a
  where is $x named
  where is $p preposition
  where is $noun description
  where is $a positive
  to $a (Arg1 $n (Mod $p (Arg1 $x (ApposRel $noun))))

rule medial-apposition [weight=0.1]
  example "Ana Ruiz bought Aromi, a coffee shop, for £9,000."
  from elaboration-rel
    Arg1 $a (Arg1 $x, Mod $p)
    Arg2 be [tense=pres] (Arg0 $t, Arg1 $noun)
  where same $x $t
  where is $x named
  where is $p preposition
  where is $noun description
  where is $a final-phrase positive
  to $a (Arg1 $x (ApposRel $noun), Mod $p)
`;
