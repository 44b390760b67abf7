kinds:
  region: { noun: region }
facts:
  title(month): "Sales in {month:date}"
  took(x, n): "We took {x:money(GBP)} from {n:words} orders."
  up(p, month): "Sales rose {p:percent(0)} on {month:date}."
  down(p, month): "Sales fell {p:percent(0)} on {month:date}."
  level(month): "Sales were the same as in {month:date}."
  only(region): "All sales came from {region}."
  led(region, p): "{region} led with {p:percent(0)} of sales."
  tied(regions): "{regions:name} shared the lead."
  sold(product, x, n): "{product}: {x:money(GBP)} ({n:number} units)"
computed:
  amount: "{units} * {price}"
  total: sum({rows}, {amount})
  units sold: sum({rows}, {units})
  months: sort(group({rows}, month({date})), {key})
  latest: last({months})
  previous: last(where({months}, {key} < {latest.key}))
  growth: change({previous.total}, {latest.total})
  pace: abs({growth})
  orders: count(group({rows}, {order}))
  regions: group({rows}, {region})
  best: top({regions}, {total})
  portion: share({regions}, {total})
  products: take(reverse(sort(group({rows}, {product}), {total})), 3)
report: |
  document(
    heading(title({latest.key})),
    paragraph(
      took({latest.total}, {latest.orders}),
      when({growth} > 0, up({pace}, {previous.key}),
      when({growth} < 0, down({pace}, {previous.key}), level({previous.key}))),
      each({latest},
        when(count({regions}) = 1, only({best}),
        when(count({best}) = 1, led({best}, {best.portion}), tied({best}))))),
    heading("Best sellers"),
    bullets(each({latest}, each({products}, sold({product}, {total}, {units sold})))))
