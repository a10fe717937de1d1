# A number of hit points, such as "44 hp" or, with wounds, "26/44 hp".
hit_points.amount: "{{.Amount}} hp"

# The question whether a high health is meant as hit points. The button has 80 characters at most.
hit_points.button: "These are hit points"
hit_points.ask_of_save: "Is {{.Health}} the hit points of {{.Name}} in your own game? The usual health here is {{.Usual}}, and a hit takes about 2.\n**These are hit points** scales them to fit each fight. **Confirm** saves a health of {{.Health}}. Nothing is saved yet."
hit_points.ask_of_import:
  one: "⚠️ Health is {{.Health}} or more for {{.Count}} of these, and a hit takes about 2. **These are hit points** imports the whole column as `hp`, to be scaled to fit each fight."
  other: "⚠️ Health is {{.Health}} or more for {{.Count}} of these, and a hit takes about 2. **These are hit points** imports the whole column as `hp`, to be scaled to fit each fight."
