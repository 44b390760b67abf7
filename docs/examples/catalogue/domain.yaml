kinds:
  product: {}
facts:
  type(product, sort): "The {product} is a {sort:noun}."
  finish(product, quality): "The {product} is {quality:adj}."
  weight(product, kilos): "The {product} weighs {kilos:number} kg."
  colours(product, colour): "The {product} comes in {colour:noun:or}."
  price(product, amount):
    - "The {product} costs {amount:money(GBP)}."
    - "The {product} sells for {amount:money(GBP)}."
  warranty(product, years): "The {product} has a {years}-year warranty."
  reviews(product, n): "The {product} has {n} reviews."
  stock(product, "0"): "The {product} is out of stock."
  stock(product, n): "Only {n:number} units are left."
columns:
  colours: { split: "|" }
record: |
  infer(
    type({name}, {type}),
    finish({name}, {feature}),
    weight({name}, {weight}),
    colours({name}, {colours}),
    price({name}, {price}),
    warranty({name}, {warranty}),
    reviews({name}, {reviews}),
    when({stock} < 5, stock({name}, {stock})))
