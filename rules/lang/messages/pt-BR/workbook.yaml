workbook.format.password: "este arquivo está protegido por senha: salve uma cópia sem senha, como .xlsx"
workbook.format.xls: "este é um arquivo antigo do Excel (.xls): abra, escolha Salvar como e salve como .xlsx"
workbook.format.xlsb: "este é um arquivo binário do Excel (.xlsb): abra, escolha Salvar como e salve como .xlsx"
workbook.format.ods: "esta é uma planilha OpenDocument (.ods): abra, escolha Salvar como e salve como .xlsx"
workbook.format.numbers: "este é um arquivo do Numbers ou do Pages, da Apple: no Numbers, escolha Arquivo, Exportar Para e Excel"
workbook.format.document: "isto é um documento ou uma apresentação, não uma planilha: copie a tabela para uma planilha e salve como .xlsx"
workbook.format.archive: "isto é um arquivo zip, não uma planilha: descompacte e use o próprio .xlsx ou CSV"

workbook.damaged: "a planilha está danificada, pois {{.Cause}}: baixe de novo, ou abra e salve uma nova cópia como .xlsx"
workbook.damage.cut_off: "o final está cortado ou corrompido"
workbook.damage.not_unpacked: "não dá para descompactar a parte {{.Name}}"
workbook.damage.malformed: "a parte {{.Name}} está corrompida ou cortada"
workbook.damage.twice: "ela tem {{.Name}} duas vezes"
workbook.damage.no_sheet_list: "falta a lista de abas"
workbook.damage.sheet_missing: "falta a aba {{.Name}}"
workbook.damage.text_missing: "falta o texto de algumas células"
workbook.damage.unreadable: "as abas, os textos ou os estilos não estão no formato .xlsx"

workbook.limit.unpacked: "descompactada, a planilha passa do limite de {{.Limit}} MiB: copie os NPCs para uma nova, ou salve a aba deles como CSV UTF-8"
workbook.limit.text: "as células da planilha passam do limite de {{.Limit}} MiB de texto: copie só os NPCs para uma nova"
workbook.limit.items: "a planilha passa do limite de {{.Limit}} itens, como textos, estilos e links: copie os NPCs para uma nova, ou salve a aba deles como CSV UTF-8"
workbook.limit.sheets: "a planilha passa do limite de {{.Limit}} abas: copie os NPCs para uma nova"
workbook.limit.cell: "uma célula da planilha passa do limite de {{.Limit}} caracteres: encurte-a"

workbook.no_roster: 'nenhuma aba tem uma coluna "nome" (ou npc, monstro, inimigo ou algo assim): ponha um título desses acima dos nomes em uma destas: {{.Sheets}}'
workbook.roster_is_hidden: 'nenhuma aba visível tem NPCs, e a aba "{{.Sheet}}" está oculta: informe o nome dela em `sheet` para importá-la'
workbook.no_such_sheet: 'a planilha não tem aba chamada "{{.Typed}}", e sim {{.Sheets}}'
workbook.sheet_of_text_file: "só um arquivo .xlsx tem abas para escolher: omita `sheet`"
workbook.in_sheet: 'na aba "{{.Sheet}}" (não li: {{.Others}}):'
workbook.formulas_without_results: "a aba tem fórmulas sem resultado salvo: abra o arquivo em um editor de planilhas e salve de novo"

workbook.cell.error: "a célula mostra o erro {{.Typed}}; corrija a fórmula, ou digite o valor"
workbook.cell.no_result: "a fórmula da célula não tem resultado salvo; abra o arquivo em um editor de planilhas e salve de novo, ou digite o valor"
workbook.cell.date: "a célula tem uma data ou hora, que é como a planilha entende 3-4 ou 1/2; formate como texto ou número e digite de novo"

workbook.sheet_read: 'Li a aba "{{.Sheet}}". Não li: {{.Others}}.'
workbook.warning.other_rosters: "Pode haver NPCs também em {{.Others}}. Para importar uma dessas abas, informe o nome em `sheet`."
workbook.warning.hidden_rows: "Linhas ocultas também são lidas: {{.Rows}}. Exclua as que não quiser."

workbook.tabs.visible: '"{{.Name}}"'
workbook.tabs.hidden: '"{{.Name}}" (oculta)'
workbook.tabs.more:
  one: "mais {{.Count}}"
  other: "mais {{.Count}}"
