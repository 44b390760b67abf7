/** The atoms, features and inflected forms of the English grammar. */
export const SIGNATURE: string = String.raw`
combinators: > < >B <Bx
goal: sent s vp np n adj adv pp num
licence: lex asks
guess: Arg0 Arg1 Mod Arg2 Det Num First Next GenRel GenOwn ApposRel
  num=sg num=pl tense=pres det=nil rel=that

# Agreement. "You" agrees as a plural does.
type non3: sg1 pl
type singular: sg1 sg3

# Verb forms. "do" takes only a plain base; "ger" and "reduced" are -ing and passive phrases that
# stand with no auxiliary.
type base: plain helping
type verbal: fin base ing en pass
type untensed: base ing en pass
type participle: ger reduced
type nonfinite: ger reduced inf
type perfective: en pass

# Clauses that can stand alone: statements, commands, verbless ones and inverted ones.
type main: fin irregular
type irregular: imp frag inv

# A clause is whole, joined by a conjunction, or split by a semicolon, which no conjunction spans.
type unsplit: whole joined
type compound: joined split

# An auxiliary goes before its subject with "n't", but not with "not".
type invertible: - +

# How far a noun has been built, and what heads a noun phrase.
type open: word pre
type phrasal: open post
type simple: name common pro
type full: name common conj
type closed: name pro conj
type lone: name pro

atom sent event:
atom s event: form made=whole
# A question is no goal until it has its mark.
atom q event: asks=+
atom vp event: form agr expl=-
atom aux event: form agr takes neg=- host=+
atom np thing: agr case kind=common lead time=- heavy=- counted=-
atom n thing: agr bar=word time=- heavy=- counted=-
atom adj quality: heavy=-
atom adv quality: degree=-
atom num quality:
atom prt quality:
atom pp place: clausal=-
atom list: of form agr case
atom w: lex
atom speech thing:
atom mark mark:

form singular agr=sg3: num=sg
form plural agr=pl: num=pl
form first agr=sg1: num=sg
form sg3 agr=sg3
form pl agr=pl
form me agr=sg1 case=acc: num=sg
form I agr=sg1 case=nom: num=sg
form him agr=sg3 case=acc: num=sg
form he agr=sg3 case=nom: num=sg
form them agr=pl case=acc: num=pl
form they agr=pl case=nom: num=pl

form present-sg3 form=fin agr=sg3: tense=pres
form present form=fin agr=non3: tense=pres
form am form=fin agr=sg1 host=-: tense=pres
form are form=fin agr=pl: tense=pres
form past form=fin: tense=past
form was form=fin agr=singular: tense=past
form were form=fin agr=pl: tense=past
form plain form=plain
form helping form=helping
form ing form=ing
form en form=en
form pass form=pass
form gerund form=ger: form=ing

# A contracted word, and one that cannot take "n't".
form short: contracted=+
form firm host=-
form 's form=fin agr=sg3 host=-: tense=pres contracted=+
form 'm form=fin agr=sg1 host=-: tense=pres contracted=+
form 're form=fin agr=pl host=-: tense=pres contracted=+
form 've form=fin agr=non3 host=-: tense=pres contracted=+
form 'd form=fin host=-: tense=past contracted=+
form clitic host=-: contracted=+

form comparative: degree=cmp
form superlative: degree=sup

# Listed words that can be unlisted ones too: "a can", "they like it".
list ambiguous: can will may might must mine do does did have has had having like near past opposite
  back down up off out round still well even just only once pretty far first next last more most less
  least many much few other same inside outside nearby today yesterday tomorrow tonight being please
  following including regarding overall best earlier later half plus while till
  get gets got getting right soon long round worth given provided save per online home thanks dozen hundred thousand million billion trillion

# A word that another asks for by name, and that means nothing itself.
family marker
  w[lex=*]
`;
