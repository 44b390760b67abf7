/** Clauses that lack a subject or a verb, as in headlines and notes, and loose punctuation. */
export const FRAGMENTS: string = String.raw`
# "Works well", "Call us"
family dropped-subject
  for A in sg3, pl: sent[E]\vp[E form=fin agr=A expl=-] : E(mood=dcl dropped=A) ~4
words dropped-subject: .
rule subjectless
  vp[E form=fin agr=A expl=-] => s[E form=fin] : E(dropped=A) ~5
  vp[E form=base] => s[E form=imp] : E(form=imp) ~3
  s[E form=imp] => s[E form=imp] : E(form=imp) ~3
  vp[E form=nonfinite] => s[E form=frag] : E(headline=+) ~6

# "Great service", "Prices low". The clause has no predicate of its own.
rule verbless
  for T in np, adj, adv, pp: T[Y] => s[E form=frag] : E(headline=+ Arg1=Y) ~6
  for T in np, adj, pp: T[Y] => s[E form=frag]\np[X] : E(headline=+ Arg0=X Arg1=Y) ~7
list unread: subjectless verbless

# "Colour: red", "Warning: the disk is full"
family label
  for T in np, adj: np[C kind=conj agr=sg3 heavy=+]\np[A]/T[B] : C(* First=A Next=B) ~2
  s[C form=fin made=split]\np[A]/s[B form=fin] : C(* First=A Next=B) ~1.5
words label: :=colon —=dash –=en-dash -=hyphen

# A mark that no construction calls for stands at one edge of a whole phrase, as in CCGbank.
family trailing-mark
  for T in s, vp, np, n, adj, adv, pp, num, list: T[X]\T[X] : M(*) X(Punct=M) ~4.5
open trailing-mark: CLOSE
family leading-mark
  for T in s, vp, np, n, adj, adv, pp, num, list: T[X]/T[X] : M(*) X(Punct=M) ~4.6
open leading-mark: OPEN
# One that stands for a phrase, as a row of stars does, joins nothing.
family lone-mark
  mark[M] : M(*)
open lone-mark: MARK
`;
