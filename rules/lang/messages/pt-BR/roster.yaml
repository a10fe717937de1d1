roster.json: 'isto é JSON, e um elenco é uma tabela: salve como .xlsx ou "CSV UTF-8", com um cabeçalho como nome,vida'
roster.not_utf8: 'isto não é planilha nem texto em UTF-8: no editor de planilhas, escolha Salvar como, e então .xlsx ou "CSV UTF-8"'
roster.open_quote: 'linha {{.Row}}: uma célula que abre com " tem de fechar com outra, e toda " dentro dela deve ser dobrada'
roster.beyond_header: 'linha {{.Row}}, coluna {{.Column}}: "{{.Typed}}" está além do cabeçalho; ponha entre aspas um nome que tenha vírgula'
roster.bad_row: "linha {{.Row}}: {{.Cause}}"
roster.bad_cell: "linha {{.Row}}, coluna {{.Column}}: {{.Cause}}"
roster.no_npcs: "o arquivo tem cabeçalho, mas nenhum NPC abaixo dele"
roster.no_npcs_advice: "dê uma linha a cada NPC, sob um cabeçalho como nome,vida"
roster.sideways: 'a planilha parece transposta, com atributos no lugar de nomes: {{.Rows}}. Dê uma linha a cada NPC e uma coluna a cada atributo, como "vida"'

roster.limit.size: "o arquivo passa do limite de {{.Limit}} MiB"
roster.limit.npcs: "o arquivo passa do limite de {{.Limit}} NPCs"
roster.limit.rows: "o arquivo passa do limite de {{.Limit}} linhas, das quais {{.NPCs}} podem ser NPCs"
roster.limit.columns: "a linha {{.Row}} passa do limite de {{.Limit}} colunas"
roster.limit.row_size: 'uma linha passa do limite de {{.Limit}} KiB: encurte-a, ou feche toda célula que abre com "'

roster.header.missing: 'nenhuma coluna se chama "nome" (ou npc, monstro, inimigo ou algo assim): ponha um título desses acima dos nomes'
roster.header.could_be_npc: 'a linha {{.Row}} pode ser o cabeçalho ou um NPC: chame a coluna dos nomes de "nome"'
roster.header.too_narrow: 'a linha {{.Wider}} tem várias células, então a linha {{.Row}} pode ser só um título: deixe uma só tabela, chame a coluna dos nomes de "nome" e ponha entre aspas um nome que tenha vírgula'
roster.header.unknown_names: 'a linha {{.Row}} parece o cabeçalho, mas não sei qual coluna tem os nomes: chame-a de "nome"'
roster.header.bars: 'linha {{.Row}}: as colunas estão separadas por "|", como em Markdown; separe-as por vírgula, ponto e vírgula ou tabulação'
roster.header.two_for_names: 'linha {{.Row}}: tanto "{{.First}}" quanto "{{.Second}}" podem ter os nomes; chame uma delas de "nome"'
roster.header.column_twice: 'linha {{.Row}}: as colunas "{{.First}}" e "{{.Second}}" valem ambas como {{.Column}}; renomeie uma'

roster.cell.name_missing: "falta o nome"
roster.cell.name_repeated: '"{{.Name}}" também é o nome na linha {{.Row}}'
roster.cell.not_a_number: '"{{.Typed}}" não é um número inteiro'
roster.cell.not_yes_or_no: '"{{.Typed}}" não é sim nem não'
roster.cell.health_and_hit_points: "informe vida (health) ou PV (hp), não os dois: vida é a do próprio duelo, e PV são os pontos de vida do seu jogo"
roster.cell.wounds_of_hit_points: "os ferimentos (wounds) devem ficar abaixo dos {{.Health}} PV: de 0 a {{.Most}}, não {{.Wounds}}"
roster.cell.wounds: "os ferimentos (wounds) devem ficar abaixo da vida, que é {{.Health}}: de 0 a {{.Most}}, não {{.Wounds}}"
roster.cell.several_weapons: '"{{.Typed}}" pode ser "{{.First}}" ou "{{.Second}}": informe o nome completo'
roster.cell.not_effects: '"{{.Typed}}" deveria ser algo como "pesado: tontura, defesa: abalo", ou "nenhum"'
roster.cell.not_a_skill: '"{{.Typed}}" deveria ter nome, ação e efeito, como "Bico da Garça, contra: tontura", ou ser "nenhuma"'
roster.cell.bad_skill: "técnica: {{.Cause}}"
roster.cell.skill_with_two_effects: "uma técnica tem só um efeito"

roster.portrait.not_a_link: 'um retrato é um link de imagem que começa com "https://", ou "nenhum", não "{{.Typed}}"'
roster.portrait.too_long: "o link de um retrato tem no máximo {{.Limit}} caracteres, e esse tem {{.Length}}"
roster.portrait.space: "o link de um retrato não pode ter espaço: tire o espaço, ou escreva-o como %20"
roster.portrait.percent_sign: "o link do retrato tem um % que não inicia um código como %20: escreva o próprio % como %25"
roster.portrait.password: "o link de um retrato não pode conter nome de usuário nem senha"
roster.portrait.no_site: 'o link de um retrato precisa de um site como example.com depois de "https://", não "{{.Typed}}"'
roster.portrait.unreadable: "o link do retrato tem porta ou nome de site inválido: copie o link de novo"

roster.warning.header: 'A linha {{.Row}} foi tomada como cabeçalho, e os NPCs são os que vêm abaixo. Se não for, deixe uma só tabela e chame a coluna dos nomes de "nome".'
roster.warning.names_column: 'Os nomes são os de "{{.Chosen}}". Para usar os de "{{.Other}}", chame essa coluna de "nome".'
roster.warning.column_twice: "A coluna {{.Column}} foi ignorada: há duas com esse nome."
roster.warning.column_unreadable: "A coluna {{.Column}} foi ignorada: na linha {{.Row}}, {{.Cause}}."
roster.warning.wounds_without_health: 'A coluna de ferimentos foi ignorada: aqui ela é o dano sofrido, mas em alguns jogos é a vida, e a planilha não tem coluna de vida. Chame-a de "vida", ou adicione uma.'
roster.warning.unread_health: 'A coluna "{{.Heading}}" da linha {{.Row}} foi ignorada, então todos ficam com a vida padrão, {{.Health}}. Para usá-la, chame-a de "PV", se forem os pontos de vida do seu jogo, ou de "vida".'
roster.warning.sideways: 'Um atributo foi tomado por NPC: {{.Rows}}. Se a planilha estiver transposta, dê uma linha a cada NPC e uma coluna a cada atributo, como "vida".'
roster.warning.only_a_name: "Aqui há só um nome: {{.Rows}}. Exclua o que for título."
roster.warning.toughness_column: 'A coluna "{{.Chosen}}" foi lida, e "{{.Other}}" foi ignorada.'

roster.rows.row: 'linha {{.Row}} ("{{.Name}}")'
roster.rows.next: "{{.Rows}}, {{.Next}}"
roster.rows.more:
  one: "{{.Rows}} e mais {{.Count}}"
  other: "{{.Rows}} e mais {{.Count}}"

roster.left_out.title_or_note: 'linha {{.Row}} ("{{.Text}}"): título ou nota'
roster.left_out.totals: 'linha {{.Row}} ("{{.Text}}"): total ou rótulo'
roster.left_out.other_table: 'linha {{.Row}} ("{{.Text}}"): outra tabela ou lista'
roster.left_out.no_name: 'linha {{.Row}} ("{{.Text}}"): sem nome'
roster.left_out.number_in_name: 'linha {{.Row}} ("{{.Text}}"): um número no nome, que precisa de coluna própria'

roster.column_without_header: "coluna {{.Column}}, que não tem cabeçalho"
