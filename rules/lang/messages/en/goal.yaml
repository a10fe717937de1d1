# Fights with a goal. Goal is one of the two names, and Action the one that ticks two boxes.
goal.name.escape: "{{.Theme.escape}}"
goal.name.hold: "Hold out"

# The choices of the option `goal`, at most 100 characters each.
goal.choice.escape: "escape: get away"
goal.choice.hold: "hold: hold out"
goal.choice.catch: "catch: stop an escape"

# On a first card. Whose is a name, or one of the two entries below.
goal.rule: "**{{.Goal}}:** {{.Whose}} wins by ticking every box. {{.Action}} ticks 2 if it works or nobody attacks, and any other move that wins ticks 1."
goal.stop_them: "Bring them down before they do."
goal.side: "the {{.Mark}} side"
goal.whoever_accepts: "whoever accepts"
# Above the fighters' numbers. Whose is a name or a side's mark, and Boxes is drawn.
goal.boxes: "{{.Icon}} **{{.Goal}}** {{.Whose}} {{.Boxes}} {{.Ticked}}/{{.All}}"

# On a panel, for the side with the goal and for its foes.
goal.hint: "{{.Action}} ticks 2 if it works or nobody attacks you. Other wins tick 1."
goal.hint_against: "A foe's {{.Action}} ticks 2 if it works or nobody attacks them."

goal.at_distance: "{{.Fighter}} is at distance, and only the foe whom they face can reach them."

# Why a fighter ticks boxes.
goal.tick.unopposed:
  one: "{{.Fighter}} ticks the last box: {{.Action}}, and nobody attacks."
  other: "{{.Fighter}} ticks {{.Count}} boxes: {{.Action}}, and nobody attacks."
goal.tick.own_action_won:
  one: "{{.Fighter}} ticks the last box: {{.Action}} works."
  other: "{{.Fighter}} ticks {{.Count}} boxes: {{.Action}} works."
goal.tick.other_action_won:
  one: "{{.Fighter}} ticks {{.Count}} box: {{.Action}} wins."
  other: "{{.Fighter}} ticks {{.Count}} boxes: {{.Action}} wins."
goal.ticks_in_brief:
  one: "{{.Count}} box ticked"
  other: "{{.Count}} boxes ticked"

# How it ends. The plural goes by the number of winners.
goal.escape.reached:
  one: "The escape succeeds: {{.Winners}} wins!"
  other: "The escape succeeds: {{.Winners}} win!"
goal.escape.failed:
  one: "The escape is stopped: {{.Winners}} wins!"
  other: "The escape is stopped: {{.Winners}} win!"
goal.hold.reached:
  one: "The line holds: {{.Winners}} wins!"
  other: "The line holds: {{.Winners}} win!"
goal.hold.failed:
  one: "The line breaks: {{.Winners}} wins!"
  other: "The line breaks: {{.Winners}} win!"
goal.too_late:
  one: "The round limit comes before the last box: {{.Winners}} wins."
  other: "The round limit comes before the last box: {{.Winners}} win."

# What a difficulty does.
goal.fitted_later: "⚖️ **{{.Difficulty}}**: the boxes, and if need be the NPCs, are fitted to the party when the fight starts."
goal.boxes_changed: "The goal: boxes {{.From}} → {{.To}}"

# In /duel rules.
goal.guide_heading: "Goals"
goal.guide: "With `goal`, one side also wins by ticking a row of boxes. To escape, Evade ticks 2 if it works or nobody attacks you. To hold out, Defend does. Any other action that wins ticks 1. Nobody can choose Escape, and at the round limit that side loses."

# In a review, as the rule behind a verdict.
goal.review.unopposed: "With no attack against it, {{.Action}} ticks 2 boxes."
goal.review.opposed: "If {{.Action}} works, it ticks 2 boxes."
