goal.name.escape: "{{.Theme.escape}}"
goal.name.hold: "Resistir"

goal.choice.escape: "escape: fugir"
goal.choice.hold: "hold: resistir"
goal.choice.catch: "catch: impedir uma fuga"

goal.rule: "**{{.Goal}}:** {{.Whose}} vence se marcar todas as caixas. {{.Action}} marca 2 se funcionar ou se ninguém atacar, e qualquer outra ação que vença marca 1."
goal.stop_them: "Derrube esse lado antes disso."
goal.side: "o lado {{.Mark}}"
goal.whoever_accepts: "quem aceitar"
goal.boxes: "{{.Icon}} **{{.Goal}}** {{.Whose}} {{.Boxes}} {{.Ticked}}/{{.All}}"

goal.hint: "{{.Action}} marca 2 se funcionar ou se ninguém atacar você. Outra ação que vença marca 1."
goal.hint_against: "{{.Action}} do outro lado marca 2 se funcionar ou se ninguém atacar."

goal.at_distance: "{{.Fighter}} está à distância, e só pode sofrer ataque do próprio alvo."

goal.tick.unopposed:
  one: "{{.Fighter}} marca a última caixa: {{.Action}}, e ninguém ataca."
  other: "{{.Fighter}} marca {{.Count}} caixas: {{.Action}}, e ninguém ataca."
goal.tick.own_action_won:
  one: "{{.Fighter}} marca a última caixa: {{.Action}} funciona."
  other: "{{.Fighter}} marca {{.Count}} caixas: {{.Action}} funciona."
goal.tick.other_action_won:
  one: "{{.Fighter}} marca {{.Count}} caixa: {{.Action}} vence."
  other: "{{.Fighter}} marca {{.Count}} caixas: {{.Action}} vence."
goal.ticks_in_brief:
  one: "{{.Count}} caixa marcada"
  other: "{{.Count}} caixas marcadas"

goal.escape.reached:
  one: "A fuga dá certo: {{.Winners}} vence!"
  other: "A fuga dá certo: {{.Winners}} vencem!"
goal.escape.failed:
  one: "A fuga é impedida: {{.Winners}} vence!"
  other: "A fuga é impedida: {{.Winners}} vencem!"
goal.hold.reached:
  one: "A linha resiste: {{.Winners}} vence!"
  other: "A linha resiste: {{.Winners}} vencem!"
goal.hold.failed:
  one: "A linha se rompe: {{.Winners}} vence!"
  other: "A linha se rompe: {{.Winners}} vencem!"
goal.too_late:
  one: "O limite de rodadas chega antes da última caixa: {{.Winners}} vence."
  other: "O limite de rodadas chega antes da última caixa: {{.Winners}} vencem."

goal.fitted_later: "⚖️ **{{.Difficulty}}**: as caixas e, se preciso, os NPCs são ajustados ao grupo quando a luta começa."
goal.boxes_changed: "O objetivo: caixas {{.From}} → {{.To}}"

goal.guide_heading: "Objetivos"
goal.guide: "Com `goal`, um lado também vence se marcar uma fileira de caixas. Para fugir, Esquiva marca 2 se funcionar ou se ninguém atacar você. Para resistir, é Defesa que marca. Outra ação que vença marca 1. Ninguém pode escolher Fuga, e no limite de rodadas esse lado perde."

goal.review.unopposed: "Se ninguém ataca, {{.Action}} marca 2 caixas."
goal.review.opposed: "Se {{.Action}} funciona, marca 2 caixas."
