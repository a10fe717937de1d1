# Items at the end of the line that describes a character or an NPC. That whole line fills Sheet below.
sheet.flees_at: "flees at {{.Health}}"
sheet.vital: "vital"

# The replies to saving and deleting one.
sheet.saved: "Saved {{.Sheet}}"
sheet.changed: "Changed {{.Sheet}}"
sheet.deleted: "Deleted {{.Sheet}}"
sheet.weapon_renamed: "⚠️ The armoury has no {{.New}}, so that is only a new name for {{.Old}}. `/gear save` makes a weapon, also from one that an NPC of yours holds."
sheet.weapon_gone: "⚠️ This weapon is gone from the sheet: {{.Weapon}}"
sheet.portrait_preview: "If no picture shows here, the link leads to a page, or has expired."

# The last line of the reply to saving one.
sheet.next.changed: "Duels under way keep the sheet that they began with."
sheet.next.new_npc: "Name it as `npc` in `/duel start`, or among the `npcs` of `/duel skirmish`."
sheet.next.copied_npc: "It starts from the ready-made or shared NPC of this name, and takes its place for you."
sheet.next.in_use_in_channel: "This is now the character in use in this channel."
sheet.next.in_use_in_thread: "This is now the character in use in this thread alone."
sheet.next.not_in_use: "`/fighter use` picks this character for a channel."

# The replies to /fighter use.
sheet.use.in_channel: "In use in this channel: {{.Sheet}}"
sheet.use.in_thread: "In use in this thread alone: {{.Sheet}}"
sheet.use.none_in_channel: "No character is in use in this channel now, so the server's default sheet applies."
sheet.use.none_in_thread: "No character is in use in this thread alone now, so the server's default sheet applies."

# The titles and headings of /fighter list and /npc list. They are plain text.
sheet.list.characters:
  one: "{{.Count}} character"
  other: "{{.Count}} characters"
sheet.list.npcs:
  one: "Your roster: {{.Count}} NPC"
  other: "Your roster: {{.Count}} NPCs"
sheet.list.ready_made: "Ready-made, for every GM"
sheet.list.ready_made_tougher: "Ready-made and tougher"

# The rest of those lists.
sheet.list.in_use: "✅ in use here"
sheet.list.characters_advice: "`/fighter save` makes or changes one, and `/fighter use` picks one for this channel."
sheet.list.npcs_advice: "`/npc save` makes or changes one, and `/npc import` reads a spreadsheet."
sheet.list.shared:
  one: "Your co-GMs share {{.Count}} NPC too. Their names are suggested as you type."
  other: "Your co-GMs share {{.Count}} NPCs too. Their names are suggested as you type."

# Above the file of /npc export.
sheet.export:
  one: "Your roster, {{.Count}} in all. Edit it in a spreadsheet, and `/npc import` reads it back."
  other: "Your roster, {{.Count}} in all. Edit it in a spreadsheet, and `/npc import` reads it back."
sheet.export_note: "Where a weapon's numbers are empty, they are its usual ones."
sheet.export_template: "Your roster is empty, so this is a template. Write your own NPCs over its example rows in a spreadsheet, and `/npc import` reads it."
sheet.export_template_note: "Only the name is needed. An empty cell gets the default."

# Beside a name in a suggestion or a select. The whole is cut at 100 characters.
sheet.in_brief: "health {{.Health}}, {{.Weapon}}"
sheet.in_brief_with_hit_points: "{{.Health}} hp, {{.Weapon}}"

# The heading of the last ready-made foes in /npc list, and one of them.
sheet.list.modern_heading: "Ready-made, for a modern or science-fiction game"
sheet.list.modern_item: "{{.Name}} (health {{.Health}}, {{.Weapon}})"
