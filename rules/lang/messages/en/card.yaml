# A card's first line.
card.title: "Duel #{{.Duel}} · {{.Sides}}"
card.title_of_lobby: "Duel #{{.Duel}} · a skirmish"
card.title_of_open_challenge: "Duel #{{.Duel}} · {{.Fighter}}'s open challenge"
card.versus: "{{.First}} vs {{.Second}}"
card.fighter_and_allies:
  one: "{{.Fighter}} and {{.Count}} more"
  other: "{{.Fighter}} and {{.Count}} more"
card.time_per_step: "{{.Time}} per step"
card.quick_pace: "quick pace"
card.wounds_carry: "wounds carry"

# Its terms.
card.stakes: "**Stakes:** {{.Stakes}}"
card.gm: "**GM:** {{.Member}}"
card.rematch_of: "**A rematch** of duel #{{.Duel}}."
card.ambush: "**An ambush:** the side taken by surprise starts staggered, and cannot act in round 1."
card.vital_rule: "**Vital:** a side gives up as soon as its vital fighter falls."
card.lesson_pointer: "New? `/duel menu` has a lesson."

# News of who takes part.
card.accepts: "🤝 {{.Member}} accepts the challenge."
card.declines: "🚫 {{.Member}} declines the challenge."
card.withdraws: "🚫 {{.Member}} withdraws the challenge."
card.calls_off: "🚫 {{.Member}} calls off the fight."
card.accepts_invitation: "🤝 {{.Member}} accepts the GM's invitation."
card.declines_invitation: "🚫 {{.Member}} declines the GM's invitation."
card.uninvited: "🚫 The GM withdraws the invitation to {{.Member}}."
card.rest_in_history: "… the rest is in {{.Command}}"

# Beside a fighter's numbers.
card.vital: "vital"
card.status.staggered: "staggered"
card.status.down: "down"
card.status.beaten: "beaten"
card.status.escaped: "escaped"
card.status.yielded: "out of the fight"

# The last line of a group's standings.
card.out.down: "💀 Down: {{.Fighters}}"
card.out.beaten: "🤕 Beaten: {{.Fighters}}"
card.out.escaped: "🏃 Escaped: {{.Fighters}}"
card.out.yielded: "🏳️ Out of the fight: {{.Fighters}}"

# What is asked, and of whom.
card.lobby: "Press **Join** to fight. {{.Member}} presses **Start** once everyone is in."
card.open_challenge: "The first to press **Accept** takes this challenge, on equal sheets."
card.challenged: "{{.Members}}, you are challenged! A move accepts."
card.challenged_to_rematch: "{{.Members}}, you are challenged to a rematch! A move accepts."
card.challenged_by_surprise: "⏳ {{.Members}}, you are challenged, and taken by surprise. **Accept** or **Decline**."
card.invited:
  one: "🎭 {{.Members}}, the GM asks you into this fight. **Accept** or **Decline**."
  other: "🎭 {{.Members}}, the GM asks you into this fight. **Accept** or **Decline**."
card.invited_beside:
  one: "🎭 {{.Members}}, the GM asks you into this fight, beside {{.Ally}}. **Accept** or **Decline**."
  other: "🎭 {{.Members}}, the GM asks you into this fight, beside {{.Ally}}. **Accept** or **Decline**."
card.waiting_for: "⏳ Waiting for {{.Members}}"
card.ready: "✅ Ready: {{.Fighters}}"

# The clock. Time reads as "in 5 minutes".
card.time_runs_out: "⏰ Time runs out {{.Time}}."
card.reminder: "⏰ **Reminder:** time runs out {{.Time}}."
card.overdue_forfeit: "Whoever has not moved then forfeits."
card.time_is_up_for_gm: "⏰ **Time is up.** {{.Member}}: **Extend**, **Let the bot choose**, or **End** the duel. A late move still counts."
card.time_is_up: "⏰ **Time is up.** {{.Members}} may **Extend**, or **Claim** so that the overdue forfeit. Until then a late move still counts."

# A duel that was never fought.
card.was_declined: "The challenge was declined."
card.was_called_off: "It was called off."
card.was_unanswered: "Nobody answered for seven days, so it has lapsed."

# A duel that is over. A sentence on what happened follows the turning point, or the greatest blow.
card.it_took: "It took {{.Rounds}}."
card.turning_point: "**Turning point:** {{.Round}} {{.Number}}."
card.greatest_blow: "**Greatest blow:** {{.Round}} {{.Number}}."
card.whole_story: "The whole story: {{.Command}}"
card.what_follows: "`/tournament status` shows what follows."
card.chart_key: "In the chart, {{.Names}}."
card.chart_name: "{{.Label}} is {{.Fighter}}"

# A duel in a thread of its own.
card.is_in_thread: "🧵 {{.Title}} is in {{.Thread}}."
card.was_in_thread: "{{.Title}}, in {{.Thread}}"
card.welcome_to_thread: "🧵 {{.Member}}, your duel is here."
card.no_thread: "🧵 This duel's thread could not be opened or is gone, so it is fought here."

# The story file of /duel history.
card.file.stakes: "At stake: {{.Stakes}}"
card.file.numbers: "The numbers"
card.file.facts: "Duel #{{.Duel}}: {{.Rules}}, {{.Options}}. Ended on {{.Date}} (UTC)."
# A finished duel in a list, such as "pressure to first blood, 3 rounds".
card.fought: "{{.Rules}}, {{.Rounds}}"
card.fought_until: "{{.Rules}} {{.Until}}, {{.Rounds}}"
