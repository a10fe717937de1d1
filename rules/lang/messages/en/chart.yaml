# Words drawn in a chart. The font has no emoji, and a title has room for about 50 letters.
# The titles of a duel's plots. Word is the theme's word for what is plotted, with a capital.
chart.health: "{{.Word}}"
chart.pressure: "{{.Word}}"
chart.tokens: "{{.Word}}"
chart.npc_condition: "NPC {{.Theme.health}}"
chart.npc_health_share: "NPC {{.Theme.health}}, %"
# It stands for a name that the font cannot draw, and has room for about 20 letters.
chart.numbered_fighter: "Fighter {{.Number}}"

# The title of a review's chart.
chart.chances: "Chances"
chart.chances_not_exact: "Chances (not exact)"
chart.chances_of: "{{.Fighter}}'s chances"
chart.chances_of_not_exact: "{{.Fighter}}'s chances (not exact)"
