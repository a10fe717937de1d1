hit_points.amount: "{{.Amount}} TP"

hit_points.button: "Das sind Trefferpunkte"
hit_points.ask_of_save: "Hat {{.Name}} in deinem eigenen Spiel {{.Health}} Trefferpunkte? Hier sind {{.Usual}} Leben üblich, und ein Treffer kostet etwa 2.\n**Das sind Trefferpunkte** rechnet sie für jeden Kampf passend um. **Bestätigen** speichert {{.Health}} Leben. Noch ist nichts gespeichert."
hit_points.ask_of_import:
  one: "⚠️ {{.Count}} davon hat {{.Health}} Leben oder mehr, und ein Treffer kostet etwa 2. **Das sind Trefferpunkte** importiert die ganze Spalte als `hp` und rechnet sie für jeden Kampf passend um."
  other: "⚠️ {{.Count}} davon haben {{.Health}} Leben oder mehr, und ein Treffer kostet etwa 2. **Das sind Trefferpunkte** importiert die ganze Spalte als `hp` und rechnet sie für jeden Kampf passend um."
hit_points.scaled_by: "❤️ Umgerechnet mit {{.PerHealth}} TP für 1 {{.Theme.health}}: {{.Fighters}}"
hit_points.scaled_by_npcs: "❤️ Solange hier kein Charakter `hp` hat, setzen die NSCs den Maßstab, {{.PerHealth}} TP für 1 {{.Theme.health}}: {{.Fighters}}"
hit_points.scaled: "❤️ TP umgerechnet in {{.Theme.health}}: {{.Fighters}}"

hit_points.lost:
  one: "❤️ {{.Fighters}} verliert {{.Change}} TP ({{.From}} → {{.To}})."
  other: "❤️ {{.Fighters}} verlieren je {{.Change}} TP ({{.From}} → {{.To}})."
hit_points.regained:
  one: "❤️ {{.Fighters}} erhält {{.Change}} TP zurück ({{.From}} → {{.To}})."
  other: "❤️ {{.Fighters}} erhalten je {{.Change}} TP zurück ({{.From}} → {{.To}})."
hit_points.kept:
  one: "❤️ {{.Fighters}} verliert keine TP."
  other: "❤️ {{.Fighters}} verlieren keine TP."

hit_points.hint_for_entrant: "⚠️ Sind das Trefferpunkte, ziehen sich deine Duelle hin. Verlass das Turnier, speichere den Charakter mit `hp` in `/fighter save` und mach wieder mit."

hit_points.ask_of_fight: "⚠️ Ein Treffer kostet etwa 2 Leben, dieser Kampf würde sich also hinziehen. Sind bei {{.Fighters}} Trefferpunkte gemeint? Ein Klick rechnet sie passend um, und gespeicherte Bögen behalten die TP."
hit_points.fight_scaled: "Erledigt: Der Kampf ist aus Trefferpunkten umgerechnet."
hit_points.sheets_changed: "Ab jetzt mit Trefferpunkten gespeichert: {{.Fighters}}."
hit_points.sheets_not_changed: "Nur für diesen Kampf umgerechnet: {{.Fighters}}. Wem der Bogen gehört, kann `hp` dauerhaft in `/fighter save` oder `/npc save` angeben."
