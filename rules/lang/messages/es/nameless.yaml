nameless.forgotten: "Personaje olvidado {{.Number}}"
nameless.opponent: "Rival"
nameless.forgotten_entrant: "Persona olvidada"
nameless.forgotten_tournament: "Torneo olvidado"
