/** The words that say a relation: between two clauses, or in the second of two sentences. */
export const CONNECTING: string = String.raw`
# Contrast

rule merge-but [weight=0.7]
  example "Aromi has good decor but poor service."
  connective but
  from one_of(contrast-rel, concession-rel)
    Arg1 $a (Arg0 $s, Arg1 $x)
    Arg2 $b (Arg0 $t, Arg1 $y)
  where equiv $a $b
  where same $s $t
  where differ $x $y
  where alike $x $y
  where is $a positive simple unmeasured
  where is $b positive simple
  to $a (Arg0 $s, Arg1 but (First $x, Next $y))

rule vp-but [weight=0.4]
  example "Aromi is cheap but has poor service."
  connective but
  from one_of(contrast-rel, concession-rel) (Arg1 $a (Arg0 $s), Arg2 $b (Arg0 $t))
  where same $s $t
  where is $s definite
  where is $a simple unlinked
  where is $b unlinked
  where isnt $a finished
  to but (Arg0 $s, First $a, Next $b)

rule but [weight=0]
  example "Sonia Rose has good service, but Bienvenue has very good service."
  connective but
  from one_of(contrast-rel, concession-rel) (Arg1 $a, Arg2 $b)
  where is $a clause simple
  where is $b clause unlinked
  to but [comma=+] (First $a, Next $b)

rule while [weight=0.05]
  example "Aromi is a pub, while Cotto is a coffee shop."
  connective while
  from contrast-rel (Arg1 $a (Arg0 $s), Arg2 $b (Arg0 $t))
  where differ $s $t
  where is $a simple
  where is $b simple unlinked
  where isnt $a finished
  to $a (Arg0 $s, Mod while [emph-final=+] (Arg1 $b (Arg0 $t)))

rule whereas [weight=-0.3]
  example "Aromi is a pub, whereas Cotto is a coffee shop."
  connective whereas
  from contrast-rel (Arg1 $a, Arg2 $b)
  where is $a clause simple
  where is $b clause unlinked
  where isnt $a finished
  to $a (Mod whereas [emph-final=+] (Arg1 $b))

rule however [weight=0.1]
  example "Sonia Rose has good service. However, Bienvenue has very good service."
  connective however
  from one_of(contrast-rel, concession-rel) (Arg1 $a, Arg2 $b)
  where is $b unlinked
  to infer-rel (Arg1 $a, Arg2 $b (Mod however [emph-intro=+]))

rule however-after-subject [weight=-0.15]
  example "Aromi is cheap. Cotto, however, is expensive."
  connective however
  from contrast-rel (Arg1 $a, Arg2 $b)
  where is $b unlinked clause
  where opposed $a $b
  to infer-rel (Arg1 $a, Arg2 $b (Mod however [emph-mid=+]))

rule on-the-other-hand [weight=-0.1]
  example "Aromi is cheap. On the other hand, it has poor service."
  connective on_the_other_hand
  from contrast-rel (Arg1 $a, Arg2 $b)
  where is $b unlinked
  to infer-rel (Arg1 $a, Arg2 $b (Mod on_the_other_hand [emph-intro=+]))

rule on-the-other-hand-after-subject [weight=0.05]
  example "Aromi is cheap. Cotto, on the other hand, is expensive."
  connective on_the_other_hand
  from contrast-rel (Arg1 $a, Arg2 $b)
  where is $b unlinked clause
  where opposed $a $b
  to infer-rel (Arg1 $a, Arg2 $b (Mod on_the_other_hand [emph-mid=+]))

rule by-contrast [weight=-0.2]
  example "Aromi is cheap. By contrast, Cotto is expensive."
  connective by_contrast
  from contrast-rel (Arg1 $a, Arg2 $b)
  where is $b unlinked
  where opposed $a $b
  to infer-rel (Arg1 $a, Arg2 $b (Mod by_contrast [emph-intro=+]))

# Justify

rule since [weight=0.15]
  example "Aromi is the best, since it has good decor."
  connective since
  from justify-rel (Arg1 $a, Arg2 $b)
  where is $a clause simple
  where is $b clause unlinked
  where isnt $a finished
  to $a (Mod since [emph-final=+] (Arg1 $b))

rule because [weight=0.1]
  example "Aromi is the best because it has good decor."
  connective because
  from justify-rel (Arg1 $a, Arg2 $b)
  where is $a clause simple positive
  where is $b clause unlinked
  where isnt $a finished
  to $a (Mod because (Arg1 $b))

rule since-first [weight=-0.3]
  example "Since Aromi has good decor, it is the best."
  connective since
  from justify-rel (Arg1 $a, Arg2 $b)
  where is $a unlinked
  where is $b clause unlinked
  to $a (Mod since [emph-intro=+] (Arg1 $b))

rule after-all [weight=-0.95]
  example "Aromi is the best. After all, it has good decor."
  connective after_all
  from justify-rel (Arg1 $a, Arg2 $b)
  where is $b unlinked
  to infer-rel (Arg1 $a, Arg2 $b (Mod after_all [emph-intro=+]))

# Similarity

rule both [weight=0.7]
  example "Both Aromi and Cotto have good decor."
  from similarity-rel (Arg1 $a (Arg0 $x), Arg2 $b (Arg0 $y))
  where equiv $a $b
  where differ $x $y
  where is $x named
  where is $y named
  where is $a positive shareable
  to $a (Arg0 and [paired=+] (First $x, Next $y))

rule both-nouns [weight=0.7]
  example "Aromi and Cotto are both pubs."
  from similarity-rel
    Arg1 $a be (Arg0 $x, Arg1 $n [num=sg] (Det a))
    Arg2 $b be (Arg0 $y, Arg1 $m [num=sg] (Det a))
  where equiv $a $b
  where equiv $n $m
  where differ $x $y
  where is $x named
  where is $y named
  where is $a plain
  where is $n inflecting unclaused
  to $a (Arg0 and (First $x, Next $y), Mod both, Arg1 $n [det=nil num=pl])

rule like [weight=0.45]
  example "Like Aromi, Cotto has good decor."
  connective like
  from similarity-rel (Arg1 $a (Arg0 $x), Arg2 $b (Arg0 $y))
  where equiv $a $b
  where differ $x $y
  where is $x definite bare
  where is $b positive unlinked
  to $b (Arg0 $y, Mod like [emph-intro=+] (Arg1 $x))

rule similar-also [weight=0.2]
  example "Aromi has good decor. Cotto also has good decor."
  from similarity-rel (Arg1 $a (Arg0 $x), Arg2 $b (Arg0 $y))
  where equiv $a $b
  where differ $x $y
  where is $b unlinked verb positive
  to infer-rel (Arg1 $a (Arg0 $x), Arg2 $b (Arg0 $y, Mod also))

rule too [weight=0.05]
  example "Aromi has good decor. Cotto has good decor, too."
  connective too
  from similarity-rel (Arg1 $a (Arg0 $x), Arg2 $b (Arg0 $y))
  where equiv $a $b
  where differ $x $y
  where is $b unlinked verb positive simple
  where isnt $b finished
  to infer-rel (Arg1 $a (Arg0 $x), Arg2 $b (Arg0 $y, Mod too [emph-final=+]))

rule similarly [weight=0]
  example "Aromi is cheap. Similarly, Cotto has low prices."
  connective similarly
  from similarity-rel (Arg1 $a, Arg2 $b)
  where is $b unlinked
  to infer-rel (Arg1 $a, Arg2 $b (Mod similarly [emph-intro=+]))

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

rule and-then [weight=-0.35]
  example "Ruiz passed, and then Silva scored."
  connective and_then
  from sequence-rel (Arg1 $a, Arg2 $b)
  where is $a clause simple
  where is $b clause unlinked
  to and_then [comma=+] (First $a, Next $b)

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
  where is $b unlinked
  to infer-rel (Arg1 $a, Arg2 $b (Mod then [fronted=+]))

rule after-that [weight=-0.1]
  example "Ruiz passed. After that, Silva scored."
  connective after_that
  from sequence-rel (Arg1 $a, Arg2 $b)
  where is $b unlinked
  to infer-rel (Arg1 $a, Arg2 $b (Mod after_that [emph-intro=+]))

rule afterwards [weight=-0.25]
  example "Ruiz passed. Afterwards, Silva scored."
  connective afterwards
  from sequence-rel (Arg1 $a, Arg2 $b)
  where is $b unlinked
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
  where is $b clause unlinked
  to so [comma=+] (First $a, Next $b)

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
  where is $b unlinked
  to infer-rel (Arg1 $a, Arg2 $b (Mod as_a_result [emph-intro=+]))

rule consequently [weight=-0.2]
  example "The disk was full. Consequently, the backup failed."
  connective consequently
  from result-rel (Arg1 $a, Arg2 $b)
  where is $b unlinked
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
  where is $b unlinked
  to infer-rel (Arg1 $a, Arg2 $b (Mod even_so [emph-intro=+]))

rule nevertheless [weight=0.15]
  example "Aromi is expensive. Nevertheless, it is popular."
  connective nevertheless
  from concession-rel (Arg1 $a, Arg2 $b)
  where is $b unlinked
  to infer-rel (Arg1 $a, Arg2 $b (Mod nevertheless [emph-intro=+]))
`;
