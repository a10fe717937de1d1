foes.empty: 'informe ao menos um NPC, como em "Goblin x4, Chefão"'
foes.too_long: "a lista passa do limite de {{.Limit}} caracteres"
foes.no_room: "uma luta comporta {{.Limit}} combatentes, incluindo jogadores"
foes.count_is_zero: "a quantidade de {{.Name}} é 0: ponha ao menos 1, ou tire esse nome"
foes.count_or_label: '"{{.Name}} {{.Number}}" pode ser um só ou {{.Number}}: escreva "{{.Name}} x{{.Number}}" ou "{{.Name}}"'
