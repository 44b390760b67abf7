/** The classes that WordNet gives a word, each with its letter in the generated tables. */

/** What a noun can stand for. A noun has one of these for each of its usual senses. */
const NOUN_SENSES = {
  person: "p",
  animal: "a",
  plant: "l",
  body: "y",
  food: "f",
  substance: "s",
  goods: "g",
  clothing: "c",
  vehicle: "v",
  building: "b",
  /** A room, or a set of rooms to live in. */
  room: "m",
  place: "r",
  organization: "o",
  /** A text, picture, show or program. */
  work: "w",
  group: "U",
  message: "M",
  idea: "I",
  event: "E",
  phenomenon: "H",
  ailment: "D",
  state: "S",
  attribute: "B",
  money: "Y",
  quantity: "Q",
  time: "Z",
} as const;

export const CODES = {
  ...NOUN_SENSES,
  /** A noun of things that has a rarer sense for a person: "chair", "star". */
  "personal-sense": "P",
  /** A noun for a person by their work, and not by a tie to another. */
  trade: "W",
  /** A noun with many kinds under it: "room", "vehicle". */
  general: "G",
  /** A verb with few senses. */
  narrow: "N",
  /** A verb whose subject is somebody, and not something. */
  agentive: "A",
  /** A verb that takes no object, and one that needs one. */
  intransitive: "V",
  transitive: "T",
  /** A verb that can take two objects, and so keep one in the passive. */
  ditransitive: "O",
  /** An adjective that describes, and means the same before its noun as after "be". */
  qualifying: "J",
  /** A common word that is also someone's or somewhere's name. */
  name: "X",
  "given-name": "F",
} as const;

/**
 * It comes last, before one more letter that names the noun's branch of things, such as dogs or hats.
 * Nouns in different branches are never of the same things.
 */
export const BRANCH = "K";

export type NounSense = keyof typeof NOUN_SENSES;
export type WordClass = keyof typeof CODES;
