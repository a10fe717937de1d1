help.intro: "`/duel menu` a des boutons pour l'essentiel : apprendre, s'entraîner, défier, créer un personnage, mener un combat."
help.fight.heading: "Combattre"
help.fight.lines: |-
  `/duel start` défie un membre (`opponent`), un PNJ (`npc`) ou qui veut
  `/duel rules` explique les deux jeux
  `/duel say` lance une pique, et **Décrire** scelle un texte avec ton coup
  `/duel status` ramène ta carte
  `/duel review`, `/duel history` et `/duel stats` reviennent sur le passé
  `/fighter save` crée un personnage complet
help.run.heading: "Mener une partie"
help.run.lines: |-
  `/duel skirmish` ouvre un combat de groupe, et `/gm panel` réunit tes pouvoirs
  `/encounter save` en prépare un en secret
  `/npc list`, `/gear list`, `/party show` et `/theme list` font ta campagne
  `/tournament open` organise un tournoi ou un championnat
  `/duel config` fixe les règles maison
help.data.heading: "Tes données"
help.data.lines: "`/duel forget` te retire de tout ce que je conserve."

help.rules.in_this_server: "Sur ce serveur"
help.rules.credit: "Crédits"
