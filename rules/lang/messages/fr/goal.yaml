goal.name.escape: "{{.Theme.escape}}"
goal.name.hold: "Tenir bon"

goal.choice.escape: "escape: s'enfuir"
goal.choice.hold: "hold: tenir bon"
goal.choice.catch: "catch: stopper une fuite"

goal.rule: "**{{.Goal}} :** {{.Whose}} gagne en cochant toutes les cases. {{.Action}} en coche 2 en cas de réussite ou si personne n'attaque, et tout autre coup gagnant en coche 1."
goal.stop_them: "À l'autre camp de l'en empêcher."
goal.side: "le camp {{.Mark}}"
goal.whoever_accepts: "qui relève le défi"
goal.boxes: "{{.Icon}} **{{.Goal}}** {{.Whose}} {{.Boxes}} {{.Ticked}}/{{.All}}"

goal.hint: "{{.Action}} coche 2 cases si ça réussit ou si personne ne t'attaque. Un autre coup gagnant, 1."
goal.hint_against: "En face, {{.Action}} coche 2 cases si ça réussit ou si personne n'attaque."

goal.at_distance: "{{.Fighter}} est à distance : seule sa cible peut l'atteindre."

goal.tick.unopposed:
  one: "{{.Fighter}} coche la dernière case : {{.Action}}, et personne n'attaque."
  other: "{{.Fighter}} coche {{.Count}} cases : {{.Action}}, et personne n'attaque."
goal.tick.own_action_won:
  one: "{{.Fighter}} coche la dernière case : {{.Action}} réussit."
  other: "{{.Fighter}} coche {{.Count}} cases : {{.Action}} réussit."
goal.tick.other_action_won:
  one: "{{.Fighter}} coche {{.Count}} case : {{.Action}} l'emporte."
  other: "{{.Fighter}} coche {{.Count}} cases : {{.Action}} l'emporte."
goal.ticks_in_brief:
  one: "{{.Count}} case cochée"
  other: "{{.Count}} cases cochées"

goal.escape.reached:
  one: "La fuite réussit : {{.Winners}} l'emporte !"
  other: "La fuite réussit : {{.Winners}} l'emportent !"
goal.escape.failed:
  one: "La fuite échoue : {{.Winners}} l'emporte !"
  other: "La fuite échoue : {{.Winners}} l'emportent !"
goal.hold.reached:
  one: "La ligne tient : {{.Winners}} l'emporte !"
  other: "La ligne tient : {{.Winners}} l'emportent !"
goal.hold.failed:
  one: "La ligne cède : {{.Winners}} l'emporte !"
  other: "La ligne cède : {{.Winners}} l'emportent !"
goal.too_late:
  one: "La limite de tours arrive avant la dernière case : {{.Winners}} l'emporte."
  other: "La limite de tours arrive avant la dernière case : {{.Winners}} l'emportent."

goal.fitted_later: "⚖️ **{{.Difficulty}}** : les cases, et au besoin les PNJ, seront ajustés au groupe au début du combat."
goal.boxes_changed: "Objectif : cases {{.From}} → {{.To}}"

goal.guide_heading: "Objectifs"
goal.guide: "Avec `goal`, un camp gagne aussi en cochant une rangée de cases. Pour fuir, l'Esquive en coche 2 si elle réussit ou si personne ne t'attaque. Pour tenir bon, c'est la Défense. Toute autre action gagnante en coche 1. Personne ne peut choisir Fuite, et ce camp perd à la limite de tours."

goal.review.unopposed: "Sans attaque en face, {{.Action}} coche 2 cases."
goal.review.opposed: "Si {{.Action}} réussit, cela coche 2 cases."
