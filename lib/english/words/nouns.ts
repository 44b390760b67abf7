/**
 * Common nouns for people and for things (model-labelled). A value or a plan's `noun` may be one, so
 * these lists go wherever texts are generated. Of a noun that is in neither, nothing is assumed.
 */
import { wordSet } from "./table.ts";

const isPersonNoun = wordSet(
  `person man woman child boy girl baby adult teenager father mother son daughter brother sister
  husband wife parent uncle aunt friend king queen prince princess president minister senator mayor
  chef cook baker waiter waitress owner director founder customer guest visitor employee teacher
  student pupil professor doctor nurse midwife surgeon lawyer judge engineer programmer designer
  architect author writer poet painter sculptor actor actress singer composer dancer pilot astronaut
  soldier officer captain player striker defender midfielder goalkeeper keeper winger forward
  footballer athlete referee farmer researcher analyst consultant accountant candidate citizen
  colleague expert critic reporter photographer entrepreneur executive ceo volunteer patient
  passenger tenant landlord chemist dentist artist journalist manager coach plumber carpenter
  builder solicitor barrister lecturer tutor carer cleaner firefighter hairdresser gardener`,
);
const isThingNoun = wordSet(
  `restaurant pub bar cafe café bistro diner shop store market supermarket bakery brewery hotel inn
  hostel resort house home flat apartment cottage bungalow villa studio property room office building
  tower bridge castle palace church cathedral museum gallery library theatre theater cinema stadium
  arena park garden beach island lake river mountain valley village town city county region country
  district area street road station airport port school college university hospital clinic factory
  plant mill mine farm warehouse site venue branch company firm business bank airline brand charity
  agency club product item device machine tool appliance phone laptop computer tablet camera
  television printer router lamp table desk sofa bed jacket coat shirt dress shoe boot bag watch
  tent toy car van truck lorry bus train bike bicycle boat ship aircraft plane flight route book novel
  film movie album song game show magazine newspaper report course plan policy account fund loan order
  invoice ticket parcel package app application program service system platform website database
  dish meal dessert drink wine beer drug medicine`,
);

/** Whether a noun, or the last word of a phrase, is known to be for a person or known not to be. */
export function listedPersonhood(phrase: string): boolean | undefined {
  const noun = phrase.slice(phrase.lastIndexOf(" ") + 1).toLowerCase();
  if (isThingNoun(noun)) return false;
  // A password manager is no person.
  if (
    noun.length < phrase.length &&
    /^(manager|player|coach|designer|writer|builder|cleaner)$/.test(noun)
  ) return;
  return isPersonNoun(noun) || /..(ologist|iatrist|ician|woman|sman|person)$/.test(noun) ||
    undefined;
}
