/**
 * Coordination of every kind of phrase. A list branches to the left: "a, b and c" is
 * `and (First comma (First a, Next b), Next c)`. Coordinated verb phrases share the subject
 * that hangs from their conjunction.
 */
export const COORDINATION: string = String.raw`
family list-comma
  for T in adj, adv, pp, n, num: list[C of=T]\T[A]/T[B] : C(* First=A Next=B) ~0.3
  for T in adj, adv, pp, n, num: list[C of=T]\list[A of=T]/T[B] : C(* First=A Next=B)
  list[C of=np case=K agr=G]\np[A case=K agr=G]/np[B case=K] : C(* First=A Next=B)
  list[C of=np case=K agr=G]\list[A of=np case=K agr=G]/np[B case=K] : C(* First=A Next=B)
  list[C of=vp form=F agr=G]\vp[A form=F agr=G]/vp[B form=F agr=G] : C(* First=A Next=B)
  list[C of=vp form=F agr=G]\list[A of=vp form=F agr=G]/vp[B form=F agr=G] : C(* First=A Next=B)
  for L in s[form=fin], list[of=s]: list[C of=s]\L[A]/s[B form=fin] : C(* First=A Next=B) ~1.5
words list-comma: ,=comma

family conjunction
  for T in adv, num: T[C]\T[A]/T[B] : C(* First=A Next=B) ~0.3
  pp[C clausal=K]\pp[A clausal=K]/pp[B] : C(* First=A Next=B) ~0.3
  adj[C heavy=H]\adj[A]/adj[B heavy=H] : C(* First=A Next=B) ~0.2
  for T in adj, adv, pp, num: T[C]\list[A of=T]/T[B] : C(* First=A Next=B)
  for T in adj, adv, pp, num: T[C]\list[A of=T]\w[lex=comma]/T[B] : C(* comma=+ First=A Next=B)
  adj[C heavy=+]\adj[A]\w[lex=comma]/adj[B] : C(* comma=+ First=A Next=B) ~0.8
  for L in n[bar=open], list[of=n]: n[C agr=G]\L[A]/n[B bar=open agr=G] : C(* First=A Next=B) ~1.3
  for L in vp, list[of=vp]: vp[C form=F agr=G]\L[A form=F agr=G]/vp[B form=F agr=G expl=-] : C(* First=A Next=B) ~0.3
  for L in vp, list[of=vp]: vp[C form=F agr=G]\L[A form=F agr=G]\w[lex=comma]/vp[B form=F agr=G expl=-] : C(* comma=+ First=A Next=B) ~0.3
  for L in s[form=fin made=unsplit], list[of=s]: s[C form=fin made=joined]\L[A]/s[B form=fin made=unsplit] : C(* First=A Next=B) ~0.3
  for L in s[form=fin made=unsplit], list[of=s]: s[C form=fin made=joined]\L[A]\w[lex=comma]/s[B form=fin made=unsplit] : C(* comma=+ First=A Next=B)
words conjunction: and or but yet~0.5 as_well_as and_then then~1.5 and/or &~0.5 but_not~0.5 nor~1

# "is cheap and in town", "is a chef and proud of it"
family unlike-conjunction
  adj[C heavy=+]\adj[A]/pp[B clausal=-] : C(* First=A Next=B) ~1.5
  np[C kind=conj case=acc heavy=+]\np[A]/adj[B heavy=+] : C(* First=A Next=B) ~2.5
words unlike-conjunction: and but

family plural-conjunction
  for L in np, list[of=np]: np[C kind=conj agr=pl case=K lead=G heavy=H]\L[A case=K agr=G]/np[B case=K heavy=H] : C(* First=A Next=B) ~0.2
  for L in np, list[of=np]: np[C kind=conj agr=pl case=K lead=G heavy=+]\L[A case=K agr=G]\w[lex=comma]/np[B case=K] : C(* comma=+ First=A Next=B) ~0.5
  np[C kind=conj agr=sg3 lead=sg3]\np[A]/np[B] : C(* num=sg First=A Next=B) ~2.5
words plural-conjunction: and &~0.5

# Like phrases pair with each other sooner than with a name or amount inside the first.
family parallel-conjunction
  np[C kind=conj agr=pl case=K lead=G heavy=H]\np[A case=K agr=G kind=common]/np[B case=K kind=common heavy=H] : C(* First=A Next=B) ~0.1
  np[C kind=conj agr=pl case=K lead=G heavy=H]\np[A case=K agr=G counted=+]/np[B case=K counted=+ heavy=H] : C(* First=A Next=B)
open parallel-conjunction: CC-PARALLEL

# With "or" the verb agrees with the nearer part.
family alternative
  for L in np, list[of=np]: np[C kind=conj agr=N case=K lead=G heavy=H]\L[A case=K agr=G]/np[B case=K agr=N heavy=H] : C(* First=A Next=B) ~0.2
  for L in np, list[of=np]: np[C kind=conj agr=N case=K lead=G heavy=+]\L[A case=K agr=G]\w[lex=comma]/np[B case=K agr=N] : C(* comma=+ First=A Next=B) ~0.5
words alternative: or and/or nor~1

family addition
  for L in np, list[of=np]: np[C kind=conj agr=G case=K lead=G heavy=+]\L[A case=K agr=G]/np[B case=K] : C(* First=A Next=B) ~0.6
  np[C kind=conj agr=G case=K lead=G heavy=+]\np[A case=K agr=G]\w[lex=comma]/np[B case=K] : C(* comma=+ First=A Next=B) ~0.8
words addition: but as_well_as but_not yet~1 and_then~0.5

# both ... and, either ... or, neither ... nor, not only ... but also
family correlative
  for T in adj, adv, pp: T[C]\w[lex=*]\T[A]/T[B] : C(* paired=+ First=A Next=B)
  vp[C form=F agr=G]\w[lex=*]\vp[A form=F agr=G]/vp[B form=F agr=G] : C(* paired=+ First=A Next=B)
words correlative: and or nor but_also but
family parted-correlative
  for T in adj, pp, np: T[C]\w[lex=*]\T[A]\w[lex=comma]/T[B] : C(* comma=+ paired=+ First=A Next=B)
  vp[C form=F agr=G]\w[lex=*]\vp[A form=F agr=G]\w[lex=comma]/vp[B form=F agr=G] : C(* comma=+ paired=+ First=A Next=B)
  s[C form=fin]\w[lex=*]\s[A form=inv]\w[lex=comma]/s[B form=fin] : C(* comma=+ paired=+ First=A Next=B)
  s[C form=fin]\w[lex=*]\s[A form=inv]/s[B form=fin] : C(* paired=+ First=A Next=B)
words parted-correlative: but_also but
family just-correlative
  for T in adj, pp, np: T[C]\w[lex=not_just]\T[A]/T[B] : C(* paired=just First=A Next=B)
  for T in adj, pp, np: T[C]\w[lex=not_just]\T[A]\w[lex=comma]/T[B] : C(* comma=+ paired=just First=A Next=B)
words just-correlative: but_also but~0.1
# "Not only is it cheap, it is also quiet"
family spliced-correlative
  s[C form=fin]/s[B form=fin]/w[lex=comma]/s[A form=inv] : C(* First=A Next=B)
words spliced-correlative: not_only
family paired-nouns
  np[C kind=conj agr=pl case=K lead=G]\w[lex=*]\np[A case=K agr=G]/np[B case=K] : C(* paired=+ First=A Next=B)
words paired-nouns: and
family paired-alternatives
  for L in np, list[of=np]: np[C kind=conj agr=N case=K lead=G]\w[lex=*]\L[A case=K agr=G]/np[B case=K agr=N] : C(* paired=+ First=A Next=B)
words paired-alternatives: or nor but_also but
words marker: both=and either=or neither=nor not_only=but_also not_only=but~0.1 not_just

family inverting-conjunction
  s[C form=fin]\s[A form=fin]\w[lex=comma]/s[B form=inv] : C(* comma=+ First=A Next=B)
words inverting-conjunction: nor

family clause-conjunction
  s[C form=fin]\s[A form=fin]\w[lex=comma]/s[B form=fin] : C(* comma=+ First=A Next=B)
  s[C form=fin]\s[A form=fin]/s[B form=fin] : C(* First=A Next=B) ~0.5
words clause-conjunction: so for~2 and_so~0.1 and_yet plus which_is_why which_means_that

family clause-stop
  s[C form=fin made=split]\s[A form=fin]/s[B form=fin] : C(* First=A Next=B)
words clause-stop: ;=semicolon :=colon —=dash –=en-dash -=hyphen

# "serves three dishes: soup, fish and cake"
family specification
  for T in np, adj: vp[E]\vp[E form=fin]/T[Y] : M(* Arg1=Y) E(Mod=M) ~1
words specification: :=colon —=dash –=en-dash -=hyphen
`;
