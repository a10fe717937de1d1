# What is wrong with a spreadsheet of NPCs, or may be. All of it is plain text, without Markdown.
# Headings (name, health, hp, wounds, npc, monster, enemy) and a cell's values (none, "heavy: daze") are typed.
# A translation may give those of its vocabulary.yaml instead.

# Why a file is refused. Each is a line of its own, under refusal.unreadable_file.
roster.json: 'this is JSON, and a roster is a table: save it as .xlsx or "CSV UTF-8", with a header row such as name,health'
roster.not_utf8: 'this is neither a workbook nor text in UTF-8: in your spreadsheet choose Save As, then .xlsx or "CSV UTF-8"'
roster.open_quote: 'row {{.Row}}: a cell that opens with " must end with one, and any " inside it must be doubled'
roster.beyond_header: 'row {{.Row}}, column {{.Column}}: "{{.Typed}}" is beyond the header; put a name that has a comma in quotes'
roster.bad_row: "row {{.Row}}: {{.Cause}}"
roster.bad_cell: "row {{.Row}}, column {{.Column}}: {{.Cause}}"
roster.no_npcs: "the file has a header, but no NPCs under it"
roster.no_npcs_advice: "give each NPC a row, under a header such as name,health"
roster.sideways: 'the sheet looks turned on its side, with stats for names in {{.Rows}}: give each NPC a row and each stat a column, such as "health"'

roster.limit.size: "the file is over the limit of {{.Limit}} MiB"
roster.limit.npcs: "the file is over the limit of {{.Limit}} NPCs"
roster.limit.rows: "the file is over the limit of {{.Limit}} rows, of which {{.NPCs}} may be NPCs"
roster.limit.columns: "row {{.Row}} is over the limit of {{.Limit}} columns"
roster.limit.row_size: 'a row is over the limit of {{.Limit}} KiB: shorten it, or close any cell that opens with "'

roster.header.missing: 'no column is headed "name" (or npc, monster, enemy, or the like): put such a heading above the names'
roster.header.could_be_npc: 'row {{.Row}} could be the header or an NPC: head the column of names "name"'
roster.header.too_narrow: 'row {{.Wider}} has several cells, so row {{.Row}} may be only a title: keep one table, head the column of names "name", and put a name that has a comma in quotes'
roster.header.unknown_names: 'row {{.Row}} looks like the header, but none of its columns is known to hold the names: head that one "name"'
roster.header.bars: 'row {{.Row}}: the columns are split by "|", as in a Markdown table; split them by commas, semicolons or tabs'
roster.header.two_for_names: 'row {{.Row}}: both "{{.First}}" and "{{.Second}}" could hold the names; head one of them "name"'
roster.header.column_twice: 'row {{.Row}}: the columns "{{.First}}" and "{{.Second}}" both hold the {{.Column}}; rename one'

# What is wrong with a cell, or with the same value in a command's option. Each follows a colon.
roster.cell.name_missing: "the name is missing"
roster.cell.name_repeated: '"{{.Name}}" is also the name in row {{.Row}}'
roster.cell.not_a_number: '"{{.Typed}}" is not a whole number'
roster.cell.not_yes_or_no: '"{{.Typed}}" is neither yes nor no'
roster.cell.health_and_hit_points: "give either health or hp, not both: health is in the duel's own units, and hp is the hit points of your own game"
roster.cell.wounds_of_hit_points: "wounds must be less than the {{.Health}} hp: from 0 to {{.Most}}, not {{.Wounds}}"
roster.cell.wounds: "wounds must be less than the health of {{.Health}}: from 0 to {{.Most}}, not {{.Wounds}}"
roster.cell.several_weapons: '"{{.Typed}}" could be "{{.First}}" or "{{.Second}}": give the whole name'
roster.cell.not_effects: '"{{.Typed}}" should read like "heavy: daze, defend: rattle", or "none"'
roster.cell.not_a_skill: '"{{.Typed}}" should be a name, an action and an effect, such as "Crane''s Beak, counter: daze", or "none"'
roster.cell.bad_skill: "skill: {{.Cause}}"
roster.cell.skill_with_two_effects: "a skill has only one effect"

roster.portrait.not_a_link: 'a portrait is a link to a picture that begins with "https://", or "none", not "{{.Typed}}"'
roster.portrait.too_long: "a portrait's link has {{.Limit}} characters at most, and that has {{.Length}}"
roster.portrait.space: "a portrait's link cannot have a space in it: remove the space, or write it as %20"
roster.portrait.percent_sign: "a portrait's link has a % that begins no code such as %20: write the % itself as %25"
roster.portrait.password: "a portrait's link cannot hold a user name or a password"
roster.portrait.no_site: 'a portrait''s link needs a site such as example.com after "https://", not "{{.Typed}}"'
roster.portrait.unreadable: "a portrait's link has an invalid port or site name: copy the link again"

# The warnings of an import's preview. Several may share a paragraph.
roster.warning.header: 'Row {{.Row}} is taken for the header, so the NPCs are those under it. If it is not, keep one table, and head its column of names "name".'
roster.warning.names_column: 'The names are those under "{{.Chosen}}". To use those under "{{.Other}}", head that column "name".'
roster.warning.column_twice: "The column {{.Column}} is ignored: there are two of that name."
roster.warning.column_unreadable: "The column {{.Column}} is ignored: in row {{.Row}}, {{.Cause}}."
roster.warning.wounds_without_health: 'The column wounds is ignored: it means damage taken here but health in some games, and the sheet has no health column. Head it "health", or add one.'
roster.warning.unread_health: 'The column "{{.Heading}}" of row {{.Row}} is ignored, so everyone gets the default health of {{.Health}}. To use it, head it "hp" for your own game''s hit points, or else "health".'
roster.warning.sideways: 'A stat is taken for an NPC in {{.Rows}}. If the sheet is turned on its side, give each NPC a row and each stat a column, such as "health".'
roster.warning.only_a_name: "There is only a name in {{.Rows}}. Delete any that is a title."
roster.warning.toughness_column: 'The column "{{.Chosen}}" is read, and "{{.Other}}" is ignored.'

# The list that fills Rows above: row 2 ("Orc"), row 3 ("Elf"), row 4 ("Imp") and 2 more.
roster.rows.row: 'row {{.Row}} ("{{.Name}}")'
roster.rows.next: "{{.Rows}}, {{.Next}}"
roster.rows.more:
  one: "{{.Rows}} and {{.Count}} more"
  other: "{{.Rows}} and {{.Count}} more"

# A row that is not taken for an NPC, on a line of its own.
roster.left_out.title_or_note: 'row {{.Row}} ("{{.Text}}"): a title or a note'
roster.left_out.totals: 'row {{.Row}} ("{{.Text}}"): a total or a label'
roster.left_out.other_table: 'row {{.Row}} ("{{.Text}}"): another table or list'
roster.left_out.no_name: 'row {{.Row}} ("{{.Text}}"): no name'
roster.left_out.number_in_name: 'row {{.Row}} ("{{.Text}}"): a number in the name, which needs a column of its own'

# An item in the list of ignored columns.
roster.column_without_header: "column {{.Column}}, which has no header"
