name: wits
language: pt-BR
about: Uma discussão ou um interrogatório, em que ninguém encosta em ninguém.
bodily_harm: false

words:
  light: Provocar
  heavy: Acusar
  defend: Ignorar
  counter: Rebater
  evade: Enrolar
  escape: Escapulir
  protect: Intervir
  health: firmeza
  pressure: Embaraço
  weapon: retórica
  round: Rodada
  rock: Lógica
  paper: Paixão
  scissors: Charme
  fold: Deixar pra lá
  tokens: aprumo
  exchange: Lance
  and: e
  clean_win: Sem réplica
  costly_win: Ganhou, e cedeu
  narrow_win: Voto de Minerva

icons:
  light: 💬
  heavy: 👉
  defend: 🤐
  counter: ⚖️
  evade: 🎭
  clash: 🗯️

weapons:
  sword: argumentação
  club: desaforo
  dagger: sarcasmo
  spear: indagação
  shield: negação
  maul: acusação
  rapier: ironia
  flail: sermão
  unarmed: franqueza
  bare hands: franqueza
  fists: franqueza

schools:
  - no grêmio estudantil
  - nos tribunais
  - na feira livre
  - no seminário
  - no corpo diplomático
  - na imprensa marrom
  - na câmara de vereadores
  - nos almoços de família
  - nas mesas de café
  - nas reuniões de condomínio
  - nas casas de leilão
  - nos palcos

lines:
  opening:
    - "A porta se fecha. Ficam {fighters}, {foes} e muito a dizer."
    - "Existe a verdade segundo {fighters}, e existe a de {foes}."
    - "É só um minutinho: {fighters} contra {foes}."
    - "A conversa morre à mesa. Todos olham para {fighters} e {foes}."
    - "Começa com toda a educação, entre {fighters} e {foes}."
    - "Alguém tinha de tocar no assunto, e agora é {fighters} contra {foes}."
  arrival:
    - "{fighter} já ouviu demais sem falar."
    - "Um pigarro anuncia que {fighter} pede um aparte."
    - "Sem ninguém pedir, {fighter} opina, como se faz {school}."
  removal:
    - "Não há mais perguntas para {fighter}."
    - "A conversa segue como se {fighter} não estivesse ali."
    - "Agradecem a {fighter}, e não pedem que continue."
  yield:
    - "{fighter} diz a frase mais difícil: você tem razão."
    - "{fighter} cede nesse ponto, e em todos os outros."
    - "Com um suspiro, {fighter} retira tudo o que disse."
    - "Está bem, que seja como quiser, diz {fighter}."
    - "{fighter} admite que talvez tenha recebido informação errada."
    - "Sai de {fighter} um pedido de desculpas, a conta-gotas."
  out_of_time:
    - "Quem cala consente, e {fighter} se cala."
    - "A resposta perfeita vai ocorrer a {fighter} amanhã, no banho."
    - "{fighter} estica a pausa até virar concordância."
  rout:
    - "Sem aquela voz, não resta tese a {fighters}."
    - "De repente, essa nunca foi a opinião de {fighters}."
    - "Depois disso, não se ouve mais um pio de {fighters}."
  victory:
    - "A última palavra é de {fighter}."
    - "A versão de {fighter} é a que vai ser repetida."
    - "Ninguém mais contradiz {fighter}, que saboreia o silêncio."
    - "A sala formou sua opinião, e é a de {fighter}."
    - "{fighter} venceu, e é de uma elegância insuportável."
    - "Conste em ata que {fighter} tinha razão."
  group_victory:
    - "{fighters} ganharam a discussão e tentam não demonstrar."
    - "{fighters} aguardam novas objeções. Não vem nenhuma."
    - "De hoje em diante, aconteceu como {fighters} contam."
  no_winner:
    - "Muito se falou, e ninguém mudou de ideia."
    - "A questão continua aberta, e as mágoas também."
    - "Todos vão se lembrar de ter vencido. Ninguém venceu."
  after_clean_win:
    - "Prevalece a tese de quem vence, e quem perde ainda faz uma concessão."
    - "Prevalece a tese de quem vence, e quem perde responde a uma pergunta sem mentir."
    - "Prevalece a tese de quem vence, que diz quem mais se convenceu."
  after_costly_win:
    - "Prevalece a tese de quem vence, que em troca faz uma pequena concessão."
    - "Prevalece a tese de quem vence, que diz o que deixou escapar no caminho."
    - "Prevalece a tese de quem vence, que aponta alguém a quem ofendeu."
  after_narrow_win:
    - "Prevalece a tese de quem vence, mas quem perde arranca uma concessão de peso."
    - "Por ora, prevalece a tese de quem vence. Quem perde diz o que reabriria o caso."
    - "Prevalece a tese de quem vence, mas quem perde acrescenta uma condição."
  after_win:
    - "Prevalece a tese de quem vence, e quem perde diz o que tem de admitir."
    - "Prevalece a tese de quem vence, e quem perde diz em que cede."
    - "Prevalece a tese de quem vence, e quem perde diz o que vai fazer a respeito."

  read:
    - "{fighter} já sabe aonde essa frase vai dar."
    - "Um pigarro caprichado demais alerta {fighter}."
    - "{fighter} já ouviu esse discurso antes."
    - "Uma olhadela para a porta diz a {fighter} o que vem a seguir."
    - "{fighter} sabe ler anotações de cabeça para baixo."
    - "Essa pausa foi ensaiada, e {fighter} sabe para quê."
  rethink:
    - "{fighter} engole um comentário e escolhe outro."
    - "Entre o fôlego e a palavra, {fighter} muda de rumo."
    - "A frase decorada fica no bolso, e {fighter} improvisa."
    - "Ou melhor, diz {fighter}, e começa de novo."
    - "Discretamente, {fighter} pula umas páginas das anotações."
    - "Uma tosse disfarça a mudança de plano de {fighter}."
  light_hit:
    - "{foe} esperava um discurso. Para {fighter}, basta meia palavra."
    - "Não há o que rebater no aparte de {fighter}, e {foe} engole em seco."
    - "Um murmúrio de {fighter} fica ardendo em {foe}."
    - "{fighter} solta uma pitada de {weapon}, e {foe} não contava com essa."
    - "É mesmo?, diz {fighter}, e {foe} tinha resposta para tudo, menos isso."
    - "{fighter} erra de leve o nome de {foe}. Como dói."
  heavy_hit:
    - "{fighter} cita o dia e a hora, e a calma de {foe} trinca."
    - "{foe} ignora muita coisa, mas não {fighter} com essa dose de {weapon}."
    - "{foe} finge não ouvir, e {fighter} repete, bem devagar."
    - "À força de {weapon}, {fighter} faz {foe} baixar os olhos."
    - "{fighter} lê a carta em voz alta, e {foe} não tem como ignorar."
    - "Sim ou não? {fighter} insiste até {foe} vacilar."
  counter_hit:
    - "Com um pouco de {weapon}, {fighter} desmonta o discurso de {foe}."
    - "{fighter} deixa {foe} terminar e então cita o pior trecho."
    - "A tese de {foe} tem um furo, e {fighter} passa por ali assobiando."
    - "{foe} troveja, até que {fighter} pede as provas."
    - "{foe} fala demais, e {fighter} estava anotando."
    - "Não foi o que {foe} disse ontem, lembra {fighter}."
  glancing_hit:
    - "{fighter} observa que {foe} não respondeu. Incomoda um pouco."
    - "No meio da enrolação, {foe} ainda ouve o risinho de {fighter}."
    - "{fighter} pesca um pequeno deslize na lenga-lenga de {foe}."
    - "Um nadinha de {weapon}, e {fighter} já irrita {foe}."
    - "{foe} quase muda de assunto, mas {fighter} encaixa uma farpa."
    - "Uma palavra de {fighter} segue {foe} digressão adentro."
  open_hit:
    - "Faltam palavras a {foe}, e {fighter} fornece algumas."
    - "Na gagueira de {foe}, {fighter} deposita um fato gelado."
    - "{fighter} completa a frase de {foe}, do pior jeito possível."
    - "{fighter} capricha na dose de {weapon}, e todos veem que {foe} não tem resposta."
    - "{fighter} tem a bondade de explicar à sala qual é o problema de {foe}."
    - "Enquanto {foe} procura a voz, {fighter} desfia a lista inteira."
  blindside:
    - "{foe} discute com outra pessoa quando {fighter} recorda um detalhe."
    - "No meio de outro bate-boca, {foe} escuta o veredito de {fighter}."
    - "{fighter} acrescenta uma nota de rodapé que {foe} daria tudo para apagar."
    - "{foe} esqueceu que {fighter} ouvia, e o lembrete vem com {weapon}."
    - "Do sofá, {fighter} deixa escapar o que {foe} disse em segredo."
    - "{foe} ia bem na outra conversa, até {fighter} falar do dinheiro."
  harmless_hit:
    - "{fighter} tem toda a razão, e {foe} não liga."
    - "{fighter} é mordaz, mas {foe} já ouviu coisa pior da família."
    - "{fighter} marca um ponto que não faz falta a {foe}."
    - "A indireta de {fighter} chega, mas {foe} não entende."
  block:
    - "{fighter} deixa o comentário de {foe} no ar até ficar ridículo."
    - "Com educação, {fighter} pergunta se {foe} disse alguma coisa."
    - "{foe} joga verde, e {fighter} não entrega nada maduro."
    - "{foe} tenta uma alfinetada. {fighter} examina as unhas."
    - "À provocação de {foe}, {fighter} responde oferecendo mais café."
    - "{foe} faz uma gracinha, e {fighter} espera passar."
  clash:
    - "Posso terminar?, exigem {fighter} e {foe}."
    - "As vozes sobem, e nem {fighter} nem {foe} ouve uma palavra."
    - "{fighter} interrompe {foe}, que estava interrompendo."
    - "A voz de {fighter} abafa a de {foe}, e vice-versa."
    - "Mentira, diz {fighter}. Mentira sua, diz {foe}. Ninguém se abala."
    - "Belos discursos, o de {fighter} e o de {foe}. Pena que simultâneos."
  standoff:
    - "{fighter} e {foe} deixam um silêncio para o outro lado preencher."
    - "Pode falar, diz {fighter}. Imagina, você primeiro, diz {foe}."
    - "{fighter} e {foe} concordam que tem feito calor."
    - "{fighter} ergue uma sobrancelha. {foe} ergue outra."
    - "O relógio tem mais a dizer do que {fighter} ou {foe}."
    - "{fighter} não tem nada a declarar. {foe}, nada a acrescentar."
  idle_guard:
    - "{fighter} aguarda uma réplica que {foe} não consegue montar."
    - "{foe} perdeu a fala, e {fighter} acha que é estratégia."
    - "Com o cuidado de não admitir nada, {fighter} deixa {foe} patinar."
  lull:
    - "Todo mundo perdeu o fio da meada."
    - "Ouvem-se passos lá fora, e todos escutam com gratidão."
    - "As bocas se abrem e tornam a se fechar."
  evade:
    - "{fighter} responde lindamente a outra pergunta."
    - "Isso faz {fighter} lembrar de um causo."
    - "{fighter} indaga o que se entende, afinal, por verdade."
    - "{fighter} elogia as cortinas, e logo todos elogiam também."
    - "Veja bem, diz {fighter}, e já está em outro assunto."
    - "Uma piada na hora certa tira {fighter} da berlinda."
  failed_evade:
    - "{fighter} tenta mudar de assunto, mas o assunto não muda."
    - "{fighter} começa uma anedota que leva de volta ao mesmo ponto."
    - "A manobra de {fighter} é um tanto óbvia."
    - "{fighter} comenta que vai chover. Ninguém olha."
    - "{fighter} arrisca uma piada, que morre no silêncio."
    - "Onde eu estava?, pergunta {fighter}, e lhe dizem com exatidão."
  miss:
    - "{fighter} prova seu ponto, mas {foe} já está em outro tema."
    - "{fighter} demole algo que {foe} nunca chegou a dizer."
    - "{foe} seguiu adiante e deixou {fighter} falando com as paredes."
    - "A tirada de {fighter} teria calado {foe} um minuto atrás."
    - "{foe} conversa com outra pessoa e perde a indireta de {fighter}."
    - "{fighter} quer pegar {foe} na palavra e cita a frase errada."
  out_of_reach:
    - "{foe} está vários assuntos à frente, e {fighter} não alcança."
    - "{fighter} bem que tenta, mas não traz {foe} de volta à discussão."
    - "{fighter} tem uma pergunta, mas {foe} não está dando entrevista."
  wasted:
    - "{fighter} acha a frase perfeita, e {foe} já não está discutindo."
    - "{fighter} se dirige a {foe}, mas essa pauta está encerrada."
    - "Com {foe} fora do debate, {fighter} guarda a frase para as memórias."
  cut_short:
    - "A melhor frase de {fighter} jamais será ouvida."
    - "{fighter} ia justamente explicar."
    - "O resto do comentário de {fighter} fica para a imaginação."
  withdraw:
    - "A conversa deriva para temas mais seguros, e {fighter} vai junto."
    - "{fighter} se recolhe atrás de um muro de generalidades."
    - "Por ora, nada disso parece ser com {fighter}."
    - "{fighter} vai até a janela, e para fora da discussão."
    - "A esta altura, {fighter} fala apenas em tese."
    - "{fighter} repara na hora e vai se chegando aos casacos."
  escape:
    - "{fighter} encontra a fórmula educada que encerra a conversa."
    - "Não se sabe como, o assunto morre sem {fighter} admitir nada."
    - "Vamos marcar um dia, diz {fighter}, querendo dizer nunca."
  stagger:
    - "{fighter} começa várias frases e não termina nenhuma."
    - "Com o rosto em brasa, {fighter} só gagueja."
    - "Todas as palavras que {fighter} conhece somem de uma vez."
    - "Mas, diz {fighter}. Mas. Mas."
    - "{fighter} perde a página, o fio e as estribeiras."
    - "Todos estão olhando, e dá um branco em {fighter}."
  fall:
    - "A voz de {fighter} falha, e não traz mais argumento."
    - "Por fim, {fighter} olha para o chão e não nega nada."
    - "{fighter} procura mais uma resposta, e não há."
    - "A história de {fighter} se desmancha, e {fighter} também."
    - "Vem tudo à tona. {fighter} não tem mais o que defender."
    - "{fighter} se senta devagar e não diz mais nada."
  beaten:
    - "Esse argumento decide, e {fighter} sabe disso."
    - "{fighter} poderia continuar, mas seria só falatório."
    - "Com a dignidade quase intacta, {fighter} perde a discussão."
    - "A mesa decide contra {fighter}."
    - "Corre um murmúrio, e {fighter} perdeu a plateia."
    - "{fighter} caiu em contradição, e era esse o trato."
  face_many:
    - "{fighter} tem resposta para {foes}, num fôlego só."
    - "A próxima observação de {fighter} vale igualmente para {foes}."
    - "{fighter} estende a carapuça a {foes}."
  step_in:
    - "{fighter} responde a {foe} antes que {ally} precise."
    - "O que {foe} tiver a dizer a {ally} pode dizer a {fighter}."
    - "{foe} começa a implicar com {ally}, e {fighter} protesta."
  harry:
    - "{fighter} corrige a concordância de {foe}."
    - "A cada pausa de {foe}, {fighter} suspira."
    - "{fighter} pede a toda hora que {foe} fale mais alto."
    - "{fighter} boceja no melhor trecho de {foe}."
    - "Muito bem!, diz {fighter}, sempre na hora errada para {foe}."
    - "{fighter} mexe o café com estrondo sempre que {foe} começa."
  pressed:
    - "{fighter} não consegue responder a todos ao mesmo tempo."
    - "As vozes chegam a {fighter} sem intervalo."
    - "Para onde {fighter} olha, alguém está falando."
    - "{fighter} acumula perguntas atrasadas, e a fila cresce."
    - "Para {fighter}, isso já está com cara de julgamento."
    - "{fighter} procura um rosto amigo e ouve outra interrupção."
  skill:
    - "{fighter} vinha guardando este trunfo: {skill}."
    - "{fighter} muda de tom, e aí vem: {skill}."
    - "Qualquer pessoa {school} reconheceria o recurso de {fighter}: {skill}."
  brutal:
    - "{fighter} decide dizer o imperdoável."
    - "Bem baixinho, {fighter} leva para o lado pessoal."
    - "A última gentileza some da voz de {fighter}."
  rattle:
    - "{foe} ri, um pouco tarde demais."
    - "{foe} começa a se perguntar o quanto {fighter} sabe."
    - "De repente, {foe} acha a sala abafada."
  steady:
    - "{fighter} faz uma pausa e dá a entender que foi de propósito."
    - "A voz de {fighter} volta ao tom de costume."
    - "Ocorre a {fighter} que não há pressa nenhuma."
  daze:
    - "{foe} ainda tenta entender o que {fighter} quis dizer com isso."
    - "{foe} já não sabe quando {fighter} fala sério."
    - "Remoendo a última frase, {foe} para de escutar."
  stun:
    - "A boca de {foe} se abre, e não sai nada."
    - "{foe} ensaiou tudo, menos essa reação de {fighter}."
    - "Pela primeira vez na vida, {foe} fica sem palavras."
  poison:
    - "{fighter} deixa uma pulga atrás da orelha de {foe}."
    - "{fighter} menciona um nome, e {foe} não para mais de ouvir."
    - "E se {fighter} tiver razão? A ideia vai morar com {foe}."
  poison_works:
    - "Aquele comentário continua roendo {fighter}."
    - "A dúvida volta a {fighter}, e voltou maior."
    - "{fighter} pensa de novo no assunto, e é pior."
  disarm:
    - "{fighter} concorda, e {foe} fica sem ter onde usar {foe_weapon}."
    - "Depois dessa, {foe} não pode apelar para {foe_weapon} sem corar."
    - "{fighter} imita {foe} tão bem que {foe_weapon} vira piada."
  drain:
    - "Quanto mais míngua a voz de {foe}, mais encorpa a de {fighter}."
    - "O desconforto de {foe} faz um bem enorme a {fighter}."
    - "O ânimo que {foe} perde vai todo para {fighter}."
  armour:
    - "{fighter} confessa um pequeno defeito antes que alguém aponte."
    - "Um sorriso fixo e cordial se instala em {fighter}."
    - "{fighter} resolve não levar nada para o lado pessoal."
  focus:
    - "{fighter} nota o que {foe} faz logo antes de mentir."
    - "Agora {fighter} presta atenção ao que {foe} não diz."
    - "{fighter} pegou a melodia das frases de {foe}."
  riposte:
    - "{fighter} repete as palavras de {foe}, com um pequeno retoque."
    - "A tentativa de {foe} rende uma resposta seca de {fighter}, e arde."
    - "Era só isso?, pergunta {fighter}, e {foe} cora."

  runs_free:
    - "Ninguém insiste, e {fighter} manda buscar o casaco."
    - "{fighter} comenta que está tarde, e ninguém discorda."
    - "Sem objeções, {fighter} avança de convidado em convidado até a porta."
    - "{fighter} muda de assunto, e o assunto fica mudado."
    - "Como não vem pergunta, {fighter} inicia as despedidas."
    - "{fighter} avista uma velha amiga do outro lado, e ninguém impede."
  slips_past:
    - "Excelente pergunta, diz {fighter}, e não responde."
    - "A acusação escorrega por {fighter}, que já está se levantando."
    - "{fighter} promete mandar tudo por escrito, um dia desses."
    - "{fighter} ri como se fosse piada, e acaba sendo."
    - "{fighter} não se recorda, e lamenta muitíssimo."
    - "Quando o causo termina, {fighter} já está no corredor."
  clears_the_way:
    - "No silêncio que se segue, {fighter} recolhe as luvas."
    - "{fighter} encerra de vez uma linha de investigação."
    - "Com isso, sobra uma pergunta a menos para {fighter}."
    - "{fighter} marca um ponto e entende como licença para ir."
    - "Enquanto procuram uma resposta, {fighter} procura a porta."
    - "Agora ficou um pouco mais indelicado reter {fighter}."
  got_away:
    - "A porta se fecha, sem confissão alguma de {fighters}."
    - "Só mais tarde alguém nota que não veio resposta de {fighters}."
    - "Chamam um carro para {fighters}, e a ocasião passou."
  run_down:
    - "A um gesto de {fighters}, a cadeira volta ao lugar. Ninguém sai."
    - "Não resta outro assunto senão o de {fighters}."
    - "A última desculpa volta recusada, com os cumprimentos de {fighters}."
  after_getaway:
    - "Quem escapuliu guarda o segredo e diz quem passou a desconfiar."
    - "Não houve resposta. Quem perguntava diz o que conclui disso."
    - "Quem escapuliu diz o que teve de prometer para ir embora."
  digs_in:
    - "Ninguém pergunta, e {fighter} não abre a boca."
    - "{fighter} deixa o silêncio correr, e o relógio também."
    - "{fighter} estuda o teto, com todo o vagar."
    - "Sem ninguém apertando, {fighter} repassa a própria versão."
    - "{fighter} pede um copo d'água e bebe aos golinhos."
    - "Vai-se mais um minuto, e {fighter} não gastou uma palavra."
  holds_firm:
    - "{fighter} não tem nada a acrescentar."
    - "A farpa entra por um ouvido de {fighter} e sai pelo outro."
    - "{fighter} dá a mesma resposta, com as mesmas palavras."
    - "{fighter} espera até ficar claro que não haverá resposta."
    - "{fighter} se reporta ao depoimento anterior."
    - "Nem um músculo se move no rosto de {fighter}."
  buys_time:
    - "{fighter} manda o outro lado de volta às anotações."
    - "Responder a isso vai demorar, como {fighter} bem sabe."
    - "{fighter} levanta uma questão de ordem, e das boas."
    - "O outro lado confabula, e {fighter} descansa."
    - "{fighter} obriga todos a recomeçar do princípio."
    - "{fighter} planta uma discórdia do outro lado da mesa."
  held_out:
    - "Toca a campainha, sem um milímetro de recuo de {fighters}."
    - "Batem à porta: vieram buscar {fighters}."
    - "O tempo se esgota, e a última palavra fica com {fighters}."
  overrun:
    - "O silêncio enfim racha, diante da paciência de {fighters}."
    - "Faltando minutos, sai tudo na frente de {fighters}."
    - "A versão se desmonta nas mãos de {fighters} e não tem mais conserto."
  after_holding_out:
    - "Nada foi concedido. Quem resistiu diz a quem impressionou."
    - "O assunto fica de lado. Quem pressionava diz quando voltará à pauta."
    - "Quem resistiu mantém a posição e diz que simpatias isso lhe custou."

  blinds:
    - "{fighter} e {foe} ensaiaram esta conversa, e no ensaio venceram."
    - "{fighter} espera manter o nível. {foe} também. Não vão manter."
    - "{fighter} aprendeu a discutir {school}; {foe}, {foe_school}."
  rock_bid:
    - "{fighter} gostaria de definir alguns termos."
    - "{fighter} pede que {foe} confirme um pequeno detalhe."
    - "Em primeiro lugar, diz {fighter}, com cara de quem tem uma lista."
    - "{fighter} repassa as datas, em ordem."
    - "{fighter} estabelece uma premissa inofensiva."
    - "{fighter} espalha os documentos e alinha as bordas."
  paper_bid:
    - "Um tremor entra na voz de {fighter}."
    - "{fighter} pergunta se {foe} não tem vergonha."
    - "{fighter} precisa de um momento antes de continuar."
    - "{fighter} tinha jurado não se exaltar, e faz questão de dizer."
    - "Algo parecido com uma lágrima se prepara no olho de {fighter}."
    - "Viúvas e órfãos começam a figurar na fala de {fighter}."
  scissors_bid:
    - "{fighter} sempre admirou {foe}, e diz isso."
    - "Um sorriso lento de {fighter} aquece a sala."
    - "{fighter} baixa a voz, em tom de confidência."
    - "Ora, diz {fighter}, estamos entre amigos."
    - "{fighter} acha uma graça enorme em {foe}."
    - "{fighter} enche o copo de {foe} e pergunta pela família."
  split_bid:
    - "As palavras de {fighter} são só {shape}, mas o tom é de {other_shape}."
    - "Uma frase de {fighter} começa em {shape} e acaba em {other_shape}."
    - "{fighter} experimenta um pouco de {shape}, depois um pouco de {other_shape}."
    - "Por um lado, {shape}, pondera {fighter}; por outro, {other_shape}."
    - "{fighter} tempera {shape} com uma pitada de {other_shape}."
    - "{foe} ouve {shape} na voz de {fighter}, e {other_shape} nas entrelinhas."
  fold:
    - "{fighter} retira o comentário, por enquanto."
    - "Essa nunca foi a verdadeira questão, descobre {fighter}."
    - "Com um sorriso amarelo, {fighter} deixa essa para {foe}."
    - "Não vamos discutir miudezas, diz {fighter}, que discutia."
    - "{fighter} vê aonde {foe} quer chegar e prefere não ir."
    - "{fighter} voltará a esse ponto. Talvez."
  throw:
    - "Vamos aos fatos: {fighter} com {shape}, {foe} com {foe_shape}."
    - "{fighter} apela para {shape}, e {foe} replica com {foe_shape}."
    - "Acabam os preâmbulos: {shape} de {fighter}, {foe_shape} de {foe}."
    - "Cartas na mesa. {fighter} mostra {shape}; {foe}, {foe_shape}."
    - "A sala se cala para ouvir {shape} de {fighter} e {foe_shape} de {foe}."
    - "{fighter} aposta em {shape}. {foe} conta com {foe_shape}."
  last_throw:
    - "Considerações finais: as de {fighter} com {shape}, as de {foe} com {foe_shape}."
    - "Já sem voz, {fighter} conclui com {shape}, e {foe}, com {foe_shape}."
    - "Não dá mais para desdizer. {fighter} usa {shape}, e {foe}, {foe_shape}."
  rock_wins:
    - "{fighter} agradece o elogio de {foe} e repete a pergunta."
    - "{foe} é um encanto, mas {fighter} tem as datas."
    - "Passo a passo, {fighter} mostra o que o sorriso de {foe} escondia."
    - "{foe} dá uma piscadela. {fighter} observa que isso não é argumento."
    - "{fighter} faz as contas, e o charme de {foe} não entra na soma."
    - "A lábia de {foe} não passa da premissa de {fighter}."
  paper_wins:
    - "Um grito da alma de {fighter} espalha as premissas de {foe}."
    - "{foe} ainda enumera razões quando a dor de {fighter} afoga todas."
    - "{foe} tem razão, e {fighter} faz isso parecer monstruoso."
    - "{foe} tem os números, mas {fighter} tem a sala aos prantos."
    - "Você não tem coração?, brada {fighter}, e a prova de {foe} esfria."
    - "Ninguém ouve o portanto de {foe} sob a indignação de {fighter}."
  scissors_wins:
    - "{fighter} é tão gentil que a fúria de {foe} fica ridícula."
    - "{foe} faz uma tempestade, e {fighter} elogia o copo d'água."
    - "Uma palavra doce de {fighter}, e {foe} esquece de se indignar."
    - "{fighter} pisca, e a sala ri bem no grande momento de {foe}."
    - "{foe} chora, e {fighter} rouba a cena oferecendo um lenço."
    - "É difícil ter raiva de {fighter}, e {foe} não consegue."
  stake_wins:
    - "É {shape} de parte a parte, mas {fighter} preparou mais o terreno que {foe}."
    - "Em matéria de {shape}, {foe} parece imitação de {fighter}."
    - "{foe} faz bem o discurso. {fighter} faz melhor."
    - "{fighter} pega o mote de {foe} e leva mais longe."
    - "O estoque de {shape} de {foe} acaba uma frase antes do de {fighter}."
    - "O apelo é o mesmo, mas a sala acredita em {fighter}, e não em {foe}."
  tie:
    - "{fighter} e {foe} dizem quase a mesma coisa, e se ofendem com isso."
    - "Sobra {shape}, e ninguém se convence."
    - "A conversa chega de volta ao ponto de partida."
  final_blow:
    - "{fighter} diz baixinho uma coisa que {foe} vai ouvir por anos."
    - "{fighter} cita a primeira frase de {foe}, e a armadilha se fecha."
    - "{fighter} deixa uma pausa para a resposta de {foe}. É uma pausa longa."
    - "Sem mais perguntas, diz {fighter}, e {foe} sabe por quê."
    - "Até os amigos de {foe} estão concordando com {fighter}."
    - "Com esse rasgo de {shape}, {fighter} põe ponto final no caso de {foe}."
  spent:
    - "{fighter} começa mais uma objeção e não acha o fim."
    - "Sem respostas, {fighter} pede água com açúcar."
    - "Com um fio de voz, {fighter} dá o braço a torcer."
    - "O aprumo de {fighter} vem abaixo como castelo de cartas."
    - "{fighter} vira a página das anotações, e a seguinte está em branco."
    - "Sem mais o que dizer, {fighter} afunda na poltrona."
  both_spent:
    - "{fighter} e {foe} falaram até não sobrar palavra."
    - "Nem {fighter} nem {foe} tem voz para cantar vitória."
    - "{fighter} esqueceu qual era o assunto, e {foe} não sabe ajudar."
