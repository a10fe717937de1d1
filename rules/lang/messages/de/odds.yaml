odds.title: "Chancen in {{.Rules}}"
odds.assumed: "⚠️ Kein Bogen, den du nutzen kannst, heißt {{.Names}}, also gilt für alles nicht Angegebene der Standard."
odds.exact: "Exakt, wenn beide so gut spielen, wie es nur geht."
odds.exact_if_assumed: "Das sind die Chancen der Bögen unten, bei bestem Spiel."
odds.simulated:
  one: "Simuliert, nicht exakt: {{.Matches}} Kämpfe Meister gegen Meister, also plus/minus {{.Count}} Prozentpunkt."
  other: "Simuliert, nicht exakt: {{.Matches}} Kämpfe Meister gegen Meister, also plus/minus {{.Count}} Prozentpunkte."
odds.draw_and_length: "Unentschieden: {{.Draws}}. Die Hälfte dieser Kämpfe dauert höchstens {{.Rounds}}."
odds.wins: "{{.Fighter}} gewinnt zu {{.Wins}}"
odds.percent: "{{.Whole}},{{.Tenths}} %"

odds.first: "Figur A"
odds.second: "Figur B"
