/** Tables for the benchmark of speed, each with a domain and a RosaeNLG template. No name or number repeats. */
import { fileURLToPath } from "node:url";
import { mix } from "../lib/lf/equivalence.ts";
import { E2E_DOMAIN, readE2e, renamed } from "./e2e_corpus.ts";

export type Row = Readonly<Record<string, string>>;

export interface SpeedTable {
  readonly name: string;
  readonly domain: string;
  readonly template: string;
  /** A different row for each serial number. */
  rowOf(serial: number): Row;
}

export const E2E_TEMPLATE = `
| #[+value(r.name)] is a
if r.familyFriendly == "yes"
  | family friendly
| #[+value(r.eatType || "place")]
if r.food
  | that serves #[+value(r.food)] food
| .
if r.priceRange || r["customer rating"]
  | it has
  itemz {separator: ",", last_separator: "and"}
    item
      if r.priceRange
        | a price range of #[+value(r.priceRange)]
    item
      if r["customer rating"]
        | a customer rating of #[+value(r["customer rating"])]
  | .
if r.area || r.near
  | it is located
  if r.area
    | in the #[+value(r.area)]
  if r.near
    | near #[+value(r.near)]
  | .
if r.familyFriendly == "no"
  | it is not family friendly .
`;

const CATALOGUE_TEMPLATE = `
| the #[+value(r.name)] is a #[+value(r.feature)] #[+value(r.type)]
if r.weight
  | that weighs #[+value(Number(r.weight))] kg
| . it comes in
eachz colour in r.colours.split("|") with {separator: ",", last_separator: "or"}
  | #[+value(colour)]
| and costs £#[+value(Number(r.price))] . it has
itemz {separator: ",", last_separator: "and"}
  item
    if r.warranty
      | a #[+value(Number(r.warranty))]-year warranty
  item
    | #[+value(Number(r.reviews))] reviews
| .
if r.stock == "0"
  | it is out of stock .
else if Number(r.stock) < 5
  | only #[+value(Number(r.stock))] units are left .
`;

const FERRY_TEMPLATE = `
| #[+value(r.name)] sails from #[+value(r.from)] to #[+value(r.to)] and leaves on #[+value(new Date(r.day), {dateFormat: "d MMMM yyyy"})] . it
itemz {separator: ",", last_separator: "and"}
  item
    if r.minutes
      | takes #[+value(Number(r.minutes))] minutes
  item
    if r.passengers
      | carries #[+value(Number(r.passengers))] passengers
  item
    | charges €#[+value(Number(r.fare))]
| . it #{r.cafe == "yes" ? "has" : "does not have"} a café
if r.captain
  | and is commanded by #[+value(r.captain)]
| .
`;

function drawing(serial: number): (choices: string) => string {
  let draws = 16 * serial;
  return (choices) => choices.split(",").at((mix(++draws) >>> 0) % choices.split(",").length)!;
}

/** A made-up word with a capital. */
function wordOf(serial: number): string {
  const word = [...serial.toString(20).padStart(4, "0")].map((digit) => {
    const at = parseInt(digit, 20);
    return "klrv"[at % 4] + "aeiou"[at >> 2];
  }).join("");
  return `${"BDFHMNPSTZ"[serial % 10]}r${word.slice(1)}`;
}

function product(serial: number): Row {
  const pick = drawing(serial);
  return {
    name: wordOf(serial) + pick(`, ${serial}`),
    type: pick("desk lamp,umbrella,rucksack,kettle,armchair,tent,speaker,jacket"),
    feature: pick("waterproof,light,compact,portable"),
    weight: pick("y,y,y,") && String((serial + 11) / 10),
    colours: pick("black,navy,black|white,olive|grey,black|white|brass"),
    price: ((serial + 500) / 4).toString(),
    warranty: pick("1,2,5,"),
    reviews: String(serial + 2),
    stock: pick(`0,3,${serial + 5},${serial + 5},${serial + 5}`),
  };
}

function sailing(serial: number): Row {
  const pick = drawing(serial);
  return {
    name: pick(",MV ,Star of ") + wordOf(4 * serial),
    from: wordOf(4 * serial + 1),
    to: pick(",,Port ") + wordOf(4 * serial + 2),
    day: new Date(Date.UTC(1990, 0, serial)).toISOString().slice(0, 10),
    minutes: pick("y,y,y,") && String(serial + 20),
    passengers: pick("y,y,y,") && String(serial + 300),
    fare: ((serial + 1000) / 100).toFixed(2),
    cafe: pick("yes,no"),
    captain: pick("y,y,") && `${pick("Anna,Piet,Marta,Jon")} ${wordOf(4 * serial + 3)}`,
  };
}

function e2e(folder: string, split: "dev" | "train"): SpeedTable {
  const records = readE2e(folder, split).map(({ record }) => record);
  return {
    name: `E2E ${split}`,
    domain: E2E_DOMAIN,
    template: E2E_TEMPLATE,
    rowOf: (serial) => renamed(records[(mix(serial) >>> 0) % records.length], serial),
  };
}

export function speedTables(e2eFolder: string): SpeedTable[] {
  const path = (file: string): string => fileURLToPath(new URL(`../${file}`, import.meta.url));
  return [e2e(e2eFolder, "dev"), e2e(e2eFolder, "train"), {
    name: "catalogue",
    domain: path("docs/examples/catalogue/domain.yaml"),
    template: CATALOGUE_TEMPLATE,
    rowOf: product,
  }, {
    name: "ferries",
    domain: path("testdata/domains/ferries.yaml"),
    template: FERRY_TEMPLATE,
    rowOf: sailing,
  }];
}
