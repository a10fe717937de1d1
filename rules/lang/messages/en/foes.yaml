# What is wrong with a typed list of foes, such as "Goblin x4, Boss". Each follows a colon, and is plain text.
# The x before a count is typed, and stays.
foes.empty: 'name at least one NPC, as in "Goblin x4, Boss"'
foes.too_long: "the list is over the limit of {{.Limit}} characters"
foes.no_room: "a fight has room for {{.Limit}} fighters, players included"
foes.count_is_zero: "the count for {{.Name}} is 0: make it at least 1, or leave that name out"
foes.count_or_label: '"{{.Name}} {{.Number}}" could be one or {{.Number}} of them: write "{{.Name}} x{{.Number}}" or "{{.Name}}"'
