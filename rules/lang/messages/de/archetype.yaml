archetype.fights.knight: "Holt sich mit Abwehr Rüstung, kontert oft, zu langsam zum Ausweichen."
archetype.fights.berserker: "Greift pausenlos an, durchschaut niemanden und taumelt erst spät."
archetype.fights.fencer: "Wehrt ab, bis der Durchblick eine Lücke zeigt, taumelt aber schnell."
archetype.fights.rogue: "Weicht aus und bestraft jeden Fehlschlag, taumelt aber schnell."
archetype.fights.brawler: "Macht mit Leicht Druck, damit der nächste Treffer mehr wehtut."
archetype.fights.marksman: "Zielt mit Leicht und Ausweichen, um dann mit Schwer hart zu treffen."
archetype.fights.mage: "Vergiftet mit Leicht und bestraft Abwehr mit Schwer."
archetype.fights.civilian: "Hat im Kampf keine Chance, weicht am besten aus und flieht."

archetype.option: "Werte, Waffe und Talent in einem. Probier eine Klasse, etwa Hexe"

archetype.chosen: "🎭 **{{.Archetype}}**: {{.Fights}}"
archetype.nearest: "🎭 {{.Class}} entspricht am ehesten dem Archetyp **{{.Archetype}}**: {{.Fights}}"
archetype.skill_gone: "⚠️ Dieses Talent ist nicht mehr auf dem Bogen: {{.Skill}}"
archetype.stats_gone: "⚠️ Die Werte waren: Reflexe {{.Reflexes}}, Agilität {{.Agility}}, Fassung {{.Composure}}, Initiative {{.Initiative}}."

archetype.unknown: "den Archetyp {{.Typed}} gibt es nicht, nur: {{.Allowed}}"

archetype.warning.class_in_file: "Eine Klasse gilt als der ähnlichste Archetyp: „{{.Class}}“ in Zeile {{.Row}} als {{.Archetype}}."
archetype.warning.class_column: "Die Spalte „{{.Heading}}“ wird ignoriert. Nenn sie „Archetyp“, dann bekommt jeder NSC Werte, Waffe und Talent des ähnlichsten."

archetype.menu.open: "Archetypen…"
archetype.menu.about: "Werte, Waffe und Talent in einem: Ritter, Schurke, Magier und mehr"
archetype.menu.pick: "Wähle einen Archetyp"
archetype.menu.option: "Archetyp: {{.Archetype}}"
archetype.menu.weapons: "Waffen…"
