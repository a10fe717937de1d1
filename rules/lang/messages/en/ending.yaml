# How a duel ends. The plural of a win goes by the number of winners.
ending.nobody_standing: "Nobody is left standing: a draw."
ending.nobody_holds_the_field: "After the escape, nobody holds the field: a draw."
ending.draw_at_limit: "The round limit is reached: a draw."
ending.all_out_of_time: "The duel ran out of time. Nobody wins."
ending.by_gm_without_winner: "The GM ends the duel, without a winner."
ending.abandoned: "The duel is closed as abandoned. Nobody wins."
ending.stopped_without_winner: "The duel is stopped, without a winner."
ending.win:
  one: "{{.Winners}} wins!"
  other: "{{.Winners}} win!"
ending.win_by_yield:
  one: "{{.Winners}} wins by a yield."
  other: "{{.Winners}} win by a yield."
ending.win_by_escape:
  one: "The fight ends in an escape. {{.Winners}} holds the field."
  other: "The fight ends in an escape. {{.Winners}} hold the field."
ending.win_at_limit:
  one: "The round limit is reached, and {{.Winners}} wins on tokens."
  other: "The round limit is reached, and {{.Winners}} win on tokens."
ending.win_on_time:
  one: "{{.Winners}} wins on time."
  other: "{{.Winners}} win on time."
ending.win_by_gm:
  one: "The GM ends the duel: {{.Winners}} wins."
  other: "The GM ends the duel: {{.Winners}} win."
ending.stopped_with_winner:
  one: "The duel is stopped, and {{.Winners}} wins it."
  other: "The duel is stopped, and {{.Winners}} win it."

# Fights that stop short of the last blow.
ending.first_blood.name: "to first blood"
ending.first_blood.rule: "**To first blood:** whoever takes any damage is beaten."
ending.first_blood.win:
  one: "{{.Winners}} wins by first blood!"
  other: "{{.Winners}} win by first blood!"
ending.bloodied.name: "until bloodied"
ending.bloodied.rule: "**Until bloodied:** whoever is hit to half health or less is beaten."
ending.bloodied.win:
  one: "{{.Winners}} wins the duel until bloodied!"
  other: "{{.Winners}} win the duel until bloodied!"
# A fight of one round.
ending.single_strike.name: "a single strike"
ending.single_strike.draw: "The single strike is over, and neither side is beaten: a draw."
ending.single_strike.win:
  one: "{{.Winners}} wins the single strike!"
  other: "{{.Winners}} win the single strike!"

# Under the result. Margin is the theme's word for how well the winners came off, and Line says what follows from that.
ending.aftermath: "⚖️ {{.Margin}}. {{.Line}}"
ending.aftermath_without_line: "⚖️ {{.Margin}}."
ending.aftermath_without_margin: "⚖️ {{.Line}}"
