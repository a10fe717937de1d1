help.intro: "`/duel menu` hat Buttons für alles Gängige: lernen, üben, herausfordern, einen Charakter erstellen, einen Kampf leiten."
help.fight.heading: "Kämpfen"
help.fight.lines: |-
  `/duel start` fordert `opponent`, `npc` oder alle heraus
  `/duel rules` erklärt beide Spiele
  `/duel say` ist für Spott, und **Beschreiben** schmückt deinen Zug verdeckt aus
  `/duel status` holt deine Karte zurück
  `/duel review`, `/duel history` und `/duel stats` blicken zurück
  `/fighter save` erstellt einen Charakter mit allen Werten
help.run.heading: "Leiten"
help.run.lines: |-
  `/duel skirmish` eröffnet einen Gruppenkampf, und `/gm panel` hat deine Befugnisse
  `/encounter save` bereitet einen geheim vor
  `/npc list`, `/gear list`, `/party show` und `/theme list` sind deine Kampagne
  `/tournament open` eröffnet ein K.-o.-Turnier oder eine Liga
  `/duel config` legt die Hausregeln fest
help.data.heading: "Deine Daten"
help.data.lines: "`/duel forget` löscht dich aus allem, was ich speichere."

help.rules.in_this_server: "Auf diesem Server"
help.rules.credit: "Quelle"
