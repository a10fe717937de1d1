# A stunt is a GM's ruling that gives or cures a lasting effect. These are options of /gm set, of at most 100 characters.
stunt.option.effect: "A lasting effect to give or cure, for a stunt"
stunt.option.text: "A line of narration to go with it"

# The button on the GM's panel, and the question that it leads to.
stunt.button: "Stunt"
stunt.question: "What happens to {{.Fighter}}? It holds from this round, and everyone chooses again."
stunt.on_fighter: "Stunt on: {{.Fighter}}"

# What each does, there and among the choices of /gm set. Effect is its name.
stunt.does.daze: "{{.Effect}}: stops their read this round"
stunt.does.stun: "{{.Effect}}: staggers them, so they lose this round"
stunt.does.poison: "{{.Effect}}: deals 1 damage in this round and the next"
stunt.does.disarm: "{{.Effect}}: takes their weapon away for this round"
stunt.does.armour: "{{.Effect}}: takes 1 off the next hit on them"
stunt.does.focus: "{{.Effect}}: adds two dice to their read this round"

# The buttons that cure. Each has at most 30 characters, since it also titles the form.
stunt.cure.daze: "Cure daze"
stunt.cure.stun: "Cure stun"
stunt.cure.poison: "Cure poison"
stunt.cure.disarm: "Rearm"
stunt.cure.armour: "End armour"
stunt.cure.focus: "End focus"

# The form for the narration. A label has at most 45 characters, and a hint 100.
stunt.form.label: "Narrate it, or leave this empty"
stunt.form.hint: "A fistful of sand, right in the eyes."
stunt.form.too_late: "That took me too long, and Discord no longer lets me open the form. Pick the effect again."

# On the card.
stunt.given.daze: "The GM rules that {{.Fighter}} is dazed, and cannot read this round."
stunt.given.stun: "The GM rules that {{.Fighter}} is staggered: no action this round, and open to every attack."
stunt.given.poison: "The GM rules that {{.Fighter}} is poisoned, and loses 1 {{.Theme.health}} in this round and the next."
stunt.given.disarm: "The GM rules that {{.Fighter}} is disarmed, and fights this round without their weapon's damage and effects."
stunt.given.armour: "The GM rules that {{.Fighter}} is armoured: the next hit on them deals 1 less."
stunt.given.focus: "The GM rules that {{.Fighter}} is focused, and rolls two more dice for a read this round."
stunt.cured.daze: "The GM rules that {{.Fighter}} is no longer dazed."
stunt.cured.stun: "The GM rules that {{.Fighter}} is no longer staggered, and acts this round."
stunt.cured.poison: "The GM rules that {{.Fighter}} is no longer poisoned."
stunt.cured.disarm: "The GM rules that {{.Fighter}} has their weapon back."
stunt.cured.armour: "The GM rules that {{.Fighter}} is no longer armoured."
stunt.cured.focus: "The GM rules that {{.Fighter}} is no longer focused."

# Refusals. Effect is its name as members type it.
stunt.refused.no_effects: "`{{.Rules}}` has no lasting effects. Reward a stunt with `tokens` in `/gm set` instead, and narrate it with `text`."
stunt.refused.fighter_is_out: "{{.Fighter}} is out of the fight, so no effect can work on them. Pick another fighter, or bring back one who is down by setting their `health`."
stunt.refused.has_it_already: "{{.Fighter}} is already under `{{.Effect}}`, and it does not add up. Pick another effect, or narrate with `/gm say`."
stunt.refused.nothing_to_cure: "{{.Fighter}} is not under `{{.Effect}}`, so there is nothing to cure. `/gm panel` shows everyone's effects."
stunt.refused.late: "The duel has moved on since you picked that stunt, so nothing was done. Press **Stunt** on `/gm panel` if it still applies."
stunt.refused.skips_round: "That would leave nobody to choose, and play a round before the challenge is accepted. Wait until it is."

# Why a record's stunt is not valid. Each continues a sentence.
stunt.invalid.no_effects: "{{.Rules}} has no lasting effects"
stunt.invalid.fighter_is_out: "that fighter is out of the fight"

# In a review.
stunt.review.label: "a stunt"
stunt.review.event: "The GM gave or cured an effect, at {{.Fighter}}'s cost."
stunt.review.decided: "{{.Winner}} won, mostly through a stunt that the GM allowed."
