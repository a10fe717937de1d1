bracket.league: "Championnat"
bracket.final: "Finale"
bracket.semi_final: "Demi-finale"
bracket.quarter_final: "Quart de finale"
bracket.last: "Tableau de {{.Entrants}}"

bracket.duel_of_several: "{{.Round}}, duel {{.Number}} sur {{.Most}} au plus"
bracket.replay: "{{.Round}}, barrage {{.Number}} sur {{.Most}}"
bracket.stored_label: "{{.Label}}"
