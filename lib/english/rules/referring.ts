/** Ways to name an entity again. The engine uses one only where no reader could mistake it. */
export const REFERRING: string = String.raw`
# As a possessor each pronoun takes its own form: its, his, her, their.
rule it [weight=0]
  example "Aromi is a pub. It has a garden. Its decor is good."
  from $entity
  where is $entity thing
  where isnt $entity plural
  to it [num=sg]

rule they [weight=0]
  example "The Wrestlers won. They scored twice."
  from $entity
  where is $entity plural
  to they [num=pl]

rule he [weight=0]
  example "Silva scored. He was booked."
  from $entity
  where is $entity male
  to he [num=sg]

rule she [weight=0]
  example "Ana Ruiz is a chef. She runs Aromi."
  from $entity
  where is $entity female
  to she [num=sg]

rule singular-they [weight=-0.1]
  example "Sam Lee is a chef. They run Aromi."
  from $entity
  where is $entity neutral
  to they [num=pl]

rule short-name [weight=-0.3]
  example "Ana Ruiz met Eva Costa. Ruiz runs Aromi."
  from $entity [num=?n]
  to {short} [num=?n]

rule this-noun [weight=-0.65]
  example "Aromi has good decor. This restaurant has a garden."
  from $entity
  where is $entity thing
  where isnt $entity plural
  to {noun} [num=sg] (Det this)

rule the-noun [weight=-0.6]
  example "Silva scored. The striker was booked."
  from $entity
  where isnt $entity plural
  to {noun} [num=sg] (Det the)

rule this-description [weight=-0.3]
  example "Bienvenue has good decor. This French restaurant has good service."
  from $entity (ApposRel $noun (Det a))
  where is $entity thing
  where is $noun light
  to $noun (Det this)

# The rest leave out a phrase. The engine offers them those that repeat one in the same place.
rule ordinal-alone [weight=0]
  example "Ruiz scored in the 4th minute. Silva was booked in the 9th."
  from $noun
  where is $noun ranked-noun
  to $noun [gapped=+]

rule number-alone [weight=0]
  example "Leeds has 3 parks, while York has 12."
  from $noun
  where is $noun numbered
  to $noun [gapped=+]

rule share-alone [weight=0]
  example "Leeds had 36% of the vote, while York had 29%."
  from $phrase of
  to $phrase [gapped=+]

rule tail-alone [weight=0]
  example "Ana scored 90% in physics, while Eva scored 58%."
  from $phrase (Arg1 $noun)
  where is $phrase preposition
  where isnt $phrase partitive
  to $phrase [gapped=+] (Arg1 $noun)

rule denial-alone [weight=0]
  example "Aromi allows dogs, while Cotto does not."
  from $clause [neg=+]
  to $clause [gapped=rest]

rule shared-possessor [weight=0]
  example "Halvard's revenue and profit each rose 8%."
  from $owner
  where is $owner noun
  where isnt $owner numbered ranked-noun
  to it [gapped=+ num=sg]
`;
