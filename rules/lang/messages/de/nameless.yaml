nameless.forgotten: "Vergessene Figur {{.Number}}"
nameless.opponent: "Gegenüber"
nameless.forgotten_entrant: "Vergessene Figur"
nameless.forgotten_tournament: "Vergessenes Turnier"
