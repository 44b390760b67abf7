import { equal, throws } from "node:assert/strict";
import { defineDomain, say } from "../../mod.ts";

Deno.test("an entry is chosen by the type of a value, and by the kind of an entity", () => {
  const domain = defineDomain({
    kinds: { thing: {}, band: { plural: true } },
    entities: { Elbow: { kind: "band" } },
    facts: {
      "began(thing, day:date)": "{thing} began on {day:date}.",
      "began(thing, year:year)": "{thing} began in {year}.",
      "origin(thing, place)": "{thing} comes from {place}.",
      "origin(band, place)": "{band} formed in {place}.",
      '"height (m)"(thing, n)': "{thing} is {n:number} m high.",
    },
  });
  const said = (plan) => say(plan, { domain });
  equal(said("began(Expo, 1998-03-01)"), "Expo began on 1 March 1998.");
  equal(said("began(Expo, 1998)"), "Expo began in 1998.");
  throws(() => said("began(Expo, soon)"), /no wording for "soon", only for a date, a year/);
  equal(said("origin(Stilton, Melton)"), "Stilton comes from Melton.");
  equal(said("origin(Elbow, Bury)"), "Elbow formed in Bury.");
  equal(said("origin(entity(Doves, kind=band), Wilmslow)"), "Doves formed in Wilmslow.");
  equal(said('"height (m)"(Tarn, 12)'), "Tarn is 12 m high.");
});

Deno.test("names rewrite values, but never make two of them one", () => {
  const domain = defineDomain({
    names: { USA: "the United States", "{name} ({note})": "{name}" },
    facts: { "near(a, b)": "{a} is near {b}." },
  });
  const said = (plan) => say(plan, { domain });
  equal(said('near("Bimini (island)", USA)'), "Bimini is near the United States.");
  equal(said('near("Lima (city)", "Lima (river)")'), "Lima (city) is near Lima (river).");
  throws(() => defineDomain({ names: { "{a} x": "{b}" }, facts: {} }), /\{b\} is not a hole/);
});
