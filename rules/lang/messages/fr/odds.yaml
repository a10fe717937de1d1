odds.title: "Chances en {{.Rules}}"
odds.assumed: "⚠️ Aucune fiche à ta disposition ne s'appelle {{.Names}} : tout ce que tu n'as pas indiqué est par défaut."
odds.exact: "Exact, si les deux jouent aussi bien qu'il est possible."
odds.exact_if_assumed: "Voici les chances des fiches ci-dessous, en jeu optimal."
odds.simulated:
  one: "Simulation, non exacte : {{.Matches}} combats de maître contre maître, donc à {{.Count}} point près."
  other: "Simulation, non exacte : {{.Matches}} combats de maître contre maître, donc à {{.Count}} points près."
odds.draw_and_length: "Match nul : {{.Draws}}. La moitié de ces combats durent au plus {{.Rounds}}."
odds.wins: "{{.Fighter}} gagne à {{.Wins}}"
odds.percent: "{{.Whole}},{{.Tenths}} %"

odds.first: "Duelliste A"
odds.second: "Duelliste B"
