welcome.greeting: "👋 Willkommen! `/duel menu` hat Buttons für eine Lektion, ein erstes Duell und einen Kampf als SL."
welcome.greeting_in_menu: "👋 Willkommen!"
welcome.house_rules: "Einrichten musst du nichts. Wenn du magst, setzt `/duel config` eine `gm_role`, die Sprache (`language`), ein `theme` und `pace:quick` für Play-by-Post. Dieser Hinweis kommt nur einmal."
