# A common weapon, such as a greataxe, and the stock weapon that is nearest to it.
common_weapon.fights_as: "{{.Weapon}} fights as the stock {{.Stock}}."
common_weapon.starts_from: "{{.Weapon}} starts from the stock {{.Stock}}."
# After its name in a suggestion.
common_weapon.suggestion: "fights as {{.Stock}}"
# A heading in the preview of an import, and an item under it.
common_weapon.import_heading: "Fight as the nearest stock weapon"
common_weapon.import_item: "{{.Weapon}} as {{.Stock}}"
# A warning above that preview.
common_weapon.older_export: 'This is an older export, so "{{.Weapon}}" keeps the numbers of a sword, as it had then. Add a column headed "hp" to have such names fight as the nearest stock weapon.'
