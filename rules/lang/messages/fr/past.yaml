past.no_duels: "Aucun duel terminé ne correspond ici. `/duel start` en lance un, et `/duel list` montre ceux en cours."
past.finished_duels:
  one: "{{.Count}} duel terminé"
  other: "{{.Count}} duels terminés"
past.open_one: "En ouvrir un, tour par tour"

past.duel_title: "Duel #{{.Duel}}"
past.fighters:
  one: "{{.Count}} duelliste"
  other: "{{.Count}} duellistes"
past.npcs:
  one: "{{.Count}} PNJ"
  other: "{{.Count}} PNJ"
past.nobody_won: "Personne n'a gagné."
past.won_by: "Victoire : {{.Side}}."
past.in_tournament: "🏟️ Un duel de tournoi."
past.in_another_channel: "🔒 Il s'est joué dans un autre salon."
past.ask_in_its_channel: "Ses noms et son récit sont réservés à qui y était. Pour les lire, demande-les dans son salon."

past.stats_title: "Stats de duel"
past.record_of: "Le bilan de {{.Player}} sur ce serveur."
past.no_record: "{{.Player}} n'a encore terminé aucun duel sur ce serveur."
past.titles: "Titres"
past.against_players: "Contre des PJ"
past.against_npcs: "Contre des PNJ"
past.head_to_head: "Face-à-face"
past.server_table: "Classement du serveur, hors duels contre des PNJ"
past.your_tells: "Tes tics, visibles de toi uniquement"

past.title: "🏆 {{.Tournament}}, {{.When}}"
past.title_elsewhere: "🏆 Un tournoi dans un autre salon, {{.When}}"

past.tally: "{{.Name}} : {{.Counts}}"
past.won:
  one: "{{.Count}} victoire"
  other: "{{.Count}} victoires"
past.lost:
  one: "{{.Count}} défaite"
  other: "{{.Count}} défaites"
past.drawn:
  one: "{{.Count}} nul"
  other: "{{.Count}} nuls"
past.escaped:
  one: "{{.Count}} fuite"
  other: "{{.Count}} fuites"
past.by_goal:
  one: "{{.Count}} sur objectif"
  other: "{{.Count}} sur objectif"
past.on_time:
  one: "{{.Count}} au temps"
  other: "{{.Count}} au temps"
past.to_first_blood:
  one: "{{.Count}} au premier sang"
  other: "{{.Count}} au premier sang"
past.until_bloodied:
  one: "{{.Count}} à mi-santé"
  other: "{{.Count}} à mi-santé"
past.in_tournaments:
  one: "{{.Count}} en tournoi"
  other: "{{.Count}} en tournoi"
