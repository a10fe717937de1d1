common_weapon.fights_as: "{{.Weapon}} funciona como a arma básica {{.Stock}}."
common_weapon.starts_from: "{{.Weapon}} parte da arma básica {{.Stock}}."
common_weapon.suggestion: "funciona como {{.Stock}}"
common_weapon.import_heading: "Funcionam como a arma básica mais próxima"
common_weapon.import_item: "{{.Weapon}} como {{.Stock}}"
common_weapon.older_export: 'Esta exportação é antiga, então "{{.Weapon}}" mantém os números de espada que tinha na época. Adicione uma coluna "PV" para que nomes assim funcionem como a arma básica mais próxima.'
