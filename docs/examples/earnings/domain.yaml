dialect: american
kinds:
  firm: { noun: company }
facts:
  gains(firm, p): "{firm} revenue rises {p:percent(0)}"
  slips(firm, p): "{firm} revenue falls {p:percent(0)}"
  holds(firm): "{firm} revenue holds steady"
  profit(firm, q, x): "{firm} made a profit of {x:money(USD):compact} in the {q:ordinal:words} quarter."
  loss(firm, q, x): "{firm} lost {x:money(USD):compact} in the {q:ordinal:words} quarter."
  even(firm, q): "{firm} broke even in the {q:ordinal:words} quarter."
  rose(x, from): "Revenue rose to {x:money(USD):compact} from {from:money(USD):compact} a year earlier."
  fell(x, from): "Revenue fell to {x:money(USD):compact} from {from:money(USD):compact} a year earlier."
  flat(x): "Revenue was unchanged at {x:money(USD):compact}."
  earned(firm, x): "{firm} earned {x:money(USD, 2)} a share."
  lost(x): "The loss came to {x:money(USD, 2)} a share."
  beat(firm, x): "{firm} beat forecasts by {x:money(USD, 2)}."
  missed(firm, x): "{firm} missed forecasts by {x:money(USD, 2)}."
  met(firm): "{firm} met forecasts."
computed:
  growth: change({prior revenue}, {revenue})
  pace: abs({growth})
  result: abs({income})
  per share: abs({eps})
  surprise: abs({eps} - {forecast})
record: |
  document(
    heading(when({growth} > 0, gains({company}, {pace}),
            when({growth} < 0, slips({company}, {pace}), holds({company})))),
    paragraph(
      when({income} > 0, profit({company}, {quarter}, {result}),
      when({income} < 0, loss({company}, {quarter}, {result}), even({company}, {quarter}))),
      when({growth} > 0, rose({revenue}, {prior revenue}),
      when({growth} < 0, fell({revenue}, {prior revenue}), flat({revenue})))),
    optional(paragraph(
      when({eps} > 0, earned({company}, {per share}), when({eps} < 0, lost({per share}))),
      when({eps} > {forecast}, beat({company}, {surprise}),
      when({eps} < {forecast}, missed({company}, {surprise}), met({company}))))))
