bracket.league: "Liga"
bracket.final: "Finale"
bracket.semi_final: "Halbfinale"
bracket.quarter_final: "Viertelfinale"
bracket.last: "Runde der {{.Entrants}}"

bracket.duel_of_several: "{{.Round}}, Duell {{.Number}} von max. {{.Most}}"
bracket.replay: "{{.Round}}, Wiederholung {{.Number}} von {{.Most}}"
bracket.stored_label: "{{.Label}}"
