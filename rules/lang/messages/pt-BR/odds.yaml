odds.title: "Chances em {{.Rules}}"
odds.assumed: "⚠️ Nenhuma ficha que você pode usar se chama {{.Names}}, então vale o padrão no que você não informou."
odds.exact: "Valores exatos, se os dois lados jogarem o melhor possível."
odds.exact_if_assumed: "Estas são as chances das fichas abaixo, no jogo ideal."
odds.simulated:
  one: "Simulação, não é exato: {{.Matches}} lutas de perito contra perito, com margem de {{.Count}} ponto."
  other: "Simulação, não é exato: {{.Matches}} lutas de perito contra perito, com margem de {{.Count}} pontos."
odds.draw_and_length: "Empate: {{.Draws}}. Metade dessas lutas acaba em até {{.Rounds}}."
odds.wins: "{{.Fighter}} vence {{.Wins}}"
odds.percent: "{{.Whole}},{{.Tenths}}%"

odds.first: "Lado A"
odds.second: "Lado B"
