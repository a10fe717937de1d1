nameless.forgotten: "Combatente sem nome {{.Number}}"
nameless.opponent: "Oponente"
nameless.forgotten_entrant: "Participante sem nome"
nameless.forgotten_tournament: "Torneio esquecido"
