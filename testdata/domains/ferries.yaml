# Sailings, for the benchmark of speed.
kinds:
  ferry: { noun: ferry }
  captain: { person: true }
facts:
  route(ferry, from, to): "{ferry} sails from {from} to {to}."
  leaves(ferry, day): "{ferry} leaves on {day:date}."
  takes(ferry, minutes): "{ferry} takes {minutes:number} minutes."
  carries(ferry, n): "{ferry} carries {n:number} passengers."
  fare(ferry, amount): "{ferry} charges {amount:money(EUR)}."
  master(ferry, captain): "{ferry} is commanded by {captain}."
  cafe(ferry, "yes"): "{ferry} has a café."
  cafe(ferry, "no"): "{ferry} does not have a café."
record: |
  infer(
    route({name}, {from}, {to}),
    leaves({name}, {day}),
    takes({name}, {minutes}),
    carries({name}, {passengers}),
    fare({name}, {fare}),
    cafe({name}, {cafe}),
    master({name}, {captain}))
