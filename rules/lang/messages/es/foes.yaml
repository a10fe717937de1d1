foes.empty: 'nombra al menos un PNJ, como en "Goblin x4, Jefe"'
foes.too_long: "la lista supera el límite de {{.Limit}} caracteres"
foes.no_room: "un combate admite {{.Limit}} combatientes, contando a los PJ"
foes.count_is_zero: "la cantidad de {{.Name}} es 0: pon al menos 1, o quita ese nombre"
foes.count_or_label: '"{{.Name}} {{.Number}}" puede ser uno solo o {{.Number}}: escribe "{{.Name}} x{{.Number}}" o "{{.Name}}"'
