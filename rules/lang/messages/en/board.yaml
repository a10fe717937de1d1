# A tournament's public board: its title, and the terms in its footer.
board.title: "Tournament #{{.Number}} · {{.Tournament}}"
board.format.knockout: "knockout"
board.format.league: "league"
board.best_of: "best of {{.Duels}}"
board.clock: "{{.Time}} per step"

# The text above the board.
board.open: "🏟️ {{.Tournament}} is open. Press **Join** to enter. {{.Organiser}} presses **Start** once everyone is in."
board.entered:
  one: "{{.Count}} of up to {{.Limit}} have entered. Joining accepts all your duels in it."
  other: "{{.Count}} of up to {{.Limit}} have entered. Joining accepts all your duels in it."
board.nobody_entered: "Nobody has entered yet."
board.called_off: "🏟️ {{.Tournament}} is off, and has no champion."
board.under_way: "🏟️ {{.Tournament}} is under way. Each duel opens by itself, and pings its fighters."
board.unplayed: "🏟️ {{.Tournament}} is over, and has no champion: nobody played a duel to its end."
board.champion: "🏆 {{.Champion}} is the champion of {{.Tournament}}!"

# One line for each pairing. Keep them short: a board has up to 31, in 4,096 characters.
board.dropped_out: "{{.Entrant}} has dropped out"
board.got_this_far: "{{.Entrant}} got this far"
board.awaits_opponent: "{{.Entrant}} awaits an opponent"
board.byes: "Bye: {{.Entrants}}"
# Score is such as 2–1.
board.pairing: "{{.First}} vs {{.Second}}"
board.pairing_with_score: "{{.First}} vs {{.Second}}, {{.Score}}"
# Pairing is one of the two entries above.
board.drawn: "{{.Pairing}}: drawn"
board.no_winner: "{{.Pairing}}: no winner"
board.lost_by_both: "{{.Pairing}}: lost by both"
board.fought_in_channel: "⚔️ {{.Pairing}} in {{.Channel}}"
board.fought_in_duel: "⚔️ {{.Pairing}} in duel #{{.Duel}}"
board.beat: "**{{.Winner}}** beat {{.Loser}}"
board.beat_with_score: "**{{.Winner}}** beat {{.Loser}}, {{.Score}}"
board.beat_on_time: "**{{.Winner}}** beat {{.Loser}} on time"
board.beat_with_score_on_time: "**{{.Winner}}** beat {{.Loser}}, {{.Score}} on time"
board.beat_by_seed: "**{{.Winner}}** beat {{.Loser}} as the better seed"
board.beat_by_walkover: "**{{.Winner}}** beat {{.Loser}} by a walkover"
board.beat_by_walkover_after_losing:
  one: "**{{.Winner}}** beat {{.Loser}} by a walkover, after losing {{.Count}} duel"
  other: "**{{.Winner}}** beat {{.Loser}} by a walkover, after losing {{.Count}} duels"
board.beat_by_ruling: "**{{.Winner}}** beat {{.Loser}} by a ruling"
board.beat_by_ruling_after_losing:
  one: "**{{.Winner}}** beat {{.Loser}} by a ruling, after losing {{.Count}} duel"
  other: "**{{.Winner}}** beat {{.Loser}} by a ruling, after losing {{.Count}} duels"
board.knockout_rules: "The numbers are seeds, drawn by lot. A level pairing gets up to {{.Replays}} replays. After those, or if both run out of time, the lower number goes through."

# A league's table. A row is these items, with " · " between them. Margin is duels won less lost, such as +2.
board.row_points:
  one: "**{{.Entrant}}** {{.Count}} point"
  other: "**{{.Entrant}}** {{.Count}} points"
board.row_results: "{{.Won}} won, {{.Drawn}} drawn, {{.Lost}} lost"
board.row_margin: "duels {{.Margin}}"
board.row_dropped: "dropped"
board.league_rules: "A pairing won is {{.ForWin}} points, and one drawn {{.ForDraw}}. Tie-breaks: points among those who are level, then duels won less lost, then the lower number, drawn by lot."

# The announcement of the champion. Result is a pairing's line.
board.road_to_title: "__The road to the title__"
board.result_in_round: "{{.Round}}: {{.Result}}"
board.medallist:
  one: "{{.Entrant}}, {{.Count}} point"
  other: "{{.Entrant}}, {{.Count}} points"
board.medallist_head_to_head:
  one: "{{.Entrant}}, {{.Count}} point, on points among those who are level"
  other: "{{.Entrant}}, {{.Count}} points, on points among those who are level"
board.medallist_on_margin:
  one: "{{.Entrant}}, {{.Count}} point, on duels won less lost"
  other: "{{.Entrant}}, {{.Count}} points, on duels won less lost"
board.medallist_by_lot:
  one: "{{.Entrant}}, {{.Count}} point, by lot"
  other: "{{.Entrant}}, {{.Count}} points, by lot"
# Entrants is never below 2. Rounds is such as "12 rounds" or "5 exchanges".
board.totals:
  one: "{{.Entrants}} entrants fought {{.Count}} duel, of {{.Rounds}} in all."
  other: "{{.Entrants}} entrants fought {{.Count}} duels, of {{.Rounds}} in all."
board.longest: "The longest took {{.Rounds}}: `/duel history match:{{.Duel}}`."

# Private answers to what a member does in a tournament.
board.opened: "{{.Tournament}} is open, as tournament #{{.Number}}. Press **Start** on its lobby once everyone is in, and **Join** first if you fight too."
board.saved: "{{.Tournament}} is saved, as tournament #{{.Number}}."
board.no_threads: "I cannot open threads here, so its duels are fought beside the board. For threads, open it in a text channel where I have Create Public Threads and Send Messages in Threads."
board.you_are_in: "You are in {{.Tournament}}, as {{.Entrant}} · {{.Sheet}}"
board.about_your_sheet: "That sheet fights all your duels, each from full health. To change it, save or pick a character, and press **Join** again."
board.done: "Done."
board.link: "[The board]({{.Link}}) of {{.Tournament}} shows how it stands."
board.ask_to_drop: "Take {{.Entrant}} out of {{.Tournament}}? What they have played stands, and they lose the rest, also any duel under way. This cannot be undone."
board.ask_to_rule: "Rule that {{.Winner}} beats {{.Loser}}? The board says that it was a ruling, and any duel of theirs ends."
board.result_now: "Now: {{.Result}}"
board.ask_to_call_off_lobby: "Call off {{.Tournament}}?"
board.ask_to_call_off: "Call off {{.Tournament}}? It has no champion, and its duels under way end without a winner. This cannot be undone."

# Why a board is not up to date. Advice is one or two whole sentences.
board.not_taken_yet: "⏳ Discord has not taken this tournament's board yet. I keep trying."
board.could_not_post: "⚠️ I could not post this tournament's board: {{.Advice}} The tournament is safe. `/tournament status number:{{.Number}}` tries again."
board.could_not_announce: "⚠️ I could not announce this tournament's result: {{.Advice}} The tournament is safe. `/tournament status number:{{.Number}}` tries again."
board.channel_gone: "⚠️ I could not post this tournament's board: {{.Advice}} The tournament is safe. Its organiser can move it, with `/tournament status number:{{.Number}}` in another channel."
