name: brawl
language: pt-BR
about: Sopapos, mobília e uma torcida prestativa, na taverna ou na rua de trás.
bodily_harm: true

words:
  light: Tapa
  heavy: Pancada
  defend: Bloqueio
  counter: Rasteira
  evade: Ginga
  escape: Dar no pé
  protect: Apartar
  health: vida
  pressure: Sufoco
  weapon: punho
  round: Rodada
  rock: Soco
  paper: Cadeirada
  scissors: Trombada
  fold: Deixar quieto
  tokens: fôlego
  exchange: Lance
  and: e
  clean_win: Sem nem suar
  costly_win: Ganhou, mas doeu
  narrow_win: Mal para em pé

icons:
  light: 👊
  heavy: 🥊
  defend: 💪
  counter: 🦶
  evade: 💨
  clash: 💥

weapons:
  sword: punho
  club: pé de mesa
  dagger: garrafa
  spear: vassoura
  shield: bandeja
  maul: banco
  rapier: bengala
  flail: meia com sabão
  unarmed: mão aberta
  bare hands: mão aberta
  fists: punho

schools:
  - no mercado de peixe
  - nas barracas da quermesse
  - no turno da noite
  - no porão de um navio
  - no pátio do alambique
  - no xadrez da delegacia
  - no lado errado da cidade
  - numa família enorme
  - no Bar do Ganso Torto
  - na estiva
  - nas comitivas de boiada
  - no coral da igreja

lines:
  opening:
    - "Alguém derruba um copo, e pronto: {fighters} contra {foes}."
    - "O dono do bar olha para {fighters}, olha para {foes} e guarda o espelho."
    - "Ninguém vai lembrar o motivo, só que foi {fighters} contra {foes}."
    - "A sanfona para. Os bancos se afastam de {fighters} e {foes}."
    - "A noite ia tranquila, até o encontro de {fighters} com {foes}."
    - "Façam suas apostas: {fighters} no balcão, {foes} na porta."
  arrival:
    - "{fighter} vira o copo e entra no bolo."
    - "Alguém acaba de pisar no chapéu de {fighter}."
    - "{fighter} pergunta se a briga é particular e nem espera a resposta."
  removal:
    - "Levam {fighter} embora pela orelha."
    - "Uma mão enorme acha a gola de {fighter}, e assunto encerrado."
    - "A casa põe {fighter} na rua, com efeito imediato."
  yield:
    - "{fighter} balança um pano de prato quase branco."
    - "Pensando bem, {fighter} prefere pagar a bebida."
    - "{fighter} pede arrego enquanto tem dente para isso."
    - "Tá bom, tá bom. Para {fighter}, já deu."
    - "{fighter} se rende, de debaixo da mesa."
    - "Era só brincadeira, gente. {fighter} desiste."
  out_of_time:
    - "O tempo acaba com {fighter} ainda arregaçando a manga."
    - "A torcida abre contagem para {fighter}, repete e desiste."
    - "{fighter} já vai, é só terminar este copo. E o próximo."
  rout:
    - "De repente, passou da hora de dormir para {fighters}."
    - "No fundo, a briga nunca teve nada a ver com {fighters}."
    - "Sem ninguém para impressionar, murcha a valentia de {fighters}."
  victory:
    - "{fighter} acha o único copo cheio do bar e toma posse."
    - "Agora todo mundo torcia por {fighter} desde o começo."
    - "{fighter} recebe os parabéns e, logo depois, a conta."
    - "Para {fighter}, o prêmio máximo: a mesa que não balança."
    - "O dono anota a giz a vitória de {fighter}, e erra o nome."
    - "Viva {fighter}! E cuidado com os cacos."
  group_victory:
    - "{fighters} desviram uma mesa e pedem a saideira."
    - "{fighters} saem de braço dado, cantando músicas diferentes."
    - "{fighters} ganham a briga e perdem o fiado para sempre."
  no_winner:
    - "As apostas sumiram. O sujeito que guardava o dinheiro, também."
    - "Só quem sai ganhando é o marceneiro."
    - "Lá vem o rodo, e o assunto fica para a semana que vem."
  after_clean_win:
    - "Quem ganha leva a melhor, e quem perde ainda paga o prejuízo."
    - "Quem ganha leva a melhor, e quem perde fica devendo uma."
    - "Quem ganha leva a melhor e escolhe uma coisa do bolso de quem perde."
  after_costly_win:
    - "Quem ganha leva a melhor e diz o que ainda vai doer amanhã."
    - "Quem ganha leva a melhor e aponta alguém ali que guardou rancor."
    - "Quem ganha leva a melhor e diz quanto ficou devendo à casa."
  after_narrow_win:
    - "Quem ganha leva a melhor, mas quem perde diz do que o povo vai se lembrar."
    - "Quem ganha leva a melhor, mas quem perde diz o que carrega na saída."
    - "Quem ganha leva a melhor, mas quem perde marca o dia da desforra."
  after_win:
    - "Quem ganha leva a melhor, e quem perde diz o custo, em dinheiro ou em orgulho."
    - "Quem ganha leva a melhor, e quem perde diz quem viu o vexame."
    - "Quem ganha leva a melhor, e quem perde diz onde acorda."

  read:
    - "{fighter} cresceu com um primo que fazia igualzinho."
    - "A primeira fila faz careta antes da hora, e {fighter} entende."
    - "A torcida grita uma dica, e por milagre {fighter} escuta."
    - "{fighter} vê o plano inteiro no espelho do bar."
    - "Sutil como bandeja caindo. {fighter} já sabe o que vem."
    - "{fighter} repara para que lado foram as apostas."
  rethink:
    - "{fighter} pensa de novo, um recorde para esta noite."
    - "Com um pulinho e um palavrão, {fighter} muda de ideia."
    - "{fighter} faz de conta que o plano sempre foi este."
    - "Peraí. {fighter} teve uma ideia."
    - "{fighter} derrapa na serragem e tenta a outra coisa."
    - "Para desespero de quem apostou, {fighter} troca de tática."
  light_hit:
    - "Vem, se tem coragem, diz {foe}. {fighter} já foi e já voltou."
    - "Um tabefe de {fighter} apaga o sorrisinho de {foe}."
    - "{foe} estica o pé. {fighter} pula e acerta um sopapo."
    - "{fighter} dá um golpe de {weapon} bem no plano genial de {foe}."
    - "De olho no chão, {foe} ganha de {fighter} uma dose de {weapon}."
    - "{fighter} faz uma pergunta a {foe} e bate durante a resposta."
  heavy_hit:
    - "{foe} se esconde atrás de um tamborete. {fighter} acerta o conjunto."
    - "{fighter} bate tão forte na guarda de {foe} que a guarda bate em {foe}."
    - "{foe} se embrulha nos braços, e {fighter} amassa o pacote inteiro."
    - "{fighter} vai buscar a pancada lá no porão, e {foe} recebe tudo."
    - "{fighter} serve uma dose de {weapon}, e {foe} sai vestindo a prateleira."
    - "{foe} bloqueia {fighter}, e grande coisa. Até os copos pulam."
  counter_hit:
    - "{fighter} empurra um banquinho para o meio da corrida de {foe}."
    - "{foe} vem urrando, e {fighter} providencia um batente."
    - "{fighter} sai da frente, e {foe} faz amizade com um barril."
    - "{foe} toma impulso, escorrega e leva de {fighter} um golpe de {weapon}."
    - "A pancada é enorme, e {fighter} manda {foe} voando atrás."
    - "{foe} vem com tudo. {fighter} passa a rasteira."
  glancing_hit:
    - "{fighter} tira uma casquinha de {foe}."
    - "A última parte de {foe} a sair leva de {fighter} um golpe de {weapon}."
    - "{fighter} ajuda {foe} a ir andando, com um cascudo."
    - "Num raspão de {weapon}, {fighter} tira o verniz de {foe}."
    - "{foe} desvia de quase tudo. {fighter} entrega o restante."
    - "Foi só meio golpe em {foe}, mas {fighter} vai contar como inteiro."
  open_hit:
    - "A torcida devolve {foe}, e {fighter} recebe com um golpe de {weapon}."
    - "{foe} pede um minutinho. {fighter} só tem {weapon} para oferecer."
    - "{fighter} faz {foe} deslizar pelo balcão inteiro, copo por copo."
    - "{fighter} ajeita a gola de {foe} e só então desce a mão."
    - "Bonito não é, mas {fighter} desce a lenha em {foe} assim mesmo."
    - "{foe} passa bambeando por perto, e {fighter} não resiste."
  blindside:
    - "Olha atrás, berra a torcida, e {fighter} já acertou {foe}."
    - "{fighter} interrompe a outra briga de {foe} com um golpe de {weapon}."
    - "De cima da mesa, {fighter} despenca sobre {foe}."
    - "{fighter} cutuca o ombro de {foe} e acerta na virada."
    - "{foe} não pediu porção de {weapon}, mas {fighter} serve assim mesmo."
    - "{fighter} brota de trás do balcão, e {foe} ganha um galo."
  harmless_hit:
    - "{fighter} bate em {foe}, que pergunta quando vai começar."
    - "{fighter} acerta em cheio e cura o soluço de {foe}."
    - "{foe} recebe o melhor golpe de {fighter} com sincera pena."
    - "A golpes de {weapon}, {fighter} só espana {foe}."
  block:
    - "{foe} manda um tapa, e {fighter} ergue uma tampa de panela. Soa bonito."
    - "{foe} avança, e {fighter} abre uma porta no meio."
    - "{fighter} é só cotovelo, e {foe} encontra um."
    - "{fighter} apara o ataque de {foe} com um pão de anteontem."
    - "{fighter} segura {foe} pela testa e deixa espernear."
    - "{foe} tenta pegar {fighter} no susto e amassa uma caneca."
  clash:
    - "{fighter} e {foe} agarram o mesmo banco, e cada qual leva metade."
    - "No agarra-agarra, {fighter} e {foe} dançam um forró até a parede."
    - "{fighter} e {foe} soltam o braço, e quem apanha é uma empada."
    - "{fighter} e {foe} rolam para baixo da mesa e saem do outro lado."
    - "Muito barulho de {fighter} e {foe}, e nem um roxo."
    - "{fighter} e {foe} avançam e entalam na mesma porta."
  standoff:
    - "Vem, diz {fighter}. Vem você, diz {foe}."
    - "{fighter} e {foe} dão a volta na mesa, e depois a desvolta."
    - "Me segura, gritam {fighter} e {foe}. Ninguém segura."
    - "O garçom passa com a bandeja cheia entre {fighter} e {foe}."
    - "{fighter} faz cara feia. {foe} faz pior. Alguém boceja."
    - "O gato senta entre {fighter} e {foe} e começa o banho."
  idle_guard:
    - "{fighter} se defende muito bem da falta de ar de {foe}."
    - "A torcida implora que {fighter} repare no estado de {foe}."
    - "{foe} bambeia, e {fighter} acha que é ginga."
  lull:
    - "Um prato roda no chão e demora a sossegar."
    - "O vira-lata da casa atravessa a briga sem pressa."
    - "Na pausa, alguém tenta pedir um torresmo."
  evade:
    - "{fighter} some debaixo de uma mesa."
    - "{fighter} se enfia atrás de um freguês bem largo."
    - "Lá vai {fighter} por cima do balcão, espalhando copos."
    - "{fighter} pega carona no lustre até o outro lado."
    - "Uma poça de cerveja leva {fighter} para longe do perigo."
    - "{fighter} entra numa quadrilha que passava e sai rodando."
  failed_evade:
    - "{fighter} mergulha na multidão, que faz a devolução."
    - "{fighter} empurra com força uma porta de puxar."
    - "O vão debaixo do banco não comporta {fighter}."
    - "{fighter} se esconde atrás do cabide. Não é o suficiente."
    - "O lustre vem abaixo, com {fighter} e tudo."
    - "{fighter} ginga para cá, ginga para lá e não sai do lugar."
  miss:
    - "{fighter} erra {foe} e nocauteia o cabide."
    - "{fighter} dá uma lição na cadeira vazia de {foe}."
    - "{fighter} mira em {foe} e acerta a feijoada."
    - "{fighter} vai em {foe} e fica devendo desculpas a um estranho."
    - "Nada de {foe} ali, e {fighter} acaba de abrir um barril."
    - "Uuuh, faz a torcida. {fighter} errou {foe} por um metro."
  out_of_reach:
    - "Entre {fighter} e {foe} há várias mesas e um casamento."
    - "{fighter} vai atrás de {foe} e empaca na fila do banheiro."
    - "{fighter} berra do outro lado do salão, e {foe} dá tchauzinho."
  wasted:
    - "{fighter} tinha uma guardada para {foe} e não tem onde pôr."
    - "Alguém explica a {fighter} que {foe} já era."
    - "{fighter} arma o braço para {foe} tarde demais e finge se espreguiçar."
  cut_short:
    - "{fighter} vai jurar a vida inteira que o próximo golpe resolvia."
    - "Lá se foi o embalo de {fighter}."
    - "{fighter} ainda estava na parte da ameaça."
  withdraw:
    - "{fighter} reaparece do outro lado, com o copo de alguém."
    - "Agora há um bocado de mobília protegendo {fighter}."
    - "O povo se fecha atrás de {fighter} feito angu."
    - "{fighter} sobe meia escada e tira uma folga."
    - "Como quem não quer nada, {fighter} vai parar perto da porta."
    - "Se perguntarem, {fighter} está logo ali."
  escape:
    - "{fighter} sai pela janela, sem abrir."
    - "Panelas na cozinha, cachorro no beco, e adeus, {fighter}."
    - "{fighter} deu no pé, e sem pagar."
  stagger:
    - "{fighter} enfia o pé num balde, e é a gota d'água."
    - "Bufando, {fighter} se agarra à mobília."
    - "Não se sabe como, há uma toalha de mesa na cabeça de {fighter}."
    - "O salão roda, e {fighter} tenta acompanhar."
    - "De tanta raiva, {fighter} não enxerga um palmo adiante."
    - "Alguém mexeu no chão, e {fighter} sai catando cavaco."
  fall:
    - "{fighter} cai bem em cima da única mesa inteira."
    - "{fighter} ergue o dedo para dizer alguma coisa e emborca."
    - "Lá vai {fighter} ao chão, e alguém busca uma almofada."
    - "Madeira! A freguesia abre espaço para {fighter} no piso."
    - "{fighter} escorrega para baixo da mesa e fica para o pernoite."
    - "O bar fechou para {fighter}, que cai feito jaca madura."
  beaten:
    - "Chega, diz o dono do bar, e {fighter} tem de concordar."
    - "{fighter} conta os galos e não quer aumentar a criação."
    - "{fighter} vai para um canto, com um bife no olho."
    - "O dinheiro troca de bolso. {fighter} perdeu."
    - "A turma do deixa-disso reboca {fighter}, que perdeu e ainda reclama."
    - "{fighter} está fora e põe a culpa no piso."
  face_many:
    - "Para adiantar o serviço, {fighter} pega {foes} no atacado."
    - "{fighter} tem mau humor para {foes}, e ainda sobra."
    - "Aos berros, {fighter} gira os braços para cima de {foes}."
  step_in:
    - "Em {ally} só quem bate é {fighter}, como {foe} fica sabendo."
    - "{fighter} dá o copo para {ally} segurar e entra na frente de {foe}."
    - "{foe} pede {ally}, mas a casa serve {fighter}."
  harry:
    - "{fighter} entorna o vidro de ovos coloridos aos pés de {foe}."
    - "Logo atrás, {fighter} passa em revista a família de {foe}."
    - "Da escada, {fighter} joga amendoim em {foe}."
    - "Um pano molhado passa voando por {foe}. {fighter} assobia."
    - "{fighter} rola barris vazios na direção de {foe}."
    - "{foe} até se concentraria, se {fighter} parasse de cantar."
  pressed:
    - "Para todo lado que {fighter} vira, tem um cotovelo."
    - "Está se formando uma fila para bater em {fighter}."
    - "Está acabando a parede para {fighter} recuar."
    - "O espaço em volta de {fighter} lotou."
    - "{fighter} pede que venha um de cada vez, por gentileza."
    - "No empurra-empurra, o sangue de {fighter} começa a ferver."
  skill:
    - "A freguesia levanta os copos. Lá vem a especialidade de {fighter}: {skill}."
    - "Muito bar já barrou {fighter} por causa disto: {skill}."
    - "{fighter} serve a {foe} uma receita que aprendeu {school}: {skill}."
  brutal:
    - "{fighter} para de sorrir, e a primeira fila chega para trás."
    - "Até a mãe do dono tapa os olhos para a próxima de {fighter}."
    - "{fighter} lembra de quem era o copo derrubado."
  rattle:
    - "A cotação de {foe} despenca, em voz alta."
    - "Alguém ri, e as orelhas de {foe} pegam fogo."
    - "{foe} procura os amigos. Estão todos lendo o cardápio."
  steady:
    - "{fighter} pega emprestado um chope que passava e melhora."
    - "Uma fungada, um puxão no cinto, e {fighter} volta ao normal."
    - "Alguém abana {fighter} com um pano de prato."
  daze:
    - "{foe} chama para a briga um casaco no cabide."
    - "{foe} pede que alguém atenda essa campainha."
    - "A água da louça cai sobre {foe}, que não vê mais nada."
  stun:
    - "{foe} sorri com ternura para a parede."
    - "Um presunto cai do teto, e {foe} faz uma pausa para refletir."
    - "A luz está acesa, mas {foe} não está em casa."
  poison:
    - "Na confusão, {foe} engole a maionese da casa."
    - "{foe} prefere não saber onde {fighter} andou pondo a mão."
    - "Alguma coisa em {foe} faz crec e promete piorar."
  poison_works:
    - "{fighter} fica da cor do caldo verde."
    - "Algo dentro de {fighter} registra nova reclamação."
    - "{fighter} geme, sem ajuda de ninguém."
  disarm:
    - "{fighter} prende o braço de {foe} no corrimão. Nada de {foe_weapon} por ora."
    - "{fighter} enrola {foe} na cortina, com {foe_weapon} e tudo."
    - "{fighter} entala {foe} num barril, e dali não sai golpe de {foe_weapon}."
  drain:
    - "{fighter} termina a bebida de {foe} e ganha alma nova."
    - "Quanto pior a cara de {foe}, melhor {fighter} se sente."
    - "{fighter} sai do rolo mastigando a janta de {foe}."
  armour:
    - "{fighter} enfia uma bandeja por dentro da camisa."
    - "{fighter} põe uma panela na cabeça, com dignidade."
    - "{fighter} acomoda uma almofada onde mais vai precisar."
  focus:
    - "De repente, a bebedeira de {fighter} passa por completo."
    - "{fighter} fecha um olho e para de ver {foe} em dobro."
    - "Um freguês antigo cochicha a {fighter} as manias de {foe}."
  riposte:
    - "{fighter} dá o troco a {foe}, com gorjeta."
    - "Já que {foe} apareceu, {fighter} serve um aperitivo."
    - "Acabou a vez de {foe}, avisa um safanão de {fighter}."

  runs_free:
    - "Ninguém está olhando, e {fighter} vai saindo de fininho."
    - "{fighter} engatinha o balcão inteiro sem ninguém amolar."
    - "{fighter} pega uma bandeja e finge que trabalha ali."
    - "Com todo mundo ocupado, {fighter} avança algumas mesas."
    - "De repente, {fighter} está bem mais perto da cozinha."
    - "Não sobra sopapo para {fighter}, que aproveita."
  slips_past:
    - "O golpe passa por cima de {fighter}, que não fica para admirar."
    - "{fighter} passa por baixo das pernas de alguém e segue viagem."
    - "Alguém fica segurando o casaco de {fighter}, e mais nada."
    - "{fighter} se abaixa, e sobra para um freguês."
    - "{fighter} escapa da pancada patinando na cerveja."
    - "Um tamborete se espatifa onde {fighter} acabou de passar."
  clears_the_way:
    - "Isso libera um pedaço de chão, e {fighter} ocupa."
    - "Às cotoveladas, {fighter} fica uma mesa mais perto da rua."
    - "Depois de ver aquilo, o povo dá licença a {fighter}."
    - "{fighter} já alcança o encosto do último banco."
    - "É um obstáculo a menos entre {fighter} e o sereno."
    - "{fighter} abre um buraco no bolo de gente e se enfia."
  got_away:
    - "A porta fica indo e vindo atrás de {fighters}."
    - "A conta continua na mesa, mas de {fighters}, nem sombra."
    - "Uma janela, um estrondo no galinheiro, e adeus a {fighters}."
  run_down:
    - "Tão perto da porta, e a gola fica na mão de {fighters}."
    - "Daqui ninguém sai, por ordem de {fighters}."
    - "A saída, descobre-se, está entupida de {fighters}."
  after_getaway:
    - "Quem se mandou está a salvo e diz o que esqueceu na mesa."
    - "Quem se mandou diz onde é melhor não beber nunca mais."
    - "Quem ficou no bar diz o que conta para os guardas."
  digs_in:
    - "Sem ninguém amolando, {fighter} põe mais um banco na pilha."
    - "{fighter} se encosta na porta e ainda toma um gole."
    - "Ninguém se anima, e {fighter} vira mais uma mesa."
    - "{fighter} fica ali, de guarda alta, e o relógio faz o serviço."
    - "{fighter} rola um barril para tapar o vão."
    - "Sem fregueses, {fighter} fica à vontade."
  holds_firm:
    - "O golpe quica em {fighter}, que não vai a lugar nenhum."
    - "{fighter} apara com uma bandeja e fica com a bandeja."
    - "{fighter} tapa a porta e continua tapando."
    - "O empurrão chega, e {fighter} manda dizer que não está."
    - "{fighter} absorve tudo, feito pano de chão."
    - "Alguém machucou a mão, e a escada ainda é de {fighter}."
  buys_time:
    - "A fila para encarar {fighter} dá uma encurtada."
    - "Isso dá assunto ao salão e descanso a {fighter}."
    - "{fighter} ganha uma salva de palmas e meio minuto."
    - "O primeiro da fila cede a vez de enfrentar {fighter}."
    - "{fighter} retoma a ponta boa do balcão."
    - "Todo mundo para e diz ai, o que convém a {fighter}."
  held_out:
    - "Apitos na rua, e o canto ainda é de {fighters}."
    - "O dono anuncia que vai fechar, com {fighters} ainda de pé."
    - "A turba fica com sede e desiste de {fighters}."
  overrun:
    - "A mobília cede, e entram as botas de {fighters}."
    - "O canto está sob nova direção: {fighters}."
    - "Os guardas chegam a tempo de tropeçar na obra de {fighters}."
  after_holding_out:
    - "Quem aguentou fica com o canto e diz quem paga a mobília."
    - "A briga é apartada. Quem aguentou diz em qual versão os guardas acreditam."
    - "A outra turma desiste por hoje e avisa em que noite vai voltar."

  blinds:
    - "Não vale morder, diz {fighter}. {foe} concorda depressa demais."
    - "{fighter} e {foe} entregam os casacos a um estranho, que vai embora."
    - "{fighter} tem um plano, {foe} tem um plano, e o dono tem a conta."
  rock_bid:
    - "{fighter} estala os dedos, junta por junta."
    - "Devagar, {fighter} passa o anel para a outra mão."
    - "{fighter} mostra o punho a {foe}, de frente e de perfil."
    - "{fighter} vai enrolando um pano de prato na mão."
    - "{fighter} pergunta se {foe} tem apego a esse nariz."
    - "{fighter} abre um coco no murro, só por abrir."
  paper_bid:
    - "{fighter} pergunta se esta cadeira está ocupada."
    - "A mão de {fighter} passeia até um encosto."
    - "{fighter} avalia um tamborete, torce o nariz e pega um maior."
    - "Com jeitinho, {fighter} tira um velhinho da cadeira mais próxima."
    - "{fighter} pergunta ao dono se a mobília é de peroba."
    - "Com o pé, {fighter} puxa uma cadeira para perto."
  scissors_bid:
    - "{fighter} dá uns passos para trás, e depois mais uns."
    - "De cabeça baixa, {fighter} cisca a serragem."
    - "{fighter} olha para {foe}, e depois para a janela atrás de {foe}."
    - "A um gesto de {fighter}, o povo abre um corredor."
    - "{fighter} se agacha como quem vai pegar um leitão."
    - "O ombro de {fighter} faz pontaria no almoço de {foe}."
  split_bid:
    - "Meio bar pede {shape} a {fighter}, e o resto pede {other_shape}."
    - "{fighter} mostra o cardápio a {foe}: {shape} ou {other_shape}."
    - "As apostas em {fighter} se dividem entre {shape} e {other_shape}."
    - "{fighter} ensaia {shape}, ensaia {other_shape} e gosta de tudo."
    - "De entrada, {shape}; de sobremesa, {other_shape}, promete {fighter}."
    - "{fighter} tira no cara ou coroa, {shape} ou {other_shape}, e perde a moeda."
  fold:
    - "{fighter} descobre um cadarço urgente."
    - "Ao som de cacarejos, {fighter} vai para trás de uma mesa."
    - "{fighter} estava só se alongando, e se afasta para provar."
    - "Parece que estão chamando {fighter} lá do outro lado."
    - "{fighter} deixa aquele pedaço de chão para {foe}. Estava grudento."
    - "{fighter} olha melhor para {foe} e resolve pular esta."
  throw:
    - "O bar vem abaixo: {shape} de {fighter}, {foe_shape} de {foe}."
    - "Um copo cai. {fighter} arrisca {shape}, e {foe}, {foe_shape}."
    - "Segurem as bebidas: é {shape} de {fighter} contra {foe_shape} de {foe}."
    - "Lá vai {fighter} de {shape}, lá vem {foe} de {foe_shape}."
    - "Saindo {shape} por conta de {fighter} e {foe_shape} por conta de {foe}!"
    - "O cachorro se retira. Vai ter {shape} de {fighter} e {foe_shape} de {foe}."
  last_throw:
    - "É a saideira. {fighter} vai de {shape}, e {foe}, de {foe_shape}."
    - "Raspando o tacho, {fighter} acha {shape}, e {foe} acha {foe_shape}."
    - "Apostas encerradas: {shape} de {fighter}, {foe_shape} de {foe}."
  rock_wins:
    - "Um gancho de {fighter} põe {foe} de volta na vertical."
    - "{foe} entra com a velocidade, e {fighter}, com o freio."
    - "{foe} vem correndo, e {fighter} deixou um soco no caminho."
    - "{foe} embarca de cabeça, e {fighter} carimba a passagem."
    - "A trombada de {foe} ia bem até encontrar a direita de {fighter}."
    - "Um murro de {fighter}, e a corrida de {foe} continua de marcha a ré."
  paper_wins:
    - "{foe} esmurra peroba maciça, e {fighter} entrega o resto do móvel."
    - "{fighter} oferece um assento a {foe}, de cima para baixo."
    - "{foe} traz o soco. {fighter} traz a mobília."
    - "{fighter} quebra um tamborete em {foe} e manda pôr na conta."
    - "Cadeira alcança mais longe, como {fighter} ensina a {foe}."
    - "{foe} ainda arma o soco quando chega a mudança de {fighter}."
  scissors_wins:
    - "{foe} levanta a cadeira bem alto, e {fighter} entra por baixo."
    - "{fighter} leva {foe}, com cadeira e tudo, despensa adentro."
    - "A cadeira fica no ar. {foe} segue viagem com {fighter}."
    - "{foe} está escolhendo o tamborete quando {fighter} passa por cima."
    - "{fighter} estaciona {foe} na cristaleira. Não sobra um prato."
    - "É difícil desviar carregando cadeira, e {fighter} atropela {foe}."
  stake_wins:
    - "É {shape} para cada lado, mas {fighter} capricha mais que {foe}."
    - "{foe} manda bem em {shape}, mas {fighter} põe rancor na receita."
    - "Grandes cabeças pensam igual, mas a de {fighter} é mais dura que a de {foe}."
    - "{fighter} e {foe} se chocam, e quem quica é {foe}."
    - "O truque é o mesmo, mas {fighter} jantou melhor que {foe}."
    - "No quesito {shape}, a torcida dá mais nota a {fighter} que a {foe}."
  tie:
    - "{fighter} e {foe} quicam para trás, dizendo o mesmo palavrão."
    - "Sai {shape} de cada lado, e um par de galos combinando."
    - "Todo mundo cai de bunda, e a torcida declara empate."
  final_blow:
    - "Sabe-se lá como, {foe} segue de pé. {fighter} chega perto e assopra."
    - "{fighter} liquida {foe} na base de {shape}, e a história ainda vai crescer."
    - "{fighter} espera a prateleira cair sobre {foe}, garrafa por garrafa."
    - "{fighter} serve a {foe} a última da noite."
    - "Cai fuligem da chaminé quando {fighter} fecha a conta de {foe}."
    - "Dá para ouvir da outra calçada: {fighter} acabou com {foe}."
  spent:
    - "{fighter} garante que está ganhando e se deita para provar."
    - "A serragem parece macia, e {fighter} experimenta."
    - "{fighter} vai se apoiar no balcão, que fica em outro lugar."
    - "{fighter} senta só um pouquinho e começa a roncar."
    - "Sem fôlego, {fighter} dobra feito mesa de boteco."
    - "Alguém estende uma toalha sobre o que restou de {fighter}."
  both_spent:
    - "{fighter} e {foe} se escoram, até a escora acabar."
    - "Um só carrinho de mão leva {fighter} e {foe} para casa."
    - "O dono varre em volta de {fighter} e {foe} e apaga a luz."
