gear.saved: "Salvei {{.Weapon}}."
gear.saved_next: "Use o nome dela como `weapon` em `/fighter save` ou `/npc save`. Qualquer pessoa a vê em `/gear list`."
gear.changed: "Alterei {{.Weapon}}."
gear.changed_next: "Duelos em andamento mantêm o equipamento com que começaram."
gear.changed_on_sheets:
  one: "Ela mudou também em {{.Count}} ficha."
  other: "Ela mudou também em {{.Count}} fichas."

gear.worth.fair: "⚖️ Esta arma **vence {{.Wins}} contra uma espada**: disputa justa."
gear.worth.strong: "⚖️ Esta arma **vence {{.Wins}} contra uma espada**: mais forte que qualquer arma básica."
gear.worth.weak: "⚖️ Esta arma **vence {{.Wins}} contra uma espada**: mais fraca que qualquer arma básica."
gear.worth.fair_with_skill: "⚖️ Com a técnica, esta arma **vence {{.Wins}} contra uma espada**: disputa justa."
gear.worth.strong_with_skill: "⚖️ Com a técnica, esta arma **vence {{.Wins}} contra uma espada**: mais forte que qualquer arma básica."
gear.worth.weak_with_skill: "⚖️ Com a técnica, esta arma **vence {{.Wins}} contra uma espada**: mais fraca que qualquer arma básica."
gear.worth.unknown: "⚖️ Estou sem tempo para calcular quanto ela vale. Salve de novo daqui a um minuto para ver."
gear.worth.method: "No jogo ideal, entre duas fichas padrão com 4 de vida. Empate conta metade. Com mais vida, dano alto vale mais: `/duel odds` compara as suas fichas."

gear.list.title:
  one: "O arsenal: {{.Count}} arma deste servidor"
  other: "O arsenal: {{.Count}} armas deste servidor"
gear.list.stock: "Armas básicas, todas à altura da espada"
gear.list.more_stock: "Mais armas básicas"
gear.list.wins: "vence {{.Wins}} contra uma espada"
gear.list.advice: "Quem mestra cria ou altera armas com `/gear save`, e `/duel rules` explica os efeitos."

gear.equipped: "{{.Fighter}} empunha {{.Weapon}}."
gear.equipped_next: "Vale para as próximas lutas. Naquelas em que já entrou, continua com a arma que tinha."

gear.deleted: "Saiu do arsenal: {{.Weapon}}\nQuem já tem a arma fica com ela."
gear.dropped: "{{.Fighter}} largou uma arma: {{.Weapon}}"
gear.left_behind: "⚠️ Um personagem leva no máximo {{.Limit}} reservas, então a que está sem uso há mais tempo fica para trás: {{.Weapon}}"

gear.spares: "🎒 Também leva, para `/fighter equip`: {{.Weapons}}"
gear.spare_count:
  one: "🎒 {{.Count}} reserva"
  other: "🎒 {{.Count}} reservas"
