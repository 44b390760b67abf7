/** Adjectives, adverbs, prepositions and subordinators, and the places where they attach. */
export const MODIFIERS: string = String.raw`
family adjective
  adj[M] : M(*)
open adjective: JJ JJR@comparative JJS@superlative
words adjective: up~1.5 down~1.5 on~3 off~1.5 out~1.5 over~2.5 here~0.5 there~2 nearby away~0.5
  many much~0.5 more~0.5 most~1 less~1 few fewer several other only~1 next last first same
  inside~1.5 outside~1.5 back~1.5 half~1 above~2 below~2 behind~2

# "family friendly", "5 metres long"
family compound-adjective
  adj[X]\n[M bar=word] : X(* Mod=M) ~4
family dimension
  adj[X heavy=+]\np[Y heavy=-] : X(* Extent=Y) ~3
open compound-adjective dimension: JJ
list compound-adjective: friendly free proof resistant safe rich efficient compatible ready intensive
  oriented orientated based owned powered made operated related sized priced themed specific conscious
list dimension: long wide high tall deep thick old late early short away

family adverb
  adv[M] : M(*)
open adverb: RB
words adverb: also too never always often still already just only even now then here there~1
  today yesterday tomorrow tonight again once twice thrice ever yet~0.5 so~1 well either~1
  both~1 all~1.5 each~1.5 no_longer as_well at_all so_far at_least~1 in_total ago~2 nearby
  online home~1 abroad overseas almost about~2 around~2 enough~1 rather~1 pretty~2 much~1.5 far~1
  by_far~1 on_average year_on_year year_over_year month_on_month month_over_month to_boot not_only~1
  respectively first~0.5 earlier later before~2 inside~2 outside~2 above~2.5 below~2.5 behind~2.5 underneath~2
  more~1 most~1.5 less~1.5 best~1

# Adverbs that tie a sentence to the one before it.
family connective
  adv[M] : M(*)
words connective: however on_the_other_hand by_contrast in_contrast nevertheless nonetheless
  even_so meanwhile moreover furthermore in_addition additionally besides~1 likewise similarly
  therefore thus hence consequently as_a_result for_example for_instance in_fact indeed instead
  otherwise afterwards after_that finally next~1 after_all overall~0.5 in_particular
  at_the_same_time but~1 and~2 though~1 plus~1 conversely equally~1 accordingly alternatively
  subsequently what_is_more what's_more on_top_of_that that_said having_said_that all_the_same
  that_is_why this_is_why for_this_reason for_that_reason for_the_same_reason because_of_this despite_this
  on_the_one_hand on_the_contrary by_comparison in_comparison in_the_same_way by_the_same_token
  in_other_words in_short in_turn all_in_all above_all better_still on_the_plus_side on_the_downside

family degree
  for T in adj, adv: T[X]/T[X] : M(*) X(Mod=M)
words degree: very quite rather fairly pretty~0.5 so too more most less least as~0.5 much far well
  extremely really somewhat not~1.5 a_bit a_little a_lot back~0.5
open degree: RB-DEGREE

# "just before the break"
family sharpener
  pp[X]/pp[X] : M(*) X(Mod=M)
words sharpener: just right shortly immediately soon~0.2 much~0.5

rule graded
  adv[M] => adj[X]/adj[X] : X(Mod=M) ~0.5
  adv[M] => adv[X]/adv[X] : X(Mod=M) ~1.2
  adv[M] => pp[X]/pp[X clausal=-] : X(Mod=M) ~1.4

# "5 metres long", "two days ago", "a mile from the coast"
rule extent
  np[Y counted=+ heavy=-] => adv[X]/adv[X] : X(Extent=Y) ~0.8
  np[Y counted=+ heavy=-] => adj[X heavy=+]/adj[X heavy=-] : X(Extent=Y) ~0.8
  np[Y heavy=-] => adj[X heavy=+]/adj[X heavy=-] : X(Extent=Y) ~2.5
  np[Y time=+ heavy=-] => adv[X]/adv[X] : X(Extent=Y) ~1

family ago
  adv[X]\np[Y heavy=-] : X(* Extent=Y)
words ago: ago

rule attributive
  adj[M heavy=-] => n[X bar=pre]/n[X bar=open] : X(Mod=M)
# "a large, quiet room"
family listed-attributive
  n[X bar=pre]/n[X bar=pre]\adj[M heavy=-] : M(comma=+) X(Mod=M) ~0.5
words listed-attributive: ,

family preposition
  pp[P]/np[Y case=acc] : P(* Arg1=Y)
  pp[P]/vp[Y form=ger] : P(* Arg1=Y) ~0.5
open preposition: IN
words preposition: of in on at to for from by with without within near about above across after~0.3
  against along alongside amid among amongst around as~0.3 before~0.3 behind below beneath beside besides
  between beyond despite~0.3 down during~0.3 except inside into like off onto opposite outside over past per
  plus~1 since~0.3 than through throughout toward towards under underneath unlike until~0.3 till up upon
  versus via including following~0.5 regarding according_to ahead_of along_with apart_from
  as_of because_of~0.3 close_to due_to~0.3 in_addition_to in_front_of instead_of next_to out_of prior_to
  rather_than all_over home_to north_of south_of east_of west_of northeast_of northwest_of southeast_of
  southwest_of near_to across_from worth~0.5 such_as thanks_to together_with up_to~0.5 as_a_result_of compared_to compared_with
  e.g. vs vs. away_at away_to away_from in_spite_of in_contrast_to in_contrast_with in_comparison_to in_comparison_with as_opposed_to
  as_for~0.5 as_well_as~0.5 aside_from on_top_of regardless_of owing_to in_terms_of not_to_mention
  in_common_with as_with~0.5 when_it_comes_to

# These say when, why or as what, and so go with a verb sooner than with a noun.
family adverbial-preposition
  pp[P clausal=+]/np[Y case=acc] : P(* Arg1=Y)
words adverbial-preposition: during despite because_of due_to thanks_to since until after before as
  according_to
open adverbial-preposition: IN-ADVERBIAL

family adjectival-preposition
  pp[P]/adj[Y] : P(* Arg1=Y) ~1.5
words adjectival-preposition: as than from to
open adjectival-preposition: IN-JJ
family stacking-preposition
  pp[P]/pp[Y clausal=-] : P(* Arg1=Y) ~1.5
words stacking-preposition: from than until since except for~1 as~0.5
open stacking-preposition: IN-PP

family subordinator
  pp[P clausal=+]/s[Y form=main] : P(* Arg1=Y)
words subordinator: because since although though even_though while whilst whereas if unless when
  whenever where~1 before after until once as as_soon_as as_long_as so_that now_that given_that
  than~1 even_if as_if as_though in_case provided_that wherever seeing_that
  despite_the_fact_that in_spite_of_the_fact_that
open subordinator: IN-S
family reducing-subordinator
  for T in vp[form=participle], adj: pp[P clausal=+]/T[Y] : P(* Arg1=Y) ~1
words reducing-subordinator: while when although though if once unless as~0.5 albeit
open reducing-subordinator: IN-VP
family purpose
  pp[P clausal=+]/vp[Y form=inf] : P(* Arg1=Y)
words purpose: in_order so_as
open purpose: IN-TO

# "and so does Zizzi", "as is Zizzi"
family echo
  s[E form=fin]/np[X agr=A case=nom]/vp[E form=fin agr=A] : M(*) E(inv=echo Arg0=X Mod=M)
words echo: so neither
family echoing-subordinator
  pp[P clausal=+]/np[X agr=A case=nom]/vp[Y form=fin agr=A] : P(* Arg1=Y) Y(inv=echo Arg0=X)
words echoing-subordinator: as than

# A phrase costs the same on a noun, an adjective or a verb, so the nearest of them takes it.
rule postnominal
  pp[M clausal=-] => n[X bar=post heavy=+]\n[X bar=phrasal] : X(Mod=M) ~0.3
  vp[M form=participle] => n[X bar=post heavy=+]\n[X bar=phrasal] : X(Mod=M) ~0.8
  vp[M form=inf] => n[X bar=post heavy=+]\n[X] : X(Mod=M) ~1.2
  adj[M heavy=+] => n[X bar=post heavy=+]\n[X] : X(Mod=M) ~1
  adj[M heavy=-] => n[X bar=post heavy=+]\n[X] : X(Post=M) ~2.6
  pp[M clausal=-] => np[X heavy=+]\np[X kind=closed] : X(Mod=M) ~1.1
  vp[M form=participle] => np[X heavy=+]\np[X kind=closed] : X(Mod=M) ~2.2
  s[M form=that] => n[X bar=post heavy=+]\n[X] : X(Mod=M) ~2

# "suitable for children", "easy to find"
rule adjective-complement
  for T in pp, vp[form=inf]: T[M] => adj[X heavy=+]\adj[X] : X(Mod=M) ~0.3
  s[M form=that] => adj[X heavy=+]\adj[X] : X(Mod=M) ~1.5

rule final-adjunct
  pp[M] => vp[E]\.vp[E form=verbal] : E(Mod=M) ~0.3
  adv[M] => vp[E]\.vp[E form=verbal] : E(Mod=M) ~0.4
  vp[M form=inf] => vp[E]\vp[E form=verbal] : E(Mod=M) ~1.3
  vp[M form=ger] => vp[E]\vp[E form=verbal] : E(Mod=M) ~2
  np[M time=+] => vp[E]\.vp[E form=verbal] : E(Mod=M) ~0.7
  np[M kind=name heavy=-] => vp[E]\vp[E form=verbal] : E(Mod=M) ~3.2
  np[M kind=common] => vp[E]\vp[E form=verbal] : E(Mod=M) ~5
rule preverbal-adverb
  adv[M] => vp[E]/^vp[E form=verbal] : E(Mod=M) ~0.4
rule medial-adverb
  adv[M] => aux[E]\aux[E form=fin] : E(Mod=M) ~0.3
  adv[M] => aux[E]\aux[E form=untensed takes=pred] : E(Mod=M) ~0.6

rule fronted
  for T in adv, pp, np[time=+]: T[M] => s[E]/s[E] : M(fronted=+) E(Mod=M) ~1

family introduction
  for T in adv, pp, np[time=+], vp[form=nonfinite]: s[E]/s[E made=whole]\T[M] : M(emph-intro=+) E(Mod=M) ~0.2
  for T in adv, pp, np[time=+], vp[form=nonfinite]: s[E]/s[E made=compound]\T[M] : M(emph-intro=+) E(Mod=M) ~0.4
  for T in adv, pp: q[E]/q[E]\T[M] : M(emph-intro=+) E(Mod=M) ~0.2
  for T in adj, np: s[E]/s[E]\T[M] : M(emph-intro=+) E(Mod=M) ~2.5
  for T in adv, pp, vp[form=inf]: s[E form=imp]/vp[E form=base]\T[M] : M(emph-intro=+) E(Mod=M) ~0.5
words introduction: ,

family afterthought
  for T in adv, pp, vp[form=nonfinite]: vp[E]\vp[E form=verbal]/w[lex=close]/T[M] : M(emph-final=+) E(Mod=M) ~0.5
words afterthought: ,

family interruption
  for T in adv, pp: vp[E]/vp[E form=fin]/w[lex=close]/T[M] : M(emph-mid=+) E(Mod=M) ~0.6
  for T in adv, pp: aux[E]\aux[E form=fin]/w[lex=close]/T[M] : M(emph-aux=+) E(Mod=M) ~0.6
words interruption: ,

# "Aromi, located by the river, is cheap"
family aside
  for T in vp[form=participle], adj[heavy=+], pp[clausal=-]: np[X heavy=+]\np[X]/w[lex=close]/T[M] : M(emph-mid=+) X(Mod=M) ~0.9
  np[X heavy=+]\np[X]/w[lex=close]/adj[M heavy=-] : M(emph-mid=+) X(Mod=M) ~3
words aside: ,
`;
