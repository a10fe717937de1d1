# What happens in a round of pressure, by the rules. Each stands below a line of the theme's, or alone on a panel,
# so it names its fighters, and is short. Dice is the faces of a roll.
round.read: "{{.Fighter}} makes a read (🎲 {{.Dice}}), and may change their action."
round.changed_action:
  one: "Having made a read, {{.Fighters}} changed action."
  other: "Having made a read, {{.Fighters}} changed action."
round.lull: "Nobody can act, and the round passes."
round.evade_fails: "{{.Fighter}}'s {{.Action}} fails (🎲 {{.Dice}}): it needed a 6."
round.evade_succeeds: "{{.Fighter}}'s {{.Action}} succeeds (🎲 {{.Dice}})."
round.flankers_add_dice: "Each flanking attack added a die."
round.misses: "{{.Fighter}}'s {{.Action}} misses: {{.Foe}} has evaded."
round.falls_short: "{{.Fighter}}'s {{.Action}} falls short: {{.Foe}} is at distance."
round.wasted_on_down: "{{.Fighter}}'s {{.Action}} is wasted: {{.Foe}} is already down."
round.wasted_on_beaten: "{{.Fighter}}'s {{.Action}} is wasted: {{.Foe}} is already beaten."
round.wasted_on_gone: "{{.Fighter}}'s {{.Action}} is wasted: {{.Foe}} is already out of the fight."
round.block: "{{.Guard}} beats {{.Theme.light}}: {{.Fighter}} blocks, and {{.Foe}} gains 1 {{.Theme.pressure}}."
round.block_at_full_pressure: "{{.Guard}} beats {{.Theme.light}}: {{.Fighter}} blocks {{.Foe}}."
round.clash: "Two attacks clash: {{.First}} and {{.Second}} gain 1 {{.Theme.pressure}} each."
round.clash_at_full_pressure: "Two attacks clash: neither {{.First}} nor {{.Second}} is hurt."
round.standoff: "A standoff: neither {{.First}} nor {{.Second}} attacks."
round.tense_standoff: "A standoff: {{.First}} and {{.Second}} gain 1 {{.Theme.pressure}} each."
round.gains_pressure: "{{.Fighter}} gains {{.Points}} {{.Theme.pressure}}."
round.sheds_pressure: "{{.Fighter}} sheds {{.Points}} {{.Theme.pressure}}."
round.staggered: "{{.Fighter}} is staggered by full {{.Theme.pressure}}: no action next round, and open to every attack."
round.escaped: "{{.Fighter}} has escaped."
round.at_distance: "{{.Fighter}} is at distance, and may {{.Theme.escape}} next round."
round.guard_against_staggered:
  one: "{{.Fighters}}'s {{.Action}} meets nothing: {{.Foe}} is staggered, and makes no attack."
  other: "{{.Fighters}} guard against nothing: {{.Foe}} is staggered, and makes no attack."

# A GM's NPC rolls its dice unseen.
round.read_without_dice: "{{.Fighter}} makes a read, and may change their action."
round.evade_fails_without_dice: "{{.Fighter}}'s {{.Action}} fails: it needed a 6."
round.evade_succeeds_without_dice: "{{.Fighter}}'s {{.Action}} succeeds."

# Only in a group.
round.guard_against_nothing:
  one: "{{.Fighters}}'s {{.Action}} meets nothing: {{.Foe}} cannot act this round."
  other: "{{.Fighters}} guard against nothing: {{.Foe}} cannot act this round."
round.too_late: "{{.Fighter}}'s {{.Action}} comes too late."
round.faces: "{{.Fighter}} faces {{.Foes}} at once."
round.steps_in: "{{.Fighter}} steps between {{.Ally}} and {{.Foe}}'s {{.Action}}."
round.harries: "{{.Fighter}} only harries {{.Foe}}, who is busy with {{.Others}}."
round.harry_in_short:
  one: "{{.Fighters}} only harries {{.Foe}}, for no damage."
  other: "{{.Fighters}} only harry {{.Foe}}, for no damage."
round.harried: "{{.Fighter}} was harried, and gains {{.Points}} {{.Theme.pressure}}."
round.harried_at_full_pressure: "{{.Fighter}} was harried, but their {{.Theme.pressure}} is full already."
round.unopposed: "Unopposed: {{.Fighters}}."

# The headings of a group's round in the history, such as "Ayla (Light) against Orc (Defend)".
round.against: "{{.First}} against {{.Second}}"
round.meanwhile: "Meanwhile: {{.Fighters}}"
round.protecting: "{{.Fighter}} ({{.Theme.protect}} {{.Ally}})"
round.attacking: "{{.Fighter}} ({{.Action}} at {{.Foe}})"
