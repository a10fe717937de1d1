welcome.greeting: "👋 Boas-vindas! `/duel menu` tem botões para uma lição, um primeiro duelo e uma luta para mestrar."
welcome.greeting_in_menu: "👋 Boas-vindas!"
welcome.house_rules: "Não é preciso configurar nada. Se quiser, `/duel config` define um `gm_role`, o idioma (`language`), um `theme` e `pace:quick` para jogar por post. Este aviso só aparece uma vez."
