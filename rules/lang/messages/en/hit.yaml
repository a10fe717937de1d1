# A hit in pressure: first the rule by which it lands. Each of these may use Fighter, Foe, Action and Damage.
hit.heavy_beats_defend: "{{.Theme.heavy}} beats {{.Theme.defend}}: {{.Fighter}} hits {{.Foe}} for {{.Damage}}."
hit.heavy_beats_protect: "{{.Theme.heavy}} beats {{.Theme.protect}}: {{.Fighter}} hits {{.Foe}} for {{.Damage}}."
hit.light_beats_counter: "{{.Theme.light}} beats {{.Theme.counter}}: {{.Fighter}} hits {{.Foe}} for {{.Damage}}."
hit.counter_beats_heavy: "{{.Theme.counter}} beats {{.Theme.heavy}}: {{.Fighter}} hits {{.Foe}} for {{.Damage}}."
hit.glancing: "{{.Fighter}}'s {{.Action}} grazes {{.Foe}} for {{.Damage}}."
hit.on_staggered: "The staggered cannot defend: {{.Fighter}}'s {{.Action}} hits {{.Foe}} for {{.Damage}}."
hit.on_held_off: "{{.Fighter}}'s {{.Action}} hits {{.Foe}} for {{.Damage}}, while a protector holds {{.Foe}} off."
hit.on_busy: "{{.Foe}} is facing someone else: {{.Fighter}}'s {{.Action}} hits for {{.Damage}}."

# Then whatever made the damage more or less than the weapon's own.
hit.from_pressure: "{{.Theme.pressure}} added {{.Bonus}} (🎲 {{.Dice}})."
hit.from_brutal: "Brutal added {{.Bonus}} (🎲 {{.Dice}})."
hit.from_pressure_and_brutal: "{{.Theme.pressure}} and brutal added {{.Bonus}} (🎲 {{.Dice}})."
hit.dice_add_nothing: "Extra dice added nothing (🎲 {{.Dice}}): each needs a 4."
hit.disarmed: "{{.Fighter}} is disarmed, so the weapon added nothing."
hit.absorbed: "Armour stopped 1, and is spent."

# Then what has become of the victim.
hit.beaten: "{{.Fighter}} is beaten."
hit.health_left: "{{.Fighter}} has {{.Health}} {{.Theme.health}} left."
hit.looks.unhurt: "{{.Fighter}} is unhurt."
hit.looks.hurt: "{{.Fighter}} is hurt."
hit.looks.badly_hurt: "{{.Fighter}} is badly hurt."
