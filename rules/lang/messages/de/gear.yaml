gear.saved: "Gespeichert: {{.Weapon}}."
gear.saved_next: "Gib die Waffe als `weapon` bei `/fighter save` oder `/npc save` an. Alle sehen sie in `/gear list`."
gear.changed: "Geändert: {{.Weapon}}."
gear.changed_next: "Laufende Duelle behalten ihre bisherige Ausrüstung."
gear.changed_on_sheets:
  one: "Die Änderung gilt auch auf {{.Count}} Bogen."
  other: "Die Änderung gilt auch auf {{.Count}} Bögen."

gear.worth.fair: "⚖️ Die Waffe **gewinnt zu {{.Wins}} gegen ein Schwert**: ausgeglichen."
gear.worth.strong: "⚖️ Die Waffe **gewinnt zu {{.Wins}} gegen ein Schwert**: stärker als jede Standardwaffe."
gear.worth.weak: "⚖️ Die Waffe **gewinnt zu {{.Wins}} gegen ein Schwert**: schwächer als jede Standardwaffe."
gear.worth.fair_with_skill: "⚖️ Mit dem Talent **gewinnt diese Waffe zu {{.Wins}} gegen ein Schwert**: ausgeglichen."
gear.worth.strong_with_skill: "⚖️ Mit dem Talent **gewinnt diese Waffe zu {{.Wins}} gegen ein Schwert**: stärker als jede Standardwaffe."
gear.worth.weak_with_skill: "⚖️ Mit dem Talent **gewinnt diese Waffe zu {{.Wins}} gegen ein Schwert**: schwächer als jede Standardwaffe."
gear.worth.unknown: "⚖️ Ich komme gerade nicht dazu, die Stärke der Waffe zu berechnen. Speichere sie in einer Minute noch mal."
gear.worth.method: "Bei bestem Spiel zweier Standardfiguren mit 4 Leben. Ein Unentschieden zählt halb. Mit mehr Leben ist hoher Schaden mehr wert: `/duel odds` vergleicht deine eigenen Bögen."

gear.list.title:
  one: "Die Waffenkammer: {{.Count}} eigene Waffe dieses Servers"
  other: "Die Waffenkammer: {{.Count}} eigene Waffen dieses Servers"
gear.list.stock: "Standardwaffen, alle dem Schwert ebenbürtig"
gear.list.more_stock: "Weitere Standardwaffen"
gear.list.wins: "siegt zu {{.Wins}} gegen ein Schwert"
gear.list.advice: "Mit `/gear save` erstellt oder ändert die SL eine, und `/duel rules` erklärt die Effekte."

gear.equipped: "{{.Fighter}} kämpft jetzt mit: {{.Weapon}}."
gear.equipped_next: "Das gilt für kommende Kämpfe. Wo die Figur schon dabei ist, behält sie ihre bisherige Waffe."

gear.deleted: "Aus der Waffenkammer gelöscht: {{.Weapon}}\nWer eine hat, behält sie."
gear.dropped: "{{.Fighter}} hat eine Waffe abgelegt: {{.Weapon}}"
gear.left_behind: "⚠️ Ein Charakter trägt höchstens {{.Limit}} Ersatzwaffen, also bleibt die am längsten ungenutzte zurück: {{.Weapon}}"

gear.spares: "🎒 Außerdem dabei, für `/fighter equip`: {{.Weapons}}"
gear.spare_count:
  one: "🎒 {{.Count}} Ersatzwaffe"
  other: "🎒 {{.Count}} Ersatzwaffen"
