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
  warranty(product, years): "The {product} has a {years:number}-year warranty."
  reviews(product, n): "The {product} has {n:number} reviews."
  gone(product): "The {product} is out of stock."
  left(n): "Only {n} units are left."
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
    when({stock} = 0, gone({name})),
    when({stock} > 0, when({stock} < 5, left({stock}))))
