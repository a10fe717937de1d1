common_weapon.fights_as: "{{.Weapon}} funciona como {{.Stock}} de serie."
common_weapon.starts_from: "{{.Weapon}} toma como base {{.Stock}} de serie."
common_weapon.suggestion: "funciona como {{.Stock}}"
common_weapon.import_heading: "Funcionan como el arma de serie más parecida"
common_weapon.import_item: "{{.Weapon}} como {{.Stock}}"
common_weapon.older_export: 'Es una exportación antigua, así que "{{.Weapon}}" conserva los números de espada que tenía. Añade una columna "hp" para que esos nombres funcionen como el arma de serie más parecida.'
