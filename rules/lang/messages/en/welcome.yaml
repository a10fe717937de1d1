# Above the first answer that a manager gets in a new server. The second greeting is for the menu itself.
welcome.greeting: "👋 Welcome! `/duel menu` has buttons for a lesson, a first duel and a GM's fight."
welcome.greeting_in_menu: "👋 Welcome!"
welcome.house_rules: "Nothing needs setting up. If you like, `/duel config` sets a `gm_role`, the `language`, a `theme`, and `pace:quick` for play by post. This note shows only once."
