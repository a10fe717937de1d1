archetype.fights.knight: "Ganha armadura com Defesa, usa muito Contra e é ruim de Esquiva."
archetype.fights.berserker: "Ataca sem parar, nunca faz leituras e custa a cambalear."
archetype.fights.fencer: "Usa Defesa até ler uma brecha, mas cambaleia fácil."
archetype.fights.rogue: "Usa Esquiva e corta quem erra, mas cambaleia fácil."
archetype.fights.brawler: "Põe Pressão a cada acerto Leve, para o próximo golpe doer mais."
archetype.fights.marksman: "Mira com Leve e Esquiva, para ler o alvo e soltar um Pesado."
archetype.fights.mage: "Envenena com Leve e manda Pesado em quem responde com Defesa."
archetype.fights.civilian: "Não é páreo para quem luta: o melhor é usar Esquiva e fugir."

archetype.option: "Atributos, arma e técnica de uma vez. Tente uma classe, como bruxo"

archetype.chosen: "🎭 **{{.Archetype}}**: {{.Fights}}"
archetype.nearest: "🎭 O arquétipo mais próximo de {{.Class}} é **{{.Archetype}}**: {{.Fights}}"
archetype.skill_gone: "⚠️ Esta técnica saiu da ficha: {{.Skill}}"
archetype.stats_gone: "⚠️ Os atributos eram: reflexos {{.Reflexes}}, agilidade {{.Agility}}, compostura {{.Composure}}, iniciativa {{.Initiative}}."

archetype.unknown: "archetype deve ser um entre {{.Allowed}}, não {{.Typed}}"

archetype.warning.class_in_file: 'Uma classe vale como o arquétipo mais próximo: "{{.Class}}", na linha {{.Row}}, como {{.Archetype}}.'
archetype.warning.class_column: 'A coluna "{{.Heading}}" foi ignorada. Chame-a de "arquétipo" e cada NPC recebe os atributos, a arma e a técnica do mais próximo.'

archetype.menu.open: "Arquétipos…"
archetype.menu.about: "Atributos, arma e técnica de uma vez: cavaleiro, ladino, mago e outros"
archetype.menu.pick: "Escolha um arquétipo"
archetype.menu.option: "Arquétipo: {{.Archetype}}"
archetype.menu.weapons: "Armas…"
