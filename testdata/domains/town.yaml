# Places, people and teams, with enough kinds of clause for every built-in rule to apply.
kinds:
  place: { noun: venue }
  person: { person: true }
  team: { noun: team, plural: true }
entities:
  Ana Ruiz: { gender: female, short: Ruiz }
  Eva Costa: { gender: female, short: Costa }
  Mia Novak: { gender: female, short: Novak, noun: captain }
  Tom Kane: { gender: male, short: Kane, noun: captain }
  Leo Silva: { gender: male, short: Silva }
  Max Berg: { gender: male, short: Berg }
  Sam Lee: { gender: neutral, short: Lee }
  Kit Moor: { gender: neutral, short: Moor }
facts:
  type(place, sort): "{place} is a {sort:noun}."
  bar(place): "{place} is a bar."
  quality(place, trait): "{place} is {trait:adj}."
  lacks(place, trait): "{place} is not {trait:adj}."
  inside(place, town): "{place} is in {town:name}."
  near(place, sight): "{place} is near {sight:name}."
  located(place, town): "{place} is located in {town:name}."
  located_near(place, sight): "{place} is located near {sight:name}."
  serves(place, dish): "{place} serves {dish:noun}."
  sells(place, dish): "{place} sells {dish:noun}."
  skips(place, dish): "{place} does not serve {dish:noun}."
  plans(place, dish): "{place} plans to sell {dish:noun}."
  offers(place, cuisine): "{place} offers {cuisine:adj} food."
  charges(place, dish, price): "{place} serves {dish:noun} for {price:money(GBP)}."
  costs(place, price): "{place} costs {price:money(GBP)}."
  has(place, feature): "{place} has a {feature:noun}."
  without(place, feature): "{place} has no {feature:noun}."
  decor(place, grade): "{place} has {grade:adj} decor."
  founded(place, year): "{place} was founded in {year:name}."
  built(place, year): "{place} was built in {year:name}."
  opened(place, year): "{place} was opened in {year:name}."
  shut(place, day): "{place} does not open on {day:name}."
  busy(place, day): "{place} is busy on {day:name}."
  noisy(place, day): "{place} is noisy on {day:name}."
  unknown(place, town): "{place} is not popular in {town:name}."
  bigger(place, sight): "{place} is bigger than {sight:name}."
  older(place, sight): "{place} is older than {sight:name}."
  owned(place, person): "{place} is owned by {person}."
  employs(place, person): "{place} employs {person}."
  pays(place, person): "{place} pays {person}."
  job(person, trade): "{person} is a {trade:noun}."
  runs(person, place): "{person} runs {place}."
  likes(person, place): "{person} likes {place}."
  visited(person, place): "{person} visited {place}."
  toured(person, place, year): "{person} toured {place} in {year:name}."
  thanked(person, person2): "{person} thanked {person2}."
  lives(person, town): "{person} lives in {town:name}."
  works(person, town): "{person} works in {town:name}."
  played(person, town): "{person} played for {town:name}."
  married(person): "{person} is married."
  scored(person): "{person} scored."
  goals(person, n): "{person} scored {n:words} goals."
  minute(person, time): "{person} scored in the {time:ordinal} minute."
  beat(team, town): "{team} beat {town:name}."
  trains(team, town): "{team} train in {town:name}."
