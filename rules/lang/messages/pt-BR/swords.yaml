swords.tokens:
  one: "{{.Count}} tento"
  other: "{{.Count}} tentos"
swords.bids_label: "apostas"
swords.blind_label: "trunfo"
swords.on_shape: "{{.Tokens}} em {{.Shape}}"

swords.ask_blind: "**O trunfo.** Ponha 2 de {{.Theme.tokens}} em uma forma e 1 em outra. É segredo, e soma às suas apostas em todo lance."
swords.ask_blind_for_ties: "**O trunfo.** Ponha 2 de {{.Theme.tokens}} em uma forma e 1 em outra. É segredo, e soma às suas apostas quando as formas jogadas são iguais."
swords.ask_first_bid.simultaneous: "**{{.Theme.exchange}} {{.Number}}, aposta {{.Bid}} de 3.** Ponha 2 de {{.Theme.tokens}} no que pretende jogar, ou blefe. As apostas aparecem quando as duas chegam."
swords.ask_first_bid.alternating: "**{{.Theme.exchange}} {{.Number}}, aposta {{.Bid}} de 3.** Ponha 2 de {{.Theme.tokens}} no que pretende jogar, ou blefe. A aposta é aberta e definitiva."
swords.ask_bid: "**{{.Theme.exchange}} {{.Number}}, aposta {{.Bid}} de 3.** Aposte 2 de {{.Theme.tokens}}, ou blefe."
swords.ask_first_throw: "**{{.Theme.exchange}} {{.Number}}, a jogada.** Escolha uma forma em segredo. Quanto mais você tem nela, mais a vitória rende."
swords.ask_throw: "**{{.Theme.exchange}} {{.Number}}, a jogada.** Escolha uma forma em segredo."
swords.blind_menu: "Ponha seu trunfo, em segredo"
swords.confirm_fold: "{{.Theme.fold}}? Custa 3 de {{.Theme.tokens}} e encerra o lance. Suas apostas voltam."
swords.payouts: "🙈 Vencendo, você recupera {{.Payouts}}"

swords.rules_in_brief: "🪨 {{.Theme.rock}} vence ✂️ {{.Theme.scissors}} vence 📄 {{.Theme.paper}} vence 🪨 {{.Theme.rock}}. A jogada custa 9, e quem vence recupera o que tem naquela forma + 3. Com menos de 9 de {{.Theme.tokens}}, você cai."
swords.rules_in_brief_without_blind: "🪨 {{.Theme.rock}} vence ✂️ {{.Theme.scissors}} vence 📄 {{.Theme.paper}} vence 🪨 {{.Theme.rock}}. A jogada custa 9, e quem vence recupera as apostas naquela forma + 3. Com menos de 9 de {{.Theme.tokens}}, você cai."
swords.reminder: "🪨 {{.Theme.rock}} vence ✂️ {{.Theme.scissors}} vence 📄 {{.Theme.paper}} vence 🪨 {{.Theme.rock}} · com menos de 9 de {{.Theme.tokens}}, você cai"

swords.orders: "**{{.Theme.exchange}} {{.Number}}**: escolha as apostas que faltam. Com todas escolhidas, o bot faz cada uma na sua hora, faça o outro lado o que fizer, e só chama você para a jogada."
swords.orders_last: "Ninguém vê uma aposta antes de ela ser feita. Com ordens você nunca recua, e elas só valem neste lance."
swords.planned_bid: "Aposta {{.Bid}}"

swords.the_blind: "o trunfo"
swords.the_bid: "aposta {{.Bid}}"
swords.the_throw: "a jogada"

swords.past_fold: "{{.Fighter}} recuou."
swords.past_throw: "{{.Fighter}} recuperou {{.Tokens}} com {{.Shape}}, contra {{.FoeShape}} de {{.Foe}}."
swords.best_opening: "Melhor primeira aposta, com trunfo de 2 em pedra e 1 em papel: {{.Moves}}"
