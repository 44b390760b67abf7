# The attributes of the E2E data set (Novikova, Dušek and Rieser 2017), in our own words.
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
  price(venue, "moderate"):
    - "{venue} is moderately priced."
    - "{venue} has a moderate price range."
  price(venue, "high"): "{venue} has a high price range."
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
  family(venue, "yes"): "{venue} is family-friendly."
  family(venue, "no"): "{venue} is not family-friendly."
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
