swords.tokens:
  one: "{{.Count}} jeton"
  other: "{{.Count}} jetons"
swords.bids_label: "mises"
swords.blind_label: "blinde"
swords.on_shape: "{{.Tokens}} sur {{.Shape}}"

swords.ask_blind: "**La blinde.** Pose 2 {{.Theme.tokens}} sur une figure et 1 sur une autre. Elle reste secrète, et s'ajoute à tes mises à chaque passe."
swords.ask_blind_for_ties: "**La blinde.** Pose 2 {{.Theme.tokens}} sur une figure et 1 sur une autre. Elle reste secrète, et s'ajoute à tes mises quand vous jouez la même figure."
swords.ask_first_bid.simultaneous: "**{{.Theme.exchange}} {{.Number}}, mise {{.Bid}} sur 3.** Mets 2 {{.Theme.tokens}} sur ce que tu comptes jouer, ou bluffe. Les deux mises sont révélées ensemble."
swords.ask_first_bid.alternating: "**{{.Theme.exchange}} {{.Number}}, mise {{.Bid}} sur 3.** Mets 2 {{.Theme.tokens}} sur ce que tu comptes jouer, ou bluffe. Une mise est visible, et définitive."
swords.ask_bid: "**{{.Theme.exchange}} {{.Number}}, mise {{.Bid}} sur 3.** Mise 2 {{.Theme.tokens}}, ou bluffe."
swords.ask_first_throw: "**{{.Theme.exchange}} {{.Number}}, l'assaut.** Choisis une figure en secret. Plus tu as mis dessus, plus gagner rapporte."
swords.ask_throw: "**{{.Theme.exchange}} {{.Number}}, l'assaut.** Choisis une figure en secret."
swords.blind_menu: "Pose ta blinde, en secret"
swords.confirm_fold: "{{.Theme.fold}} ? Cela te coûte 3 {{.Theme.tokens}} et clôt la passe. Tes mises te reviennent."
swords.payouts: "🙈 Gagner te rendrait {{.Payouts}}"

swords.rules_in_brief: "🪨 {{.Theme.rock}} bat ✂️ {{.Theme.scissors}} bat 📄 {{.Theme.paper}} bat 🪨 {{.Theme.rock}}. Un assaut coûte 9, et qui le gagne récupère son total sur cette figure + 3. Sous 9 {{.Theme.tokens}}, tu es à terre."
swords.rules_in_brief_without_blind: "🪨 {{.Theme.rock}} bat ✂️ {{.Theme.scissors}} bat 📄 {{.Theme.paper}} bat 🪨 {{.Theme.rock}}. Un assaut coûte 9, et qui le gagne récupère ses mises sur cette figure + 3. Sous 9 {{.Theme.tokens}}, tu es à terre."
swords.reminder: "🪨 {{.Theme.rock}} bat ✂️ {{.Theme.scissors}} bat 📄 {{.Theme.paper}} bat 🪨 {{.Theme.rock}} · sous 9 {{.Theme.tokens}}, tu es à terre"

swords.orders: "**{{.Theme.exchange}} {{.Number}}** : choisis tes mises restantes. Quand tu les as toutes choisies, le bot place chacune à son tour, quoi que mise l'adversaire, et ne t'appelle que pour l'assaut."
swords.orders_last: "Personne ne voit une mise avant qu'elle soit placée. Les consignes ne rompent jamais, et s'arrêtent avec cette passe."
swords.planned_bid: "Mise {{.Bid}}"

swords.the_blind: "la blinde"
swords.the_bid: "mise {{.Bid}}"
swords.the_throw: "l'assaut"

swords.past_fold: "{{.Fighter}} a rompu."
swords.past_throw: "{{.Fighter}} a récupéré {{.Tokens}} avec {{.Shape}}, quand {{.Foe}} jouait {{.FoeShape}}."
swords.best_opening: "Meilleure première mise, avec une blinde de 2 sur pierre et 1 sur feuille : {{.Moves}}"
