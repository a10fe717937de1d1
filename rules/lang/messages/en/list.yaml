# The answer to /duel status.
list.card_is_up: "Duel #{{.Duel}}'s card is at the foot of {{.Channel}}."
list.card_is_late: "⏳ Discord has not taken duel #{{.Duel}}'s card yet. I keep trying."

# The answer to /duel list.
list.empty: "No duel is open in this server. Start one with `/duel start`."
list.title:
  one: "{{.Count}} open duel"
  other: "{{.Count}} open duels"
list.waiting_for_you: "Waiting for you"
list.waiting_for_others: "Yours, waiting for someone else"
list.others: "Others in this server"
list.elsewhere: "🔒 {{.Duels}} in other channels. `/duel list` shows them there."
list.lobby: "a lobby, open to join"
list.open_challenge: "an open challenge"
list.not_accepted: "not yet accepted"
list.due: "due {{.Time}}"
