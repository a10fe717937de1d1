swords.tokens:
  one: "{{.Count}} Marker"
  other: "{{.Count}} Marker"
swords.bids_label: "Gebote"
swords.blind_label: "Blind"
swords.on_shape: "{{.Tokens}} auf {{.Shape}}"

swords.ask_blind: "**Der Blind.** Setz 2 {{.Theme.tokens}} auf ein Zeichen und 1 auf ein anderes. Sie bleiben verdeckt und zählen in jedem Gang zu deinen Geboten."
swords.ask_blind_for_ties: "**Der Blind.** Setz 2 {{.Theme.tokens}} auf ein Zeichen und 1 auf ein anderes. Sie bleiben verdeckt und zählen zu deinen Geboten, wenn beide dasselbe zeigen."
swords.ask_first_bid.simultaneous: "**{{.Theme.exchange}} {{.Number}}, Gebot {{.Bid}} von 3.** Setz 2 {{.Theme.tokens}} auf das, was du zeigen willst, oder bluffe. Aufgedeckt wird, wenn beide geboten haben."
swords.ask_first_bid.alternating: "**{{.Theme.exchange}} {{.Number}}, Gebot {{.Bid}} von 3.** Setz 2 {{.Theme.tokens}} auf das, was du zeigen willst, oder bluffe. Ein Gebot ist offen und endgültig."
swords.ask_bid: "**{{.Theme.exchange}} {{.Number}}, Gebot {{.Bid}} von 3.** Biete 2 {{.Theme.tokens}} oder bluffe."
swords.ask_first_throw: "**{{.Theme.exchange}} {{.Number}}, Showdown.** Wähle verdeckt ein Zeichen. Je mehr du darauf hast, desto mehr bringt ein Sieg."
swords.ask_throw: "**{{.Theme.exchange}} {{.Number}}, Showdown.** Wähle verdeckt ein Zeichen."
swords.blind_menu: "Setz verdeckt deinen Blind"
swords.confirm_fold: "{{.Theme.fold}}? Das kostet dich 3 {{.Theme.tokens}} und beendet den Gang. Deine Gebote gehen zurück."
swords.payouts: "🙈 Ein Sieg brächte {{.Payouts}}"

swords.rules_in_brief: "🪨 {{.Theme.rock}} schlägt ✂️ {{.Theme.scissors}} schlägt 📄 {{.Theme.paper}} schlägt 🪨 {{.Theme.rock}}. Ein Showdown kostet 9, und wer gewinnt, holt den Einsatz auf diesem Zeichen + 3 zurück. Hast du weniger als 9 {{.Theme.tokens}}, gehst du zu Boden."
swords.rules_in_brief_without_blind: "🪨 {{.Theme.rock}} schlägt ✂️ {{.Theme.scissors}} schlägt 📄 {{.Theme.paper}} schlägt 🪨 {{.Theme.rock}}. Ein Showdown kostet 9, und wer gewinnt, holt die Gebote auf dieses Zeichen + 3 zurück. Hast du weniger als 9 {{.Theme.tokens}}, gehst du zu Boden."
swords.reminder: "🪨 {{.Theme.rock}} schlägt ✂️ {{.Theme.scissors}} schlägt 📄 {{.Theme.paper}} schlägt 🪨 {{.Theme.rock}} · {{.Theme.tokens}} unter 9 heißt am Boden"

swords.orders: "Wähle deine restlichen Gebote für **{{.Theme.exchange}} {{.Number}}**. Hast du alle gewählt, gibt der Bot sie der Reihe nach ab, egal was dein Gegenüber bietet, und ruft dich erst zum Showdown."
swords.orders_last: "Niemand sieht ein Gebot, bevor es abgegeben ist. Der Bot passt nie für dich, und die Vorgaben enden mit diesem Gang."
swords.planned_bid: "Gebot {{.Bid}}"

swords.the_blind: "der Blind"
swords.the_bid: "Gebot {{.Bid}}"
swords.the_throw: "der Showdown"

swords.past_fold: "{{.Fighter}} passte."
swords.past_throw: "{{.Fighter}} holte mit {{.Shape}} gegen {{.FoeShape}} von {{.Foe}} {{.Tokens}} zurück."
swords.best_opening: "Bestes erstes Gebot, bei einem Blind von 2 auf Stein und 1 auf Papier: {{.Moves}}"
