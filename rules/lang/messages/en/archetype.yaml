# How each archetype fights. Each follows its name and a colon, in a suggestion of at most 100 characters that may begin with a class.
archetype.fights.knight: "Defends to gain armour, Counters often, and is too slow to Evade."
archetype.fights.berserker: "Attacks without pause, never reads a foe, and is slow to stagger."
archetype.fights.fencer: "Defends until a read shows an opening, but staggers easily."
archetype.fights.rogue: "Evades, and cuts whoever misses, but staggers easily."
archetype.fights.brawler: "Piles on Pressure with each Light hit, so the next blow hurts more."
archetype.fights.marksman: "Takes aim with Light and Evade, to read the foe for one big Heavy."
archetype.fights.mage: "Poisons with Light, and sends Heavy at whoever Defends against it."
archetype.fights.civilian: "Is no match for a fighter, and does best to Evade and get away."

# What the option is for.
archetype.option: "Stats, a weapon and a skill in one. Try a class, such as wizard"

# In the reply to saving a sheet. Fights is one of the lines at the top, and Class is another game's.
archetype.chosen: "🎭 **{{.Archetype}}**: {{.Fights}}"
archetype.nearest: "🎭 The nearest archetype to {{.Class}} is **{{.Archetype}}**: {{.Fights}}"
archetype.skill_gone: "⚠️ This skill is gone from the sheet: {{.Skill}}"
archetype.stats_gone: "⚠️ The stats were: reflexes {{.Reflexes}}, agility {{.Agility}}, composure {{.Composure}}, initiative {{.Initiative}}."

# Why a word is refused. It also fills Cause in what is said of a spreadsheet.
archetype.unknown: "archetype must be one of {{.Allowed}}, not {{.Typed}}"

# Warnings above the preview of an import.
archetype.warning.class_in_file: 'A class is read as the nearest archetype: "{{.Class}}" in row {{.Row}} as {{.Archetype}}.'
archetype.warning.class_column: 'The column "{{.Heading}}" is ignored. Head it "archetype", and each NPC gets the stats, weapon and skill of the nearest one.'

# Options of the select of weapons in /duel menu, and the select that takes its place. Each has at most 100 characters.
archetype.menu.open: "Archetypes…"
archetype.menu.about: "Stats, a weapon and a skill in one: knight, rogue, mage and more"
archetype.menu.pick: "Pick an archetype"
archetype.menu.option: "Archetype: {{.Archetype}}"
archetype.menu.weapons: "Weapons…"
