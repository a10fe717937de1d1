hit_points.amount: "{{.Amount}} PV"
hit_points.button: "Son puntos de vida"
hit_points.ask_of_save: "¿{{.Name}} tiene {{.Health}} puntos de vida en tu juego? Aquí la salud habitual es {{.Usual}}, y un golpe quita unos 2.\n**Son puntos de vida** los escala para cada combate. **Confirmar** guarda una salud de {{.Health}}. Aún no se guardó nada."
hit_points.ask_of_import:
  one: "⚠️ {{.Count}} PNJ tiene {{.Health}} o más de salud, y un golpe quita unos 2. **Son puntos de vida** importa toda la columna como `hp`, que se escala para cada combate."
  other: "⚠️ {{.Count}} PNJ tienen {{.Health}} o más de salud, y un golpe quita unos 2. **Son puntos de vida** importa toda la columna como `hp`, que se escala para cada combate."
hit_points.scaled_by: "❤️ Escala de {{.PerHealth}} PV por 1 de {{.Theme.health}}: {{.Fighters}}"
hit_points.scaled_by_npcs: "❤️ Mientras ningún PJ tenga `hp`, los PNJ fijan la escala, en {{.PerHealth}} PV por 1 de {{.Theme.health}}: {{.Fighters}}"
hit_points.scaled: "❤️ De PV a {{.Theme.health}}: {{.Fighters}}"
hit_points.lost:
  one: "❤️ {{.Fighters}} pierde {{.Change}} PV ({{.From}} → {{.To}})."
  other: "❤️ {{.Fighters}} pierden {{.Change}} PV cada cual ({{.From}} → {{.To}})."
hit_points.regained:
  one: "❤️ {{.Fighters}} recupera {{.Change}} PV ({{.From}} → {{.To}})."
  other: "❤️ {{.Fighters}} recuperan {{.Change}} PV cada cual ({{.From}} → {{.To}})."
hit_points.kept:
  one: "❤️ {{.Fighters}} no pierde PV."
  other: "❤️ {{.Fighters}} no pierden PV."
hit_points.hint_for_entrant: "⚠️ Si esa salud está en puntos de vida, tus duelos se harán eternos. Sal, guarda el personaje con `hp` en `/fighter save` y únete de nuevo."
hit_points.ask_of_fight: "⚠️ Un golpe quita unos 2 de salud, así que este combate se haría eterno. ¿La salud de {{.Fighters}} está en puntos de vida? El botón los escala, también en las hojas guardadas."
hit_points.fight_scaled: "Hecho: el combate se escaló desde los puntos de vida."
hit_points.sheets_changed: "Desde ahora se guardan puntos de vida para: {{.Fighters}}."
hit_points.sheets_not_changed: "Escala solo para este combate: {{.Fighters}}. Para que dure, quien tenga la hoja puede indicar `hp` en `/fighter save` o `/npc save`."
