ending.nobody_standing: "Plus personne n'est debout : match nul."
ending.nobody_holds_the_field: "Après la fuite, personne ne tient le terrain : match nul."
ending.draw_at_limit: "La limite de tours est atteinte : match nul."
ending.all_out_of_time: "Le temps est écoulé. Personne ne gagne."
ending.by_gm_without_winner: "Décision MJ : le duel s'achève sans vainqueur."
ending.abandoned: "Le duel est clos faute d'activité. Personne ne gagne."
ending.stopped_without_winner: "Le duel est arrêté, sans vainqueur."
ending.win:
  one: "{{.Winners}} l'emporte !"
  other: "{{.Winners}} l'emportent !"
ending.win_by_yield:
  one: "{{.Winners}} l'emporte par abandon."
  other: "{{.Winners}} l'emportent par abandon."
ending.win_by_escape:
  one: "Le combat finit sur une fuite. {{.Winners}} tient le terrain."
  other: "Le combat finit sur une fuite. {{.Winners}} tiennent le terrain."
ending.win_at_limit:
  one: "La limite de tours est atteinte, et {{.Winners}} l'emporte aux jetons."
  other: "La limite de tours est atteinte, et {{.Winners}} l'emportent aux jetons."
ending.win_on_time:
  one: "{{.Winners}} l'emporte au temps."
  other: "{{.Winners}} l'emportent au temps."
ending.win_by_gm:
  one: "Décision MJ : fin du duel, {{.Winners}} l'emporte."
  other: "Décision MJ : fin du duel, {{.Winners}} l'emportent."
ending.stopped_with_winner:
  one: "Le duel est arrêté, et {{.Winners}} l'emporte."
  other: "Le duel est arrêté, et {{.Winners}} l'emportent."

ending.first_blood.name: "au premier sang"
ending.first_blood.rule: "**Au premier sang :** qui subit le moindre dégât est hors de combat."
ending.first_blood.win:
  one: "{{.Winners}} l'emporte au premier sang !"
  other: "{{.Winners}} l'emportent au premier sang !"
ending.bloodied.name: "jusqu'à mi-santé"
ending.bloodied.rule: "**Jusqu'à mi-santé :** qui tombe à la moitié de sa santé ou moins est hors de combat."
ending.bloodied.win:
  one: "{{.Winners}} remporte le duel à mi-santé !"
  other: "{{.Winners}} remportent le duel à mi-santé !"
ending.single_strike.name: "en un seul coup"
ending.single_strike.draw: "Le coup unique est porté, et aucun camp ne s'incline : match nul."
ending.single_strike.win:
  one: "{{.Winners}} l'emporte en un seul coup !"
  other: "{{.Winners}} l'emportent en un seul coup !"

ending.aftermath: "⚖️ {{.Margin}}. {{.Line}}"
ending.aftermath_without_line: "⚖️ {{.Margin}}."
ending.aftermath_without_margin: "⚖️ {{.Line}}"
