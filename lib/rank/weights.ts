/** The written weights of the ranker. A rule's own weight stands in the rule. */

export const WRITTEN_WEIGHTS: Readonly<Record<string, number>> = {
  // The style of one sentence.
  "sentence": -1,
  "long-sentence": -0.02, // the square of its words past 13
  "long-subject": -0.15, // each word past 5 between a subject and its verb
  "extra-conjunction": -1.1,
  "extra-clause": -0.9, // each embedded or joined clause past the first
  "deep-embedding": -0.8,
  "repeated-verb": -0.7,
  "repeated-function-word": -0.9,
  "repeated-head": -0.6, // "good at music and good at drama"
  "repeated-word": -0.25,
  "long-list": -0.1, // each item past 4
  "many-premodifiers": -0.5, // each past 2 on one noun
  "many-postmodifiers": -0.7,
  "heavy-first-item": -0.6, // "a view of the sea and a garden"
  "mixed-polarity": -0.7, // "can tow a boat and cannot tow a caravan"
  "negative-first": -0.5, // "is not cheap and has a garden"
  "clause-before-and": -0.6, // "is a chef born in Leeds and runs Aromi"
  "phrase-before-and": -0.4, // "is a pub near the station and serves food"
  "tense-shift": -0.45, // "runs Aromi and was born in Lima"
  "event-with-state": -0.8, // "won the race and is 19"
  "related-neighbours": 0.4, // "starts on 3 May and ends on 9 June"
  "demoted-lead": -0.5, // the earlier of two facts in an aside
  "listed-aside": -0.4, // "Ann, who has asthma and gout, is 71"
  "embedded-event": -1.6, // "Ann, who escaped, was arrested"
  "parted-pair": -2.5, // "Aromi, which has a bar, is a pub with a garden"
  "listed-premodifier": -0.9, // "a cheap and cheerful pub"
  "listed-relative": -0.6, // "is a pub in Leeds that has a garden and serves food"
  "mixed-modality": -1.6, // "can return it by post and must keep the receipt"
  "unparallel-contrast": -0.4, // "while" or "whereas" between different verbs, or of one subject
  "subject-named-again": -0.6, // "Kerr is banned because Kerr fouled"
  "clauses-of-one-subject": -0.5, // "we are hiring and we are growing"
  "late-definition": -0.5, // "is cheap and is a pub"

  // From one sentence to the next.
  "new-subject": -0.15,
  "returning-subject": -0.35,
  "repeated-connective": -0.9,
  "repeated-pattern": -0.3, // the same verb again, or the same rule
  "stranded-fact": -0.15, // a very short sentence among others about its subject
  "repeated-noun": -0.9, // "The car has a boot. The boot is large."
  "late-introduction": -0.6, // saying what a thing is after other sentences about it
  "late-aside": -0.6, // "Aromi is a pub. Aromi, which is cheap, has a garden."
  "however-parallel": -0.3, // "Aromi costs £12. However, Cotto costs £9."
  "however-worse": -0.8, // Nakatsu (2008)

  // The plan.
  "reordered": -0.22, // each fact passed over
  "parted-likes": -1.2, // a fact moved in between two of one verb and subject
  "partial-evidence": -0.9, // "since" before only the first sentence of the evidence
  "parted-effects": -0.9, // each further sentence that a result's effects take
  "later-wording": -0.04,
  "unsaid:contrast": -1.4,
  "unsaid:justify": -0.8,
  "unsaid:similarity": -0.9,
  "unsaid:sequence": -0.4,
  "needless-connective": -0.7, // "then" before a clause that has its own time
  "unsaid:result": -2,
  "unsaid:concession": -2,

  // Reference. Each is measured against the best expression, so none is above 0.
  "repeated-name": -1,
  "name-twice-in-sentence": -1.5,
  "full-name-again": -0.4,
  "pronoun-run": -0.45, // each sentence past the second to open with the same pronoun
  "pronoun-after-object": -0.8, // "The lamp has a cable. It is long."
  "shifted-pronoun": -0.5, // its antecedent was not the subject
  "pronoun-after-comparison": -2, // "Like Aromi, Cotto is cheap. It is quiet."
  "contrasted-pronoun": -1.3, // "It is cheap, while Cotto is not."
  "repeated-description": -0.6,
  "repeated-parallel": -0.6, // "Leeds has 3 parks, while York has 12 parks."

  // Realization.
  "replanned": -3, // a sentence that the grammar could not say, given as its plain parts
  "glued": -5,
  "omitted": -5,

  // The nudge that a seed gives each choice.
  "seed": 1,
};
