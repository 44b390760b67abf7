# The E2E attributes as in e2e.yaml, with more wordings for a trained ranker to choose among.
kinds:
  venue: {}
facts:
  type(venue, sort): "{venue} is a {sort:noun}."
  food(venue, cuisine): "{venue} serves {cuisine:adj} food."
  food(venue, "fast food"): "{venue} serves fast food."
  price(venue, range): "{venue} has a price range of {range:name}."
  price(venue, "cheap"):
    - "{venue} is cheap."
    - "{venue} has a cheap price range."
    - "{venue} is in the cheap price range."
  price(venue, "moderate"):
    - "{venue} is moderately priced."
    - "{venue} has a moderate price range."
    - "{venue} is in the moderate price range."
  price(venue, "high"):
    - "{venue} has a high price range."
    - "{venue} is in the high price range."
  rating(venue, score): "{venue} has a customer rating of {score:name}."
  rating(venue, "low"): "{venue} has a low customer rating."
  rating(venue, "average"): "{venue} has an average customer rating."
  rating(venue, "high"): "{venue} has a high customer rating."
  area(venue, "city centre"):
    - "{venue} is located in the city centre."
    - "{venue} is in the city centre."
  area(venue, "riverside"):
    - "{venue} is located in the riverside area."
    - "{venue} is in the riverside area."
    - "{venue} is located in the riverside."
  family(venue, "yes"):
    - "{venue} is family-friendly."
    - "{venue} is family friendly."
    - "{venue} is kid friendly."
    - "{venue} is child friendly."
    - "{venue} is children friendly."
  family(venue, "no"):
    - "{venue} is not family-friendly."
    - "{venue} is not family friendly."
    - "{venue} is not kid friendly."
    - "{venue} is not child friendly."
    - "{venue} is not children friendly."
  near(venue, landmark):
    - "{venue} is near {landmark:name}."
    - "{venue} is located near {landmark:name}."
record: |
  infer(
    type({name}, {eatType}),
    food({name}, {food}),
    price({name}, {priceRange}),
    rating({name}, {customer rating}),
    area({name}, {area}),
    near({name}, {near}),
    family({name}, {familyFriendly}))
