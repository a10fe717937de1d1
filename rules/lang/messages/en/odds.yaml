# The reply to /duel odds. The title is plain text, and Rules is a rule set's name as it is typed.
odds.title: "Odds in {{.Rules}}"
odds.assumed: "⚠️ No sheet that you can use is called {{.Names}}, so all that you did not give is the default."
odds.exact: "Exact, if both play as well as the game can be played."
odds.exact_if_assumed: "These are the chances of the sheets below, under best play."
odds.simulated:
  one: "Simulated, not exact: {{.Matches}} matches of master against master, so give or take {{.Count}} point."
  other: "Simulated, not exact: {{.Matches}} matches of master against master, so give or take {{.Count}} points."
# Rounds is a number with its noun, such as "5 rounds".
odds.draw_and_length: "A draw: {{.Draws}}. Half of these fights are over within {{.Rounds}}."
# The heading above each fighter's sheet.
odds.wins: "{{.Fighter}} wins {{.Wins}}"
# What fills Draws and Wins: a percentage with one decimal.
odds.percent: "{{.Whole}}.{{.Tenths}}%"

# The names of fighters who were given none. They must differ.
odds.first: "First"
odds.second: "Second"
