kinds:
  place: { noun: restaurant }
  chef: { noun: chef, person: true }
  team: {}
entities:
  Ana Ruiz: { gender: female, short: Ruiz }
  Eva Costa: { gender: female, short: Costa }
  The Wrestlers: { plural: true }
facts:
  decor(place, quality): "{place} has {quality} decor."
  cuisine(place, food):
    - "{place} is a {food} restaurant."
    - "{place} serves {food} food."
  reviews(place, n): "{place} has {n} reviews."
  rival(place, place2): "{place} competes with {place2}."
  runs(chef, place): "{chef} runs {place}."
  cheap(place): "{place} is cheap."
  dish(place, name, price): "{place} serves {name} for {price:money(GBP)}."
  family(place, "yes"): "{place} is family friendly."
  family(place, "no"): "{place} is not family friendly."
  pool(place): "{place} has its own pool."
  lacks(place, things): "{place} does not sell {things}."
  born(chef, town): "{chef} was born in {town}."
  award(chef, prize): "{chef} won the {prize}."
  trained(chef, chef2): "{chef} trained {chef2}."
  scored(chef): "{chef} scored."
  behind(team, n): "{team} are {n} points behind."
  beat(team, team2): "{team} beat {team2}."
  owner(place, chef): "The owner of {place} is {chef}."
  hours(place, h): "{place}'s kitchen closes at {h}."
