/** The words that compare and argue: between two clauses, or in the second of two sentences. */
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
  where is $x evaluated
  where is $y evaluated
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
  where is $b clause unopened
  to but [comma=+] (First $a, Next $b)

rule but-all [weight=1.4]
  example "Aromi costs £12 and Cotto costs £10, but Zizzi costs £6."
  connective but
  from contrast-rel (Arg1 $a, Arg2 $b)
  where is $a clauses
  where is $b clause simple unlinked
  to but [comma=+] (First $a [comma=-], Next $b)

rule while [weight=0.05]
  example "Aromi is a pub, while Cotto is a coffee shop."
  connective while
  from contrast-rel (Arg1 $a, Arg2 $b)
  where is $a clause simple
  where is $b clause simple unlinked
  where isnt $a finished
  to $a (Mod while [emph-final=+] (Arg1 $b))

# A participle after a comma does not end the sentence as a clause does.
rule while-after-participle [weight=0.5]
  example "Sales rose, reaching £900, while costs fell."
  connective while
  from contrast-rel (Arg1 $a (Mod $p [emph-final=+ form=ing]), Arg2 $b)
  where opposed $a $b
  where is $a clause
  where is $b clause simple unlinked
  where isnt $b finished
  to $a (Mod $p, Mod while [emph-final=+] (Arg1 $b))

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
  where is $b unopened
  to infer-rel (Arg1 $a, Arg2 $b (Mod however [emph-intro=+]))

rule however-after-subject [weight=-0.15]
  example "Aromi is cheap. Cotto, however, is expensive."
  connective however
  from one_of(contrast-rel, concession-rel) (Arg1 $a, Arg2 $b)
  where is $b unlinked clause
  where opposed $a $b
  to infer-rel (Arg1 $a, Arg2 $b (Mod however [emph-mid=+]))

rule on-the-other-hand [weight=-0.1]
  example "Aromi is cheap. On the other hand, it has poor service."
  connective on_the_other_hand
  from contrast-rel (Arg1 $a, Arg2 $b)
  where is $b unopened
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
  where is $b unopened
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

rule since-all [weight=1]
  example "The site is unsuitable, since the tank is full and the pump has failed."
  connective since
  from justify-rel (Arg1 $a, Arg2 $b)
  where is $a clause simple
  where is $b clauses unlinked
  where isnt $a finished
  to $a (Mod since [emph-final=+] (Arg1 $b [comma=-]))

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
  where is $b unopened
  to infer-rel (Arg1 $a, Arg2 $b (Mod after_all [emph-intro=+]))

rule colon [weight=-0.4]
  example "Kerr left in a hurry: the door was open."
  connective colon
  from justify-rel (Arg1 $a, Arg2 $b)
  where is $a clause simple
  where is $b clause unlinked
  where isnt $a finished
  to colon (First $a, Next $b)

rule colon-all [weight=0.4]
  example "Kerr left in a hurry: the door was open and the stove was lit."
  connective colon
  from justify-rel (Arg1 $a, Arg2 $b)
  where is $a clause simple
  where is $b clauses unlinked
  where isnt $a finished
  to colon (First $a, Next $b [comma=-])

# Similarity

rule both [weight=0.7]
  example "Both Aromi and Cotto have good decor."
  from similarity-rel (Arg1 $a (Arg0 $x), Arg2 $b (Arg0 $y))
  where equiv $a $b
  where differ $x $y
  where is $x definite bare
  where is $y definite bare
  where isnt $x list
  where isnt $y list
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
  where is $b unopened
  to infer-rel (Arg1 $a, Arg2 $b (Mod similarly [emph-intro=+]))
`;
