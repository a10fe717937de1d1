welcome.greeting: "👋 Bienvenue ! `/duel menu` a des boutons pour une leçon, un premier duel et un combat à mener comme MJ."
welcome.greeting_in_menu: "👋 Bienvenue !"
welcome.house_rules: "Rien à régler. Si tu veux, `/duel config` choisit un `gm_role`, la langue (`language`), un `theme`, et `pace:quick` pour le jeu en différé. Cette note ne s'affiche qu'une fois."
