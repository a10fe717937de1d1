goal.name.escape: "{{.Theme.escape}}"
goal.name.hold: "Resistir"
goal.choice.escape: "escape: huir"
goal.choice.hold: "hold: resistir"
goal.choice.catch: "catch: impedir una huida"
goal.rule: "**{{.Goal}}:** {{.Whose}} gana si marca todas las casillas. {{.Action}} marca 2 si funciona o nadie ataca, y cualquier otra acción que gane marca 1."
goal.stop_them: "Hay que derribar antes a ese bando."
goal.side: "el bando {{.Mark}}"
goal.whoever_accepts: "quien acepte"
goal.boxes: "{{.Icon}} **{{.Goal}}** {{.Whose}} {{.Boxes}} {{.Ticked}}/{{.All}}"
goal.hint: "{{.Action}} marca 2 si funciona o nadie te ataca. Ganar con otra acción marca 1."
goal.hint_against: "Tu rival marca 2 con {{.Action}} si funciona o nadie le ataca."
goal.at_distance: "{{.Fighter}} está a distancia, y solo su objetivo puede darle alcance."
goal.tick.unopposed:
  one: "{{.Fighter}} marca la última casilla: {{.Action}}, y nadie ataca."
  other: "{{.Fighter}} marca {{.Count}} casillas: {{.Action}}, y nadie ataca."
goal.tick.own_action_won:
  one: "{{.Fighter}} marca la última casilla: {{.Action}} funciona."
  other: "{{.Fighter}} marca {{.Count}} casillas: {{.Action}} funciona."
goal.tick.other_action_won:
  one: "{{.Fighter}} marca {{.Count}} casilla: {{.Action}} gana."
  other: "{{.Fighter}} marca {{.Count}} casillas: {{.Action}} gana."
goal.ticks_in_brief:
  one: "{{.Count}} casilla marcada"
  other: "{{.Count}} casillas marcadas"
goal.escape.reached:
  one: "La huida sale bien: ¡gana {{.Winners}}!"
  other: "La huida sale bien: ¡ganan {{.Winners}}!"
goal.escape.failed:
  one: "La huida fracasa: ¡gana {{.Winners}}!"
  other: "La huida fracasa: ¡ganan {{.Winners}}!"
goal.hold.reached:
  one: "La línea resiste: ¡gana {{.Winners}}!"
  other: "La línea resiste: ¡ganan {{.Winners}}!"
goal.hold.failed:
  one: "La línea se rompe: ¡gana {{.Winners}}!"
  other: "La línea se rompe: ¡ganan {{.Winners}}!"
goal.too_late:
  one: "El límite de rondas llega antes que la última casilla: gana {{.Winners}}."
  other: "El límite de rondas llega antes que la última casilla: ganan {{.Winners}}."
goal.fitted_later: "⚖️ Dificultad **{{.Difficulty}}**: las casillas, y si hace falta los PNJ, se ajustan al grupo al empezar el combate."
goal.boxes_changed: "La meta: casillas {{.From}} → {{.To}}"
goal.guide_heading: "Metas"
goal.guide: "Con `goal`, un bando gana también si marca una fila de casillas. Para huir, Esquiva marca 2 si funciona o nadie te ataca. Para resistir, es Defensa la que marca 2. Otra acción que gane marca 1. Nadie puede elegir Huida, y en el límite de rondas ese bando pierde."
goal.review.unopposed: "Si nadie ataca, {{.Action}} marca 2 casillas."
goal.review.opposed: "Si {{.Action}} funciona, marca 2 casillas."
