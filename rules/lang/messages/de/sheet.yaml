sheet.flees_at: "flieht bei {{.Health}}"
sheet.vital: "Schlüsselfigur"

sheet.saved: "Gespeichert: {{.Sheet}}"
sheet.changed: "Geändert: {{.Sheet}}"
sheet.deleted: "Gelöscht: {{.Sheet}}"
sheet.weapon_renamed: "⚠️ {{.New}} gibt es in der Waffenkammer nicht, also ist das nur ein neuer Name für {{.Old}}. `/gear save` erstellt eine Waffe, auch nach dem Vorbild einer NSC-Waffe."
sheet.weapon_gone: "⚠️ Diese Waffe ist nicht mehr auf dem Bogen: {{.Weapon}}"
sheet.portrait_preview: "Erscheint hier kein Bild, führt der Link zu einer Seite oder ist abgelaufen."

sheet.next.changed: "Laufende Duelle behalten den Bogen, mit dem sie begannen."
sheet.next.new_npc: "Nenn ihn als `npc` in `/duel start` oder unter den `npcs` von `/duel skirmish`."
sheet.next.copied_npc: "Er beruht auf dem gleichnamigen vorgefertigten oder geteilten NSC und ersetzt ihn für dich."
sheet.next.in_use_in_channel: "Dieser Charakter ist jetzt in diesem Kanal aktiv."
sheet.next.in_use_in_thread: "Dieser Charakter ist jetzt nur in diesem Thread aktiv."
sheet.next.not_in_use: "`/fighter use` wählt diesen Charakter für einen Kanal."

sheet.use.in_channel: "Aktiv in diesem Kanal: {{.Sheet}}"
sheet.use.in_thread: "Aktiv nur in diesem Thread: {{.Sheet}}"
sheet.use.none_in_channel: "In diesem Kanal ist jetzt kein Charakter aktiv, also gilt der Standardbogen des Servers."
sheet.use.none_in_thread: "Eigens für diesen Thread ist jetzt kein Charakter aktiv, also gilt der Standardbogen des Servers."

sheet.list.characters:
  one: "{{.Count}} Charakter"
  other: "{{.Count}} Charaktere"
sheet.list.npcs:
  one: "Deine Kartei: {{.Count}} NSC"
  other: "Deine Kartei: {{.Count}} NSCs"
sheet.list.ready_made: "Vorgefertigt, für jede SL"
sheet.list.ready_made_tougher: "Vorgefertigt und zäher"

sheet.list.in_use: "✅ hier aktiv"
sheet.list.characters_advice: "`/fighter save` erstellt oder ändert einen, und `/fighter use` wählt einen für diesen Kanal."
sheet.list.npcs_advice: "`/npc save` erstellt oder ändert einen, und `/npc import` liest eine Tabelle ein."
sheet.list.shared:
  one: "Deine Co-SLs teilen außerdem {{.Count}} NSC. Der Name wird beim Tippen vorgeschlagen."
  other: "Deine Co-SLs teilen außerdem {{.Count}} NSCs. Die Namen werden beim Tippen vorgeschlagen."

sheet.export:
  one: "Deine Kartei, insgesamt {{.Count}}. Bearbeite sie im Tabellenprogramm, und `/npc import` liest sie wieder ein."
  other: "Deine Kartei, insgesamt {{.Count}}. Bearbeite sie im Tabellenprogramm, und `/npc import` liest sie wieder ein."
sheet.export_note: "Wo die Werte einer Waffe leer sind, gelten ihre üblichen."
sheet.export_template: "Deine Kartei ist leer, also ist das eine Vorlage. Überschreib die Beispielzeilen im Tabellenprogramm mit deinen NSCs, und `/npc import` liest sie ein."
sheet.export_template_note: "Nur der Name ist nötig. Für leere Zellen gilt der Standard."

sheet.in_brief: "Leben {{.Health}}, {{.Weapon}}"
sheet.in_brief_with_hit_points: "{{.Health}} TP, {{.Weapon}}"

sheet.list.modern_heading: "Vorgefertigt, für Gegenwart oder Science-Fiction"
sheet.list.modern_item: "{{.Name}} (Leben {{.Health}}, {{.Weapon}})"
