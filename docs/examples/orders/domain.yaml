facts:
  subject(id): "Your order {id} is confirmed"
  hello(name): "Dear {name},"
  thanks(n): "Thank you for ordering {n:words} items."
  line(n, item, x): "{n:words} {item:noun} for {x:money(GBP)}"
  total(x): "Your order comes to {x:money(GBP)}."
  postage(x): "Your order includes {x:money(GBP)} for delivery."
  free(): "Your order ships free."
  arrives(day): "Your order should arrive on {day:date(weekday)} {day:date(day)}."
  later(items): "We will send the {items:noun} separately."
  empty(id): "Your order {id} has no items, so you have not been charged."
computed:
  cost: "{quantity} * {price}"
  pieces: sum({lines}, {quantity})
  goods: sum({lines}, {cost})
  delivery: if({goods} >= 50, 0, 3.95)
  due: "{goods} + {delivery}"
  delayed: where({lines}, not {in stock})
record: |
  when({pieces} = 0, document(hello({customer}), empty({id})),
    document(
      heading(subject({id})),
      hello({customer}),
      thanks({pieces}),
      bullets(each({lines}, line({quantity}, {item}, {cost}))),
      paragraph(
        total({due}),
        when({delivery} > 0, postage({delivery}), free()),
        arrives({arrives}),
        later({delayed.item}))))
