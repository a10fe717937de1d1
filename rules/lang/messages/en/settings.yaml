# The answer to /duel config. A title and a heading have at most 256 characters.
settings.house.title: "House rules"
settings.house.intro: "Duels under way keep the rules that they began with."
settings.house.every_duel: "Every duel"
settings.house.permissions: "Who may do what"
settings.house.reset: "The house rules are reset."
settings.house.was: "Was: {{.Rule}}"
settings.house.gm_role_stays: "The GM role stays. To remove it, give `@everyone` as `gm_role`."

# One house rule each, there and in /duel rules. Each begins with an option and its value, as they are typed.
# Those stay as they are, with any backslash. Only "per step", "not set", gm_role's "none", and what follows a colon
# are translated.
settings.rule.rules: "rules {{.Value}}"
settings.rule.clock: "clock {{.Time}} per step"
settings.rule.no_clock: "clock none"
settings.rule.pace: "pace {{.Value}}"
settings.rule.carry: "carry true: a fight starts from the wounds, and leaves new ones"
settings.rule.no_carry: "carry false: a fight neither starts from wounds nor leaves any"
settings.rule.carry_not_set: "carry not set: a fight starts at full health, and its wounds are noted"
settings.rule.cards_live: "cards live: one card is edited while play is brisk"
settings.rule.cards_every_step: 'cards every\_step: each step has a card of its own'
settings.rule.gm_role: 'gm\_role {{.Role}}'
settings.rule.no_gm_role: 'gm\_role none'
settings.rule.players_edit_sheets: 'players\_edit\_sheets {{.Value}}'
settings.rule.shared_roster: 'shared\_roster {{.Value}}'
settings.rule.words: "words true"
settings.rule.no_words: "words false: players neither describe nor speak, also in duels under way"
# Name is a language's own name for itself, such as "Deutsch".
settings.rule.language: "language {{.Value}}: {{.Name}}"
settings.rule.auto_language: "language auto: {{.Name}}, by the server's language in Discord"
settings.rule.theme: "theme {{.Name}}"
settings.rule.default_theme: "theme default: {{.Themes}}"
# One item of Themes, such as "blades for pressure".
settings.rule.theme_for_rules: "{{.Name}} for {{.Rules}}"

# The answer to /theme list.
settings.themes.title: "Themes"
settings.themes.intro: "Give one as `theme` when you open a duel, or to `/duel config` for every duel. It changes no rule."
settings.themes.own: "This server's"
settings.themes.stock: "Stock"
settings.themes.house_rule: "✅ the house rule"
settings.themes.make_your_own: "To make your own, `/theme export` one, change it, and `/theme import` it."

# The answers to /theme export, import and delete.
settings.themes.exported: "This is {{.Name}}. Change it in any text editor, and `/theme import` reads it back."
settings.themes.imported: "Imported {{.Name}}."
settings.themes.how_to_use: "Give it as `theme` when you open a duel, or to `/duel config` for every duel."
settings.themes.replaces_own: "It replaces the file below. Duels that were opened with that one keep it."
settings.themes.replaces_stock: "In this server it takes the place of the stock theme of that name, until it is deleted."
settings.themes.deleted: "Deleted {{.Name}}. Duels that were opened with it keep it, and here is its file."

# Forgetting a member: one of two questions, a list of three things that will happen, and a last line.
settings.forget.ask_here: "Forget you in this server? This cannot be undone."
settings.forget.ask_everywhere: "Forget you in every server? This cannot be undone."
settings.forget.open_duels: "Your open duels are yielded, you are dropped from tournaments, and NPCs that you play go to the bot. A tournament of yours that has not started is called off."
settings.forget.sheets: "Your characters, your NPC roster and your encounters are deleted. `/npc export` saves a copy first."
settings.forget.past_duels: "Your id, names, pictures and words are taken out of past duels, which stay in your opponents' history."
settings.forget.posted_messages: "Cards and words already posted are Discord's messages, and stay until someone deletes them."
settings.forget.done: "You are forgotten. The last traces leave my files within a week."
