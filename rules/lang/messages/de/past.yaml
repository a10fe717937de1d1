past.no_duels: "Dazu passt hier kein beendetes Duell. `/duel start` beginnt eins, und `/duel list` zeigt die laufenden."
past.finished_duels:
  one: "{{.Count}} beendetes Duell"
  other: "{{.Count}} beendete Duelle"
past.open_one: "Öffne eins, Runde für Runde"

past.duel_title: "Duell #{{.Duel}}"
past.fighters:
  one: "{{.Count}} Figur"
  other: "{{.Count}} Figuren"
past.npcs:
  one: "{{.Count}} NSC"
  other: "{{.Count}} NSCs"
past.nobody_won: "Niemand hat gewonnen."
past.won_by: "Sieg für {{.Side}}."
past.in_tournament: "🏟️ Ein Turnierduell."
past.in_another_channel: "🔒 Es fand in einem anderen Kanal statt."
past.ask_in_its_channel: "Namen und Geschichte sind für die, die dabei waren. Frag in seinem Kanal, um sie zu lesen."

past.stats_title: "Duellstatistik"
past.record_of: "Die Bilanz von {{.Player}} auf diesem Server."
past.no_record: "{{.Player}} hat auf diesem Server noch kein Duell beendet."
past.titles: "Titel"
past.against_players: "Gegen Spieler"
past.against_npcs: "Gegen NSCs"
past.head_to_head: "Direkter Vergleich"
past.server_table: "Die Servertabelle, ohne NSC-Duelle"
past.your_tells: "Deine Muster, nur für dich sichtbar"

past.title: "🏆 {{.Tournament}}, {{.When}}"
past.title_elsewhere: "🏆 Ein Turnier in einem anderen Kanal, {{.When}}"

past.tally: "{{.Name}}: {{.Counts}}"
past.won:
  one: "{{.Count}} gewonnen"
  other: "{{.Count}} gewonnen"
past.lost:
  one: "{{.Count}} verloren"
  other: "{{.Count}} verloren"
past.drawn:
  one: "{{.Count}} unentschieden"
  other: "{{.Count}} unentschieden"
past.escaped:
  one: "{{.Count}}-mal entkommen"
  other: "{{.Count}}-mal entkommen"
past.by_goal:
  one: "{{.Count}} per Kampfziel"
  other: "{{.Count}} per Kampfziel"
past.on_time:
  one: "{{.Count}} auf Zeit"
  other: "{{.Count}} auf Zeit"
past.to_first_blood:
  one: "{{.Count}} bis zum ersten Blut"
  other: "{{.Count}} bis zum ersten Blut"
past.until_bloodied:
  one: "{{.Count}} bis zum halben Leben"
  other: "{{.Count}} bis zum halben Leben"
past.in_tournaments:
  one: "{{.Count}} in Turnieren"
  other: "{{.Count}} in Turnieren"
