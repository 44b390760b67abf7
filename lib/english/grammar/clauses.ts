/** Clauses and sentences: subjects, moods, complements and quotations. */
export const CLAUSES: string = String.raw`
rule subject
  np[X agr=A case=nom] => s[E]/^vp[E form=fin agr=A expl=-] : E(Arg0=X)
  for F in ger, inf: vp[X form=F] => s[E]/vp[E form=fin agr=sg3 expl=-] : E(Arg0=X) ~2
  s[X form=that] => s[E]/vp[E form=fin agr=sg3 expl=-] : E(Arg0=X) ~3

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
  for T in np, adj, pp, vp[form=reduced]: sent[E]\T[E] : E(mood=frag) ~5.5
words stop: .
family exclamation
  sent[E]\s[E form=fin] : E(mood=excl)
  sent[E]\vp[E form=base] : E(mood=urge) ~2.5
words exclamation: !
family question-mark
  sent[E]\q[E asks=+]
words question-mark: ?

family prohibition
  s[E form=imp]/vp[E form=base]/w[lex=not] : E(neg=+)
words prohibition: do
family short-prohibition
  s[E form=imp]/vp[E form=base]/w[lex=n't] : E(neg=+ contracted=+)
words short-prohibition: do
family please
  s[E form=imp]/vp[E form=base] : M(*) E(Mod=M)
  s[E]/s[E form=imp] : M(*) E(Mod=M)
words please: please

family complementizer
  s[E form=that]/s[E form=main] : E(comp=*)
words complementizer: that whether if~1.5 how~1 why~1 where~2 when~2.5

# "for guests to use", "with the door closing"
family infinitive-subject
  vp[E form=inf]/vp[E form=inf]/np[X case=acc] : E(comp=* Arg0=X) ~1.5
words infinitive-subject: for
rule absolute
  np[X] => vp[E]/vp[E form=nonfinite] : E(absolute=+ Arg0=X) ~4

# What is said may come before the verb of saying, which may then precede its subject.
rule quote
  s[Y form=main] => s[E]/s[E] : E(Quote=Y) ~4
  s[Y form=main] => vp[E]\.vp[E form=verbal] : E(Quote=Y) ~5
  s[Y form=main] => s[E form=fin]/np[X agr=A]/vp[E form=fin agr=A] : E(Quote=Y Arg0=X) ~5

# "To the west is the river", "Attached is the file"
rule inverted-place
  aux[E form=fin takes=pred agr=A] => s[E form=fin]/np[X agr=A]\pp[Y clausal=-] : E(inv=pred Arg0=X Arg1=Y) ~1.5
  aux[E form=fin takes=pass agr=A] => s[E form=fin]/np[X agr=A]\vp[E form=pass] : E(inv=pred Arg0=X) ~1.5
rule inverted-predicate
  for T in adj, np: aux[E form=fin takes=pred agr=A] => s[E form=fin]/np[X agr=A]\T[Y] : E(inv=pred Arg0=X Arg1=Y) ~4
  vp[E form=fin agr=A] => s[E form=fin]/np[X agr=A] : E(inv=verb Arg0=X) ~6
list unread: inverted-predicate
`;
