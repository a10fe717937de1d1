# A panel's first line.
panel.heading: "Duel #{{.Duel}} · your panel"
panel.heading_for_gm: "Duel #{{.Duel}} · GM's panel"
panel.heading_of_orders: "Duel #{{.Duel}} · standing orders"
panel.card_is_in: "the card is in {{.Channel}}"

# Above it. Cause is one of the notices on why Discord refused a card.
panel.done: "Done."
panel.done_and_announced: "Done. The card announces it."
panel.no_card: "⚠️ I could not post this duel's card: {{.Cause}} The duel is safe. `/duel status` tries again, and in another channel moves the duel there if that fails."
panel.no_card_in_this_channel: "⚠️ I could not post this duel's card: {{.Cause}} The duel is safe. `/duel status` in another channel moves it there."
panel.no_card_for_now: "⚠️ I could not post this duel's card: {{.Cause}} The duel is safe. You can play on from your panel."
panel.more_descriptions: "There are more descriptions in the channel."

# While there is nothing to play.
panel.duel_is_off: "The duel is off."
panel.challenge_is_open: "Your challenge is open, until somebody accepts it."
panel.joined: "You are in, as {{.Fighters}}. The fight has yet to start."
panel.not_joined: "You are not in this fight. **Join** takes a seat."
panel.opener_may_join: "You can **Join** too. The fight then has no GM, and you still press **Start**."
panel.chance: "🎲 Playing like a veteran, you win {{.Wins}} of these fights."
panel.lobby: "The lobby is open. Press **Start** on its card once the players have joined."
panel.lobby_with_odds: "The lobby is open. Once the players have joined, **Odds** tells you how the fight would go, and **Start** on its card begins it."
panel.played_by: "played by {{.Member}}"
panel.played_by_a_member: "played by a member"
panel.waits_for_accept: "The duel begins once {{.Members}} has pressed **Accept**."

# During a step. Move is a move's name in bold, or one of the three entries after these.
panel.out_of_the_fight: "{{.Fighter}} is out of the fight."
panel.not_asked: "This step is for {{.Fighters}}, and asks nothing of you."
panel.time_for_step: "⏰ You have {{.Time}} for this step."
panel.covered_by_orders: "Your orders cover this step."
panel.bot_chooses: "🤖 The bot chooses for the rest."
panel.choosing_for: "👉 Choosing for {{.Fighter}}."
panel.you_chose: "🔒 You chose {{.Move}}."
panel.fighter_chose: "🔒 {{.Fighter}} chose {{.Move}}."
panel.may_choose_again: "It is sealed, and you can choose again until the last choice is in."
panel.ally_chose: "🗨️ {{.Fighter}} chose {{.Move}}."
panel.move_at: "**{{.Move}}** at {{.Target}}"
panel.move_for: "**{{.Move}}** for {{.Target}}"
panel.move_against: "**{{.Move}}** against {{.Target}}"
panel.orders: "📋 Standing orders: {{.Moves}}"
panel.orders_for_reads: "📋 Standing orders: the bot answers your reads."
panel.orders_not_whole: "📋 Your standing orders are not whole yet, so none of them is played."

# Controls: the options of two selects, and the button that shows what the moves do.
panel.target: "Target: {{.Fighter}}"
panel.choose_for: "Choose for: {{.Fighter}}"
panel.explain_moves: "Moves?"

# Around a lesson's page. Rules is the name of a rule set, as members type it.
panel.lesson_begins: "A lesson in {{.Rules}}, in {{.Steps}} presses. It is staged, and counts for nothing."
panel.lesson_step: "A lesson in {{.Rules}} · {{.Step}} of {{.Steps}}"
panel.lesson_ends: "A lesson in {{.Rules}} · the end"
panel.lesson_practise: "Now **Practise** against the bot."
panel.lesson_differences: "Unlike the lesson, a real duel here has {{.Options}}: see {{.Command}}."
panel.learn_other: "Learn {{.Rules}}"
