theme_file.summary: "Ele narra {{.Moments}} dos {{.AllMoments}} momentos e tem {{.Words}} das {{.AllWords}} palavras. O que faltar vem do tema padrão do sistema."
theme_file.summary_with_base: "Ele narra {{.Moments}} dos {{.AllMoments}} momentos e tem {{.Words}} das {{.AllWords}} palavras. O que faltar vem de {{.Base}}."
theme_file.summary_no_harm: "As lutas dele não causam dano físico."

theme_file.comment.intro: "Um tema para o duelbot. Mude o que quiser, em qualquer idioma, e envie o arquivo com /theme import."
theme_file.comment.quotes: "Deixe cada texto na sua linha, entre aspas. Dentro dele, escreva aspas como “ ou ”."
theme_file.comment.name: "Com o nome de um tema básico, o seu toma o lugar dele no seu servidor."
theme_file.comment.based_on: "O que você apagar deste arquivo vem deste tema básico."
theme_file.comment.language: "O que você apagar é narrado neste idioma. As opções são: {{.Languages}}"
theme_file.comment.bodily_harm: "Com false, a luta não parte de ferimentos nem deixa novos, como numa discussão ou num jogo de cartas."
theme_file.comment.weapons: "Outros nomes para armas que não combinam com o cenário. Os números ficam."
theme_file.comment.schools: "Cada combatente tem um {school} fixo. Inclua a preposição: “na guarda”."
theme_file.comment.words: "Os nomes das coisas, com até {{.Limit}} caracteres. As regras ficam."
theme_file.comment.icons: "Escolha entre: {{.Icons}}"
theme_file.comment.lines: "As frases de um momento se revezam. Cada uma tem até {{.Limit}} caracteres."
theme_file.comment.placeholders: "Marcadores: {{.Placeholders}}"
theme_file.comment.no_placeholders: "Marcadores: nenhum"

theme_file.on_line: "linha {{.Line}}: {{.Cause}}"
theme_file.more_problems:
  one: "e mais {{.Count}}"
  other: "e mais {{.Count}}"

theme_file.too_large: "o arquivo passa do limite de {{.Limit}} KiB"
theme_file.empty: "o arquivo está vazio: um tema parte de outro exportado"
theme_file.not_utf8: "isto não é texto em UTF-8: salve o arquivo como texto simples, em UTF-8"
theme_file.rich_text: "isto é texto formatado (RTF): salve o arquivo como texto simples, em UTF-8"
theme_file.second_document: "um segundo documento começa aqui, e um arquivo tem um só tema"
theme_file.not_yaml: "isto não é YAML: escreva a linha como em um tema exportado"
theme_file.control_character: "esta linha tem o caractere de controle invisível {{.Code}}: digite a linha de novo"
theme_file.no_name: 'o tema não tem nome: adicione uma linha como "name: noir"'

theme_file.not_keys: 'aqui vão linhas de "chave: valor", como em um tema exportado'
theme_file.dash_before_key: 'aqui vão linhas de "chave: valor", sem hífen na frente'
theme_file.no_colon: 'aqui vão linhas de "chave: valor", e esta não tem dois-pontos. Se ela continua a de cima, junte as duas'
theme_file.key_needs_colon: "faltam dois-pontos depois de {{.Key}}"
theme_file.repeated_key: "{{.Typed}} já está na linha {{.Line}}"
theme_file.mistyped_key: "não existe a chave {{.Typed}} aqui: você quis dizer {{.Key}}?"
theme_file.unknown_key: "não existe a chave {{.Typed}} aqui: um tema exportado tem todas, cada uma no seu lugar"
theme_file.unknown_section: "não existe a seção {{.Typed}}: se for uma arma, precisa de recuo"
theme_file.misplaced: '{{.Key}} está no lugar errado: deve ficar com recuo, abaixo da linha "{{.Section}}:"'
theme_file.misplaced_of_two: '{{.Key}} está no lugar errado: deve ficar com recuo, abaixo da linha "{{.Section}}:" ou "{{.Second}}:"'
theme_file.misplaced_of_three: '{{.Key}} está no lugar errado: deve ficar com recuo, abaixo da linha "{{.Section}}:", "{{.Second}}:" ou "{{.Third}}:"'
theme_file.under_a_value: "{{.Typed}} está com recuo sob {{.Section}}, que já tem valor"
theme_file.placeholder_in_weapon: "isto está em weapons, e um marcador só pode ficar em lines"

theme_file.section_indented.spaces: "{{.Key}} está com recuo: comece na margem esquerda"
theme_file.section_indented.tab: "{{.Key}} está com recuo de tabulação: comece na margem esquerda"
theme_file.section_indented.no_break_space: "{{.Key}} está com recuo de espaço não separável: comece na margem esquerda"
theme_file.section_indented.other_space: "{{.Key}} está com recuo do espaço incomum {{.Code}}: comece na margem esquerda"
theme_file.key_too_deep.spaces: "{{.Key}} tem mais recuo que a chave de cima: alinhe as duas ou, se for um texto, comece com hífen"
theme_file.key_too_deep.tab: "{{.Key}} tem mais recuo que a chave de cima, com tabulação: alinhe as duas ou, se for um texto, comece com hífen"
theme_file.key_too_deep.no_break_space: "{{.Key}} tem mais recuo que a chave de cima, com espaço não separável: alinhe as duas ou, se for um texto, comece com hífen"
theme_file.key_too_deep.other_space: "{{.Key}} tem mais recuo que a chave de cima, com o espaço incomum {{.Code}}: alinhe as duas ou, se for um texto, comece com hífen"

theme_file.no_moment: 'antes deve vir um momento, em linha própria e sem hífen, como em "yield:"'
theme_file.text_above_list: '{{.Key}} tem uma lista abaixo, então passe este texto para uma linha própria, depois de "- "'
theme_file.list_for_one_text: "um hífen inicia uma lista, e {{.Key}}, na linha {{.Line}}, aceita só um texto"
theme_file.not_one_text: "aqui vai um só texto, sem hífen, e não uma lista"
theme_file.no_dash: 'esta linha não tem hífen: comece com "- " ou, se ela continua a de cima, junte as duas'
theme_file.numbered_list: 'comece cada linha de uma lista com hífen, como "- ", e não com número'
theme_file.two_dashes: "esta linha tem dois hifens: apague um"
theme_file.list_beside_key: "uma lista começa na linha abaixo da chave: passe o hífen e o texto para lá"
theme_file.two_on_a_line: "há dois textos nesta linha: dê a cada um sua linha, com hífen, ou ponha tudo entre aspas retas"
theme_file.commas_for_list: "vírgulas não formam lista: dê a cada escola sua linha, com hífen"
theme_file.block_of_lines: "o sinal {{.Mark}} juntaria as linhas abaixo: apague-o e comece cada texto com hífen"
theme_file.unquoted_in_brackets: "dentro destes colchetes, ponha cada texto entre aspas retas, com vírgula entre um e outro"
theme_file.curly_in_brackets: "dentro de colchetes, ponha cada texto entre aspas retas, e não curvas como {{.Mark}}"
theme_file.open_bracket: "o sinal {{.Mark}} nunca é fechado"

theme_file.unquoted: 'ponha o texto todo entre aspas retas, como em: - "{fighter} espera."'
theme_file.after_closing_quote: "o sinal {{.Mark}} está depois das aspas finais: passe-o para dentro, ou apague"
theme_file.lone_quote: 'as aspas {{.Mark}} estão sem par: ponha o texto todo entre aspas retas, como em: - "{fighter} espera."'
theme_file.open_apostrophe: 'o apóstrofo no início abre uma citação que nunca fecha: ponha o texto todo entre " "'
theme_file.open_quote: 'as aspas do início nunca fecham: termine o texto com uma " reta'
theme_file.early_apostrophe: 'um apóstrofo encerra o texto antes da hora, pois ele está entre aspas simples: use aspas duplas, " "'
theme_file.early_quote: "aspas encerram o texto cedo demais, antes de {{.Start}}: ponha o texto todo entre aspas retas e escreva as de dentro como “ ”"
theme_file.backslash: 'entre aspas, a barra invertida deve ser dobrada, assim: \\'
theme_file.hash: 'o # transformaria o resto em comentário: ponha o texto todo entre aspas retas, como em: - "{fighter} espera."'
theme_file.colon_in_text: "os dois-pontos fazem {{.Typed}} parecer uma chave. Se for, dê a ela uma linha própria, sem hífen. Se não, ponha o texto todo entre aspas retas"
theme_file.bad_first_character: 'um texto sem aspas não pode começar com {{.Mark}}: ponha o texto todo entre aspas retas, como em: - "{fighter} espera."'

theme_file.no_text: "falta o texto"
theme_file.too_long: "o limite é de {{.Limit}} caracteres, e {{.Start}}… tem {{.Length}}"
theme_file.named_default: "{{.Typed}} é como um comando pede nenhum tema: escolha outro nome"
theme_file.bad_bodily_harm: "bodily_harm deve ser true ou false, não {{.Typed}}"
theme_file.unknown_language: "language deve ser um entre {{.Languages}}, não {{.Typed}}. Para outro idioma, apague esta linha"
theme_file.unknown_base: "based_on deve ser um tema básico, não {{.Typed}}: {{.Themes}}"
theme_file.unknown_icon: "{{.Typed}} não é um dos ícones que um tema pode ter: {{.Icons}}"

theme_file.word_with_braces: "{{.Typed}} não pode conter chaves: marcadores são para as frases"
theme_file.word_with_markup: "{{.Typed}} não pode conter {{.Markup}}, que o Discord pode tomar por formatação ou link"
theme_file.word_without_letter: "{{.Typed}} precisa ter uma letra"
theme_file.same_words: "{{.Key}} tem o mesmo nome que {{.Other}}"
theme_file.word_is_a_button: "o bot já tem um botão chamado {{.Label}}: dê outro nome a {{.Key}}"

theme_file.wide_braces: "escreva o marcador com chaves comuns, como {fighter}, e não com ｛｝"
theme_file.lone_brace: "há um { ou } sem par: escreva o marcador como {fighter}"
theme_file.too_many_placeholders: "uma frase tem no máximo {{.Limit}} marcadores"
theme_file.unknown_placeholder: "{{.Placeholder}} não é marcador deste momento, que tem {{.Allowed}}"
theme_file.no_placeholders: "{{.Placeholder}} não é marcador deste momento, que não tem nenhum"
