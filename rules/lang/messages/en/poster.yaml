# Words drawn in a tournament's picture. The font has no emoji.
# Above a knockout. The first has room for about 70 letters, and the second for 15 beside the name.
poster.ring: "A ring marks a pairing under way."
poster.champion: "Champion: {{.Champion}}"
# About 15 letters.
poster.no_champion: "No champion"
# In place of an entrant's name, in about 10 letters: an empty place, and a name that the font cannot draw.
poster.bye: "bye"
poster.numbered_entrant: "No. {{.Number}}"
# A league's table: up to 4 letters above the points, and one letter in a cell.
poster.points: "Pts"
poster.won: "W"
poster.drawn: "D"
poster.lost: "L"
