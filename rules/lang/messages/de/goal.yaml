goal.name.escape: "{{.Theme.escape}}"
goal.name.hold: "Durchhalten"

goal.choice.escape: "escape: entkommen"
goal.choice.hold: "hold: durchhalten"
goal.choice.catch: "catch: Flucht vereiteln"

goal.rule: "**{{.Goal}}:** Sind alle Kästchen voll, gewinnt {{.Whose}}. {{.Action}} füllt 2, wenn der Zug gelingt oder niemand angreift, jeder andere Erfolg 1."
goal.stop_them: "Bring sie vorher zu Fall."
goal.side: "Seite {{.Mark}}"
goal.whoever_accepts: "die annehmende Seite"
goal.boxes: "{{.Icon}} **{{.Goal}}** {{.Whose}} {{.Boxes}} {{.Ticked}}/{{.All}}"

goal.hint: "{{.Action}} füllt 2, bei Erfolg oder wenn dich niemand angreift. Andere Erfolge füllen 1."
goal.hint_against: "{{.Action}} der Gegenseite füllt 2, bei Erfolg oder wenn niemand angreift."

goal.at_distance: "{{.Fighter}} ist auf Abstand und nur für das eigene Ziel erreichbar."

goal.tick.unopposed:
  one: "{{.Fighter}} füllt das letzte Kästchen: {{.Action}}, und niemand greift an."
  other: "{{.Fighter}} füllt {{.Count}} Kästchen: {{.Action}}, und niemand greift an."
goal.tick.own_action_won:
  one: "{{.Fighter}} füllt das letzte Kästchen: {{.Action}} gelingt."
  other: "{{.Fighter}} füllt {{.Count}} Kästchen: {{.Action}} gelingt."
goal.tick.other_action_won:
  one: "{{.Fighter}} füllt {{.Count}} Kästchen: {{.Action}} gewinnt."
  other: "{{.Fighter}} füllt {{.Count}} Kästchen: {{.Action}} gewinnt."
goal.ticks_in_brief:
  one: "{{.Count}} Kästchen gefüllt"
  other: "{{.Count}} Kästchen gefüllt"

goal.escape.reached:
  one: "Die Flucht gelingt: {{.Winners}} gewinnt!"
  other: "Die Flucht gelingt: {{.Winners}} gewinnen!"
goal.escape.failed:
  one: "Die Flucht ist vereitelt: {{.Winners}} gewinnt!"
  other: "Die Flucht ist vereitelt: {{.Winners}} gewinnen!"
goal.hold.reached:
  one: "Die Stellung hält: {{.Winners}} gewinnt!"
  other: "Die Stellung hält: {{.Winners}} gewinnen!"
goal.hold.failed:
  one: "Die Stellung fällt: {{.Winners}} gewinnt!"
  other: "Die Stellung fällt: {{.Winners}} gewinnen!"
goal.too_late:
  one: "Das Rundenlimit kommt vor dem letzten Kästchen: {{.Winners}} gewinnt."
  other: "Das Rundenlimit kommt vor dem letzten Kästchen: {{.Winners}} gewinnen."

goal.fitted_later: "⚖️ **{{.Difficulty}}**: Die Kästchen und notfalls die NSCs werden zu Kampfbeginn an die Gruppe angepasst."
goal.boxes_changed: "Kampfziel: Kästchen {{.From}} → {{.To}}"

goal.guide_heading: "Kampfziele"
goal.guide: "Mit `goal` gewinnt eine Seite auch, indem sie eine Reihe Kästchen füllt. Beim Entkommen füllt Ausweichen 2, wenn es gelingt oder dich niemand angreift, beim Durchhalten Abwehr. Jede andere erfolgreiche Aktion füllt 1. Niemand kann Flucht wählen, und am Rundenlimit verliert diese Seite."

goal.review.unopposed: "Greift niemand an, füllt {{.Action}} 2 Kästchen."
goal.review.opposed: "Gelingt {{.Action}}, füllt das 2 Kästchen."
