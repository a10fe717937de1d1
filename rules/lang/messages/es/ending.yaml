ending.nobody_standing: "No queda nadie en pie: empate."
ending.nobody_holds_the_field: "Tras la huida, nadie domina el campo: empate."
ending.draw_at_limit: "Se llega al límite de rondas: empate."
ending.all_out_of_time: "Se acabó el tiempo. Nadie gana."
ending.by_gm_without_winner: "DJ: el duelo termina sin que gane nadie."
ending.abandoned: "El duelo se cierra por abandono. Nadie gana."
ending.stopped_without_winner: "El duelo se detiene sin que gane nadie."
ending.win:
  one: "¡Gana {{.Winners}}!"
  other: "¡Ganan {{.Winners}}!"
ending.win_by_yield:
  one: "{{.Winners}} gana por rendición."
  other: "{{.Winners}} ganan por rendición."
ending.win_by_escape:
  one: "El combate termina en huida. {{.Winners}} domina el campo."
  other: "El combate termina en huida. {{.Winners}} dominan el campo."
ending.win_at_limit:
  one: "Se llega al límite de rondas, y {{.Winners}} gana por fichas."
  other: "Se llega al límite de rondas, y {{.Winners}} ganan por fichas."
ending.win_on_time:
  one: "{{.Winners}} gana por tiempo."
  other: "{{.Winners}} ganan por tiempo."
ending.win_by_gm:
  one: "DJ: el duelo termina, y gana {{.Winners}}."
  other: "DJ: el duelo termina, y ganan {{.Winners}}."
ending.stopped_with_winner:
  one: "El duelo se detiene, y gana {{.Winners}}."
  other: "El duelo se detiene, y ganan {{.Winners}}."
ending.first_blood.name: "a primera sangre"
ending.first_blood.rule: "**A primera sangre:** pierde quien reciba cualquier daño."
ending.first_blood.win:
  one: "¡{{.Winners}} gana a primera sangre!"
  other: "¡{{.Winners}} ganan a primera sangre!"
ending.bloodied.name: "a media salud"
ending.bloodied.rule: "**A media salud:** pierde quien baje a la mitad de su salud o menos."
ending.bloodied.win:
  one: "¡{{.Winners}} gana al dejar a su rival a media salud!"
  other: "¡{{.Winners}} ganan al dejar al otro bando a media salud!"
ending.single_strike.name: "a un solo golpe"
ending.single_strike.draw: "El único golpe ya pasó, y ningún bando pierde: empate."
ending.single_strike.win:
  one: "¡{{.Winners}} gana de un solo golpe!"
  other: "¡{{.Winners}} ganan de un solo golpe!"
ending.aftermath: "⚖️ {{.Margin}}. {{.Line}}"
ending.aftermath_without_line: "⚖️ {{.Margin}}."
ending.aftermath_without_margin: "⚖️ {{.Line}}"
