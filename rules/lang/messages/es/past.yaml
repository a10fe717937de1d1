past.no_duels: "Aquí no hay duelos terminados así. `/duel start` empieza uno, y `/duel list` muestra los que están en curso."
past.finished_duels:
  one: "{{.Count}} duelo terminado"
  other: "{{.Count}} duelos terminados"
past.open_one: "Abre uno, ronda a ronda"
past.duel_title: "Duelo #{{.Duel}}"
past.fighters:
  one: "{{.Count}} combatiente"
  other: "{{.Count}} combatientes"
past.npcs:
  one: "un PNJ"
  other: "{{.Count}} PNJ"
past.nobody_won: "Nadie ganó."
past.won_by: "Victoria de {{.Side}}."
past.in_tournament: "🏟️ Duelo de torneo."
past.in_another_channel: "🔒 Se libró en otro canal."
past.ask_in_its_channel: "Sus nombres y su historia son para quienes estuvieron allí. Para leerlos, pídelo en su canal."
past.stats_title: "Estadísticas de duelos"
past.record_of: "El historial de {{.Player}} en este servidor."
past.no_record: "{{.Player}} aún no ha terminado ningún duelo en este servidor."
past.titles: "Títulos"
past.against_players: "Contra personas"
past.against_npcs: "Contra PNJ"
past.head_to_head: "Cara a cara"
past.server_table: "La tabla del servidor, sin duelos con PNJ"
past.your_tells: "Tus hábitos, que solo tú ves"
past.title: "🏆 {{.Tournament}}, {{.When}}"
past.title_elsewhere: "🏆 Un torneo en otro canal, {{.When}}"
past.tally: "{{.Name}}: {{.Counts}}"
past.won:
  one: "{{.Count}} victoria"
  other: "{{.Count}} victorias"
past.lost:
  one: "{{.Count}} derrota"
  other: "{{.Count}} derrotas"
past.drawn:
  one: "{{.Count}} empate"
  other: "{{.Count}} empates"
past.escaped:
  one: "{{.Count}} huida"
  other: "{{.Count}} huidas"
past.by_goal:
  one: "{{.Count}} por meta"
  other: "{{.Count}} por meta"
past.on_time:
  one: "{{.Count}} por tiempo"
  other: "{{.Count}} por tiempo"
past.to_first_blood:
  one: "{{.Count}} a primera sangre"
  other: "{{.Count}} a primera sangre"
past.until_bloodied:
  one: "{{.Count}} a media salud"
  other: "{{.Count}} a media salud"
past.in_tournaments:
  one: "{{.Count}} en torneos"
  other: "{{.Count}} en torneos"
