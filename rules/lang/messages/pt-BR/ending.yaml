ending.nobody_standing: "Ninguém ficou de pé: empate."
ending.nobody_holds_the_field: "Após a fuga, ninguém domina o campo: empate."
ending.draw_at_limit: "Chegou o limite de rodadas: empate."
ending.all_out_of_time: "O tempo acabou. Ninguém vence."
ending.by_gm_without_winner: "Mestre encerra o duelo, e ninguém vence."
ending.abandoned: "O duelo é encerrado por abandono. Ninguém vence."
ending.stopped_without_winner: "O duelo é interrompido, e ninguém vence."
ending.win:
  one: "{{.Winners}} vence!"
  other: "{{.Winners}} vencem!"
ending.win_by_yield:
  one: "{{.Winners}} vence por rendição."
  other: "{{.Winners}} vencem por rendição."
ending.win_by_escape:
  one: "A luta termina em fuga. {{.Winners}} domina o campo."
  other: "A luta termina em fuga. {{.Winners}} dominam o campo."
ending.win_at_limit:
  one: "Chegou o limite de rodadas, e {{.Winners}} vence nos tentos."
  other: "Chegou o limite de rodadas, e {{.Winners}} vencem nos tentos."
ending.win_on_time:
  one: "{{.Winners}} vence por tempo."
  other: "{{.Winners}} vencem por tempo."
ending.win_by_gm:
  one: "Mestre encerra o duelo: {{.Winners}} vence."
  other: "Mestre encerra o duelo: {{.Winners}} vencem."
ending.stopped_with_winner:
  one: "O duelo é interrompido, e {{.Winners}} vence."
  other: "O duelo é interrompido, e {{.Winners}} vencem."

ending.first_blood.name: "até o primeiro sangue"
ending.first_blood.rule: "**Até o primeiro sangue:** quem sofrer qualquer dano perde."
ending.first_blood.win:
  one: "{{.Winners}} tira o primeiro sangue e vence!"
  other: "{{.Winners}} tiram o primeiro sangue e vencem!"
ending.bloodied.name: "até metade da vida"
ending.bloodied.rule: "**Até metade da vida:** perde quem, ao levar um golpe, ficar com metade ou menos."
ending.bloodied.win:
  one: "{{.Winners}} vence o duelo até metade da vida!"
  other: "{{.Winners}} vencem o duelo até metade da vida!"
ending.single_strike.name: "golpe único"
ending.single_strike.draw: "O golpe único passou, e nenhum lado perdeu: empate."
ending.single_strike.win:
  one: "{{.Winners}} vence no golpe único!"
  other: "{{.Winners}} vencem no golpe único!"

ending.aftermath: "⚖️ {{.Margin}}. {{.Line}}"
ending.aftermath_without_line: "⚖️ {{.Margin}}."
ending.aftermath_without_margin: "⚖️ {{.Line}}"
