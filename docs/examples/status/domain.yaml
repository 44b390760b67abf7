kinds:
  service: { noun: service }
facts:
  region(place, status): "In {place}, the overall status is {status:adj}."
  state(service, "up"): "{service} is operational."
  state(service, "slow"): "{service} is degraded."
  state(service, "down"): "{service} is unavailable."
  errors(service, n): "{service} logged {n:number} errors."
  fix(service, day): "{service} should recover by {day:date}."
record: |
  elaboration(
    region({region}, {overall}),
    infer(each({rows}, when({state} = up, state({service}, up)))),
    each({rows}, when({state} != up,
      infer(state({service}, {state}), errors({service}, {errors}), fix({service}, {fix by})))))
