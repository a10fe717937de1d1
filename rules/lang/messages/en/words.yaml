# The form for a description or a finishing line. A label has at most 45 characters, and a hint 100.
words.label: "Sealed until the move is shown"
words.hint: "In character. *Italics*, **bold** and ||spoilers|| work."
words.hint_with_others: "In character. Submit, even empty, to go on to your other fighters."
words.finishing_line: "the finishing line"
words.finishing_label: "How does it end? All see this"
words.too_late_for_form: "That took me too long, and Discord no longer lets me open the form. Press **Describe** again."

# What has become of a member's words.
words.pick_fighter: "Pick a fighter to describe, or go back."
words.sealed: "✍️ Your description is sealed. **Describe** changes it."
words.sealed_for: "✍️ Your description of {{.Fighters}} is sealed. **Describe** changes it."
words.unused: "✍️ Your last description went unused. **Describe** still has it."
words.unused_for: "✍️ Your last description of {{.Fighters}} went unused. **Describe** still has it."
words.handed_back: "✍️ Your description went unused, so nobody has seen this:"
words.said: "Said as {{.Fighter}}, in duel #{{.Duel}}."
words.blocked: "⚠️ This server's AutoMod blocked the words of {{.Fighter}}. They are in {{.Command}}."
