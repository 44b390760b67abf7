/** Clauses and sentences: subjects, moods, questions and relative clauses. */
export const CLAUSES: string = String.raw`
rule subject
  np[X agr=A case=nom] => s[E]/^vp[E form=fin agr=A expl=-] : E(Arg0=X)
  for F in ger, inf: vp[X form=F] => s[E]/vp[E form=fin agr=sg3 expl=-] : E(Arg0=X) ~2

# "There is" agrees with what follows, and with the first of a list.
family existential
  s[E]/vp[E form=fin expl=+] : X(*) E(Arg0=X)
words existential: there
rule existential
  aux[E takes=pred agr=A] => vp[E expl=+]/np[Y kind=simple agr=A] : E(Arg1=Y)
  aux[E takes=pred agr=A] => vp[E expl=+]/np[Y kind=conj lead=A] : E(Arg1=Y)

family stop
  sent[E]\s[E form=fin] : E(mood=dcl)
  sent[E]\vp[E form=base] : E(mood=imp) ~2.5
  sent[E]\s[E form=imp] : E(mood=imp) ~2
  for T in np, adj, pp, vp[form=reduced]: sent[E]\T[E] : E(mood=frag) ~7
words stop: .
family exclamation
  sent[E]\s[E form=fin] : E(mood=excl)
  sent[E]\vp[E form=base] : E(mood=urge) ~2.5
words exclamation: !
family question-mark
  sent[E]\s[E form=q]
words question-mark: ?

family prohibition
  s[E form=imp]/vp[E form=base]/w[lex=not] : E(neg=+)
words prohibition: do
family please
  s[E form=imp]/vp[E form=base] : M(*) E(Mod=M)
words please: please

rule question
  aux[E form=fin takes=F agr=A] => s[E form=q]/^vp[E form=F]/np[X agr=A case=nom] : E(mood=int Arg0=X)
  for T in np, adj, pp: aux[E form=fin takes=pred agr=A] => s[E form=q]/^T[Y]/np[X agr=A case=nom] : E(mood=int Arg0=X Arg1=Y) ~0.2
  aux[E form=fin takes=pred agr=A] => s[E form=q]/np[Y agr=A]/w[lex=there] : E(mood=int Arg0=X Arg1=Y) X(there)
words marker: there

# After "nor" or "not only", a statement inverts as a question does.
rule inversion
  aux[E form=fin takes=F agr=A] => s[E form=inv]/vp[E form=F]/np[X agr=A case=nom] : E(inv=+ Arg0=X)
  for T in np, adj, pp: aux[E form=fin takes=pred agr=A] => s[E form=inv]/T[Y]/np[X agr=A case=nom] : E(inv=+ Arg0=X Arg1=Y) ~0.2

family do-inversion
  s[E form=q]/^vp[E form=plain]/np[X agr=non3 case=nom] : E(mood=int tense=pres Arg0=X)
  s[E form=inv]/vp[E form=plain]/np[X agr=non3 case=nom] : E(inv=+ tense=pres Arg0=X)
words do-inversion: do
family does-inversion
  s[E form=q]/^vp[E form=plain]/np[X agr=sg3 case=nom] : E(mood=int tense=pres Arg0=X)
  s[E form=inv]/vp[E form=plain]/np[X agr=sg3 case=nom] : E(inv=+ tense=pres Arg0=X)
words does-inversion: does
family did-inversion
  s[E form=q]/^vp[E form=plain]/np[X case=nom] : E(mood=int tense=past Arg0=X)
  s[E form=inv]/vp[E form=plain]/np[X case=nom] : E(inv=+ tense=past Arg0=X)
words did-inversion: did

family wh-pronoun
  s[E form=q]/vp[E form=fin agr=sg3 expl=-] : X(* num=sg) E(mood=int Arg0=X)
  s[E form=q]/(s[E form=q]/^np[X]) : X(* num=sg)
words wh-pronoun: who what whom~0.5 how_much
family wh-determiner
  s[E form=q]/vp[E form=fin agr=A expl=-]/n[X agr=A] : D(*) X(Det=D) E(mood=int Arg0=X)
  s[E form=q]/(s[E form=q]/^np[X])/n[X] : D(*) X(Det=D)
words wh-determiner: which what whose how_many how_much
family wh-adverb
  s[E form=q]/s[E form=q] : M(*) E(Mod=M)
  s[E form=q]/(s[E form=q]/^adj[M]) : M(*)
words wh-adverb: where when why how how_often how_long
family wh-degree
  s[E form=q]/(s[E form=q]/^adj[Y])/adj[Y] : M(*) Y(Mod=M)
words wh-degree: how

family complementizer
  s[E form=that]/s[E form=fin] : E(comp=*)
words complementizer: that whether if~1.5 how~1 why~1 where~2

# The gap in a relative clause is a reference to the noun, which makes the form a cycle.
family relative
  n[X bar=post heavy=+]\n[X agr=A]/vp[E form=fin agr=A expl=-] : E(rel=* Arg0=X) X(GenRel=E)
  n[X bar=post heavy=+]\n[X]/(s[E form=fin]/^np[X]) : E(rel=*) X(GenRel=E) ~0.5
  np[X heavy=+]\np[X agr=A kind=closed]/vp[E form=fin agr=A expl=-] : E(rel=* Arg0=X) X(GenRel=E) ~1
words relative: that which who whom~0.5
rule contact-relative
  s[E form=fin]/^np[X] => n[X bar=post heavy=+]\n[X] : E(rel=nil) X(GenRel=E) ~2.5

family aside-relative
  np[X heavy=+]\np[X agr=A]\w[lex=comma]/w[lex=close]/vp[E form=fin agr=A expl=-] : E(rel=* Arg0=X) X(WhRel=E)
  np[X heavy=+]\np[X]\w[lex=comma]/w[lex=close]/(s[E form=fin]/^np[X]) : E(rel=*) X(WhRel=E) ~0.5
words aside-relative: which who whom~0.5

family adverbial-relative
  n[X bar=post heavy=+]\n[X]/s[E form=fin] : E(rel=*) X(GenRel=E) ~0.3
  np[X heavy=+]\np[X]\w[lex=comma]/w[lex=close]/s[E form=fin] : E(rel=*) X(WhRel=E)
words adverbial-relative: where when~1.5 in_which at_which on_which for_which of_which from_which
  to_which with_which by_which

family possessive-relative
  n[X bar=post heavy=+]\n[X]/vp[E form=fin agr=A]/n[Z agr=A] : E(rel=* Arg0=Z) Z(GenOwn=X) X(GenRel=E)
  np[X heavy=+]\np[X]\w[lex=comma]/w[lex=close]/vp[E form=fin agr=A]/n[Z agr=A] : E(rel=* Arg0=Z) Z(GenOwn=X) X(WhRel=E)
words possessive-relative: whose
`;
