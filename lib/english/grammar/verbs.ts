/** Verbs and their complements, the verb group, and negation. */
export const VERBS: string = String.raw`
# Arg0 is always the grammatical subject, so a passive has the frames of an active verb.
family intransitive
  vp[E] : E(*) ~0.3
family transitive
  vp[E]/^np[Y case=acc] : E(* Arg1=Y)
family ditransitive
  vp[E]/^np[Y case=acc]/np[Z case=acc] : E(* Arg1=Y Arg2=Z) ~3
family linking
  vp[E]/adj[Y] : E(* Arg1=Y) ~2
family resultative
  vp[E]/adj[Z]/np[Y case=acc] : E(* Arg1=Y Arg2=Z) ~2.5
family reporting
  vp[E]/s[Y form=fin] : E(* Arg1=Y) ~3
  vp[E]/s[Y form=that] : E(* Arg1=Y) ~1
  vp[E]/s[Z form=that]/np[Y case=acc] : E(* Arg1=Y Arg2=Z) ~2.5
family control
  vp[E]/^vp[Y form=inf] : E(* Arg1=Y) ~0.6
family aspectual
  vp[E]/vp[Y form=ger] : E(* Arg1=Y) ~2
family causative
  vp[E]/vp[Z form=inf]/np[Y case=acc] : E(* Arg1=Y Arg2=Z) ~2
  vp[E]/vp[Z form=bare]/np[Y case=acc] : E(* Arg1=Y Arg2=Z) ~4
family phrasal
  vp[E]/prt[P] : E(* Prt=P) ~0.6
  vp[E]/^np[Y case=acc kind=full]/prt[P] : E(* Prt=P Arg1=Y) ~0.6
  vp[E]/prt[P]/np[Y case=acc] : E(* Prt=P Arg1=Y) ~1
open intransitive transitive ditransitive linking resultative reporting control aspectual causative phrasal:
  VBZ@present-sg3 VBP@present VBD@past VB@plain VBG@ing VBN@en PASS@pass

# Any verb can take any frame. These take the frame of the list's name more readily.
list ditransitive: give offer send show tell bring award grant hand lend pay sell teach owe cost earn
  charge save win deny
list linking: become seem look feel sound taste smell remain stay appear get go grow turn prove come
  rate consider keep run finish
list resultative: make keep leave find consider rate declare hold get
list reporting: say think believe know report claim suggest show mean note find expect hope feel agree
list aspectual: start stop keep begin finish continue enjoy like love avoid recommend involve
list causative: allow ask enable expect force invite require tell want encourage cause let make help

family particle
  prt[P] : P(*)
words particle: up down out off away back over~0.5 on~1.5 in~1.5 through~1 around~1 along~1 apart

# An auxiliary has the index of its main verb and adds a feature to it. "Be" is one even alone.
rule auxiliary
  aux[E takes=F form=G agr=A] => vp[E form=G agr=A]/^vp[E form=F agr=A]
  aux[E takes=pred agr=A] => vp[E] : E(elided=+) ~3
rule predicative
  for T in np, adj, pp[clausal=-]: aux[E takes=pred] => vp[E]/^T[Y] : E(Arg1=Y) ~0.2
  for T in vp[form=inf], s[form=that], pp[clausal=+]: aux[E takes=pred] => vp[E]/T[Y] : E(Arg1=Y) ~1.5

family copula
  aux[E takes=pred] : E(*)
words copula: is=be@present-sg3 am=be@am are=be@are was=be@was were=be@were be@helping been=be@en
  being=be@ing 's=be@present-sg3~2 're=be@are~1 'm=be@am~1 ’s=be@present-sg3~2 ’re=be@are~1

family passive
  aux[E takes=pass] : E(voice=pass)
words passive: is@present-sg3 am@am are@are was@was were@were be@helping been@en being@ing
  's@present-sg3~2 're@are~1

family progressive
  aux[E takes=ing] : E(prog=+)
words progressive: is@present-sg3 am@am are@are was@was were@were be@helping been@en
  's@present-sg3~2 're@are~1 'm@am~1

family perfect
  aux[E takes=en] : E(perf=+)
words perfect: has@present-sg3 have@present@helping had@past having@gerund 've@present~1

family future
  aux[E form=fin takes=base] : E(tense=fut)
words future: will 'll~1

family modal
  aux[E form=fin takes=base] : E(modal=*)
words modal: can could may might must shall should would 'd=would~1

family negation
  aux[E neg=+]\aux[E form=fin neg=-] : E(neg=+)
  for F in inf, ger, reduced: vp[E]/vp[E form=F] : E(neg=+) ~0.5
words negation: not n't~0.5 n’t~0.6

family do-support
  aux[E takes=plain neg=+]/w[lex=not] : E(neg=+)
words do-support: does@present-sg3 do@present did@past
words marker: not n't=not~0.5 n’t=not~0.6

family negative-modal
  aux[E form=fin takes=base neg=+] : E(modal=* neg=+)
words negative-modal: cannot=can can't=can~0.5 can’t=can~0.6 shan't=shall~0.5
family negative-future
  aux[E form=fin takes=base neg=+] : E(tense=fut neg=+)
words negative-future: won't~0.5 won’t~0.6

family infinitive
  vp[E form=inf]/^vp[E form=base] : E(form=inf)
words infinitive: to

rule untensed
  vp[E form=ing] => vp[E form=ger] : E(form=ing) ~0.3
  vp[E form=pass] => vp[E form=reduced] : E(voice=pass) ~0.3
  vp[E form=base] => vp[E form=bare] : E(form=bare)
`;
