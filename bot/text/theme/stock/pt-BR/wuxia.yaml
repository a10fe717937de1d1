name: wuxia
language: pt-BR
about: Escolas rivais, posturas lendárias e velhas dívidas de honra, pagas com chi.
bodily_harm: true

words:
  light: Bote
  heavy: Impacto
  defend: Guarda
  counter: Reversão
  evade: Salto
  escape: Sumiço
  protect: Amparo
  health: vida
  pressure: Agitação
  weapon: arma
  round: Rodada
  rock: Montanha
  paper: Garça
  scissors: Louva-a-deus
  fold: Recuar
  tokens: chi
  exchange: Lance
  and: e
  clean_win: Vitória perfeita
  costly_win: Vitória amarga
  narrow_win: Por um sopro

icons:
  light: 🐍
  heavy: 🐅
  defend: 🛡️
  counter: ☯️
  evade: 🍃
  clash: ⚔️

weapons:
  unarmed: palma aberta
  bare hands: palma aberta
  fists: palma aberta

schools:
  - na Seita da Ameixa Fria
  - no Clã dos Barqueiros
  - no Templo do Sino Rachado
  - no Pavilhão da Chuva de Outono
  - na Guilda do Ábaco de Ferro
  - na Escola do Boi Adormecido
  - na Escolta da Lanterna Vermelha
  - no Mosteiro da Escada de Nuvens
  - na Sociedade da Cabaça Vazia
  - no Retiro do Chá Amargo
  - no Bando da Carpa Negra
  - no Palácio da Lua Viúva

lines:
  opening:
    - "O estalajadeiro vê {fighters}, vê {foes} e esconde a porcelana."
    - "Aluga-se lugar no telhado para ver {fighters} contra {foes}."
    - "Não há rio largo o bastante para separar {fighters} de {foes}."
    - "Serve-se o chá, mas não o perdão: {fighters} contra {foes}."
    - "Por uma moeda de cobre, ouça a lenda de {fighters} e {foes}."
    - "Vence hoje uma antiga dívida entre {fighters} e {foes}."
  arrival:
    - "Uma telha estala, e {fighter} pousa no meio da luta."
    - "Um chapéu de palha se ergue. É {fighter}, que treinou {school}."
    - "{fighter} termina o chá, paga e entra no combate."
  removal:
    - "Um pombo traz um recado, e {fighter} precisa partir."
    - "O contador de histórias guarda {fighter} para outro capítulo."
    - "A névoa passa e leva {fighter}."
  yield:
    - "{fighter} se curva e agradece a lição."
    - "Sempre há um pico mais alto. {fighter} reconhece a derrota."
    - "{fighter} se rende e promete voltar depois de muitos invernos."
    - "{fighter} pede para ser aprendiz e abandona a luta."
    - "Antes vergar que quebrar: {fighter} cede."
    - "{fighter} serve o chá das desculpas e desiste do combate."
  out_of_time:
    - "O incenso vira cinza, e {fighter} não se moveu."
    - "{fighter} atinge a imobilidade perfeita, e com isso a derrota."
    - "O gongo chama {fighter} pela última vez e é guardado."
  rout:
    - "A árvore caiu, e não há mais sombra para {fighters}."
    - "A vingança de {fighters} fica para a próxima geração."
    - "Com essa perda, desfaz-se o juramento de {fighters}."
  victory:
    - "Esta noite haverá fogos {school}, em honra de {fighter}."
    - "Logo toda casa de chá saberá como {fighter} venceu."
    - "Ao saber da vitória de {fighter}, o mestre quase sorri."
    - "{fighter} vence. De manhã, há fila para entrar {school}."
    - "{fighter} vence, ajeita as mangas e paga a mobília."
    - "Quem venceu? Ora, {fighter}, que varria o pátio {school}."
  group_victory:
    - "{fighters} pedem vinho e juram irmandade eterna."
    - "{fighters} se curvam num só gesto e deixam prata pelas mesas."
    - "{fighters} pegam a estrada, um dia atrás da própria fama."
  no_winner:
    - "A rixa fica em bom estado para os netos."
    - "Cada escola volta para casa com sua versão."
    - "O céu não toma partido, e o chá esfriou à toa."
  after_clean_win:
    - "Vale a palavra de quem vence, e quem perde ainda fica devendo um favor."
    - "Quem perde cede na disputa e responde a uma pergunta com a verdade."
    - "Quem vence tem razão e escolhe o que a escola rival deve reconhecer."
  after_costly_win:
    - "Vale a palavra de quem vence, que diz qual lesão interna vai carregar."
    - "Quem vence prevalece e diz qual segredo do seu estilo foi visto."
    - "Vale a palavra de quem vence, que diz quem virá em busca de vingança."
  after_narrow_win:
    - "Vale a palavra de quem vence, mas quem perde marca hora e lugar do reencontro."
    - "Quem vence prevalece e, por respeito, atende a um pedido de quem perde."
    - "Vale a palavra de quem vence, mas quem perde cobra uma cortesia."
  after_win:
    - "Vale a palavra de quem vence, e quem perde diz que dívida contraiu."
    - "Quem vence prevalece, e quem perde diz que desonra leva para casa."
    - "Vale a palavra de quem vence, e quem perde diz a quem terá de prestar contas."

  read:
    - "Essa forma está num pergaminho que {fighter} copiou de castigo."
    - "Um fôlego tomado cedo demais, e {fighter} sabe o nome do golpe."
    - "{fighter} escuta a intenção antes do movimento."
    - "A chama da lanterna se inclina, e {fighter} sabe por quê."
    - "Para {fighter}, essa postura é uma carta sem lacre."
    - "{fighter} sente para que lado o chi está correndo."
  rethink:
    - "Como a água diante da pedra, {fighter} toma outro rumo."
    - "No meio de uma forma, {fighter} já está em outra."
    - "{fighter} se lembra de uma bronca do mestre e muda de postura."
    - "O vento virou, e {fighter} vira também."
    - "{fighter} salta para outro trecho do pergaminho."
    - "A Nuvem Muda de Forma: {fighter} recomeça."
  light_hit:
    - "{foe} espera um tigre, e {fighter} manda uma víbora."
    - "{fighter} fere {foe} tão de leve que não há força a reverter."
    - "A Libélula Toca a Água: {fighter} acerta {foe} com um golpe de {weapon}."
    - "O círculo de {foe} está pela metade quando {fighter} o atravessa."
    - "Entre uma gota de chuva e outra, {fighter} atinge {foe}."
    - "{foe} previu tudo, menos a rapidez de {fighter} no golpe de {weapon}."
  heavy_hit:
    - "{foe} detém o golpe de {weapon}, mas não o chi de {fighter}."
    - "{fighter} golpeia a guarda de {foe}, e o muro lá atrás racha."
    - "O Tigre Sai da Caverna: {fighter} rasga a defesa de {foe}."
    - "{foe} cria raízes, e {fighter} parte o tronco a golpes de {weapon}."
    - "{foe} tranca o portão. {fighter} traz o aríete."
    - "Um grito, um golpe, e {fighter} despedaça a postura de {foe}."
  counter_hit:
    - "{fighter} toma emprestada a força de {foe} e devolve com juros."
    - "O Salgueiro Sacode a Neve: {fighter} verga e açoita {foe}."
    - "Meio giro de {fighter}, e a carga de {foe} termina num pilar."
    - "{foe} traz a enchente, e {fighter} manda o rio de volta."
    - "{foe} arromba uma porta aberta, e {fighter} responde com um golpe de {weapon}."
    - "Quanto mais força {foe} põe, mais dói a resposta de {fighter}."
  glancing_hit:
    - "{fighter} dá um golpe de {weapon}, e só o vento já marca {foe}."
    - "Arrancar a Pena da Cauda: {fighter} ainda alcança {foe}."
    - "{fighter} assina {foe} com uma pincelada fina."
    - "{foe} demora a subir, e um golpe de {weapon} de {fighter} pega de raspão."
    - "{foe} foge da tempestade, mas não do último granizo de {fighter}."
    - "{fighter} cobra de {foe} um pequeno pedágio na passagem."
  open_hit:
    - "Os portões de {foe} estão abertos, e {fighter} entra pelo principal."
    - "{fighter} tem tempo de anunciar o golpe antes de acertar {foe}."
    - "{fighter} treina golpes de {weapon}, e {foe} faz as vezes de poste."
    - "{fighter} faz {foe} ressoar como o sino do meio-dia."
    - "Ameixa Madura, Galho Baixo: {fighter} atinge {foe} sem esforço."
    - "{foe} ficou sem postura, e {fighter} aponta a falha com força."
  blindside:
    - "Sem se apresentar, {fighter} acerta {foe} com um golpe de {weapon}."
    - "{foe} olha para outra luta, e {fighter} ataca do beiral."
    - "{fighter} corre pela parede e atinge {foe} pelas costas."
    - "{foe} vigia o leste, e do oeste {fighter} desfere um golpe de {weapon}."
    - "Um biombo se rasga, e pelo rasgo {fighter} acerta {foe}."
    - "{foe} atende outra visita, e {fighter} bate sem convite."
  harmless_hit:
    - "{foe} recebe o golpe de {fighter} como o telhado recebe a chuva."
    - "{fighter} atinge {foe} com forma perfeita e nada por dentro."
    - "{fighter} erra o ponto vital de {foe} por um grão de arroz."
    - "{fighter} só tira um pouco de pó da túnica de {foe}."
  block:
    - "{foe} cai como granizo, e {fighter} é um guarda-chuva."
    - "Trancar a Porta do Templo: {fighter} deixa {foe} do lado de fora."
    - "{fighter} detém o ataque de {foe} sem derramar o chá."
    - "Um pequeno círculo de {fighter} engole o bote de {foe}."
    - "{foe} bate de porta em porta, e {fighter} está atrás de todas."
    - "{fighter} devolve o ataque de {foe} ainda lacrado."
  clash:
    - "O chi de {fighter} encontra o de {foe}. Jarros de vinho estouram."
    - "{fighter} e {foe} trocam golpes, e só uma mesa sofre."
    - "{fighter} e {foe} se cruzam no ar e pousam sem um arranhão."
    - "Para cada golpe de {fighter}, há um golpe de {foe}."
    - "{fighter} e {foe} se chocam, e a pereira perde as flores."
    - "Onda contra onda. {fighter} e {foe} deslizam para trás."
  standoff:
    - "{fighter} e {foe} travam um combate inteiro em pensamento."
    - "Tenha a honra, diz {fighter}. {foe} jamais ousaria."
    - "Um pardal pousa entre {fighter} e {foe}, sem pressa nenhuma."
    - "{fighter} sustenta uma bela postura. {foe} também."
    - "O chá esfria enquanto {fighter} e {foe} esperam."
    - "A neve começa a se acumular sobre {fighter} e {foe}."
  idle_guard:
    - "{fighter} tranca o portão, embora {foe} não possa vir bater."
    - "{fighter} exibe a {foe} uma guarda impecável, que ninguém testa."
    - "Temendo o estilo do bêbado, {fighter} deixa {foe} balançar."
  lull:
    - "Um jarro de vinho rola de uma ponta à outra do salão."
    - "O estalajadeiro aproveita e soma o prejuízo no ábaco."
    - "Por um tempo, só os sinos de vento têm algo a dizer."
  evade:
    - "{fighter} pisa no ar, e o ar consente."
    - "A Andorinha Roça o Lago: {fighter} desliza para longe."
    - "Um toque no chão, e {fighter} está nas alturas."
    - "{fighter} sobe um pilar como quem anda na estrada."
    - "Um redemoinho de folhas marca onde {fighter} estava."
    - "Leve como fumaça, {fighter} flutua sobre o parapeito."
  failed_evade:
    - "{fighter} salta para o beiral, e uma telha se solta."
    - "O bambu se recusa a sustentar {fighter}."
    - "{fighter} pensa em plumas e continua pesando como um boi."
    - "{fighter} alça voo e descobre que o teto é baixo."
    - "A Carpa Sobe a Cachoeira. {fighter}, hoje, não."
    - "Um varal interrompe o voo de {fighter}."
  miss:
    - "{fighter} derrota com louvor a sombra de {foe}."
    - "Uma lanterna recebe o golpe que {fighter} destinava a {foe}."
    - "Por um instante, {foe} se equilibra sobre o ataque de {fighter}."
    - "{fighter} parte um banco ao meio, mas {foe} já se levantou."
    - "Como quem golpeia a lua no lago, {fighter} só acha o reflexo de {foe}."
    - "Uma forma perfeita de {fighter}, à qual só faltou {foe}."
  out_of_reach:
    - "{fighter} ataca, mas {foe} está a vários telhados dali."
    - "Seria mais fácil para {fighter} acertar a lua do que {foe}."
    - "O ataque de {fighter} chega a {foe} como uma brisa."
  wasted:
    - "{fighter} traz uma lição para {foe}, mas a aula acabou."
    - "O rancor de {fighter} contra {foe} terá de esperar."
    - "{foe} já não luta, e a honra segura a mão de {fighter}."
  cut_short:
    - "{fighter} só teve tempo de dizer o nome da técnica."
    - "A forma secreta de {fighter} continua secreta."
    - "O chi que {fighter} reuniu se perde no vento."
  withdraw:
    - "Aos saltos, {fighter} põe um lago de lótus no caminho."
    - "No alto de um bambu que balança, {fighter} respira."
    - "{fighter} pousa numa cumeeira distante."
    - "Agora há um pátio inteiro diante de {fighter}."
    - "{fighter} vai meditar no topo do pagode."
    - "A neblina empresta a {fighter} uma boa distância."
  escape:
    - "A Cigarra Deixa a Casca: de {fighter}, só resta a túnica."
    - "{fighter} atravessa o lago sem incomodar o barqueiro."
    - "De todos os estratagemas, {fighter} escolhe o melhor: ir embora."
  stagger:
    - "O chi de {fighter} corre ao contrário e leva a postura junto."
    - "Todas as formas que {fighter} aprendeu se apagam."
    - "{fighter} cambaleia, e não é o estilo do bêbado."
    - "A raiva turva o lago, e {fighter} perde a forma."
    - "{fighter} gira como folha em roda-d'água."
    - "A raiz se solta, e os portões de {fighter} se escancaram."
  fall:
    - "Uma mesa ampara a queda de {fighter}, que ali fica."
    - "Cortada a raiz, {fighter} vem abaixo como um pinheiro."
    - "{fighter} ainda admira a técnica antes de tombar."
    - "Como pipa de linha cortada, {fighter} vem ao chão."
    - "{fighter} fica imóvel, até que uma brisa resolve a questão."
    - "As lajes do pátio acolhem {fighter}."
  beaten:
    - "Entre mestres, basta um toque. {fighter} se curva e sai."
    - "{fighter} sabe o que o golpe seguinte faria, e para."
    - "{fighter} só perdeu a luta, e um pouco de prestígio."
    - "Soa o gongo. {fighter} encontrou quem soubesse mais."
    - "Um ancião ergue o leque, e a luta de {fighter} termina."
    - "{fighter} terá de explicar esta derrota {school}."
  face_many:
    - "Para poupar tempo, {fighter} convida {foes} a vir de uma vez."
    - "A Vassoura Varre o Pátio: {fighter} se volta contra {foes}."
    - "{fighter} rodopia, com lição de sobra para {foes}."
  step_in:
    - "{foe} voa sobre {ally}, e {fighter} pousa no meio."
    - "{fighter} assume a dívida de {ally}, e {foe} vem cobrar."
    - "Com a manga, {fighter} afasta {ally} e recebe {foe}."
  harry:
    - "{fighter} chuta um banquinho atrás do outro na direção de {foe}."
    - "De um canto, {fighter} corrige em voz alta a postura de {foe}."
    - "{fighter} zumbe em volta de {foe} como vespa em banquete."
    - "Palitos de comer assobiam perto de {foe}, presente de {fighter}."
    - "{fighter} rodeia {foe}, sempre um pouco fora da vista."
    - "O Macaco Sacode o Galho: {fighter} não dá paz a {foe}."
  pressed:
    - "A formação fecha seus portões sobre {fighter}."
    - "Para onde {fighter} se vira, há seda farfalhando atrás."
    - "{fighter} é um só barco entre muitas correntezas."
    - "Norte, sul, leste: todas as estradas de {fighter} estão tomadas."
    - "Até o tigre se cansa da matilha, e {fighter} também."
    - "O pátio encolhe ao redor de {fighter}."
  skill:
    - "{fighter} anuncia a técnica, como manda a etiqueta: {skill}!"
    - "Um velho mendigo engasga. {fighter} domina a técnica perdida: {skill}!"
    - "{fighter} revela o que se guarda sob lacre {school}: {skill}."
  brutal:
    - "{fighter} recorre à página que o mestre arrancou."
    - "Diante da intenção assassina de {fighter}, os grilos se calam."
    - "O chão se cobre de geada em volta de {fighter}."
  rattle:
    - "Cai uma pedra no lago sereno da mente de {foe}."
    - "{foe} começa a suspeitar que o mestre não ensinou tudo."
    - "Isso mancha o nome de {foe}, e {foe} sabe."
  steady:
    - "{fighter} leva o fôlego para baixo do umbigo."
    - "Um verso de um antigo sutra volta a {fighter}."
    - "O lodo assenta, e a mente de {fighter} clareia."
  daze:
    - "Vaga-lumes dourados dançam diante dos olhos de {foe}."
    - "{foe} ouve os sinos do templo, e não há templo."
    - "Por ora, {foe} não distingue um tigre de um bule."
  stun:
    - "{foe} para no meio da forma, como estátua de templo."
    - "Um ponto é selado, e {foe} não move um dedo."
    - "O chi de {foe} estanca, e o resto estanca junto."
  poison:
    - "{fighter} comenta que o antídoto fica a um mês de viagem."
    - "Tarde demais, {foe} nota a agulha fina como cabelo."
    - "Uma linha negra começa a subir pelo braço de {foe}."
  poison_works:
    - "O veneno encontra mais um meridiano de {fighter}."
    - "{fighter} tenta suar o veneno e só o empurra mais fundo."
    - "{fighter} tosse e esconde a manga manchada."
  disarm:
    - "Uma volta de seda de {fighter}, e {foe} não dá mais golpe de {foe_weapon}."
    - "Um toque preciso, e {foe} perde por ora a arte de lutar com {foe_weapon}."
    - "{fighter} sela um ponto, e {foe} esquece como se usa {foe_weapon}."
  drain:
    - "{fighter} se serve de {foe} como de um bule cheio."
    - "Um ano de treino de {foe} escorre para {fighter}."
    - "{foe} envelhece um inverno, e {fighter} ganha uma primavera."
  armour:
    - "{fighter} inspira e veste a Camisa de Ferro."
    - "O Sino de Ouro desce sobre {fighter}, vibrando."
    - "O chi endurece na pele de {fighter} como laca."
  focus:
    - "De olhos fechados, {fighter} escuta o pulso de {foe}."
    - "{fighter} começa a ver as costuras do estilo de {foe}."
    - "A mente de {fighter} é um espelho em que só cabe {foe}."
  riposte:
    - "Toda visita se retribui, e {fighter} retribui a de {foe}."
    - "A força de {foe} volta, com os cumprimentos de {fighter}."
    - "O Escorpião Ergue a Cauda: {fighter} ferroa {foe} de volta."

  runs_free:
    - "Ninguém sobe atrás, e {fighter} cruza telhado após telhado."
    - "{fighter} corre sobre o lago sem acordar as carpas."
    - "Sem ninguém no encalço, {fighter} é um ponto acima do bambuzal."
    - "{fighter} pega o vento emprestado por meia légua."
    - "A muralha é alta, mas ninguém impede {fighter} de subir."
    - "{fighter} cruza o portão seguinte como uma andorinha."
  slips_past:
    - "{fighter} pisa no próprio ataque e toma impulso."
    - "O golpe fica com uma fita, e {fighter}, com o telhado."
    - "{fighter} verga como o salgueiro e parte como a folha."
    - "Telhas se espatifam logo atrás dos calcanhares de {fighter}."
    - "{fighter} passa pelo ataque como água por um cesto."
    - "O golpe encontra névoa, e {fighter} já está além da ponte."
  clears_the_way:
    - "{fighter} abre um dos portões da formação."
    - "O círculo se alarga, e {fighter} acompanha a borda."
    - "{fighter} vence mais um degrau da trilha da montanha."
    - "Com isso, {fighter} fica um pátio mais perto do rio."
    - "{fighter} pede passagem, e um pouco lhe é concedido."
    - "A poeira do embate esconde alguns passos de {fighter}."
  got_away:
    - "A névoa se fecha atrás de {fighters}, e soa uma flauta ao longe."
    - "A balsa já vai no meio do rio, com {fighters} a bordo."
    - "Os rios e lagos são vastos, e engoliram {fighters}."
  run_down:
    - "A trilha acaba num abismo, e a volta passa por {fighters}."
    - "A rede do céu é ampla, e hoje está nas mãos de {fighters}."
    - "Até o passo mais leve tem de pousar, e pousa diante de {fighters}."
  after_getaway:
    - "Quem fugiu diz que eremita ou estalagem lhe dá abrigo."
    - "Quem perseguia faz um juramento e diz por quanto tempo vai cumprir."
    - "Quem fugiu está livre e diz o que se conta a seu respeito nas casas de chá."
  digs_in:
    - "Ninguém se arrisca na ponte, e {fighter} afunda mais na postura."
    - "{fighter} respira, e o incenso encurta um dedo."
    - "Sem desafio, {fighter} se enraíza como um velho pinheiro."
    - "A neve se junta nos ombros de {fighter}."
    - "{fighter} fecha os olhos, e nem assim alguém vem."
    - "A sombra do portão passa devagar pelos pés de {fighter}."
  holds_firm:
    - "O golpe encontra {fighter} como o ovo encontra a rocha."
    - "As lajes racham, mas {fighter} não se move."
    - "{fighter} recebe o ataque e o despacha para a terra."
    - "Uma só pessoa fecha o desfiladeiro, e é {fighter}."
    - "{fighter} ressoa como sino de bronze, e como sino permanece."
    - "Uma manga de {fighter} se agita. Nada mais."
  buys_time:
    - "{fighter} manda o ataque subir a escadaria toda de novo."
    - "O outro lado para e discute qual será o estilo de {fighter}."
    - "{fighter} traça uma nova linha no pó, mais adiante."
    - "Isso vale a {fighter} um palmo de incenso."
    - "{fighter} desfaz a formação, que demora a se recompor."
    - "Os tambores vacilam diante de {fighter}."
  held_out:
    - "O incenso se apaga, e o portão segue nas mãos de {fighters}."
    - "A porta do mestre enfim se abre, atrás de {fighters}."
    - "O gongo toca a retirada. O desfiladeiro fica com {fighters}."
  overrun:
    - "A placa da escola cai aos pés de {fighters}."
    - "O incenso ainda arde quando o portão cede a {fighters}."
    - "Afinal a montanha se move, por obra de {fighters}."
  after_holding_out:
    - "O portão resistiu. Quem o guardou diz o que se concluiu lá dentro."
    - "Quem atacou se retira e anuncia o dia em que vai voltar."
    - "Quem resistiu ganha fama e diz a quem essa fama desagrada."

  blinds:
    - "{fighter}, que treinou {school}, mal se curva para {foe}."
    - "{fighter} elogia o que se ensina {foe_school}. {foe} entende o insulto."
    - "Todo mestre esconde uma forma. {fighter} e {foe} roubaram as suas."
    - "{fighter} pede humildemente uma lição. {foe} terá muito prazer."
    - "Soa o gongo. Reza-se por {fighter} {school}, e por {foe} {foe_school}."
    - "A rixa é antiga. {fighter} e {foe} sabem como lhe dar fim."
  rock_bid:
    - "{fighter} desce ao Cavalo de Ferro, e uma laje estala."
    - "O Velho Pico Veste a Neve: {fighter} simplesmente para."
    - "{fighter} assume o Trono de Granito, como se faz {school}."
    - "{fighter} bate o pé, e o chá treme em todas as xícaras."
    - "O Pinheiro Agarra o Penhasco: {fighter} convida {foe} a empurrar."
    - "{fighter} expira e parece ganhar o peso de um pagode."
    - "Devagar, {fighter} arma a postura Fechar o Desfiladeiro."
    - "Chamar a Avalanche: o cascalho rasteja até {fighter}."
  paper_bid:
    - "{fighter} se ergue numa perna só: a Garça Espera no Raso."
    - "{fighter} ensaia o Passo da Nuvem, que aprendeu {school}."
    - "Agora nem um junco vergaria sob {fighter}."
    - "De {weapon} no alto, {fighter} forma o Bico sobre a Lua."
    - "{fighter} desliza ao redor de {foe} sem deixar pegadas."
    - "{fighter} abre os braços em Secar as Asas Brancas."
    - "A Pluma Deixa o Ninho: {fighter} se despede do chão."
    - "Do alto do portal, {fighter} estuda {foe} como se estuda um peixe."
  scissors_bid:
    - "{fighter} mostra os Ganchos de Jade, temidos até {school}."
    - "Uma pétala passa por {fighter} e pousa partida ao meio."
    - "Graveto ao Vento: {fighter} balança, mas o olhar não."
    - "{fighter} se recolhe no Louva-a-deus em Prece. Não é prece."
    - "{fighter} avança de mansinho: é o Espreitar a Cigarra."
    - "De {weapon} em riste, {fighter} arma a Foice sob a Folha."
    - "{fighter} inclina a cabeça e conta as brechas de {foe}."
    - "Num estalo, {fighter} muda de postura: O Louva-a-deus Detém a Carroça."
  split_bid:
    - "{fighter} tem postura de {shape} e sombra de {other_shape}."
    - "Um Barco entre Rios: {fighter} flui de {shape} para {other_shape}."
    - "{fighter} oferece {shape} e guarda {other_shape} na manga."
    - "Metade {shape}, metade {other_shape}: o mestre de {fighter} choraria."
    - "{fighter} inspira como {shape} e expira como {other_shape}."
    - "Prefere {shape} ou {other_shape}? {fighter} deixa {foe} escolher o presente."
    - "{fighter} casa {shape} com {other_shape}, o que é heresia {school}."
    - "A Lua e Seu Reflexo: {fighter} exibe {shape} e {other_shape}."
  fold:
    - "{fighter} vê o combate até o fim, em pensamento, e recua."
    - "A Visita Recusa o Vinho: {fighter} desliza para fora do alcance."
    - "{fighter} solta o chi que reuniu e admira a paisagem."
    - "Um mortal para trás, e {fighter} deixa a questão em aberto."
    - "O bambu se curva e torna a subir. {fighter} fará o mesmo."
    - "{fighter} descobre que a faixa precisa de um nó urgente."
  throw:
    - "Uma folha pousa. {fighter} irrompe em {shape}; {foe}, em {foe_shape}."
    - "Mangas estalam como velas: {shape} de {fighter}, {foe_shape} de {foe}."
    - "Caem as máscaras. {fighter} é {shape}, e {foe} é {foe_shape}."
    - "Parede acima vão {fighter}, em {shape}, e {foe}, em {foe_shape}."
    - "Um só grito: {fighter} ataca como {shape}, e {foe}, como {foe_shape}."
    - "Rufa o tambor. {fighter} solta {shape}, e {foe} responde com {foe_shape}."
  last_throw:
    - "O vento cessa para ver {shape} de {fighter} contra {foe_shape} de {foe}."
    - "Pela honra dos mestres: {shape} de {fighter}, {foe_shape} de {foe}."
    - "Acima dos pinheiros, {fighter} confia em {shape}, e {foe}, em {foe_shape}."
    - "Um trovão, e o fim: {fighter} como {shape}, {foe} como {foe_shape}."
    - "De tantas formas, só resta {shape} a {fighter}, e {foe_shape} a {foe}."
    - "O incenso se acaba sobre {shape} de {fighter} e {foe_shape} de {foe}."
  rock_wins:
    - "O Rochedo Ganha a Estrada: {fighter} atropela o Louva-a-deus de {foe}."
    - "{fighter} dá um único passo, e o Louva-a-deus de {foe} está embaixo."
    - "Os ganchos de {foe} só acham pedra, e {fighter} faz o resto."
    - "{foe} tenta muitos golpes rápidos. {fighter} acerta um lento."
    - "{foe} engancha {fighter}, puxa, e é quem sai do lugar."
    - "Avalanche ao Meio-dia: {fighter} desaba sobre os ganchos de {foe}."
  paper_wins:
    - "Ninguém move {foe}, então {fighter} passa por cima e golpeia."
    - "A Garça Cruza o Cume: {fighter} pousa com força sobre {foe}."
    - "{foe} guarda todos os lados, menos o céu. É de lá que vem {fighter}."
    - "O penhasco de {foe} tem uma fenda, que {fighter} abre a golpes de {weapon}."
    - "A Névoa Engole o Pico: {fighter} envolve {foe} e lhe arranca a raiz."
    - "{foe} faz força contra uma pluma, e {fighter} fere por trás."
  scissors_wins:
    - "Aparar as Plumas: {fighter} retalha a guarda larga de {foe}."
    - "{foe} levanta voo, e {fighter} lhe fisga o tornozelo."
    - "{foe} se equilibra num junco, e {fighter} ceifa o junco."
    - "O bico avança, o gancho fecha, e {fighter} apanha {foe}."
    - "Cortar a Seda: {fighter} golpeia por baixo da Garça de {foe}."
    - "{fighter} escala a guarda de {foe}: embaixo, no meio, no alto."
  stake_wins:
    - "{foe} conhece o capítulo sobre {shape}. {fighter} conhece o seguinte."
    - "{foe} traz uma bela cópia. {fighter} apresenta o original."
    - "Uma colina só comporta um tigre, e {fighter} põe {foe} para fora."
    - "A forma é igual, mas o poço de {fighter} é mais fundo que o de {foe}."
    - "As forças se travam, sobe vapor, e o chi de {fighter} inunda o de {foe}."
    - "{fighter} dá a {foe} uma aula de {shape}, com firmeza."
  tie:
    - "Quando {shape} anula {shape}, todas as janelas da rua batem."
    - "{fighter} e {foe} voam para trás e conferem quem voou mais."
    - "Golpe por golpe, tudo igual. Algum mestre anda vendendo aulas."
    - "O chi jorra de {fighter} e de {foe}, e só aquece o ar."
    - "Agulha contra agulha, e as pontas saem rombudas."
  final_blow:
    - "{fighter} mostra a {foe} a última página do tratado sobre {shape}."
    - "{fighter} pousa atrás de {foe}. Um fôlego depois, o bambuzal cai."
    - "{foe} fecha todos os portões, e {fighter} derruba um por um."
    - "{fighter} toca {foe} mais uma vez, e o lago se põe de pé."
    - "Todos os ancestrais de {fighter} golpeiam {foe} no mesmo gesto."
    - "O Fim do Inverno: {fighter} derrota {foe}, e as ameixeiras florescem."
  spent:
    - "{fighter} começa mais uma postura e cai com as folhas."
    - "O último chi deixa {fighter} num sopro branco."
    - "Pelo que jurou {school}, {fighter} resiste mais um instante, e cai."
    - "{fighter} desce como estandarte cortado do mastro."
    - "Sem chi, {fighter} se curva diante de {foe}, até o chão."
    - "{fighter} busca mais chi, encontra o poço seco e afunda."
  both_spent:
    - "{fighter} espera {foe} cair, e vice-versa. Ninguém se decepciona."
    - "Acabou o óleo das lamparinas: {fighter} e {foe} se apagam."
    - "Gastas as formas, {fighter} e {foe} veem do chão os gansos passarem."
    - "{fighter} e {foe} escorregam, costas com costas. Alguém pede vinho."
    - "Sem uma gota de chi, {fighter} e {foe} se curvam e tombam."
