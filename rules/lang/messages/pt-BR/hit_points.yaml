hit_points.amount: "{{.Amount}} PV"

hit_points.button: "São pontos de vida"
hit_points.ask_of_save: "{{.Name}} tem {{.Health}} pontos de vida no seu jogo? A vida normal aqui é {{.Usual}}, e um acerto tira cerca de 2.\n**São pontos de vida** os converte a cada luta. **Confirmar** salva {{.Health}} de vida. Nada foi salvo ainda."
hit_points.ask_of_import:
  one: "⚠️ A vida é {{.Health}} ou mais em {{.Count}} destes, e um acerto tira cerca de 2. **São pontos de vida** importa a coluna toda como `hp`, para converter a cada luta."
  other: "⚠️ A vida é {{.Health}} ou mais em {{.Count}} destes, e um acerto tira cerca de 2. **São pontos de vida** importa a coluna toda como `hp`, para converter a cada luta."
hit_points.scaled_by: "❤️ Conversão de {{.PerHealth}} PV para 1 de {{.Theme.health}}: {{.Fighters}}"
hit_points.scaled_by_npcs: "❤️ Enquanto só os NPCs têm `hp`, eles definem a conversão, de {{.PerHealth}} PV para 1 de {{.Theme.health}}: {{.Fighters}}"
hit_points.scaled: "❤️ De PV para {{.Theme.health}}: {{.Fighters}}"

hit_points.lost:
  one: "❤️ {{.Fighters}} perde {{.Change}} PV ({{.From}} → {{.To}})."
  other: "❤️ {{.Fighters}} perdem {{.Change}} PV cada ({{.From}} → {{.To}})."
hit_points.regained:
  one: "❤️ {{.Fighters}} recupera {{.Change}} PV ({{.From}} → {{.To}})."
  other: "❤️ {{.Fighters}} recuperam {{.Change}} PV cada ({{.From}} → {{.To}})."
hit_points.kept:
  one: "❤️ {{.Fighters}} não perde PV."
  other: "❤️ {{.Fighters}} não perdem PV."

hit_points.hint_for_entrant: "⚠️ Se essa vida são pontos de vida, seus duelos vão se arrastar. Saia, salve o personagem com `hp` em `/fighter save` e entre de novo."

hit_points.ask_of_fight: "⚠️ Um acerto tira cerca de 2 de vida, então esta luta iria se arrastar. A vida de {{.Fighters}} está em pontos de vida? Um toque a converte, e as fichas salvas ficam assim."
hit_points.fight_scaled: "Feito: os pontos de vida desta luta foram convertidos."
hit_points.sheets_changed: "Fichas com pontos de vida daqui em diante: {{.Fighters}}."
hit_points.sheets_not_changed: "Conversão só nesta luta: {{.Fighters}}. Para valer sempre, quem tem a ficha pode informar `hp` em `/fighter save` ou `/npc save`."
