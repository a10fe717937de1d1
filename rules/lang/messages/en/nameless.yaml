# What a fighter is called whose name is not known: after their player has been forgotten, or until they accept a rematch.
nameless.forgotten: "Forgotten fighter {{.Number}}"
nameless.opponent: "Opponent"
# The same in a tournament. An entrant's number follows.
nameless.forgotten_entrant: "Forgotten entrant"
nameless.forgotten_tournament: "Forgotten tournament"
