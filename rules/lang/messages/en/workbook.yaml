# What is said of an .xlsx file of NPCs. All of it is plain text, without Markdown.
# Endings such as .xlsx, and the heading "name", stay.

# Why a file is refused. Each is a line of its own, under refusal.unreadable_file.
workbook.format.password: "this file is locked with a password: save a copy without one, as .xlsx"
workbook.format.xls: "this is an old Excel file (.xls): open it, choose Save As, and save it as .xlsx"
workbook.format.xlsb: "this is a binary Excel file (.xlsb): open it, choose Save As, and save it as .xlsx"
workbook.format.ods: "this is an OpenDocument spreadsheet (.ods): open it, choose Save As, and save it as .xlsx"
workbook.format.numbers: "this is a file of Apple's Numbers or Pages: in Numbers choose File, Export To, and then Excel"
workbook.format.document: "this is a document or a presentation, and not a spreadsheet: copy its table into a spreadsheet, and save that as .xlsx"
workbook.format.archive: "this is a zip archive, and not a workbook: unpack it, and use the .xlsx or CSV file itself"

workbook.damaged: "the workbook is damaged, since {{.Cause}}: download it again, or open it and save a new copy as .xlsx"
# The Cause above. Name comes in quotation marks, and is that of a sheet or of a file within the workbook.
workbook.damage.cut_off: "its end is cut off or garbled"
workbook.damage.not_unpacked: "its part {{.Name}} cannot be unpacked"
workbook.damage.malformed: "its part {{.Name}} is garbled or breaks off"
workbook.damage.twice: "it has {{.Name}} twice"
workbook.damage.no_sheet_list: "its list of sheets is missing"
workbook.damage.sheet_missing: "its sheet {{.Name}} is missing"
workbook.damage.text_missing: "the text of some cells is missing"
workbook.damage.unreadable: "its sheets, texts or styles are not in the form that .xlsx has"

workbook.limit.unpacked: "the workbook is over the limit of {{.Limit}} MiB once unpacked: copy the NPCs into a new workbook, or save their sheet as CSV UTF-8"
workbook.limit.text: "the workbook's cells are over the limit of {{.Limit}} MiB of text: copy only the NPCs into a new workbook"
workbook.limit.items: "the workbook is over the limit of {{.Limit}} stored items, such as texts, styles and links: copy the NPCs into a new workbook, or save their sheet as CSV UTF-8"
workbook.limit.sheets: "the workbook is over the limit of {{.Limit}} sheets: copy the NPCs into a new workbook"
workbook.limit.cell: "a cell of the workbook is over the limit of {{.Limit}} characters: shorten it"

workbook.no_roster: 'no sheet has a column headed "name" (or npc, monster, enemy, or the like): put such a heading above the names in one of {{.Sheets}}'
workbook.roster_is_hidden: 'no visible sheet has NPCs, and the sheet "{{.Sheet}}" is hidden: give its name as `sheet` to import it'
workbook.no_such_sheet: 'the workbook has no sheet called "{{.Typed}}", but {{.Sheets}}'
workbook.sheet_of_text_file: "only an .xlsx file has sheets to choose from: leave out `sheet`"
# The line above what is wrong with one of several sheets.
workbook.in_sheet: 'in the sheet "{{.Sheet}}" (not read: {{.Others}}):'
# A line under a missing header.
workbook.formulas_without_results: "the sheet has formulas without a saved result: open the workbook in a spreadsheet, and save it again"

# What is wrong with a cell. Each follows a row and a column.
workbook.cell.error: "the cell shows the error {{.Typed}}; mend its formula, or type the value"
workbook.cell.no_result: "the cell's formula has no saved result; open the workbook in a spreadsheet and save it again, or type the value"
workbook.cell.date: "the cell holds a date or a time, which a spreadsheet makes of 3-4 or 1/2; format it as text or a number, and type it again"

# In the preview of a workbook with several sheets.
workbook.sheet_read: 'Read the sheet "{{.Sheet}}". Not read: {{.Others}}.'
# Among the preview's warnings.
workbook.warning.other_rosters: "There may be NPCs in {{.Others}} too. To import one of those, give its name as `sheet`."
workbook.warning.hidden_rows: "Hidden rows are read too: {{.Rows}}. Delete any that you do not want."

# The items of the lists that fill Others and Sheets above.
workbook.tabs.visible: '"{{.Name}}"'
workbook.tabs.hidden: '"{{.Name}}" (hidden)'
workbook.tabs.more:
  one: "{{.Count}} more"
  other: "{{.Count}} more"
