/**
 * Ellipsis, as deletion under identity. A node with `gapped=+` is in the form and on the chart like any
 * other, beside a marker that has spelling leave it out. The reader puts both back where they may be.
 */
export const ELLIPSIS: string = String.raw`
# "Ann lives in Leeds and Bob in York". The verb goes with its auxiliaries.
family verb-gap
  vp[E]/vp[E form=fin] : E(gapped=+)
words verb-gap: ∅

# "but Cotto does not". The marker ends what is left out, which begins after the denial.
family predicate-gap
  vp[E]\vp[E form=fin] : E(gapped=rest)
words predicate-gap: ∅

# "in the 23rd", "York has 12"
family noun-gap
  n[X bar=word]/n[X bar=word] : X(gapped=+)
words noun-gap: ∅

# "36% of sales, and Eastgate for 29%"
family phrase-gap
  pp[X]/w[lex=gap-end]/pp[X] : X(gapped=+)
words phrase-gap: ∅
words marker: ∅=gap-end

# "Halvard's revenue and profit"
family possessor-gap
  np[X]/n[X] : Y(* gapped=+ num=sg) X(GenOwn=Y)
words possessor-gap: ∅=it

# "is waterproof and made of nylon"
family participle-conjunction
  for L in adj, list[of=adj]: adj[C heavy=+]\L[A]/vp[B form=reduced] : C(* First=A Next=B) ~1.5
  adj[C heavy=+]\list[A of=adj]\w[lex=comma]/vp[B form=reduced] : C(* comma=+ First=A Next=B) ~1.5
words participle-conjunction: and but
`;
