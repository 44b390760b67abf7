/**
 * Verbs that are known to be safe for some operation (model-labelled). Each list only permits: a
 * verb that is missing from one gets the plainer wording.
 */
import { wordSet } from "./table.ts";

const STATIVE = `have contain cost weigh measure last need require include provide offer feature
  support accept use cause treat boast comprise`;

/** They tell what their subject is like, and not what it did once. */
export const isStativeVerb: (verb: string) => boolean = wordSet(STATIVE);

/** They take things of any sort in one sense, and a list of objects says that each is one. */
export const isListingVerb: (verb: string) => boolean = wordSet(
  `${STATIVE} stock sell buy purchase supply own produce manufacture export import deliver ship order
  list display show teach study speak prescribe recommend install repair replace inspect clean store
  visit report publish design develop rent lend want like love enjoy prefer eat bring pack add
  receive collect recycle test monitor track handle relieve improve affect damage send win donate cover carry detect`,
);

/** Said of two subjects, they can only be true of each: "rose", but not "met" or "fit". */
export const isDistributiveVerb: (verb: string) => boolean = wordSet(
  `rise fall drop increase decrease decline grow shrink double halve improve worsen recover open close
  reopen fail expire die resign retire graduate arrive depart restart score sell serve offer stock
  support accept need require use contain include feature provide speak teach study live work like love prefer
  locate situate base headquarter bear found establish build manufacture publish release launch
  cancel delay postpone injure arrest promote suspend book approve reject damage repair replace
  clean inspect discontinue recommend allow permit prohibit ban`,
);

/** They tell of a change in a measure, so their subject is one: "exports rose". */
export const isScalarVerb: (verb: string) => boolean = wordSet(
  `rise fall drop increase decrease decline grow shrink double halve triple climb jump surge soar
  plunge slump dip peak total average exceed reach improve worsen recover`,
);

/** They tell of an event that can be counted: "scored twice". */
export const PUNCTUAL_VERBS: string =
  `score miss foul save shoot concede fail crash restart reboot stall call phone ring knock visit
  apply complain vomit faint cough sneeze slip stumble beat defeat`;
export const isPunctualVerb: (verb: string) => boolean = wordSet(PUNCTUAL_VERBS);

const MAKING =
  `found build bear establish create write invent paint construct compose carve sculpt`;

/** They bring their object into being, which happens to it once. */
export const isMakingVerb: (verb: string) => boolean = wordSet(MAKING);

/** They give their object an origin, which it keeps: "a pub founded in 1990". */
export const CREATION_VERBS: string =
  `${MAKING} design make release publish open launch direct produce manufacture`;
export const isCreationVerb: (verb: string) => boolean = wordSet(CREATION_VERBS);

/** In the passive they say where a thing is. */
export const isLocatingVerb: (verb: string) => boolean = wordSet(
  "locate situate base set headquarter",
);

/** Only a thing can be their passive subject. */
export const makesThing: (verb: string) => boolean = wordSet(
  "found build establish manufacture publish construct install launch situate headquarter renovate",
);

/** Their subject is nearly always a person. */
export const isHumanVerb: (verb: string) => boolean = wordSet(
  `die marry graduate retire resign study live think believe love enjoy eat drink sing teach speak
  laugh smile sleep walk cook attend`,
);

export const isAuthoringVerb: (verb: string) => boolean = wordSet(
  "write paint compose direct sculpt illustrate narrate translate",
);

/** Said of what has a given name, they show it to be a person, and no firm named after one. */
export const isSportingVerb: (verb: string) => boolean = wordSet(
  "score foul equalise equalize bat bowl swim captain",
);
export const befallsPerson: (verb: string) => boolean = wordSet(
  "arrest book promote elect injure hire sack substitute diagnose admit discharge educate",
);

/** What is true of each of their infinitive's objects is true of a list: "is used to treat". */
export const isPurposeVerb: (verb: string) => boolean = wordSet(
  "use design plan aim intend hope need want help",
);

/** With its own preposition a word has one sense, whatever follows: `specialise+in`. */
export const governs: (pair: string) => boolean = wordSet(
  `specialise+in specialize+in invest+in trade+in deal+in major+in result+in suffer+from benefit+from
  recover+from depend+on rely+on focus+on consist+of accuse+of convict+of charge+with treat+for
  test+for screen+for diagnose+with equip+with fit+with come+with allergic+to resistant+to
  responsible+for suitable+for famous+for eligible+for compatible+with familiar+with interested+in
  fluent+in rich+in`,
);

/** English verbs that are regular in one sense and strong in another: "lied" and "lay". */
export const hasTwoPasts: (verb: string) => boolean = wordSet(
  "lie hang ring fly shine bid cost weave wind speed cleave heave tear stick spit bear",
);

/** What one of these is said of exists: "hired a plumber", but not "needs a plumber". */
export const isFactiveVerb: (verb: string) => boolean = wordSet(
  `be have contain include feature show reveal own run operate manage open hire appoint sign buy
  acquire build make produce publish release launch introduce install find discover receive win
  keep hold carry use wear live work stay stand sit come adopt add create develop write sell rent`,
);

/** With a part of the body, these tell of a mishap to their own subject. */
export const isInjuringVerb: (verb: string) => boolean = wordSet(
  "injure hurt sprain strain twist fracture dislocate graze",
);
