# The facts of the Methodius museum guide (Stevens-Guille et al. 2020), in our own words.
#
# An exhibit has no name, so it goes by a description such as "this statue". One that the visitor
# has seen before is given by its noun, as `seen`. Some values are whole verb phrases or sentences.
kinds:
  exhibit: {}
  seen: { person: false }
  person: { person: true }
facts:
  type(exhibit, sort): "{exhibit} is a {sort:noun}."
  another_type(exhibit, sort): "{exhibit} is another {sort:noun}."
  copy_info(exhibit, copy): "{exhibit} is a {copy:noun}."
  creation_time(exhibit, time): "{exhibit} was created in {time:name}."
  creation_period(exhibit, period): "{exhibit} was created during {period:name}."
  made_of(exhibit, material): "{exhibit} is made of {material:name}."
  current_location(exhibit, place):
    - "{exhibit} is currently in {place:name}."
    - "{exhibit} is located in {place:name}."
    - "Now {exhibit} is exhibited in {place:name}."
  original_location(exhibit, place):
    - "{exhibit} was originally from {place:name}."
    - "{exhibit} originates from {place:name}."
  location_found(exhibit, place): "{exhibit} was found in {place:name}."
  painting_technique_used(exhibit, technique):
    - "{exhibit} was decorated with {technique:name}."
    - "{exhibit} was painted with {technique:name}."
  painting_style(exhibit, style): "{exhibit} was decorated in {style:name}."
  exhibit_style(exhibit, style): "{exhibit} belongs to {style:name}."
  helmet_type(exhibit, style): "{exhibit} belongs to {style:name}."
  painted_by(exhibit, person):
    - "{exhibit} was decorated by {person}."
    - "{exhibit} was painted by {person}."
  potter_is(exhibit, person): "{exhibit} was made by {person}."
  sculpted_by(exhibit, person): "{exhibit} was sculpted by {person}."
  exhibit_portrays(exhibit, person): "{exhibit} portrays {person}."
  exhibit_depicts(exhibit, scene):
    - "{exhibit} depicts {scene:name}."
    - "{exhibit} shows {scene:name}."
  exhibit_height(exhibit, height): "{exhibit} is {height:name} high."
  inscription_says(exhibit, words): "{exhibit} is inscribed with {words:name}."
  historical_period_time(period, span): "{period:name} ranged between {span:name}."
  opposite_technique(technique, other): "{technique:name} is the opposite of {other:name}."
  region(place, area): "{place:name} is in {area:name}."
  city(place, area): "{place:name} is in {area:name}."
  island(place, area): "{place:name} is on {area:name}."

  exhibit_phrase(exhibit, phrase): { lf: '"{phrase}" [tense=pres] (Arg0 "{exhibit}" [num=sg])' }
  person_phrase(person, phrase): { lf: '"{phrase}" [tense=pres] (Arg0 "{person}" [num=sg])' }
  phrase(topic, phrase): { lf: '"{phrase}" [tense=pres] (Arg0 "{topic}" [num=sg])' }
  story(sentence): "{sentence:name}."

  seen_creation_period(seen, period):
    - "The {seen:noun} you recently saw was created during {period:name}."
    - "The {seen:noun} was created during {period:name}."
    - "The previous {seen:noun} was created during {period:name}."
  seen_made_of(seen, material):
    - "The {seen:noun} you recently saw is made of {material:name}."
    - "The {seen:noun} is made of {material:name}."
    - "The previous {seen:noun} is made of {material:name}."
  seen_current_location(seen, place):
    - "The {seen:noun} you recently saw is currently in {place:name}."
    - "The {seen:noun} you recently saw is located in {place:name}."
    - "Now the {seen:noun} you recently saw is exhibited in {place:name}."
    - "The {seen:noun} is currently in {place:name}."
    - "The previous {seen:noun} is currently in {place:name}."
    - "The {seen:noun} is located in {place:name}."
    - "The previous {seen:noun} is located in {place:name}."
    - "Now the {seen:noun} is exhibited in {place:name}."
    - "Now the previous {seen:noun} is exhibited in {place:name}."
  seen_original_location(seen, place):
    - "The {seen:noun} you recently saw was originally from {place:name}."
    - "The {seen:noun} you recently saw originates from {place:name}."
    - "The {seen:noun} was originally from {place:name}."
    - "The previous {seen:noun} was originally from {place:name}."
    - "The {seen:noun} originates from {place:name}."
    - "The previous {seen:noun} originates from {place:name}."
  seen_location_found(seen, place):
    - "The {seen:noun} you recently saw was found in {place:name}."
    - "The {seen:noun} was found in {place:name}."
    - "The previous {seen:noun} was found in {place:name}."
  seen_painting_technique_used(seen, technique):
    - "The {seen:noun} you recently saw was decorated with {technique:name}."
    - "The {seen:noun} you recently saw was painted with {technique:name}."
    - "The {seen:noun} was decorated with {technique:name}."
    - "The previous {seen:noun} was decorated with {technique:name}."
    - "The {seen:noun} was painted with {technique:name}."
    - "The previous {seen:noun} was painted with {technique:name}."
