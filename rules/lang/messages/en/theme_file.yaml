# All that is said about a theme's file. It is plain text, without Markdown.
# The file's keys (name, words, lines, yield and so on) and placeholders such as {fighter} stay as they are.

# What an imported theme has. Base is the name of a stock theme.
theme_file.summary: "It tells {{.Moments}} of the {{.AllMoments}} moments, and has {{.Words}} of the {{.AllWords}} words. Whatever it leaves out comes from the rule set's default theme."
theme_file.summary_with_base: "It tells {{.Moments}} of the {{.AllMoments}} moments, and has {{.Words}} of the {{.AllWords}} words. Whatever it leaves out comes from {{.Base}}."
theme_file.summary_no_harm: "Its fights do no bodily harm."

# The comments of an exported file. Each must be one line. Those about its moments are in theme_moment.yaml.
theme_file.comment.intro: "A theme for duelbot. Change what you like, in any language, and give the file to /theme import."
theme_file.comment.quotes: "Keep each text on its own line, in its quotes. Inside one, write a quotation mark as “ or ”."
theme_file.comment.name: "Under the name of a stock theme, yours takes its place in your server."
theme_file.comment.based_on: "Whatever you delete from this file comes from this stock theme."
theme_file.comment.language: "What you delete is told in this language. It is one of: {{.Languages}}"
theme_file.comment.bodily_harm: "With false, a fight neither starts from wounds nor leaves any, as in an argument or a game of cards."
theme_file.comment.weapons: "Other names for weapons that do not fit the setting. Their numbers stay."
theme_file.comment.schools: "Each fighter has one of these for good, as {school}."
theme_file.comment.words: "What things are called, in up to {{.Limit}} characters. The rules stay."
theme_file.comment.icons: "Pick from: {{.Icons}}"
theme_file.comment.lines: "A moment's lines take turns. Each has up to {{.Limit}} characters."
theme_file.comment.placeholders: "Placeholders: {{.Placeholders}}"
theme_file.comment.no_placeholders: "Placeholders: none"

# What is wrong with a file: up to five problems, a line each, and then a count of the rest.
# Cause is one of the entries below. In those, Typed and Start come in quotation marks, and Key is a key of the file.
theme_file.on_line: "line {{.Line}}: {{.Cause}}"
theme_file.more_problems:
  one: "and {{.Count}} more"
  other: "and {{.Count}} more"

# The file as a whole.
theme_file.too_large: "the file is over the limit of {{.Limit}} KiB"
theme_file.empty: "the file is empty: a theme starts from an exported one"
theme_file.not_utf8: "this is not UTF-8 text: save the file as plain text, in UTF-8"
theme_file.rich_text: "this is rich text (RTF): save the file as plain text, in UTF-8"
theme_file.second_document: "a second document begins here, and a file holds one theme"
theme_file.not_yaml: "this is not YAML: write the line as an exported theme has it"
theme_file.control_character: "this line has the invisible control character {{.Code}}: type the line again"
theme_file.no_name: 'the theme has no name: add a line such as "name: noir"'

# Keys. A Section is a key at the top of the file.
theme_file.not_keys: 'this must be lines of "key: value", as in an exported theme'
theme_file.dash_before_key: 'this must be lines of "key: value", with no dash in front'
theme_file.no_colon: 'this must be lines of "key: value", and this one has no colon. If it continues the line above, join the two'
theme_file.key_needs_colon: "{{.Key}} needs a colon after it"
theme_file.repeated_key: "{{.Typed}} is on line {{.Line}} already"
theme_file.mistyped_key: "there is no key {{.Typed}} here: did you mean {{.Key}}?"
theme_file.unknown_key: "there is no key {{.Typed}} here: an exported theme has them all, each in its place"
theme_file.unknown_section: "there is no section {{.Typed}}: if that is a weapon, it must be indented"
theme_file.misplaced: '{{.Key}} is in the wrong place: it must be indented below the line "{{.Section}}:"'
theme_file.misplaced_of_two: '{{.Key}} is in the wrong place: it must be indented below the line "{{.Section}}:" or "{{.Second}}:"'
theme_file.misplaced_of_three: '{{.Key}} is in the wrong place: it must be indented below the line "{{.Section}}:" or "{{.Second}}:" or "{{.Third}}:"'
theme_file.under_a_value: "{{.Typed}} is indented under {{.Section}}, which has its value already"
theme_file.placeholder_in_weapon: "this is under weapons, and a placeholder can only be under lines"

# Indentation, by each kind of blank. Code is the number of a character, such as U+3000.
theme_file.section_indented.spaces: "{{.Key}} is indented: begin it at the left edge"
theme_file.section_indented.tab: "{{.Key}} is indented by a tab: begin it at the left edge"
theme_file.section_indented.no_break_space: "{{.Key}} is indented by a no-break space: begin it at the left edge"
theme_file.section_indented.other_space: "{{.Key}} is indented by the unusual space {{.Code}}: begin it at the left edge"
theme_file.key_too_deep.spaces: "{{.Key}} is indented further than the key above: line the two up or, if this is a text, begin it with a dash"
theme_file.key_too_deep.tab: "{{.Key}} is indented by a tab further than the key above: line the two up or, if this is a text, begin it with a dash"
theme_file.key_too_deep.no_break_space: "{{.Key}} is indented by a no-break space further than the key above: line the two up or, if this is a text, begin it with a dash"
theme_file.key_too_deep.other_space: "{{.Key}} is indented by the unusual space {{.Code}} further than the key above: line the two up or, if this is a text, begin it with a dash"

# Lists. Mark is one character of the file.
theme_file.no_moment: 'a moment must come first, on a line of its own and with no dash, as in "yield:"'
theme_file.text_above_list: '{{.Key}} has a list below it, so move this text onto a line of its own, after "- "'
theme_file.list_for_one_text: "a dash begins a list, and {{.Key}} on line {{.Line}} takes only one text"
theme_file.not_one_text: "this takes one text, with no dash, and not a list"
theme_file.no_dash: 'this line has no dash: begin it with "- " or, if it continues the line above, join it to that one'
theme_file.numbered_list: 'begin each line of a list with a dash, as "- ", and not with a number'
theme_file.two_dashes: "this line has two dashes: delete one"
theme_file.list_beside_key: "a list begins on the line below its key: move the dash and its text there"
theme_file.two_on_a_line: "two texts share this line: give each a line of its own, with its dash, or put straight quotes around the whole"
theme_file.commas_for_list: "commas do not make a list: give each school a line of its own, with a dash"
theme_file.block_of_lines: "the {{.Mark}} would run the lines below it together: delete it, and begin each text with a dash"
theme_file.unquoted_in_brackets: "inside these brackets, put each text in straight quotes, with a comma between one and the next"
theme_file.curly_in_brackets: "inside brackets, put each text in straight quotes, and not in curly ones such as {{.Mark}}"
theme_file.open_bracket: "the {{.Mark}} is never closed"

# Quotation marks, and texts that need them.
theme_file.unquoted: 'put the whole text in straight quotes, as in: - "{fighter} waits."'
theme_file.after_closing_quote: "the {{.Mark}} stands after the closing quotation mark: move it inside, or delete it"
theme_file.lone_quote: 'the quotation mark {{.Mark}} has no partner: put the whole text in straight quotes, as in: - "{fighter} waits."'
theme_file.open_apostrophe: 'the apostrophe at the start opens a quotation that is never closed: put the whole text in " "'
theme_file.open_quote: 'the quotation mark at the start is never closed: end the text with a straight "'
theme_file.early_apostrophe: 'an apostrophe ends the text early, since it is in single quotes: put it in double quotes, as " "'
theme_file.early_quote: "a quotation mark ends the text early, before {{.Start}}: put the whole text in straight quotes, and write those inside it as “ ”"
theme_file.backslash: 'inside quotes, a backslash must be written twice, as \\'
theme_file.hash: 'the # would turn the rest into a comment: put the whole text in straight quotes, as in: - "{fighter} waits."'
theme_file.colon_in_text: "the colon makes {{.Typed}} look like a key. If it is one, give it a line of its own, with no dash. If not, put the whole text in straight quotes"
theme_file.bad_first_character: 'a text cannot begin with {{.Mark}} unless it is quoted: put the whole text in straight quotes, as in: - "{fighter} waits."'

# Values.
theme_file.no_text: "the text is missing"
theme_file.too_long: "the limit is {{.Limit}} characters, and {{.Start}}… has {{.Length}}"
theme_file.named_default: "{{.Typed}} is how a command asks for no theme: pick another name"
theme_file.bad_bodily_harm: "bodily_harm must be true or false, not {{.Typed}}"
theme_file.unknown_language: "language must be one of {{.Languages}}, not {{.Typed}}. For any other language, delete this line"
theme_file.unknown_base: "based_on must be a stock theme, not {{.Typed}}: {{.Themes}}"
theme_file.unknown_icon: "{{.Typed}} is not one of the icons that a theme can have: {{.Icons}}"

# What things are called. Label is that of a button, in English.
theme_file.word_with_braces: "{{.Typed}} cannot have braces in it: placeholders are for lines"
theme_file.word_with_markup: "{{.Typed}} cannot have {{.Markup}} in it, which Discord may take for formatting or a link"
theme_file.word_without_letter: "{{.Typed}} must have a letter in it"
theme_file.same_words: "{{.Key}} has the same name as {{.Other}}"
theme_file.word_is_a_button: "the bot has a button called {{.Label}} already: give {{.Key}} another name"

# Placeholders in a line.
theme_file.wide_braces: "write a placeholder with plain braces, as {fighter}, and not with ｛｝"
theme_file.lone_brace: "a brace has no partner: write a placeholder as {fighter}"
theme_file.too_many_placeholders: "a line has {{.Limit}} placeholders at most"
theme_file.unknown_placeholder: "{{.Placeholder}} is no placeholder of this moment, which has {{.Allowed}}"
theme_file.no_placeholders: "{{.Placeholder}} is no placeholder of this moment, which has none"
