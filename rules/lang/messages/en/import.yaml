# The preview that /npc import shows. Its warnings are in roster.yaml.
import.title: "Import preview"
import.summary: "{{.New}} new, {{.Changed}} changed, {{.Unchanged}} unchanged. Nothing is saved until you press **Confirm**."
import.see_file: "The attached file has the lists in full."
# The last line of that file, if it would be too large.
import.file_is_cut: "… and more than this file has room for"
# A button, of 80 characters at most.
import.include_left_out:
  one: "Include {{.Count}} left-out row"
  other: "Include {{.Count}} left-out rows"

# The headings of the preview's lists, also in the file. They are plain text.
import.list.changed: "Changed"
import.list.new: "New"
import.list.left_out: "⚠️ Left out, as unlike the other rows"
import.list.default_health: "No health given, so the default"
import.list.hides_ready_made: "In place of the ready-made"
import.list.plain_swords: "Not in the armoury, and so plain swords"
import.list.old_numbers: "⚠️ New weapon, old numbers"
import.list.ignored: "Ignored columns"

# An NPC's portrait, among changes such as "health 4 → 6". The first word is the column's heading.
import.portrait.new: "portrait a picture"
import.portrait.added: "portrait none → a picture"
import.portrait.removed: "portrait a picture → none"
import.portrait.replaced: "portrait a picture → another"

# After Confirm.
import.done:
  one: "Imported: {{.Count}} saved to your roster. `/npc list` shows them."
  other: "Imported: {{.Count}} saved to your roster. `/npc list` shows them."

# A cell of the column vital.
import.cell.true: "true"
import.cell.false: "false"
