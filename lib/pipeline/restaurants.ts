/** The built-in domain, after the SPaRKy restaurant corpus (Walker et al. 2007). */
import type { DomainDefinition } from "../plan/definition.ts";

export const RESTAURANTS: DomainDefinition = {
  kinds: { restaurant: { noun: "restaurant" } },
  facts: {
    "decor(restaurant, quality)": "{restaurant} has {quality} decor.",
    "service(restaurant, quality)": "{restaurant} has {quality} service.",
    "food(restaurant, quality)": "{restaurant} has {quality} food quality.",
    "cuisine(restaurant, cuisine)": "{restaurant} is a {cuisine} restaurant.",
    "price(restaurant, dollars)": "{restaurant}'s price is {dollars} dollars.",
    "neighborhood(restaurant, area)": "{restaurant} is located in {area}.",
    "best(restaurant)": "{restaurant} has the best overall quality among the selected restaurants.",
  },
  scales: {
    quality: ["bad", "mediocre", "decent", "good", "very good", "excellent", "superb"],
    dollars: "lower",
  },
  record: `infer(
    cuisine({name}, {cuisine}), neighborhood({name}, {neighborhood}), food({name}, {food}),
    service({name}, {service}), decor({name}, {decor}), price({name}, {price}))`,
  claim: "best({name})",
};
