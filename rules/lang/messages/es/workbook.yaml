workbook.format.password: "este archivo tiene contraseña: guarda una copia sin ella, como .xlsx"
workbook.format.xls: "es un archivo antiguo de Excel (.xls): ábrelo, elige Guardar como y guárdalo como .xlsx"
workbook.format.xlsb: "es un archivo binario de Excel (.xlsb): ábrelo, elige Guardar como y guárdalo como .xlsx"
workbook.format.ods: "es una hoja de cálculo OpenDocument (.ods): ábrela, elige Guardar como y guárdala como .xlsx"
workbook.format.numbers: "es un archivo de Numbers o Pages, de Apple: en Numbers elige Archivo, Exportar a y luego Excel"
workbook.format.document: "es un documento o una presentación, no una hoja de cálculo: copia su tabla en una y guárdala como .xlsx"
workbook.format.archive: "es un archivo zip, no un libro: descomprímelo y usa el propio archivo .xlsx o CSV"
workbook.damaged: "el libro está dañado, porque {{.Cause}}: descárgalo otra vez, o ábrelo y guarda una copia nueva como .xlsx"
workbook.damage.cut_off: "su final está cortado o es ilegible"
workbook.damage.not_unpacked: "su parte {{.Name}} no se puede descomprimir"
workbook.damage.malformed: "su parte {{.Name}} es ilegible o está cortada"
workbook.damage.twice: "tiene {{.Name}} dos veces"
workbook.damage.no_sheet_list: "falta su lista de pestañas"
workbook.damage.sheet_missing: "falta su pestaña {{.Name}}"
workbook.damage.text_missing: "falta el texto de algunas celdas"
workbook.damage.unreadable: "sus pestañas, textos o estilos no tienen el formato de un .xlsx"
workbook.limit.unpacked: "el libro supera el límite de {{.Limit}} MiB al descomprimirse: copia los PNJ en un libro nuevo, o guarda su pestaña como CSV UTF-8"
workbook.limit.text: "las celdas del libro superan el límite de {{.Limit}} MiB de texto: copia solo los PNJ en un libro nuevo"
workbook.limit.items: "el libro supera el límite de {{.Limit}} elementos, como textos, estilos y enlaces: copia los PNJ en un libro nuevo, o guarda su pestaña como CSV UTF-8"
workbook.limit.sheets: "el libro supera el límite de {{.Limit}} pestañas: copia los PNJ en un libro nuevo"
workbook.limit.cell: "una celda del libro supera el límite de {{.Limit}} caracteres: acórtala"
workbook.no_roster: 'ninguna pestaña tiene una columna titulada "nombre" (ni pnj, monstruo, enemigo o similar): pon un título así sobre los nombres en una de estas: {{.Sheets}}'
workbook.roster_is_hidden: 'ninguna pestaña visible tiene PNJ, y la pestaña "{{.Sheet}}" está oculta: pon su nombre en `sheet` para importarla'
workbook.no_such_sheet: 'el libro no tiene una pestaña llamada "{{.Typed}}", sino {{.Sheets}}'
workbook.sheet_of_text_file: "solo un archivo .xlsx tiene pestañas que elegir: omite `sheet`"
workbook.in_sheet: 'en la pestaña "{{.Sheet}}" (sin leer: {{.Others}}):'
workbook.formulas_without_results: "la pestaña tiene fórmulas sin resultado guardado: abre el libro en tu programa de hojas de cálculo y guárdalo otra vez"
workbook.cell.error: "la celda muestra el error {{.Typed}}; corrige su fórmula o escribe el valor"
workbook.cell.no_result: "la fórmula de la celda no tiene resultado guardado; abre el libro y guárdalo otra vez, o escribe el valor"
workbook.cell.date: "la celda contiene una fecha o una hora, que es como una hoja de cálculo entiende 3-4 o 1/2; dale formato de texto o número y escríbela de nuevo"
workbook.sheet_read: 'Se leyó la pestaña "{{.Sheet}}". Sin leer: {{.Others}}.'
workbook.warning.other_rosters: "También puede haber PNJ en {{.Others}}. Para importar una de esas pestañas, pon su nombre en `sheet`."
workbook.warning.hidden_rows: "También se leen las filas ocultas: {{.Rows}}. Borra las que no quieras."
workbook.tabs.visible: '"{{.Name}}"'
workbook.tabs.hidden: '"{{.Name}}" (oculta)'
workbook.tabs.more:
  one: "{{.Count}} más"
  other: "{{.Count}} más"
