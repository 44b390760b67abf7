/**
 * Relations that leave open what a dependency tree does not tell: where a modifier stands, and how
 * much two conjuncts share. A sentence always shows these, so the parser never gives them.
 */
export const UNPLACED: string = String.raw`
# A modifier of a clause: fronted, in the verb group, or after the verb.
rule free-front
  for T in adv, pp, np, adj, vp[form=nonfinite], s: T[M] => s[E]/s[E] : E(FreeMod=M) ~1
rule free-preverbal
  adv[M] => vp[E]/^vp[E] : E(FreeMod=M) ~0.4
  for T in pp, np: T[M] => vp[E]/vp[E form=verbal] : E(FreeMod=M) ~3
rule free-medial
  adv[M] => aux[E]\aux[E] : E(FreeMod=M) ~0.3
  pp[M] => aux[E]\aux[E form=fin] : E(FreeMod=M) ~3
rule free-final
  for T in adv, pp, np, adj, vp[form=nonfinite], s: T[M] => vp[E]\.vp[E form=verbal] : E(FreeMod=M) ~0.3
  for T in adv, pp, np, vp[form=nonfinite], s: T[M] => s[E]\s[E form=irregular] : E(FreeMod=M) ~0.5

# "only the lobby", "the food here", "about 30", "good enough"
rule focus-before
  for T in np, pp, num, adj, adv: adv[M] => T[X]/T[X] : X(Focus=M) ~0.5
  adv[M] => n[X bar=pre]/n[X bar=open] : X(Focus=M) ~1.5
rule focus-after
  for T in np, pp, num, adj, adv: adv[M] => T[X]\T[X] : X(Focus=M) ~1
rule adverb-complement
  for T in pp, np, vp[form=inf], s: T[M] => adv[X]\adv[X] : X(Comp=M) ~0.5
  for T in pp, s, vp[form=nonfinite]: T[M] => adj[X heavy=+]\adj[X] : X(Comp=M) ~0.5
  np[M] => adj[X heavy=+]\adj[X] : X(Comp=M) ~0.5
  pp[M] => num[X]\num[X] : X(Comp=M) ~0.5
  for T in pp, s, adj, vp[form=nonfinite]: T[M] => np[X heavy=+]\np[X] : X(Comp=M) ~0.5
  for T in s, vp[form=nonfinite]: T[M] => vp[E]\.vp[E form=verbal] : E(Comp=M) ~0.5
rule measure
  for T in adj, adv, pp: np[Y] => T[X]/T[X] : X(Measure=Y) ~0.5
  np[Y] => num[X]/num[X] : X(Measure=Y) ~0.5

# "something new"
rule pronoun-adjective
  adj[M] => np[X heavy=+]\np[X kind=pro] : X(Post=M) ~0.5

# "Senator Ruiz", "$ 30", "room 12"
rule title
  np[Y] => np[X]/np[X] : X(Title=Y) ~0.5
  np[Y] => n[X bar=pre]/n[X bar=open] : X(Title=Y) ~1
rule amount
  num[N] => n[X bar=pre]\n[X bar=word] : X(Amount=N) ~0.5
  num[N] => n[X bar=pre]/n[X bar=open] : X(Amount=N) ~0.5

# A whole phrase before a noun: "a University of Bath student"
rule phrasal-compound
  for T in np, pp: T[M] => n[X bar=pre]/n[X bar=open] : X(Stem=M) ~1

# "my friend Sam", "two times a day"
rule close-apposition
  np[Y] => np[X]\np[X] : X(Appos=Y) ~0.5

# A clause set beside another: a run-on, a parenthesis, or one put off by "it".
rule parataxis
  s[Y] => s[E]\s[E] : E(Beside=Y) ~0.5
  s[Y] => s[E]/s[E] : E(Beside=Y) ~2
  s[Y] => vp[E]/vp[E form=fin] : E(Beside=Y) ~3
  s[Y] => vp[E]\vp[E form=verbal] : E(Beside=Y) ~2
  for T in np, adj: s[Y] => T[X heavy=+]\T[X] : X(Beside=Y) ~1

# A later conjunct joins a like phrase, at whatever height the first conjunct offers one.
family conjunct
  for T in s, n, adj, adv, pp, num: list[C of=T]/T[B] : C(* Next=B)
  list[C of=vp form=F agr=G]/vp[B form=F agr=G] : C(* Next=B joins=F)
  list[C of=vp form=base]/vp[B form=base] : C(* Next=B joins=base) ~0.5
  list[C of=vp form=F]/vp[B form=F] : C(* Next=B) ~1
open conjunct: CC CC-AND
family noun-conjunct
  list[C of=np case=K agr=G]/np[B case=K agr=G] : C(* Next=B)
open noun-conjunct: CC
family plural-conjunct
  list[C of=np case=K agr=pl]/np[B case=K] : C(* Next=B)
open plural-conjunct: CC-AND
rule conjoined
  for T in s, n, adj, adv, pp, num: list[C of=T] => T[X]\T[X] : X(Conj=C)
  list[C of=vp form=F agr=G] => vp[X]\.vp[X form=F agr=G] : X(Conj=C)
  list[C of=np case=K agr=G] => np[X kind=conj agr=G]\np[X case=K] : X(Conj=C)
# "cheap and in town", "a chef and proud of it"
rule unlike-conjoined
  for T in np, pp, vp: list[C of=T] => adj[X heavy=+]\adj[X] : X(Conj=C) ~2
  for T in adj, pp, vp: list[C of=T] => np[X heavy=+]\np[X] : X(Conj=C) ~2
  for T in adj, adv, np: list[C of=T] => pp[X]\pp[X] : X(Conj=C) ~2
  list[C of=pp] => adv[X]\adv[X] : X(Conj=C) ~2

list unread: free-front free-preverbal free-medial free-final focus-before focus-after
  adverb-complement measure close-apposition parataxis conjoined unlike-conjoined pronoun-adjective title amount phrasal-compound
`;
