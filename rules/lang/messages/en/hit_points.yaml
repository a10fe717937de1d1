# A number of hit points, such as "44 hp" or, with wounds, "26/44 hp".
hit_points.amount: "{{.Amount}} hp"

# The question whether a high health is meant as hit points. The button has 80 characters at most.
hit_points.button: "These are hit points"
hit_points.ask_of_save: "Does {{.Name}} have {{.Health}} hit points in your own game? The usual health here is {{.Usual}}, and a hit takes about 2.\n**These are hit points** scales them to fit each fight. **Confirm** saves a health of {{.Health}}. Nothing is saved yet."
hit_points.ask_of_import:
  one: "⚠️ Health is {{.Health}} or more for {{.Count}} of these, and a hit takes about 2. **These are hit points** imports the whole column as `hp`, to be scaled to fit each fight."
  other: "⚠️ Health is {{.Health}} or more for {{.Count}} of these, and a hit takes about 2. **These are hit points** imports the whole column as `hp`, to be scaled to fit each fight."
# How a fight's hit points became health. Fighters is a list such as "Garrick (44 → 5), Mira (33 → 4)".
hit_points.scaled_by: "❤️ Scaled at {{.PerHealth}} hp to 1 {{.Theme.health}}: {{.Fighters}}"
hit_points.scaled_by_npcs: "❤️ While no player here has `hp`, the NPCs set the scale, at {{.PerHealth}} hp to 1 {{.Theme.health}}: {{.Fighters}}"
hit_points.scaled: "❤️ From hp to {{.Theme.health}}: {{.Fighters}}"

# The result of a fight in hit points. Fighters is one name or, for a plural, several that fared alike.
hit_points.lost:
  one: "❤️ {{.Fighters}} loses {{.Change}} hp ({{.From}} → {{.To}})."
  other: "❤️ {{.Fighters}} lose {{.Change}} hp each ({{.From}} → {{.To}})."
hit_points.regained:
  one: "❤️ {{.Fighters}} regains {{.Change}} hp ({{.From}} → {{.To}})."
  other: "❤️ {{.Fighters}} regain {{.Change}} hp each ({{.From}} → {{.To}})."
hit_points.kept:
  one: "❤️ {{.Fighters}} loses no hp."
  other: "❤️ {{.Fighters}} lose no hp."

# For someone who has joined a tournament with such a sheet.
hit_points.hint_for_entrant: "⚠️ If that health is hit points, your duels will drag on. Leave, save the character with `hp` in `/fighter save`, and join again."

# On the panel of whoever has started a fight with such sheets, above the button. Then the answer to that.
hit_points.ask_of_fight: "⚠️ A hit takes about 2 health, so this fight would drag on. Is the health of {{.Fighters}} meant as hit points? One press scales it to fit, and saved sheets stay so."
hit_points.fight_scaled: "Done: the fight is scaled from hit points."
hit_points.sheets_changed: "Saved with hit points from now on: {{.Fighters}}."
hit_points.sheets_not_changed: "Scaled for this fight only: {{.Fighters}}. For good, a sheet's owner can give `hp` in `/fighter save` or `/npc save`."
