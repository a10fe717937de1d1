welcome.greeting: "👋 ¡Hola! `/duel menu` tiene botones para una lección, un primer duelo y un combate como DJ."
welcome.greeting_in_menu: "👋 ¡Hola!"
welcome.house_rules: "No hace falta configurar nada. Si quieres, `/duel config` fija un `gm_role`, el idioma (`language`), un `theme` y `pace:quick` para rol por foro. Este aviso solo sale una vez."
