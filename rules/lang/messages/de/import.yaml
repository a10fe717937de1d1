import.title: "Importvorschau"
import.summary: "{{.New}} neu, {{.Changed}} geändert, {{.Unchanged}} unverändert. Gespeichert wird erst mit **Bestätigen**."
import.see_file: "Die angehängte Datei enthält die ganzen Listen."
import.file_is_cut: "… und mehr, als in diese Datei passt"
import.include_left_out:
  one: "{{.Count}} ausgelassene Zeile aufnehmen"
  other: "{{.Count}} ausgelassene Zeilen aufnehmen"

import.list.changed: "Geändert"
import.list.new: "Neu"
import.list.left_out: "⚠️ Ausgelassen, weil anders als die übrigen Zeilen"
import.list.default_health: "Kein Leben angegeben, also der Standard"
import.list.hides_ready_made: "Anstelle der vorgefertigten"
import.list.plain_swords: "Nicht in der Waffenkammer, also einfache Schwerter"
import.list.old_numbers: "⚠️ Neue Waffe, alte Werte"
import.list.ignored: "Ignorierte Spalten"

import.portrait.new: "Porträt ein Bild"
import.portrait.added: "Porträt keins → ein Bild"
import.portrait.removed: "Porträt ein Bild → keins"
import.portrait.replaced: "Porträt ein Bild → ein anderes"

import.done:
  one: "Importiert: {{.Count}} in deiner Kartei gespeichert. `/npc list` zeigt sie."
  other: "Importiert: {{.Count}} in deiner Kartei gespeichert. `/npc list` zeigt sie."
import.cell.true: "ja"
import.cell.false: "nein"
