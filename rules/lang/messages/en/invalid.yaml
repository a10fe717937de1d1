# What is wrong with a value that a member has given. Each follows a colon, and is plain text.
# Key is the name of an option or a column, Allowed lists what can be typed, and Typed comes in quotation marks.
invalid.out_of_range: "{{.Key}} must be from {{.Min}} to {{.Max}}, not {{.Value}}"
invalid.not_one_of: "{{.Key}} must be one of {{.Allowed}}, not {{.Typed}}"
invalid.best_of: "best_of must be 1, 3 or 5"

# Names. Start and Name come in quotation marks.
invalid.name_missing: "the name is missing"
invalid.name_too_long: "a name has {{.Limit}} characters at most, and {{.Start}}… has {{.Length}}"
invalid.name_control_character: "the name {{.Name}} has a control character in it"
invalid.name_invisible: "the name has only invisible characters"

# Weapons and skills. The option "effects" and the actions are typed, and so stay as they are.
invalid.in_effects: "effects: {{.Cause}}"
invalid.two_effects_on_action: "effects has two for {{.Action}}, and an action takes only one"
invalid.too_many_effects: "effects may name two actions at most"
invalid.effect_action: "an effect's action must be one of {{.Allowed}}, not {{.Typed}}"
invalid.unknown_effect: "an effect must be one of {{.Allowed}}, not {{.Typed}}"
invalid.effect_on_wrong_action: "an effect on {{.Action}} must be one of {{.Allowed}}, not \"{{.Effect}}\""
invalid.skill_action: "a skill must be on light, heavy, defend, counter or evade"

# A fight that cannot begin. Rules is the name of a rule set, and Seat counts from 0.
invalid.in_options: "options: {{.Cause}}"
invalid.in_fighter: "fighters[{{.Seat}}]: {{.Cause}}"
invalid.fighters_not_exactly: "fighters: {{.Rules}} is for exactly {{.Wanted}}, not {{.Value}}"
invalid.fighters_out_of_range: "fighters: {{.Rules}} is for {{.Min}} to {{.Max}}, not {{.Value}}"
invalid.one_side: "fighters: all are on one side, and a match needs two sides"

# A GM's change to a fight. The rule sets and the options health, pressure and tokens are typed, and so stay.
invalid.not_in_pressure: "pressure has health and pressure, not {{.Key}}"
invalid.not_in_swords: "swords has tokens, not {{.Key}}"
invalid.fighter_has_left: "that fighter has left the fight"
invalid.no_escape: "{{.Rules}} has no escape"
invalid.match_over: "the match is over"

# The actions, as they are typed in an effect. A translation gives the theme's word, which is then the rulebook's.
invalid.action.light: "light"
invalid.action.heavy: "heavy"
invalid.action.defend: "defend"
invalid.action.counter: "counter"
invalid.action.evade: "evade"
