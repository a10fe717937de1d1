help.intro: "`/duel menu` tem botões para tudo o que é comum: aprender, treinar, desafiar, criar personagem, mestrar uma luta."
help.fight.heading: "Lutar"
help.fight.lines: |-
  `/duel start` desafia `opponent`, `npc` ou quem quiser
  `/duel rules` explica os dois jogos
  `/duel say` provoca, e **Descrever** junta um texto secreto ao seu movimento
  `/duel status` traz seu cartão de volta
  `/duel review`, `/duel history` e `/duel stats` mostram o que passou
  `/fighter save` cria um personagem completo
help.run.heading: "Mestrar"
help.run.lines: |-
  `/duel skirmish` abre uma luta em grupo, e `/gm panel` tem seus poderes
  `/encounter save` prepara uma em segredo
  `/npc list`, `/gear list`, `/party show` e `/theme list` são a sua campanha
  `/tournament open` organiza um mata-mata ou uma liga
  `/duel config` define as regras da casa
help.data.heading: "Privacidade"
help.data.lines: "`/duel forget` tira você de tudo o que eu guardo."

help.rules.in_this_server: "Neste servidor"
help.rules.credit: "Créditos"
