common_weapon.fights_as: "{{.Weapon}} funciona como un arma de serie: {{.Stock}}."
common_weapon.starts_from: "{{.Weapon}} se basa en un arma de serie: {{.Stock}}."
common_weapon.suggestion: "funciona como {{.Stock}}"
common_weapon.import_heading: "Funcionan como el arma de serie más parecida"
common_weapon.import_item: "{{.Weapon}} como {{.Stock}}"
common_weapon.older_export: 'Es una exportación antigua, así que "{{.Weapon}}" conserva los números de espada que tenía. Añade una columna "hp" para que esos nombres funcionen como el arma de serie más parecida.'
