help.intro: "`/duel menu` tiene botones para lo más común: aprender, practicar, desafiar, crear un personaje y dirigir un combate."
help.fight.heading: "Combatir"
help.fight.lines: |-
  `/duel start` desafía a `opponent`, a `npc` o a cualquiera
  `/duel rules` explica los dos juegos
  `/duel say` lanza una burla, y **Describir** narra tu movimiento
  `/duel status` trae de vuelta tu tarjeta
  `/duel review`, `/duel history` y `/duel stats` repasan lo jugado
  `/fighter save` crea un personaje completo
help.run.heading: "Dirigir"
help.run.lines: |-
  `/duel skirmish` abre un combate en grupo, y `/gm panel` tiene tus poderes
  `/encounter save` prepara uno en secreto
  `/npc list`, `/gear list`, `/party show` y `/theme list` son tu campaña
  `/tournament open` organiza una eliminatoria o una liga
  `/duel config` fija las reglas de la casa
help.data.heading: "Tus datos"
help.data.lines: "`/duel forget` te borra de todo lo que guardo."
help.rules.in_this_server: "En este servidor"
help.rules.credit: "Créditos"
