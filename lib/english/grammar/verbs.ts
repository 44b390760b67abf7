/** Verbs and their complements. */
export const VERBS: string = String.raw`
# Arg0 is always the grammatical subject, so a passive has the frames of an active verb.
# A slash with a dot lets a modifier come between the verb and that complement.
family intransitive
  vp[E] : E(*) ~0.3
family transitive
  vp[E]/^np[Y case=acc] : E(* Arg1=Y)
# "the time that she spent _ in space", "sends to Rome all that it makes"
family shifted
  vp[E]/.np[Y case=acc] : E(* Arg1=Y) ~2.2
family ditransitive
  vp[E]/^np[Y case=acc]/np[Z case=acc] : E(* Arg1=Y Arg2=Z) ~3
family linking
  vp[E]/.adj[Y] : E(* Arg1=Y) ~2
family resultative
  vp[E]/.adj[Z]/np[Y case=acc] : E(* Arg1=Y Arg2=Z) ~2.5
family reporting
  vp[E]/.s[Y form=main] : E(* Arg1=Y) ~3
  vp[E]/.s[Y form=that] : E(* Arg1=Y) ~1
  vp[E]/.s[Z form=that]/np[Y case=acc] : E(* Arg1=Y Arg2=Z) ~2.5
family telling
  vp[E]/.s[Z form=main]/np[Y case=acc] : E(* Arg1=Y Arg2=Z) ~5
family control
  vp[E]/.vp[Y form=inf] : E(* Arg1=Y) ~0.6
family aspectual
  vp[E]/.vp[Y form=ger] : E(* Arg1=Y) ~2
family inchoative
  for F in reduced, bare: vp[E]/.vp[Y form=F] : E(* Arg1=Y) ~5
family causative
  vp[E]/.vp[Z form=inf]/np[Y case=acc] : E(* Arg1=Y Arg2=Z) ~2
family perceptual
  for F in bare, participle: vp[E]/^vp[Z form=F]/np[Y case=acc] : E(* Arg1=Y Arg2=Z) ~5
family phrasal
  vp[E]/prt[P] : E(* Prt=P) ~0.6
  vp[E]/^np[Y case=acc kind=full]/prt[P] : E(* Prt=P Arg1=Y) ~0.6
  vp[E]/prt[P]/np[Y case=acc kind=simple] : E(* Prt=P Arg1=Y) ~1
  for T in s, vp[form=nonfinite], adj: vp[E]/.T[Y]/prt[P] : E(* Prt=P Arg1=Y) ~2.5
open intransitive transitive shifted ditransitive linking resultative reporting telling control aspectual inchoative causative perceptual phrasal:
  VBZ@present-sg3 VBP@present VBD@past VB@plain VBG@ing VBN@en PASS@pass

# Any verb can take any frame. These take the frame of the list's name more readily.
list ditransitive: give offer send show tell bring award grant hand lend pay sell teach owe cost earn
  charge save win deny call name
list linking: become seem look feel sound taste smell remain stay appear get go grow turn prove come
  rate consider keep run finish fold fall stand lie sit rank end close arrive
list resultative: make keep leave find consider rate declare hold get
list reporting: say think believe know report claim suggest show mean note find expect hope feel agree
  wonder ask explain
list telling: tell show assure promise remind warn ask
list aspectual: start stop keep begin finish continue enjoy like love avoid recommend involve
list inchoative: get help go
list causative: allow ask enable expect force invite require tell want encourage cause help need
list perceptual: let make help see hear watch keep

family particle
  prt[P] : P(*)
words particle: up down out off away back over~0.5 on~1.5 in~1.5 through~1 around~1 along~1 apart
open particle: RP
`;
