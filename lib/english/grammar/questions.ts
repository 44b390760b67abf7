/** Questions, inversion, and phrases moved to the front of their clause. */
export const QUESTIONS: string = String.raw`
rule question
  aux[E form=fin takes=F agr=A neg=invertible] => q[E]/^vp[E form=F]/np[X agr=A case=nom] : E(mood=int Arg0=X)
  for T in np, adj, pp: aux[E form=fin takes=pred agr=A neg=invertible] => q[E]/^T[Y]/np[X agr=A case=nom] : E(mood=int Arg0=X Arg1=Y) ~0.2
  aux[E form=fin takes=pred agr=A] => q[E]/np[Y agr=A]/w[lex=there] : E(mood=int Arg0=X Arg1=Y) X(there)
rule negative-question
  aux[E form=fin takes=F agr=A neg=-] => q[E]/^vp[E form=F]/w[lex=not]/np[X agr=A case=nom] : E(mood=int neg=+ Arg0=X)
  for T in np, adj, pp: aux[E form=fin takes=pred agr=A neg=-] => q[E]/^T[Y]/w[lex=not]/np[X agr=A case=nom] : E(mood=int neg=+ Arg0=X Arg1=Y) ~0.2
words marker: there

# After "nor" or "not only", a statement inverts as a question does.
rule inversion
  aux[E form=fin takes=F agr=A] => s[E form=inv]/^vp[E form=F]/np[X agr=A case=nom] : E(inv=+ Arg0=X)
  for T in np, adj, pp: aux[E form=fin takes=pred agr=A] => s[E form=inv]/^T[Y]/np[X agr=A case=nom] : E(inv=+ Arg0=X Arg1=Y) ~0.2
  aux[E form=fin takes=pred agr=A] => s[E form=inv]/np[Y agr=A]/w[lex=there] : E(inv=+ Arg0=X Arg1=Y) X(there)

family do-inversion
  q[E]/^vp[E form=plain]/np[X agr=non3 case=nom] : E(mood=int tense=pres Arg0=X)
  q[E]/^vp[E form=plain]/w[lex=not]/np[X agr=non3 case=nom] : E(mood=int neg=+ tense=pres Arg0=X)
  s[E form=inv]/^vp[E form=plain]/np[X agr=non3 case=nom] : E(inv=+ tense=pres Arg0=X)
words do-inversion: do
family does-inversion
  q[E]/^vp[E form=plain]/np[X agr=sg3 case=nom] : E(mood=int tense=pres Arg0=X)
  q[E]/^vp[E form=plain]/w[lex=not]/np[X agr=sg3 case=nom] : E(mood=int neg=+ tense=pres Arg0=X)
  s[E form=inv]/^vp[E form=plain]/np[X agr=sg3 case=nom] : E(inv=+ tense=pres Arg0=X)
words does-inversion: does
family did-inversion
  q[E]/^vp[E form=plain]/np[X case=nom] : E(mood=int tense=past Arg0=X)
  q[E]/^vp[E form=plain]/w[lex=not]/np[X case=nom] : E(mood=int neg=+ tense=past Arg0=X)
  s[E form=inv]/^vp[E form=plain]/np[X case=nom] : E(inv=+ tense=past Arg0=X)
words did-inversion: did

family wh-pronoun
  q[E]/vp[E form=fin agr=sg3 expl=-] : X(* num=sg) E(mood=int Arg0=X)
  q[E]/(q[E]/^np[X]) : X(* num=sg)
words wh-pronoun: who what whom~0.5 how_much
family wh-determiner
  q[E]/vp[E form=fin agr=A expl=-]/n[X agr=A] : D(*) X(Det=D) E(mood=int Arg0=X)
  q[E]/(q[E]/^np[X])/n[X] : D(*) X(Det=D)
words wh-determiner: which what whose how_many how_much
family wh-adverb
  q[E]/q[E] : M(*) E(Mod=M)
  q[E]/(q[E]/^adj[M]) : M(*)
words wh-adverb: where when why how how_often how_long
family wh-degree
  q[E]/(q[E]/^adj[Y])/adj[Y] : M(*) Y(Mod=M)
  s[E form=that]/(s[E form=fin]/^adj[Y])/adj[Y] : M(*) Y(Mod=M) E(comp=wh Topic=Y) ~1
words wh-degree: how

# The phrase hangs from the clause that it opens, and a reference to it marks the gap.
family embedded-question
  s[E form=that]/(s[E form=fin]/^np[X]) : X(* num=sg) E(comp=wh Topic=X) ~1
  s[E form=that]/vp[E form=fin agr=sg3 expl=-] : X(* num=sg) E(comp=wh Arg0=X) ~1.5
  vp[E]/(vp[E form=inf]/^np[X]) : X(* num=sg) E(Topic=X) ~1.5
words embedded-question: what who~1 whatever
rule topic
  for T in np, adj: T[X] => s[E]/(s[E]/^T[X]) : E(Topic=X) ~6
  np[X] => vp[E]/(vp[E form=inf]/^np[X]) : E(Topic=X) ~6
list unread: topic

# "the country that it comes from _"
family stranded-preposition
  vp[E]/.np[Y]\vp[E form=verbal] : P(* Arg1=Y) E(Mod=P) ~2
words stranded-preposition: of in on at to for from by with about into through as like
open stranded-preposition: STRANDED
`;
