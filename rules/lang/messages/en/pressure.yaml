# A fighter's sheet and conditions in the rule set pressure. They stand in lists.
pressure.health: "{{.Theme.health}} {{.Health}}"
pressure.composure: "composure {{.Composure}}"
pressure.dice_stats: "reflexes {{.Reflexes}}, agility {{.Agility}}"
pressure.initiative: "initiative {{.Initiative}}"
pressure.faces: "faces {{.Foes}}"
pressure.faces_at_least: "faces {{.Foes}}+"
pressure.at_distance: "at distance"
pressure.dazed: "dazed"
pressure.weapon: "{{.Weapon}} deals {{.Theme.light}} {{.Light}}, {{.Theme.heavy}} {{.Heavy}}, {{.Theme.counter}} {{.Counter}}"
pressure.effect_on: "{{.Effect}} on {{.Action}}"
pressure.unnamed_skill: "Skill"

# What a card or a panel asks.
pressure.choose: "**{{.Theme.round}} {{.Number}}.** Choose an action, in secret."
pressure.read_on_card: "**{{.Theme.round}} {{.Number}}, a read.** A reader answers on **My panel**."
pressure.read_on_panel: "**{{.Theme.round}} {{.Number}}, a read.** **Keep** your action, or change it."

# What only a panel's member knows.
pressure.you_first_chose: "You first chose {{.Move}}."
pressure.fighter_first_chose: "{{.Fighter}} first chose {{.Move}}."
pressure.you_read: "👁️ You read {{.Foe}}: they chose {{.Move}}."
pressure.foe_read_too: "They made a read too, and may change."
pressure.target_at_distance: "⚠️ {{.Foe}} is at distance, so an attack falls short unless they turn to meet it. You can pick another target below."

# What the moves do. Action is an icon and a name in bold. An effect's rule may follow, after a full stop.
pressure.help.light: "{{.Action}} beats {{.Theme.counter}}, for {{.Damage}} damage"
pressure.help.heavy: "{{.Action}} beats {{.Theme.defend}}, for {{.Damage}} damage"
pressure.help.defend: "{{.Action}} beats {{.Theme.light}}: your foe gains 1 {{.Theme.pressure}}"
pressure.help.counter: "{{.Action}} beats {{.Theme.heavy}}, for {{.Damage}} damage"
pressure.help.evade:
  one: "{{.Action}} dodges all on a 6, with {{.Count}} die"
  other: "{{.Action}} dodges all on a 6, with {{.Count}} dice"
pressure.help.escape: "{{.Action}} is like {{.Theme.evade}}, and takes you out of the fight"
pressure.help.protect: "{{.Action}} is {{.Theme.defend}} against the attacks on an ally"
pressure.help.pressure: "🔥 **{{.Theme.pressure}}** makes the next hit on you worse, and staggers you when full"
pressure.foe_has: "✨ {{.Foe}} has {{.Effects}}"
pressure.foe_has_shown: "✨ {{.Foe}} has shown {{.Effects}}"

# The rules on a duel's first card, and in a lesson.
pressure.rules_in_brief: "{{.Theme.light}} beats {{.Theme.counter}}, {{.Theme.counter}} beats {{.Theme.heavy}}, {{.Theme.heavy}} beats {{.Theme.defend}}, {{.Theme.defend}} beats {{.Theme.light}}. Two attacks clash. {{.Theme.evade}} needs a 6. ❤️ is {{.Theme.health}}. 🔥 {{.Theme.pressure}} makes the next hit on you worse."
pressure.group_rules_in_brief: "A second attacker only adds {{.Theme.pressure}}. **My panel** picks your target."
pressure.reminder: "❤️ {{.Theme.health}} · 🔥 {{.Theme.pressure}} · {{.Theme.light}} beats {{.Theme.counter}} beats {{.Theme.heavy}} beats {{.Theme.defend}} beats {{.Theme.light}}"

# Standing orders, a duel's turning point, and the odds.
pressure.orders: "A read is a step of its own, and the duel waits for your answer. To spare that, the bot can answer for you: it sees only what you would, and keeps or changes your action as a master would."
pressure.orders_last: "That holds for the rest of this duel, or until you cancel it."
pressure.past_hit: "{{.Fighter}}'s {{.Action}} hit {{.Foe}} for {{.Damage}}."
pressure.best_opening: "Best opening: {{.Moves}}"
# Among the options of a duel at a quick pace.
pressure.opening_pressure: "opening {{.Theme.pressure}} {{.Points}}"
