/** Noun phrases: nouns, names, pronouns, determiners, numbers and possessives. */
export const NOUNS: string = String.raw`
family noun
  n[X] : X(*)
open noun: NN@singular NNS@plural

family time-noun
  n[X time=+] : X(*)
open time-noun: TIME@singular TIMES@plural

family name
  np[X kind=name] : X(*)
open name: NAME@singular NAMES@plural UNMARKED

rule bare
  n[X agr=pl] => np[X] : X(det=nil) ~0.1
  n[X agr=sg3] => np[X] : X(det=nil) ~0.6

# "the team are", "a total of five people were"
rule collective
  np[X agr=sg3 kind=common] => np[X agr=pl] : X(collective=+) ~3.5

family determiner
  np[X agr=A]/n[X agr=A] : D(*) X(Det=D)
words determiner: the a@sg3 an=a@sg3~0.1 this@sg3 these=this@pl that@sg3~0.3 those=that@pl
  some any no each@sg3 every@sg3 another@sg3 either@sg3~1 neither@sg3~1 all both@pl
  not_all not_every@sg3 not_many@pl such enough~0.5 a_few@pl a_little@sg3~0.5 such_a@sg3 whatever~1 whichever~1
open determiner: DT

family time-determiner
  np[X]/n[X time=+ bar=word agr=sg3] : D(*) X(Det=D)
words time-determiner: last next

# "another three days"
family counting-determiner
  np[X]/n[X agr=pl counted=+] : D(*) X(Det=D) ~1
words counting-determiner: a an=a~0.1 another every

# "all the rooms", "only the lobby"
family predeterminer
  np[X]/np[X kind=full] : M(*) X(Pre=M) ~1
words predeterminer: not_all all both half only just even also~1.5 mainly mostly especially by_far easily~0.5
open predeterminer: PDT

family pronoun
  np[X kind=pro] : X(*)
words pronoun: I@I me=I@me we@they us=we@them you@plural he@he him=he@him she@he her=she@him
  it@singular they@they them=they@them this@singular~0.5 that@singular~1 these=this@plural~0.5
  those=that@plural~0.5 itself@him himself@him herself@him themselves@them myself@me yourself@him
  ourselves@them each_other@them one_another@them mine@singular~1 yours@singular ours@singular
  hers@singular theirs@singular everyone@singular everybody@singular everything@singular
  someone@singular somebody@singular something@singular anyone@singular anybody@singular
  anything@singular nobody@singular no_one@singular nothing@singular none@singular@plural
  all@singular@plural~1 some@singular@plural~1 both@plural~1 each@singular~1 any@singular~1
  either@singular~1.5 neither@singular~1.5 half@singular@plural~1 another@singular~1

family quantifier
  np[X kind=name] : X(*) ~1
words quantifier: many@plural most@singular@plural much@singular several@plural few@plural
  more@singular~1 less@singular~1

# "one of the best", "some of them"
family partitive
  np[X heavy=+]\np[X kind=lone heavy=-]/np[Y case=acc] : P(* Arg1=Y) X(Mod=P) ~0.25
words partitive: of out_of

family possessive-pronoun
  np[X]/n[X] : Y(* num=sg) X(GenOwn=Y)
words possessive-pronoun: my=I his=he her=she its=it
family plural-possessive-pronoun
  np[X]/n[X] : Y(* num=pl) X(GenOwn=Y)
words plural-possessive-pronoun: our=we your=you their=they

family possessive
  np[X]/n[X]\np[Y kind=full heavy=-] : X(GenOwn=Y)
words possessive: 's ’s~0.1
# An author's "James'" stands. Spelling gives either family the form that its owner needs.
family bare-possessive
  np[X]/n[X]\np[Y kind=full heavy=-] : X(GenOwn=Y)
words bare-possessive: '~0.1 ’~0.2

family number
  num[N] : N(*)
open number: CD
words number: a_dozen a_hundred a_thousand a_million
family scale
  num[N]\num[M] : N(* Num=M)
words scale: dozen hundred thousand million billion trillion
words noun: am@singular~1

rule count
  num[N] => n[X bar=pre counted=+]/n[X bar=open counted=-] : X(Num=N)

# "more than 30", before a count or a bare amount
family approximator
  num[N]/num[N] : M(*) N(Mod=M)
  np[X]/np[X kind=name] : M(*) X(Pre=M) ~0.4
words approximator: about~0.5 around~0.5 approximately roughly nearly almost exactly over~0.5
  under~0.5 only just at_least at_most up_to more_than less_than fewer_than just_over just_under
  no_more_than as_many_as as_little_as

# "5 or more rooms", "aged 18 and over"
family bound
  for T in num, np[kind=name]: T[X]\T[X] : M(*) X(Post=M)
words bound: or_more or_less or_fewer or_over or_under and_over and_under and_up

# "3 to 5 days", "30 x 40 cm"
family range
  num[C]\num[A]/num[B] : C(* First=A Next=B)
words range: to x × by~0.3 out_of~0.3

rule compound
  n[M bar=word agr=sg3] => n[X bar=pre]/n[X bar=open] : X(Mod=M) ~0.9
  n[M bar=word agr=pl] => n[X bar=pre]/n[X bar=open] : X(Mod=M) ~1.7
  n[M bar=pre] => n[X bar=pre]/n[X bar=open] : X(Mod=M) ~1.6
  np[M kind=name heavy=-] => n[X bar=pre]/n[X bar=open] : X(Mod=M) ~0.7
  np[M kind=conj heavy=-] => n[X bar=pre]/n[X bar=open] : X(Mod=M) ~1.8

# In "8 GB storage" the number counts the unit, and not the head.
family measure-noun
  n[X bar=pre]/n[X bar=open]\num[N] : M(* num=sg Num=N) X(Mod=M)
open measure-noun: UNIT

# "season 2014", "the novel Alcatraz", "President Obama"
rule naming
  np[Y kind=name heavy=-] => n[X bar=post]\n[X bar=open] : X(Name=Y) ~1.6
  np[Y kind=name heavy=-] => np[X]\np[X kind=name heavy=-] : X(Name=Y) ~2.2

# The closing comma is always there; spelling drops it before other punctuation.
family appositive
  np[X heavy=+]\np[X]/w[lex=close]/np[Y] : X(ApposRel=Y) ~1
words appositive: ,
words marker: ,=close ,=comma

family parenthesis
  for T in np, vp: T[X]\T[X]/w[lex=unbracket]/np[Y] : X(Paren=Y) ~0.5
  for T in adj, pp, s[form=fin], vp[form=nonfinite]: np[X]\np[X]/w[lex=unbracket]/T[Y] : X(Paren=Y) ~1
  np[X]\np[X]/w[lex=unbracket]/vp[Y form=fin agr=sg3 expl=-] : X(Paren=Y) ~3
  n[X]\n[X bar=open]/w[lex=unbracket]/np[Y] : X(Paren=Y) ~1
  vp[X]\vp[X form=fin]/w[lex=unbracket]/s[Y form=fin] : X(Paren=Y) ~1
words parenthesis: (
words marker: )=unbracket

family dashed-parenthesis
  np[X]\np[X]/w[lex=*]/np[Y] : X(Paren=Y) Y(dashed=*) ~0.5
words dashed-parenthesis: —=dash –=en-dash -=hyphen
words marker: —=dash –=en-dash -=hyphen
`;
