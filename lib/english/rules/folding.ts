/** One clause is reduced, and set inside another about the same entity. */
export const FOLDING: string = String.raw`
rule premodifier [weight=0.6]
  example "Aromi is a family-friendly coffee shop."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be [tense=?t] (Arg0 $s, Arg1 $noun)
    Arg2 be [tense=?t] (Arg0 $t, Arg1 $quality)
  where same $s $t
  where is $noun indefinite
  where is $quality attributive
  where combines $quality $noun
  where is $a plain
  to $a (Arg0 $s, Arg1 $noun (Mod $quality))

rule prepositional-phrase [weight=0.5]
  example "Aromi is a pub near the station."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be [tense=?t] (Arg0 $s, Arg1 $noun)
    Arg2 be [tense=?t] (Arg0 $t, Arg1 $place)
  where same $s $t
  where is $noun indefinite unclaused
  where is $place place
  where combines $place $noun
  where is $a plain
  to $a (Arg0 $s, Arg1 $noun (Mod $place))

rule prepositional-phrases [weight=0.3]
  example "Aromi is a pub in the city centre near the station."
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be [tense=?t] (Arg0 $s, Arg1 $noun)
    Arg2 be [tense=?t] (Arg0 $t, Arg1 $area, Mod $spot)
  where same $s $t
  where is $noun indefinite light
  where is $area enclosing
  where is $spot adjacent
  where is $a plain
  to $a (Arg0 $s, Arg1 $noun (Mod $area, Mod $spot))

rule with-phrase [weight=0.1]
  example "Aromi is a pub with a garden."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be [tense=?t] (Arg0 $s, Arg1 $noun)
    Arg2 have [tense=?t] (Arg0 $t, Arg1 $thing)
  where same $s $t
  where is $noun indefinite open
  where is $thing noun positive simple
  where is $a plain
  to $a (Arg0 $s, Arg1 $noun (Mod with (Arg1 $thing)))

rule stacked-places [weight=0.7]
  example "Aromi is located in the city centre near the station."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a [tense=?t] (Arg0 $s, Mod $area)
    Arg2 be [tense=?t] (Arg0 $t, Arg1 $spot)
  where same $s $t
  where is $area enclosing
  where is $spot adjacent
  where combines $spot $a
  where is $a locating plain
  to $a (Arg0 $s, Mod $area, Mod $spot)

rule stacked-places-after-be [weight=0.7]
  example "Aromi is in the city centre near the station."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be [tense=?t] (Arg0 $s, Arg1 $area)
    Arg2 be [tense=?t] (Arg0 $t, Arg1 $spot)
  where same $s $t
  where is $area enclosing
  where is $spot adjacent
  where combines $spot $a
  where is $a plain
  to $a (Arg0 $s, Arg1 $area, Mod $spot)

rule stacked-places-one-verb [weight=0.7]
  example "Aromi is located in the city centre near the station."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s, Mod $area)
    Arg2 $b (Arg0 $t, Mod $spot)
  where equiv $a $b
  where same $s $t
  where is $area enclosing
  where is $spot adjacent
  where is $a locating plain
  to $a (Arg0 $s, Mod $area, Mod $spot)

rule participle [weight=-0.15]
  example "Aromi is a pub serving Thai food."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be [tense=pres] (Arg0 $s, Arg1 $noun)
    Arg2 $b [tense=pres voice=-] (Arg0 $t)
  where same $s $t
  where is $noun indefinite open
  where isnt $b copular
  where is $a plain
  where is $b plain simple complete
  to $a (Arg0 $s, Arg1 $noun (Mod $b [form=ing tense=-]))

rule passive-participle [weight=0.35]
  example "Aromi is a pub located by the river."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be [tense=?t] (Arg0 $s, Arg1 $noun)
    Arg2 $b [tense=?t voice=pass] (Arg0 $t)
  where same $s $t
  where is $noun indefinite open
  where is $a plain
  where is $b plain simple complete
  to $a (Arg0 $s, Arg1 $noun (Mod $b [tense=-]))

# "A pub founded in 1990" keeps its tense; "a pub owned by Ruiz" would not.
rule participle-of-origin [weight=0.3]
  example "Aromi is a pub founded in 1990."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be [tense=pres] (Arg0 $s, Arg1 $noun)
    Arg2 $b [tense=past voice=pass] (Arg0 $t)
  where same $s $t
  where is $noun indefinite open
  where is $a plain
  where is $b origin plain simple complete
  to $a (Arg0 $s, Arg1 $noun (Mod $b [tense=-]))

rule restrictive-relative [weight=0.1]
  example "Aromi is a pub that serves Thai food."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be (Arg0 $s, Arg1 $noun)
    Arg2 $b (Arg0 $t)
  where same $s $t
  where is $noun indefinite open
  where is $s thing
  where isnt $b copular opens-with-be
  where is $a plain
  where is $b simple unlinked positive
  to $a (Arg0 $s, Arg1 $noun (GenRel $b [rel=that] (Arg0 -> $noun)))

rule restrictive-have [weight=-0.3]
  example "Aromi is a pub that has a garden."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be (Arg0 $s, Arg1 $noun)
    Arg2 $b have (Arg0 $t)
  where same $s $t
  where is $noun indefinite open
  where is $s thing
  where is $a plain
  where is $b verb simple unlinked positive
  to $a (Arg0 $s, Arg1 $noun (GenRel $b [rel=that] (Arg0 -> $noun)))

rule restrictive-who [weight=0.15]
  example "Ana Ruiz is a chef who runs Aromi."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a be (Arg0 $s, Arg1 $noun)
    Arg2 $b (Arg0 $t)
  where same $s $t
  where is $noun indefinite open
  where is $s person
  where isnt $b copular
  where is $a plain
  where is $b simple unlinked positive
  to $a (Arg0 $s, Arg1 $noun (GenRel $b [rel=who] (Arg0 -> $noun)))

rule apposition [weight=-0.5]
  example "Bienvenue, a French restaurant, has very good service."
  either-order
  from one_of(infer-rel, elaboration-rel)
    Arg1 $a (Arg0 $s)
    Arg2 be [tense=pres] (Arg0 $t, Arg1 $noun)
  where same $s $t
  where is $s named
  where is $noun description
  where isnt $a defining
  to $a (Arg0 $s (ApposRel $noun))

rule with-reduction [weight=-0.6]
  example "Sonia Rose has good decor, with good service."
  from one_of(infer-rel, justify-rel)
    Arg1 $a [tense=?t] (Arg0 $s)
    Arg2 have [tense=?t] (Arg0 $t, Arg1 $thing)
  where same $s $t
  where is $thing noun positive simple
  where is $a verb positive single alone
  where isnt $a perfect
  where isnt $a finished
  to $a (Arg0 $s, Mod with [emph-final=+] (Arg1 $thing))

rule relative-clause [weight=-0.7]
  example "Sonia Rose, which has good service, has good decor."
  either-order
  from one_of(infer-rel, justify-rel, elaboration-rel)
    Arg1 $a (Arg0 $s)
    Arg2 $b (Arg0 $t)
  where same $s $t
  where differ $a $b
  where is $s named thing
  where is $b simple unlinked
  where isnt $b finished
  to $a (Arg0 $s (WhRel $b [rel=which] (Arg0 -> $s)))

rule relative-who [weight=-0.55]
  example "Ana Ruiz, who runs Aromi, lives in Leeds."
  either-order
  from one_of(infer-rel, justify-rel, elaboration-rel)
    Arg1 $a (Arg0 $s)
    Arg2 $b (Arg0 $t)
  where same $s $t
  where differ $a $b
  where is $s named person
  where is $b simple unlinked
  where isnt $b finished
  to $a (Arg0 $s (WhRel $b [rel=who] (Arg0 -> $s)))
`;
