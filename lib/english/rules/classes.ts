/** The classes of phrases that rules ask for with `is` and `isnt`, in the notation of docs/rules.md. */
import { SCOPE_WORDS } from "../syntax.ts";
import { ADJACENT, ENCLOSING } from "../words/classes.ts";
import { CREATION_VERBS, PUNCTUAL_VERBS } from "../words/verbs.ts";

const words = (list: string): string => `words ${list.replace(/\s+/g, " ")}`;

export const CLASSES: string = String.raw`
# Noun phrases

class thing
  case $n
  where isnt $n person

class plural
  case $n [num=pl]
  case $n [collective=*]
  case and [num=-] (First $x)

class pronoun
  case $n one_of(I, we, you, he, she, it, they)
  where is $n inflecting

class list
  case $n (First $x)

class named
  case $n
  where is $n entity light
  where isnt $n pronoun
  case $n
  where is $n name light
  where isnt $n pronoun

class indefinite
  case $n (Det a)
  where isnt $n list
  case $n [det=nil num=pl]
  where isnt $n list numbered

class description
  case $n
  where is $n indefinite positive
  case $n (Det the)
  where is $n positive
  where isnt $n list uncompounded

class numbered
  case $n (Num $x)

class mass
  case $n [det=nil]
  where isnt $n numbered

class uncounted
  case $n
  where is $n mass
  case $n
  where is $n noun
  where isnt $n inflecting entity capitalized figure articled

class figure
  case $n (Num $x)
  case $n
  where is $n numeral

class portion
  case $n (Det a)
  case $n
  where is $n articled
  case $n
  where is $n figure

class amount
  case $n
  where is $n measure
  case $n
  where is $n portion
  where isnt $n entity

class value
  case $n
  where isnt $n inflecting
  case $n
  where is $n name
  case $n
  where is $n figure

class denied
  case $n (Det no)
  where isnt $n list
  case $n (First $x, Next $y)
  where is $x denied
  where is $y denied

class evaluated
  case $n (Mod $x)
  case $n
  where isnt $n noun

# It has an aside, a clause or a name after it.
class set-off
  case $n (ApposRel $x)
  case $n (WhRel $x)
  case $n (Paren $x)
  case $n (Mod $x [emph-mid=*])

class claused
  case $n
  where is $n set-off
  case $n (GenRel $x)
  case $n (Post $x)
  case $n (Name $x)

class heavy
  case $n
  where is $n claused
  case $n (Mod $x)
  where is $x postmodifier

class light
  case $n
  where isnt $n heavy

class interrupted
  case $n
  where is $n set-off
  case $n (* $x)
  where is $x interrupted

class bare
  case $n
  where isnt $n interrupted

# It has a phrase after it that is no place, or no "in …" that ends there.
class overhung
  case $n (Mod $x)
  where is $x postmodifier
  where isnt $x place

class crowded
  case $n (Mod $x)
  where is $x place
  where isnt $x enclosing
  case $n (Mod $x (Arg1 $y))
  where is $x place
  where is $y heavy

class unclaused
  case $n
  where isnt $n claused overhung

class open
  case $n
  where isnt $n claused overhung crowded

class clustered
  case $n and (First $x, Next $y)
  where is $n added
  where is $x cluster
  where is $y cluster

class tagged
  case $m (Arg1 $x)
  where is $x cluster

# What can stand in a series with its time: "£120", "3 goals", "a profit of £2m".
class entry
  case $n
  where is $n noun has-figure unclaused-entry
  where isnt $n list

class unclaused-entry
  case $n
  where isnt $n claused cluster

class cluster
  case $n (Mod $x)
  where is $x moved postmodifier
  case comma (First $x, Next $y)
  where is $x cluster
  where is $y cluster

# "Cloudy on Monday", or a list of such.
class timed-state
  case $m (Mod $x)
  where is $m adjective
  where is $x temporal
  case $m one_of(and, comma) (First $x, Next $y)
  where is $x timed-state
  where is $y timed-state

class ranked-noun
  case $n (Mod $x)
  where is $x ordinal

# Modifiers

class adjective
  case $m
  where is $m adjectival
  where isnt $m list

class ordinal
  case $m
  where is $m nth
  case $m (First $x, Next $y)
  where is $x ordinal
  where is $y ordinal

class preposition
  case $m
  where is $m prepositional featureless

class anchored
  case $m (* $x)
  where is $m uncompounded
  where is $x definite

class partitive
  words of

class comparing
  words than as

class enclosing-word
  ${words(ENCLOSING)}

class adjacent-word
  ${words(ADJACENT)}

class locative
  words from
  case $m
  where is $m enclosing-word
  case $m
  where is $m adjacent-word

class place
  case $m (Arg1 $x)
  where is $m locative inflecting uncompounded featureless

class enclosing
  case $m (Arg1 $x)
  where is $m enclosing-word
  where is $m locative inflecting uncompounded featureless
  where is $x place-noun

class adjacent
  case $m
  where is $m adjacent-word place

class containing
  case $m one_of(in, at, on)
  where is $m place

class circumstance
  case $m
  where is $m place
  case $m one_of(with, for, to, about, during)
  where is $m uncompounded

class date
  case one_of(in, on) (Arg1 $x)
  where is $x dated
  where isnt $x numbered
  case $m on (Arg1 $x)
  where is $m temporal
  where isnt $x numbered

class fronted
  case $m [emph-intro=*]
  case $m [fronted=*]

# Clauses

class clause
  case $c (Arg0 $s)

class command
  case $c
  where is $c featureless
  where isnt $c clause

class polite
  case $c (Mod please)

class copular
  words be have

class opens-with-be
  case $c (First be)

class complete
  case $c (Arg1 $x)
  case $c (Mod $x)

class perfect
  case $c [perf=*]

class possible
  case $c [modal=can]
  case $c [modal=could]
  case $c [modal=may]
  case $c [modal=might]

class scope-word
  ${words(SCOPE_WORDS)}

class denial
  case $c [neg=*]
  case $c
  where is $c scope-word inflecting

class denying
  case $c
  where is $c denial
  case $c (* $x)
  where is $x denying

class negative
  case $c
  where is $c denial
  case $c (!Arg0 $x)
  where is $x denying

class positive
  case $c
  where isnt $c negative

class has-not
  case $c [neg=*]
  case $c (* $x)
  where is $x has-not

class affirmative
  case $c [neg=-]
  where isnt $c inwardly-negated

class inwardly-negated
  case $c (!Arg0 $x)
  where is $x has-not

class has-verb
  case $c
  where is $c verb
  case $c (* $x)
  where is $x has-verb

class embedding
  case $c (!Arg0 $x)
  where is $x has-verb

class single
  case $c
  where isnt $c embedding

class has-afterthought
  case $c [emph-final=*]
  case $c (* $x)
  where is $x has-afterthought

class finished
  case $c [emph-final=*]
  case $c (!Arg0 $x)
  where is $x has-afterthought

class has-entity
  case $c
  where is $c entity
  case $c (* $x)
  where is $x has-entity

class accompanied
  case $c (!Arg0 $x)
  where is $x has-entity
  case $c (Arg1 $x)
  where is $x name

class alone
  case $c
  where isnt $c accompanied entity

class linked
  case $c (* $x)
  where is $x fronted
  case $c (Mod $x)
  where is $x linking
  case $c (First $x)
  where is $x linked

class unlinked
  case $c
  where isnt $c linked

# An author's own fronted phrase does not count, nor a clause that follows.
class opened
  case $c (* $x)
  where is $x fronted added
  case $c (Mod $x)
  where is $x linking fronted
  case $c (Mod $x)
  where is $x linking childless
  case $c (First $x)
  where is $x opened

class unopened
  case $c
  where isnt $c opened

class adorned
  case $c (Mod $x)
  where isnt $x featureless
  case $c (Mod $x)
  where is $x linking

class plain
  case $c [modal=- perf=- prog=- neg=- form=- contracted=- stressed=- inv=- rel=- comp=- elided=- dropped=- quoted=- emph-intro=- emph-mid=- emph-final=- fronted=- absolute=-]
  where is $c verb positive
  where isnt $c adorned

class clauses
  case $c and (First $x, Next $y)
  where is $c added two-dependents
  where is $x listed-clause
  where is $y listed-clause

class listed-clause
  case $c (Arg0 $s)
  where is $c verb simple
  case comma (First $x, Next $y)
  where is $x listed-clause
  where is $y listed-clause

class unadorned
  case $c and
  where is $c list added four-dependents
  case $c
  where is $c plain two-dependents
  where isnt $c be

class be
  words be

# "Can swim and drive" claims more than its parts, so only modals of necessity count. A passive with
# an object would be read as active: "was born in Lima and awarded a prize".
class auxiliary
  case $c
  where is $c helped
  where isnt $c be passive-with-object

class passive-with-object
  case $c [voice=*] (Arg1 $x)

class helped
  case $c [modal=must]
  case $c [modal=should]
  case $c [modal=shall]
  case $c [modal=- perf=*]
  case $c [modal=- prog=*]
  case $c [modal=- voice=*]
  case $c [modal=- tense=fut]

class defining
  case $c be [neg=-] (Arg1 $n)
  where is $n indefinite
  where isnt $c existential
  case $c (First $x)
  where is $x defining
  case $c (Next $x)
  where is $x defining

class existential
  case $c (Arg0 there)

class final-object
  case $c
  where is $c two-dependents positive
  where isnt $c be

# Its object, or the object of its one phrase, ends it.
class introducing
  case $c
  where is $c final-object
  case $c be
  where is $c existential two-dependents positive

class final-phrase
  case $c
  where is $c three-dependents
  where isnt $c be

class counted
  case $c (Mod $x)
  where is $x added

class locating
  words be
  case one_of(locate, situate, base, set) [voice=*]

class situated
  case be (Arg1 $x)
  where is $x place

class creation-verb
  ${words(CREATION_VERBS)}

class origin
  case $c [voice=*]
  where is $c creation-verb

class punctual-verb
  ${words(PUNCTUAL_VERBS)}

class particular
  case $c (Arg1 $x)
  where isnt $x entity
  case $c (Mod $x)
  where isnt $x added
  case $c (Arg2 $x)
  case $c (Prt $x)

class repeatable
  case $c [neg=- voice=-]
  where is $c punctual-verb verb
  where isnt $c particular

# The engine has the last word on gapping. This spares it the clauses that could never pass.
class gappable
  case $c (Arg1 $x)
  where is $x ordinal
  case $c (Arg1 $x)
  where is $x figure
  case $c (Arg1 $x (Mod of (Arg1 $y)))
  where is $y figure
  case $c (Arg1 $x)
  where is $x preposition
  case $c (Mod $x)
  where is $x preposition

class habitual
  case $c [tense=pres perf=- modal=-]

class has-count
  case $n (Num $x)
  case $n (* $x)
  where is $x has-count

class transitive
  case $c (Arg1 $x)

# "Won two Oscars for Salt and Pepper" says how many in all, and so does "won an Oscar".
class counting
  case $c [neg=-] (Arg1 $x)
  where isnt $c habitual copular
  where is $x portion
  case $c (Arg1 $x)
  where is $x has-count
  case $c
  where is $c has-count
  where isnt $c transitive

class has-figure
  case $n
  where is $n figure
  case $n (* $x)
  where is $x has-figure

class measured
  case $c (Mod $x)
  where is $x has-figure
  where isnt $x date
  case $c (Arg2 $x)
  where is $x portion

class unmeasured
  case $c
  where isnt $c measured

class unquantified
  case $c
  where isnt $c quantified

class classifying
  case be (Arg1 $x)
  where is $x noun

class paired-off
  case $c (* respectively)

class shareable
  case $c
  where is $c pronoun-free
  where isnt $c paired-off classifying

class mutual
  case $c
  where is $c verb
  where isnt $c distributive
  case $n
  where isnt $n verb sortal
`;
