archetype.fights.knight: "Gagne de l'armure en Défense, joue souvent Contre, mais n'esquive pas."
archetype.fights.berserker: "Attaque sans répit, ne lit jamais l'adversaire et titube rarement."
archetype.fights.fencer: "Se défend jusqu'à lire une ouverture, mais titube vite."
archetype.fights.rogue: "Esquive et entaille qui rate son attaque, mais titube vite."
archetype.fights.brawler: "Met la Pression à chaque Léger, pour que la suite fasse plus mal."
archetype.fights.marksman: "Vise avec Léger et Esquive, pour lire et placer un gros Lourd."
archetype.fights.mage: "Empoisonne avec Léger, et punit la Défense avec Lourd."
archetype.fights.civilian: "Ne fait pas le poids : mieux vaut esquiver et fuir."

archetype.option: "Caractéristiques, arme et technique d'un coup. Essaie une classe, comme magicien"

archetype.chosen: "🎭 **{{.Archetype}}** : {{.Fights}}"
archetype.nearest: "🎭 Pour {{.Class}}, l'archétype le plus proche est **{{.Archetype}}** : {{.Fights}}"
archetype.skill_gone: "⚠️ Cette technique n'est plus sur la fiche : {{.Skill}}"
archetype.stats_gone: "⚠️ Anciennes valeurs : réflexes {{.Reflexes}}, agilité {{.Agility}}, sang-froid {{.Composure}}, initiative {{.Initiative}}."

archetype.unknown: "archetype doit être l'un de ceux-ci : {{.Allowed}}, et non {{.Typed}}"

archetype.warning.class_in_file: "Une classe devient l'archétype le plus proche : « {{.Class}} », ligne {{.Row}}, donne {{.Archetype}}."
archetype.warning.class_column: "La colonne « {{.Heading}} » est ignorée. Intitule-la « archétype », et chaque PNJ aura les caractéristiques, l'arme et la technique du plus proche."

archetype.menu.open: "Archétypes…"
archetype.menu.about: "Caractéristiques, arme et technique d'un coup : chevalier, roublard, mage…"
archetype.menu.pick: "Choisis un archétype"
archetype.menu.option: "Archétype : {{.Archetype}}"
archetype.menu.weapons: "Armes…"
