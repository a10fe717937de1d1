# The list of finished duels.
past.no_duels: "No finished duel fits that here. `/duel start` begins one, and `/duel list` shows those under way."
past.finished_duels:
  one: "{{.Count}} finished duel"
  other: "{{.Count}} finished duels"
# A select's placeholder, of up to 150 characters.
past.open_one: "Open one, round by round"

# A duel of another channel. A side is a list of its players' names, past.fighters and past.npcs.
past.duel_title: "Duel #{{.Duel}}"
past.fighters:
  one: "{{.Count}} fighter"
  other: "{{.Count}} fighters"
past.npcs:
  one: "an NPC"
  other: "{{.Count}} NPCs"
past.nobody_won: "Nobody won."
past.won_by: "Won by {{.Side}}."
past.in_tournament: "🏟️ A tournament's duel."
past.in_another_channel: "🔒 It was fought in another channel."
past.ask_in_its_channel: "Its names and its story are for those who were there. To read them, ask in its channel."

# A player's stats: the title, the first line and the headings.
past.stats_title: "Duel stats"
past.record_of: "The record of {{.Player}} in this server."
past.no_record: "{{.Player}} has finished no duel in this server yet."
past.titles: "Titles"
past.against_players: "Against players"
past.against_npcs: "Against NPCs"
past.head_to_head: "Head to head"
past.server_table: "The server's table, without NPC duels"
past.your_tells: "Your tells, which only you can see"

# A tournament that the player has won. When is such as "3 days ago".
past.title: "🏆 {{.Tournament}}, {{.When}}"
past.title_elsewhere: "🏆 A tournament in another channel, {{.When}}"

# A line of counted duels, such as "Brann: 3 won (1 on time), 2 lost". Name is a player's or a rule set's.
past.tally: "{{.Name}}: {{.Counts}}"
past.won:
  one: "{{.Count}} won"
  other: "{{.Count}} won"
past.lost:
  one: "{{.Count}} lost"
  other: "{{.Count}} lost"
past.drawn:
  one: "{{.Count}} drawn"
  other: "{{.Count}} drawn"
past.escaped:
  one: "{{.Count}} escaped"
  other: "{{.Count}} escaped"
past.by_goal:
  one: "{{.Count}} by a goal"
  other: "{{.Count}} by a goal"
past.on_time:
  one: "{{.Count}} on time"
  other: "{{.Count}} on time"
past.to_first_blood:
  one: "{{.Count}} to first blood"
  other: "{{.Count}} to first blood"
past.until_bloodied:
  one: "{{.Count}} until bloodied"
  other: "{{.Count}} until bloodied"
past.in_tournaments:
  one: "{{.Count}} in tournaments"
  other: "{{.Count}} in tournaments"
