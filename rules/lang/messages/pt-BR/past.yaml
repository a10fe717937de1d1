past.no_duels: "Não achei duelo encerrado assim aqui. `/duel start` começa um, e `/duel list` mostra os em andamento."
past.finished_duels:
  one: "{{.Count}} duelo encerrado"
  other: "{{.Count}} duelos encerrados"
past.open_one: "Abra um, rodada por rodada"

past.duel_title: "Duelo #{{.Duel}}"
past.fighters:
  one: "{{.Count}} combatente"
  other: "{{.Count}} combatentes"
past.npcs:
  one: "{{.Count}} NPC"
  other: "{{.Count}} NPCs"
past.nobody_won: "Ninguém venceu."
past.won_by: "Vitória de {{.Side}}."
past.in_tournament: "🏟️ Duelo de torneio."
past.in_another_channel: "🔒 Foi travado em outro canal."
past.ask_in_its_channel: "Os nomes e a história são para quem estava lá. Para ler, peça naquele canal."

past.stats_title: "Estatísticas de duelo"
past.record_of: "O retrospecto de {{.Player}} neste servidor."
past.no_record: "{{.Player}} ainda não terminou nenhum duelo neste servidor."
past.titles: "Títulos"
past.against_players: "Contra jogadores"
past.against_npcs: "Contra NPCs"
past.head_to_head: "Confronto direto"
past.server_table: "A tabela do servidor, sem duelos com NPCs"
past.your_tells: "Seus hábitos, que só você vê"

past.title: "🏆 {{.Tournament}}, {{.When}}"
past.title_elsewhere: "🏆 Um torneio em outro canal, {{.When}}"

past.tally: "{{.Name}}: {{.Counts}}"
past.won:
  one: "vitórias {{.Count}}"
  other: "vitórias {{.Count}}"
past.lost:
  one: "derrotas {{.Count}}"
  other: "derrotas {{.Count}}"
past.drawn:
  one: "empates {{.Count}}"
  other: "empates {{.Count}}"
past.escaped:
  one: "fugas {{.Count}}"
  other: "fugas {{.Count}}"
past.by_goal:
  one: "{{.Count}} por objetivo"
  other: "{{.Count}} por objetivo"
past.on_time:
  one: "{{.Count}} por tempo"
  other: "{{.Count}} por tempo"
past.to_first_blood:
  one: "{{.Count}} no primeiro sangue"
  other: "{{.Count}} no primeiro sangue"
past.until_bloodied:
  one: "{{.Count}} até metade da vida"
  other: "{{.Count}} até metade da vida"
past.in_tournaments:
  one: "{{.Count}} em torneio"
  other: "{{.Count}} em torneios"
