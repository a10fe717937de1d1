# The rounds of a tournament. A league has only one.
bracket.league: "League"
bracket.final: "Final"
bracket.semi_final: "Semi-final"
bracket.quarter_final: "Quarter-final"
bracket.last: "Last {{.Entrants}}"

# Where in its tournament a duel is, on its cards and in the history. Round is one of the entries above.
bracket.duel_of_several: "{{.Round}}, duel {{.Number}} of up to {{.Most}}"
bracket.replay: "{{.Round}}, replay {{.Number}} of {{.Most}}"
# An older duel has its place stored in English.
bracket.stored_label: "{{.Label}}"
