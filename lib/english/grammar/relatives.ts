/** Relative clauses, with and without commas. */
export const RELATIVES: string = String.raw`
# The gap in a relative clause is a reference to the noun, which makes the form a cycle.
family relative
  n[X bar=clause heavy=+]\n[X agr=A]/vp[E form=fin agr=A expl=-] : E(rel=* Arg0=X) X(GenRel=E)
  n[X bar=clause heavy=+]\n[X]/(s[E form=fin]/^np[X]) : E(rel=*) X(GenRel=E) ~0.5
  np[X heavy=+]\np[X agr=A kind=closed]/vp[E form=fin agr=A expl=-] : E(rel=* Arg0=X) X(GenRel=E) ~1
  np[X heavy=+]\np[X kind=closed case=K]/(s[E form=fin]/^np[X]) : E(rel=*) X(GenRel=E) ~1.5
words relative: that which who whom~0.5
rule contact-relative
  s[E form=fin]/^np[X] => n[X bar=clause heavy=+]\n[X] : E(rel=nil) X(GenRel=E) ~2.5
  s[E form=fin]/^np[X] => np[X heavy=+]\np[X kind=pro case=K] : E(rel=nil) X(GenRel=E) ~2.5
# "the day she left"
rule adverbial-contact
  s[E form=fin] => n[X bar=clause heavy=+]\n[X] : E(rel=nil) X(GenRel=E) ~5
rule loose-contact
  s[E form=main] => np[X heavy=+]\np[X] : E(rel=nil) X(GenRel=E) ~6
list unread: loose-contact

family aside-relative
  np[X heavy=+]\np[X agr=A]\w[lex=comma]/w[lex=close]/vp[E form=fin agr=A expl=-] : E(rel=* Arg0=X) X(WhRel=E)
  np[X heavy=+]\np[X case=K]\w[lex=comma]/w[lex=close]/(s[E form=fin]/^np[X]) : E(rel=*) X(WhRel=E) ~0.5
words aside-relative: which who whom~0.5 that~3

family adverbial-relative
  n[X bar=clause heavy=+]\n[X]/s[E form=fin] : E(rel=*) X(GenRel=E) ~0.3
  np[X heavy=+]\np[X]\w[lex=comma]/w[lex=close]/s[E form=fin] : E(rel=*) X(WhRel=E)
words adverbial-relative: where when~1.5 in_which at_which on_which for_which of_which from_which
  to_which with_which by_which under_which through_which during_which after_which to_whom with_whom
  for_whom of_whom why~1 whereby that~4

family possessive-relative
  n[X bar=clause heavy=+]\n[X]/vp[E form=fin agr=A]/n[Z agr=A] : E(rel=* Arg0=Z) Z(GenOwn=X) X(GenRel=E)
  np[X heavy=+]\np[X]\w[lex=comma]/w[lex=close]/vp[E form=fin agr=A]/n[Z agr=A] : E(rel=* Arg0=Z) Z(GenOwn=X) X(WhRel=E)
words possessive-relative: whose
`;
