# A fighter's numbers in the rule set swords. Each label stands before shapes with their tokens.
swords.tokens:
  one: "{{.Count}} token"
  other: "{{.Count}} tokens"
swords.bids_label: "bids"
swords.blind_label: "blind"
swords.on_shape: "{{.Tokens}} on {{.Shape}}"

# What a card or a panel asks.
swords.ask_blind: "**The blind.** Lay 2 {{.Theme.tokens}} on one shape and 1 on another. They stay secret, and add to your bids in every exchange."
swords.ask_blind_for_ties: "**The blind.** Lay 2 {{.Theme.tokens}} on one shape and 1 on another. They stay secret, and add to your bids when both throw the same shape."
swords.ask_first_bid.simultaneous: "**{{.Theme.exchange}} {{.Number}}, bid {{.Bid}} of 3.** Put 2 {{.Theme.tokens}} on what you mean to throw, or bluff. Bids are shown once both are in."
swords.ask_first_bid.alternating: "**{{.Theme.exchange}} {{.Number}}, bid {{.Bid}} of 3.** Put 2 {{.Theme.tokens}} on what you mean to throw, or bluff. A bid is open, and final."
swords.ask_bid: "**{{.Theme.exchange}} {{.Number}}, bid {{.Bid}} of 3.** Bid 2 {{.Theme.tokens}}, or bluff."
swords.ask_first_throw: "**{{.Theme.exchange}} {{.Number}}, the throw.** Pick a shape in secret. The more you have on it, the more a win pays."
swords.ask_throw: "**{{.Theme.exchange}} {{.Number}}, the throw.** Pick a shape in secret."
swords.blind_menu: "Lay your blind, in secret"
swords.confirm_fold: "{{.Theme.fold}}? It costs you 3 {{.Theme.tokens}} and ends the exchange. Your bids go back."
swords.payouts: "🙈 A win would take back {{.Payouts}}"

# The rules on a duel's first card, on a panel, and in a lesson.
swords.rules_in_brief: "🪨 {{.Theme.rock}} beats ✂️ {{.Theme.scissors}} beats 📄 {{.Theme.paper}} beats 🪨 {{.Theme.rock}}. A throw costs 9, and its winner takes back their {{.Theme.tokens}} on that shape + 3. Under 9 {{.Theme.tokens}}, you are down."
swords.rules_in_brief_without_blind: "🪨 {{.Theme.rock}} beats ✂️ {{.Theme.scissors}} beats 📄 {{.Theme.paper}} beats 🪨 {{.Theme.rock}}. A throw costs 9, and its winner takes back their bids on that shape + 3. Under 9 {{.Theme.tokens}}, you are down."
swords.reminder: "🪨 {{.Theme.rock}} beats ✂️ {{.Theme.scissors}} beats 📄 {{.Theme.paper}} beats 🪨 {{.Theme.rock}} · under 9 {{.Theme.tokens}}, you are down"

# Standing orders.
swords.orders: "Pick your remaining bids for **{{.Theme.exchange}} {{.Number}}**. Once you have picked them all, the bot makes each when its turn comes, whatever your foe bids, and you are called only for the throw."
swords.orders_last: "Nobody sees a bid before it is made. Orders never fold, and they end with this exchange."
swords.planned_bid: "Bid {{.Bid}}"

# The move that a description is for, in the title of its form. At most 30 characters.
swords.the_blind: "the blind"
swords.the_bid: "bid {{.Bid}}"
swords.the_throw: "the throw"

# A duel's turning point, and the odds.
swords.past_fold: "{{.Fighter}} folded."
swords.past_throw: "{{.Fighter}}'s {{.Shape}} took back {{.Tokens}} against {{.Foe}}'s {{.FoeShape}}."
swords.best_opening: "Best first bid, with a blind of 2 on rock and 1 on paper: {{.Moves}}"
