hit_points.amount: "{{.Amount}} PV"

hit_points.button: "Ce sont des points de vie"
hit_points.ask_of_save: "{{.Name}} a {{.Health}} points de vie dans ton propre jeu ? Ici, la santé habituelle est de {{.Usual}}, et une touche en retire environ 2.\n**Ce sont des points de vie** les convertit pour chaque combat. **Confirmer** enregistre une santé de {{.Health}}. Rien n'est encore enregistré."
hit_points.ask_of_import:
  one: "⚠️ La santé atteint {{.Health}} ou plus pour {{.Count}} de ces PNJ, et une touche en retire environ 2. **Ce sont des points de vie** importe toute la colonne comme `hp`, à convertir pour chaque combat."
  other: "⚠️ La santé atteint {{.Health}} ou plus pour {{.Count}} de ces PNJ, et une touche en retire environ 2. **Ce sont des points de vie** importe toute la colonne comme `hp`, à convertir pour chaque combat."
hit_points.scaled_by: "❤️ Conversion à {{.PerHealth}} PV pour 1 de {{.Theme.health}} : {{.Fighters}}"
hit_points.scaled_by_npcs: "❤️ Tant qu'aucun PJ n'a de `hp` ici, les PNJ fixent l'échelle, à {{.PerHealth}} PV pour 1 de {{.Theme.health}} : {{.Fighters}}"
hit_points.scaled: "❤️ PV convertis en {{.Theme.health}} : {{.Fighters}}"

hit_points.lost:
  one: "❤️ {{.Fighters}} perd {{.Change}} PV ({{.From}} → {{.To}})."
  other: "❤️ {{.Fighters}} perdent {{.Change}} PV par tête ({{.From}} → {{.To}})."
hit_points.regained:
  one: "❤️ {{.Fighters}} regagne {{.Change}} PV ({{.From}} → {{.To}})."
  other: "❤️ {{.Fighters}} regagnent {{.Change}} PV par tête ({{.From}} → {{.To}})."
hit_points.kept:
  one: "❤️ {{.Fighters}} ne perd aucun PV."
  other: "❤️ {{.Fighters}} ne perdent aucun PV."

hit_points.hint_for_entrant: "⚠️ Si cette santé est en points de vie, tes duels vont s'éterniser. Quitte le tournoi, enregistre le personnage avec `hp` dans `/fighter save`, puis reviens."

hit_points.ask_of_fight: "⚠️ Une touche retire environ 2 de santé : ce combat s'éterniserait. La santé de {{.Fighters}} est-elle en points de vie ? Un clic la convertit, y compris sur les fiches enregistrées."
hit_points.fight_scaled: "C'est fait : les points de vie sont convertis."
hit_points.sheets_changed: "Désormais en points de vie sur la fiche : {{.Fighters}}."
hit_points.sheets_not_changed: "Conversion pour ce combat seulement : {{.Fighters}}. Pour qu'elle dure, qui possède la fiche peut indiquer `hp` dans `/fighter save` ou `/npc save`."
