/** The verb group: auxiliaries, negation, and the forms of a verb that has no tense. */
export const AUXILIARIES: string = String.raw`
# An auxiliary has the index of its main verb and adds a feature to it. "Be" is one even alone.
rule auxiliary
  aux[E takes=F form=G agr=A] => vp[E form=G agr=A]/^vp[E form=F agr=A]
  aux[E takes=pred agr=A] => vp[E] : E(elided=+) ~3
  aux[E takes=base form=G] => vp[E form=G] : E(elided=vp) ~4
rule predicative
  for T in np, adj, pp[clausal=-]: aux[E takes=pred] => vp[E]/^T[Y] : E(Arg1=Y) ~0.2
  for T in vp[form=inf], s[form=that], pp[clausal=+]: aux[E takes=pred] => vp[E]/T[Y] : E(Arg1=Y) ~1.5
  for T in vp[form=ger], s[form=fin]: aux[E takes=pred] => vp[E]/T[Y] : E(Content=Y) ~4

family copula
  aux[E takes=pred] : E(*)
words copula: is=be@present-sg3 am=be@am are=be@are was=be@was were=be@were be@helping been=be@en
  being=be@ing 's=be@'s~2 're=be@'re 'm=be@'m

family passive
  aux[E takes=pass] : E(voice=pass)
words passive: is@present-sg3 am@am are@are was@was were@were be@helping been@en being@ing
  's@'s~2 're@'re 'm@'m

family get-passive
  vp[E]/^vp[E form=pass] : E(voice=get) ~1
words get-passive: gets@present-sg3 get@present@plain got@past@en getting@ing

family progressive
  aux[E takes=ing] : E(prog=+)
words progressive: is@present-sg3 am@am are@are was@was were@were be@helping been@en
  's@'s~2 're@'re 'm@'m

family perfect
  aux[E takes=en] : E(perf=+)
words perfect: has@present-sg3 have@present@helping had@past having@gerund 've@'ve 's@'s~2.5 'd@'d~0.5

family future
  aux[E form=fin takes=base] : E(tense=fut)
words future: will@firm 'll@clitic

family modal
  aux[E form=fin takes=base] : E(modal=*)
words modal: can@firm~0.1 could may@firm might must shall@firm should would 'd=would@clitic
  ought_to@firm had_better@firm

family negation
  aux[E neg=not]\aux[E form=fin neg=-] : E(neg=+)
  vp[E]/vp[E form=nonfinite] : E(neg=+) ~0.5
words negation: not
family short-negation
  aux[E neg=+]\aux[E form=fin neg=- host=+] : E(neg=+)
words short-negation: n't@short

family do-support
  aux[E takes=plain neg=not]/w[lex=not] : E(neg=+)
words do-support: does@present-sg3 do@present did@past
family short-do-support
  aux[E takes=plain neg=+]/w[lex=n't] : E(neg=+ contracted=+)
words short-do-support: does@present-sg3 do@present did@past
words marker: not n't

family emphatic
  aux[E takes=plain neg=+] : E(stressed=+) ~2
words emphatic: does@present-sg3 do@present did@past

family negative-modal
  aux[E form=fin takes=base neg=+] : E(modal=* neg=+)
words negative-modal: cannot=can can't=can@short shan't=shall@short needn't=need@short
  need_not=need
family negative-future
  aux[E form=fin takes=base neg=+] : E(tense=fut neg=+)
words negative-future: won't@short

family infinitive
  vp[E form=inf]/^vp[E form=base] : E(form=inf)
words infinitive: to

rule untensed
  vp[E form=ing] => vp[E form=ger] : E(form=ing) ~0.3
  vp[E form=pass] => vp[E form=reduced] : E(voice=pass) ~0.3
  vp[E form=base] => vp[E form=bare] : E(form=bare)

# A contraction is dropped where a rewritten clause has no word left that could show it.
rule uncontracted
  vp[E] => vp[E] : E(contracted=+) ~6
list unread: uncontracted
`;
