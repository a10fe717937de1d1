gear.saved: "Arme créée : {{.Weapon}}."
gear.saved_next: "Indique-la comme `weapon` dans `/fighter save` ou `/npc save`. Tout le monde la voit dans `/gear list`."
gear.changed: "Arme modifiée : {{.Weapon}}."
gear.changed_next: "Les duels en cours gardent leur équipement de départ."
gear.changed_on_sheets:
  one: "Elle a aussi changé sur {{.Count}} fiche."
  other: "Elle a aussi changé sur {{.Count}} fiches."

gear.worth.fair: "⚖️ Cette arme **gagne à {{.Wins}} contre une épée** : c'est équilibré."
gear.worth.strong: "⚖️ Cette arme **gagne à {{.Wins}} contre une épée** : plus forte que toute arme de base."
gear.worth.weak: "⚖️ Cette arme **gagne à {{.Wins}} contre une épée** : plus faible que toute arme de base."
gear.worth.fair_with_skill: "⚖️ Avec la technique, cette arme **gagne à {{.Wins}} contre une épée** : c'est équilibré."
gear.worth.strong_with_skill: "⚖️ Avec la technique, cette arme **gagne à {{.Wins}} contre une épée** : plus forte que toute arme de base."
gear.worth.weak_with_skill: "⚖️ Avec la technique, cette arme **gagne à {{.Wins}} contre une épée** : plus faible que toute arme de base."
gear.worth.unknown: "⚖️ J'ai trop à faire pour calculer ce qu'elle vaut. Réenregistre-la dans une minute pour le savoir."
gear.worth.method: "En jeu optimal, entre deux fiches par défaut à 4 de santé. Un nul compte pour moitié. Avec plus de santé, les gros dégâts valent plus : `/duel odds` compare tes propres fiches."

gear.list.title:
  one: "L'armurerie : {{.Count}} arme propre à ce serveur"
  other: "L'armurerie : {{.Count}} armes propres à ce serveur"
gear.list.stock: "Armes de base, toutes à égalité avec l'épée"
gear.list.more_stock: "Autres armes de base"
gear.list.wins: "gagne à {{.Wins}} contre une épée"
gear.list.advice: "Les MJ en créent ou en modifient avec `/gear save`, et `/duel rules` explique les effets."

gear.equipped: "{{.Fighter}} change d'arme : {{.Weapon}}."
gear.equipped_next: "Cela vaut pour les prochains combats. Dans ceux déjà rejoints, le personnage garde son ancienne arme."

gear.deleted: "Arme retirée de l'armurerie : {{.Weapon}}\nQui en a une la garde."
gear.dropped: "{{.Fighter}} se défait d'une arme : {{.Weapon}}"
gear.left_behind: "⚠️ Un personnage porte au plus {{.Limit}} armes de rechange, et laisse donc celle qui n'a pas servi depuis le plus longtemps : {{.Weapon}}"

gear.spares: "🎒 Porte aussi, pour `/fighter equip` : {{.Weapons}}"
gear.spare_count:
  one: "🎒 {{.Count}} de rechange"
  other: "🎒 {{.Count}} de rechange"
