kinds:
  team: { noun: team, plural: true }
  player: { person: true, noun: player }
facts:
  won(team, team2, score): "{team} beat {team2} {score}."
  drew(team, team2, score): "{team} drew {score} with {team2}."
  crowd(ground, n): "A crowd of {n:number} watched the match at {ground}."
  event(player, "goal", minute): "{player} scored in the {minute:ordinal} minute."
  event(player, "penalty", minute): "{player} converted a penalty in the {minute:ordinal} minute."
  event(player, "yellow", minute): "{player} was booked in the {minute:ordinal} minute."
  event(player, "red", minute): "{player} was sent off in the {minute:ordinal} minute."
  possession(team, share): "{team} had {share:percent} of the ball."
  shots(team, n): "{team} managed only {n:words} shots on target."
record: |
  elaboration(
    infer(
      when({home.goals} > {away.goals}, won({home.name}, {away.name}, {home.goals}-{away.goals})),
      when({home.goals} < {away.goals}, won({away.name}, {home.name}, {away.goals}-{home.goals})),
      when({home.goals} = {away.goals}, drew({home.name}, {away.name}, {home.goals}-{away.goals}))),
    sequence(each({events}, event(entity({player}, short={short}, gender=female), {kind}, {minute}))),
    when({away.shots} < 4, concession(
      possession({away.name}, {away.possession}), shots({away.name}, {away.shots}))),
    crowd({ground}, {attendance}))
