nameless.forgotten: "Personnage oublié {{.Number}}"
nameless.opponent: "Adversaire"
nameless.forgotten_entrant: "Personnage oublié"
nameless.forgotten_tournament: "Tournoi oublié"
