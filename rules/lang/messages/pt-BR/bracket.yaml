bracket.league: "Liga"
bracket.final: "Final"
bracket.semi_final: "Semifinal"
bracket.quarter_final: "Quartas de final"
bracket.last: "Fase de {{.Entrants}}"

bracket.duel_of_several: "{{.Round}}, duelo {{.Number}} de até {{.Most}}"
bracket.replay: "{{.Round}}, desempate {{.Number}} de {{.Most}}"
bracket.stored_label: "{{.Label}}"
