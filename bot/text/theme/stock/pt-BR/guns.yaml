name: guns
language: pt-BR
about: Cobertura, ângulos e frações de segundo, num estacionamento ou num porão de carga.
bodily_harm: true

words:
  light: Saque
  heavy: Rajada
  defend: Abrigo
  counter: Mira
  evade: Mergulho
  escape: Retirada
  protect: Proteger
  health: vida
  pressure: Estresse
  weapon: arma
  round: Rodada
  rock: Tocaia
  paper: Flanco
  scissors: Invasão
  fold: Recuar
  tokens: frieza
  exchange: Lance
  and: e
  clean_win: Serviço limpo
  costly_win: Serviço sujo
  narrow_win: Por um triz

icons:
  light: 🔫
  heavy: 💣
  defend: 🧱
  counter: 🎯
  evade: 💨
  clash: 💥

weapons:
  sword: pistola
  club: escopeta
  dagger: pistola de bolso
  spear: fuzil
  shield: espingarda
  maul: canhão
  rapier: pistola de precisão
  flail: metralhadora
  unarmed: punho
  bare hands: punho
  fists: punho

schools:
  - nos fuzileiros navais
  - na patrulha da fronteira
  - na escolta de figurões
  - na segurança corporativa
  - nas rotas do contrabando
  - na resistência
  - na caça a foragidos
  - nos carros-fortes
  - numa unidade que nunca existiu
  - na polícia portuária
  - nas equipes de resgate
  - na guarnição orbital

lines:
  opening:
    - "O acordo melou. Agora é {fighters} contra {foes}."
    - "Pouca luz, pouca cobertura, saída longe: {fighters} contra {foes}."
    - "O relatório vai citar {fighters}, depois {foes}, depois o estrago."
    - "A última imagem das câmeras mostra {fighters} e {foes}."
    - "O elevador se abre para {fighters}. Do outro lado do andar: {foes}."
    - "Não vem reforço, nem para {fighters}, nem para {foes}."
  arrival:
    - "Uma porta estoura, e {fighter} entra de cabeça baixa."
    - "{fighter} derrapa até o abrigo e pergunta quem está ganhando."
    - "Mais um ponto no radar, e é {fighter}."
  removal:
    - "Tiram {fighter} da operação."
    - "Não se ouve mais nada da posição de {fighter}."
    - "Chega pelo rádio a ordem para {fighter} sair de cena."
  yield:
    - "{fighter} sai devagar, com as mãos na cabeça."
    - "{fighter} não ganha o bastante para isso, e se entrega."
    - "Um trapo branco acena do canto de {fighter}."
    - "{fighter} refaz as contas e pede para sair."
    - "Antes a cela que o necrotério. {fighter} se rende."
    - "Em canal aberto, {fighter} anuncia a rendição."
  out_of_time:
    - "Chamam {fighter} no rádio. Só volta chiado."
    - "{fighter} achou um bom abrigo e pretende morar lá."
    - "{fighter} ainda está esperando o momento ideal."
  rout:
    - "A casa caiu, e é o fim da linha para {fighters}."
    - "Isso não estava no plano. De repente, uma trégua convém a {fighters}."
    - "Depois dessa, não vem mais resistência de {fighters}."
  victory:
    - "{fighter} confere os cantos e avisa: tudo limpo."
    - "Um alarme toca em algum lugar. {fighter} venceu, e deixa tocar."
    - "Acabou. Agora {fighter} pode se dar ao luxo de tremer."
    - "{fighter} vence e sai pela porta da frente."
    - "Área dominada, e quem informa é {fighter}."
    - "Quem vence escreve o relatório, e a caneta está com {fighter}."
  group_victory:
    - "Pelo rádio, {fighters} confirmam: missão cumprida."
    - "{fighters} se levantam e conferem se falta algum pedaço."
    - "{fighters} dominam o prédio, ou o que sobrou."
  no_winner:
    - "O boletim vai chamar isso de ocorrência."
    - "O barulho para. Só o prédio saiu perdendo."
    - "Tanto estrago, e ninguém levou nada."
  after_clean_win:
    - "Quem vence leva o que veio buscar, e quem perde entrega mais uma coisa."
    - "Quem vence leva o que veio buscar e escolhe que vestígio deixa."
    - "Quem vence leva o que veio buscar e arranca do outro lado uma informação útil."
  after_costly_win:
    - "Quem vence leva o que veio buscar e aponta uma complicação que vem depois."
    - "Quem vence leva o que veio buscar e diz que equipamento ficou pelo caminho."
    - "Quem vence leva o que veio buscar e diz quem ficou sabendo."
  after_narrow_win:
    - "Quem vence leva o que veio buscar, mas quem perde diz o que dá errado em seguida."
    - "Quem vence leva quase tudo o que queria. Quem perde diz qual parte falta."
    - "Quem vence leva o que veio buscar, mas quem perde diz quem já está a caminho."
  after_win:
    - "Quem vence leva o que veio buscar, e quem perde diz o que deixa para trás."
    - "Quem vence controla a cena, e quem perde diz o que entrega."
    - "Quem vence leva o que veio buscar, e quem perde diz onde vai parar."

  read:
    - "Um reflexo no vidro quebrado dá a dica a {fighter}."
    - "{fighter} vê a sombra se mexer antes do corpo."
    - "Um clique de nada, e {fighter} sabe o que vem."
    - "{fighter} acompanha tudo pelo monitor da portaria."
    - "Tática padrão. {fighter} estudou isso {school}."
    - "O entulho range, e {fighter} mata a charada."
  rethink:
    - "{fighter} solta um palavrão e joga o plano fora."
    - "Isso pede outro ângulo, e {fighter} vai buscar."
    - "No meio da contagem, {fighter} tem uma ideia melhor."
    - "Abortar. {fighter} passa ao plano B."
    - "Informação nova, plano novo: {fighter} muda tudo."
    - "{fighter} freia o movimento e improvisa."
  light_hit:
    - "{foe} ainda procura o ângulo quando {fighter} acerta."
    - "{fighter} estraga a mira de {foe} com um ataque rápido de {weapon}."
    - "{foe} quer o momento perfeito. {fighter} usa este mesmo, e acerta."
    - "{fighter} surge na quina da parede e carimba {foe}."
    - "{foe} para e mira, e {fighter} agradece com um ataque de {weapon}."
    - "Meio segundo é tudo de que {fighter} precisa para atingir {foe}."
  heavy_hit:
    - "{fighter} desmonta o abrigo com {foe} ainda atrás."
    - "A parede é mais fina do que {foe} pensava, e {fighter} prova."
    - "{foe} confia num caixote. {fighter} atravessa o caixote."
    - "De {weapon} em riste, {fighter} insiste até {foe} se esconder atrás de um buraco."
    - "Reboco, cano e {foe}: {fighter} passa por tudo."
    - "Não há divisória que salve {foe} quando {fighter} ataca de {weapon}."
  counter_hit:
    - "{foe} sai do abrigo com tudo, e {fighter} estava esperando."
    - "{foe} acerta o cenário inteiro. {fighter} acerta {foe}."
    - "{fighter} espera o temporal passar e pega {foe} com um ataque de {weapon}."
    - "Tanto barulho só mostra a {fighter} onde acertar {foe}."
    - "{foe} entra com estardalhaço, e {fighter} recebe com um ataque de {weapon}."
    - "Uma pausa na fúria de {foe}, e {fighter} cobra caro."
  glancing_hit:
    - "Quase tudo de {foe} sai da frente. {fighter} pega o resto."
    - "{fighter} atinge {foe} de raspão, a um palmo do abrigo."
    - "{fighter} acompanha {foe} e tira uma lasca com um ataque de {weapon}."
    - "A um metro da salvação, {foe} leva um arranhão de {fighter}."
    - "O serviço é apressado, mas {fighter} marca {foe} na passagem."
    - "{foe} vai dizer que foi só um risco. {fighter}, que foi um acerto."
  open_hit:
    - "Longe de qualquer abrigo, {foe} leva de {fighter} um ataque de {weapon}."
    - "{foe} fica em campo aberto, e {fighter} acerta em cheio."
    - "{fighter} tem tempo de escolher o ângulo antes de atingir {foe}."
    - "Nem no treino {fighter} pegou alvo mais fácil que {foe}."
    - "Imóvel sob os holofotes, {foe} recebe o pior de {fighter}."
    - "{foe} devia estar se mexendo. {fighter} mostra por quê."
  blindside:
    - "O abrigo de {foe} dá para o lado errado, e {fighter} aproveita."
    - "{fighter} acha uma porta lateral e acerta {foe} dali."
    - "De olho em outro alvo, {foe} leva de {fighter} um ataque de {weapon}."
    - "{foe} contou mal o outro time. {fighter} manda a correção."
    - "Ninguém olha as costas de {foe}, a não ser {fighter}, que acerta."
    - "Da passarela, {fighter} pega {foe} de surpresa."
  harmless_hit:
    - "{fighter} acerta. {foe} se apalpa e não acha estrago."
    - "{fighter} amassa a roupa de {foe}, e fica nisso."
    - "O ataque de {fighter} chega a {foe} sem força para nada."
  block:
    - "{fighter} se abaixa, e {foe} fere uma pilastra."
    - "O ataque rápido de {foe} só lasca o abrigo de {fighter}."
    - "{foe} tenta na pressa, e {fighter} deixa a parede atender."
    - "Um batente segura o ataque de {foe} a um dedo de {fighter}."
    - "{fighter} não levanta a cabeça, e {foe} entrega a posição."
    - "A máquina de café leva o que {foe} mandou para {fighter}."
  clash:
    - "{fighter} e {foe} vão com tudo, e só as lâmpadas sofrem."
    - "Os ataques se cruzam, e {fighter} e {foe} perdem o alvo."
    - "{fighter} e {foe} destroem tudo, menos o que queriam."
    - "{fighter} e {foe} se topam na esquina e voltam correndo."
    - "Chove vidro sobre {fighter} e {foe}. Ninguém se corta."
    - "Segundos de loucura, e nenhum acerto de {fighter} nem de {foe}."
  standoff:
    - "{fighter} manda {foe} sair. {foe} sugere o contrário."
    - "{fighter} tenta ouvir {foe}, que tenta ouvir {fighter}."
    - "Um corredor vazio, que nem {fighter} nem {foe} quer."
    - "Um cano pinga em algum ponto entre {fighter} e {foe}."
    - "{fighter} e {foe} vigiam lados opostos da mesma porta."
    - "O elevador chega e vai embora. {fighter} e {foe} ficam."
  idle_guard:
    - "Há silêncio demais do lado de {foe}, e {fighter} não arrisca."
    - "{foe} não é ameaça agora, mas ninguém avisou {fighter}."
    - "{fighter} se prepara para um ataque que {foe} não pode fazer."
  lull:
    - "Ninguém se mexe. Cai um pedaço do forro."
    - "A fumaça passeia pelo corredor deserto."
    - "Dá para ouvir o zumbido das lâmpadas."
  evade:
    - "{fighter} mergulha por cima do corrimão."
    - "{fighter} escorrega por baixo do portão da garagem."
    - "Um pique, um mergulho, e {fighter} sai de vista."
    - "Um jato de vapor, e ninguém mais vê {fighter}."
    - "{fighter} rola para baixo de um caminhão."
    - "A luz pisca. Quando volta, {fighter} já mudou de lugar."
  failed_evade:
    - "{fighter} corre até a porta. Está trancada."
    - "{fighter} mergulha para o abrigo e cai bem antes."
    - "Um cabo solto segura {fighter} à vista de todos."
    - "{fighter} arranca e patina numa poça de óleo."
    - "O duto de ar é um número menor que {fighter}."
    - "Um holofote flagra {fighter} no meio do caminho."
  miss:
    - "{fighter} arrebenta a parede logo atrás de {foe}."
    - "{foe} sumiu, e {fighter} acaba com uma placa de piso molhado."
    - "O ataque de {fighter} atravessa a poeira que {foe} deixou."
    - "Lugar certo, segundo errado: {fighter} erra {foe}."
    - "Uma vidraça paga pelo que {fighter} queria fazer com {foe}."
    - "{fighter} perde {foe} na fumaça e ataca o lado errado."
  out_of_reach:
    - "Dessa distância, {fighter} só está mandando um recado a {foe}."
    - "Tem prédio demais entre {fighter} e {foe}."
    - "{fighter} tenta, mas não tem ângulo para {foe}."
  wasted:
    - "Quando {fighter} consegue o ângulo, {foe} já está fora."
    - "{fighter} se vira para {foe} e vê que não precisa."
    - "{fighter} poupa o esforço. {foe} deixou de ser problema."
  cut_short:
    - "E {fighter} tinha um ângulo tão bom."
    - "O ataque de {fighter} não chega a sair."
    - "Só faltou meio segundo para {fighter}."
  withdraw:
    - "Rente ao chão, {fighter} aumenta a distância."
    - "{fighter} recua uma porta, depois mais outra."
    - "Logo {fighter} é só um vulto no fim do galpão."
    - "{fighter} deixa uma fileira de contêineres no meio."
    - "Um andar acima, {fighter} toma fôlego."
    - "{fighter} recua até enxergar a placa de saída."
  escape:
    - "Uma escotilha bate, e {fighter} está do outro lado."
    - "Um motor ronca e some na avenida, levando {fighter}."
    - "{fighter} sempre sabe onde fica a saída de serviço."
  stagger:
    - "É susto demais, e {fighter} congela em campo aberto."
    - "{fighter} erra um movimento que fazia até dormindo."
    - "O barulho entra na cabeça de {fighter}, e o treinamento sai."
    - "Para que lado era o abrigo? {fighter} já não sabe."
    - "Sirene, fumaça, gritaria: {fighter} trava."
    - "{fighter} tropeça para baixo da luz e fica ali."
  fall:
    - "{fighter} escorrega pela parede e não levanta."
    - "Um baque, e {fighter} está no chão."
    - "{fighter} chega à metade do caminho para o abrigo e cai."
    - "{fighter} vai ao piso, e desta vez não é tática."
    - "No radar, o ponto de {fighter} para de se mexer."
    - "Chamem a ambulância! {fighter} caiu e não responde."
  beaten:
    - "Isso é caso de hospital, e {fighter} sabe."
    - "{fighter} avalia o estrago e encerra o expediente."
    - "{fighter} sentiu, não quer mais e sai da ação."
    - "{fighter} ainda anda, mas para esta missão já era."
    - "A central já viu o bastante e recolhe {fighter}."
    - "{fighter} vai sobreviver, mas perdeu."
  face_many:
    - "Existe um ângulo que pega {foes}, e {fighter} encontra."
    - "{fighter} se vira para cuidar de {foes} na mesma ação."
    - "Sem tempo de escolher alvo, {fighter} encara {foes}."
  step_in:
    - "{foe} tem caminho livre até {ally}, e {fighter} entra na frente."
    - "{fighter} joga {ally} no chão e chama a atenção de {foe}."
    - "Gritando para {ally} sair dali, {fighter} corta a frente de {foe}."
  harry:
    - "{fighter} não deixa {foe} levantar a cabeça."
    - "{fighter} dá a {foe} mais uma porta para vigiar."
    - "Sem ângulo para {foe}, {fighter} faz barulho."
    - "Uma prateleira desaba perto de {foe}, cortesia de {fighter}."
    - "{fighter} passa e repassa no canto do olho de {foe}."
    - "{foe} não para de ouvir {fighter} no corredor ao lado."
  pressed:
    - "O abrigo de {fighter} já não tem lado seguro."
    - "As saídas de {fighter} vão sendo fechadas, uma a uma."
    - "{fighter} está num beco sem saída."
    - "Contato à esquerda, contato à direita: {fighter} não dá conta."
    - "O perímetro encolhe, com {fighter} no centro."
    - "{fighter} não consegue sair do lugar, e começa a suar."
  skill:
    - "Não consta de nenhum manual, mas {fighter} tem um nome para isso: {skill}."
    - "O dossiê que {foe} leu sobre {fighter} omitia um detalhe: {skill}."
    - "{fighter} aprendeu uma coisa {school}: {skill}."
  brutal:
    - "Com frieza, {fighter} escolhe onde vai doer mais."
    - "{fighter} cansou de dar aviso."
    - "{fighter} esquece o protocolo."
  rattle:
    - "{foe} começa a pensar na próxima que vai levar."
    - "Agora todo abrigo parece pequeno para {foe}."
    - "Uma tremedeira pega {foe} e não larga."
  steady:
    - "O treinamento assume, e o pulso de {fighter} baixa."
    - "Inspira, segura, solta. {fighter} volta ao controle."
    - "{fighter} reconta as saídas e se sente melhor."
  daze:
    - "Uma chuva de fagulhas deixa {foe} vendo manchas."
    - "Tudo o que {foe} escuta é um apito agudo."
    - "Com os olhos cheios de pó, {foe} perde {fighter} de vista."
  stun:
    - "Uma luminária despenca bem em cima de {foe}."
    - "O choque trava todos os músculos de {foe}."
    - "{foe} olha para o nada, como tela que deu pane."
  poison:
    - "O ferimento de {foe} vai piorar antes de ver um médico."
    - "O que {fighter} usou em {foe} é proibido em quase todo porto."
    - "Alguma coisa tóxica entrou no sangue de {foe}."
  poison_works:
    - "O curativo de {fighter} não está dando conta."
    - "A dormência sobe mais um pouco em {fighter}."
    - "{fighter} tosse e sente gosto de metal."
  disarm:
    - "Um tranco, e {foe} fica sem poder atacar de {foe_weapon}."
    - "Graças a {fighter}, {foe} vai ter de improvisar sem usar {foe_weapon}."
    - "{foe} contava com {foe_weapon}, mas {fighter} cuidou disso."
  drain:
    - "{foe} deixa cair um kit médico, e {fighter} faz bom uso."
    - "Ver {foe} fraquejar faz mais bem a {fighter} que um paramédico."
    - "Enquanto {foe} murcha, {fighter} ganha fôlego novo."
  armour:
    - "{fighter} se encaixa atrás de um bloco de motor."
    - "{fighter} arrasta uma chapa de metal para a frente."
    - "Para chegar a {fighter}, agora é preciso varar uma porta de armário."
  focus:
    - "{foe} segue um padrão, e {fighter} está decorando."
    - "Um caco de retrovisor mostra a {fighter} onde {foe} está."
    - "{fighter} começa a cronometrar os movimentos de {foe}."
  riposte:
    - "{fighter} devolve pela mesma linha, e {foe} grita."
    - "{foe} se estica para ver o resultado. {fighter} fornece."
    - "A resposta de {fighter} pega {foe} fora do abrigo."

  runs_free:
    - "Ninguém está de olho em {fighter}, que corre até a próxima porta."
    - "{fighter} cruza o pátio sem que ninguém veja."
    - "Ninguém tem ângulo, e {fighter} vence mais um corredor."
    - "{fighter} desce a escada de incêndio aos pulos, sem plateia."
    - "Um furo no cerco, e {fighter} passa."
    - "{fighter} passa o crachá em mais uma catraca, em paz."
  slips_past:
    - "O piso se arrebenta atrás de {fighter}, sempre um passo atrasado."
    - "{fighter} desliza sob o ataque e sob a grade que desce."
    - "O vidro desaba em volta de {fighter}, que continua correndo."
    - "{fighter} dobra a esquina no instante em que a quina vai pelos ares."
    - "{fighter} faz um zigue-zague, e o ataque fica com o zigue."
    - "A placa de saída estoura logo acima de {fighter}."
  clears_the_way:
    - "As cabeças se abaixam, e {fighter} avança uma porta."
    - "{fighter} abre um corredor e ganha alguns passos."
    - "{fighter} anda de costas para a saída, sem baixar a guarda."
    - "O cerco afrouxa onde {fighter} forçou."
    - "{fighter} ganha uns segundos e gasta tudo em distância."
    - "A rota de {fighter} tem um ângulo perigoso a menos."
  got_away:
    - "O elevador se fecha com {fighters} dentro, e o barulho acaba."
    - "Pneus cantando, sirenes, e nem sinal de {fighters}."
    - "As câmeras perdem {fighters} no alambrado."
  run_down:
    - "O corredor dá numa porta trancada, com {fighters} na outra ponta."
    - "Todas as saídas estão sob o controle de {fighters}."
    - "A correria termina, e o aviso no rádio vem de {fighters}."
  after_getaway:
    - "Quem saiu fica com o que carregava e diz o que as câmeras gravaram."
    - "A pista esfriou. Quem perseguia diz qual é o único indício que tem."
    - "Quem saiu diz onde se entoca e o que deixou cair no caminho."
  digs_in:
    - "Nada acontece, e {fighter} arrasta um arquivo para a porta."
    - "{fighter} respira em paz e confere o relógio."
    - "Ninguém avança, e {fighter} melhora o abrigo."
    - "{fighter} vigia um corredor vazio. O cronômetro corre."
    - "{fighter} usa a trégua para emperrar mais uma fechadura."
    - "O rádio avisa a {fighter} que o reforço está mais perto."
  holds_firm:
    - "O abrigo aguenta tudo, e {fighter} fica onde está."
    - "O pó de concreto assenta sobre {fighter}, que nem se mexeu."
    - "O avanço empaca na frente de {fighter}."
    - "{fighter} espera o ataque passar e segue controlando a porta."
    - "A barricada treme. {fighter}, não."
    - "Mais uma investida se perde no muro diante de {fighter}."
  buys_time:
    - "{fighter} manda o outro lado voltar e bolar outro plano."
    - "O avanço para até descobrirem onde {fighter} está."
    - "{fighter} faz o corredor custar caro."
    - "Mais alguns segundos, por conta de {fighter}."
    - "{fighter} empurra o ataque de volta à última esquina."
    - "Ninguém se oferece para testar {fighter} de novo."
  held_out:
    - "Enfim, o helicóptero. A posição ainda é de {fighters}."
    - "O cronômetro zera, com {fighters} ainda no caminho."
    - "O barulho diminui e para. A noite é de {fighters}."
  overrun:
    - "A porta sai das dobradiças, e a sala é de {fighters}."
    - "A posição cai nas mãos de {fighters}, com o reforço a minutos dali."
    - "O último abrigo não resiste a {fighters}."
  after_holding_out:
    - "A posição foi mantida. Quem defendeu diz o que chega ou o que se concluiu."
    - "Quem atacou se retira e diz o que descobriu sobre a defesa."
    - "O objetivo está seguro. Quem defendeu diz que suprimento acabou."

  blinds:
    - "{fighter} conta as saídas; {foe}, os passos. A luz acaba."
    - "Em cantos opostos do galpão, {fighter} e {foe} fecham seus planos."
    - "{fighter} grita uma última oferta. {foe} quebra a lâmpada mais próxima."
  rock_bid:
    - "Um caixote se arrasta. Parece que {fighter} veio para ficar."
    - "{fighter} convida {foe} a chegar mais perto para conversar."
    - "{fighter} se acomoda atrás de uma mureta e nem respira."
    - "{fighter} vigia a única porta que {foe} pode usar."
    - "Uma barricada vai crescendo em volta de {fighter}."
    - "De campana, {fighter} estuda o pátio aberto."
  paper_bid:
    - "{fighter} se interessa pela passagem lateral."
    - "Algo range na passarela. Pode ser {fighter}."
    - "{fighter} joga uma lata para a esquerda e vai pela direita."
    - "Falta a grade de um duto, e {fighter} parou de fazer barulho."
    - "A voz de {fighter} já não vem do mesmo lugar."
    - "{fighter} vai apagando as luzes ao longo da parede."
  scissors_bid:
    - "{fighter} larga tudo o que pesa na hora de correr."
    - "Do canto de {fighter} vem uma respiração curta e rápida."
    - "Uma cortina de fumaça avança pelo meio, obra de {fighter}."
    - "Em voz alta, {fighter} começa a contagem regressiva."
    - "{fighter} apoia o pé na parede para tomar impulso."
    - "{fighter} pula para o caixote da frente, de {weapon} em riste."
  split_bid:
    - "{fighter} escolhe um ponto que serve para {shape} ou {other_shape}."
    - "{fighter} sinaliza {shape}, depois {other_shape}, talvez para ninguém."
    - "Os ruídos do lado de {fighter} podem ser {shape} ou {other_shape}."
    - "{fighter} resmunga as chances de {shape}, depois as de {other_shape}."
    - "Um vulto de {fighter} sugere {shape}. O seguinte, {other_shape}."
    - "Plano A, {shape}; plano B, {other_shape}. É o que {fighter} deixa vazar."
  fold:
    - "{fighter} sente cheiro de armação e entrega a sala."
    - "Os ângulos estão todos errados, e {fighter} rasteja de volta."
    - "{fighter} deixa para {foe} um canto ainda morno, e vazio."
    - "Não compensa. {fighter} recua um quarteirão."
    - "{fighter} solta fumaça e deixa o corredor para {foe}."
    - "Um mau pressentimento faz {fighter} descer a escada de novo."
  throw:
    - "Vai, vai, vai! {fighter} parte para {shape}, e {foe}, para {foe_shape}."
    - "Fim da espera: {shape} de {fighter}, {foe_shape} de {foe}."
    - "Um vidro estoura: {shape} de {fighter} contra {foe_shape} de {foe}."
    - "Toca o alarme. {fighter} tenta {shape}; {foe}, {foe_shape}."
    - "A câmera registra {shape} de {fighter} e {foe_shape} de {foe}."
    - "Silêncio no rádio. {fighter} opta por {shape}, e {foe}, por {foe_shape}."
  last_throw:
    - "Ninguém vem ajudar. {fighter} escolhe {shape}, e {foe}, {foe_shape}."
    - "Sirenes. Última chance: {shape} para {fighter}, {foe_shape} para {foe}."
    - "Tudo se resume a {shape} de {fighter} contra {foe_shape} de {foe}."
  rock_wins:
    - "{foe} mete o pé na porta, e {fighter} está do outro lado."
    - "O pátio é comprido, e {fighter} para {foe} no meio."
    - "{foe} deixa o abrigo, e {fighter} já espera de {weapon} em riste."
    - "{fighter} fica onde está, e {foe} chega no horário."
    - "A velocidade leva {foe} só até a barricada de {fighter}."
    - "{foe} invade. Foi para isso que {fighter} escolheu o lugar."
  paper_wins:
    - "{foe} guarda a frente que é uma beleza. {fighter} ataca pelo lado."
    - "{fighter} contorna os caixotes e pega {foe} sem cobertura."
    - "{fighter} ataca do único canto que {foe} não vigia."
    - "No fundo da toca, {foe} não se vira a tempo de ver {fighter}."
    - "Uma placa do forro cai atrás de {foe}, e {fighter} vem junto."
    - "{foe} montou uma fortaleza. {fighter} achou a porta dos fundos."
  scissors_wins:
    - "Ainda na ponta dos pés, {foe} topa com {fighter} a toda."
    - "{foe} pega o caminho mais longo. {fighter}, o mais curto."
    - "{fighter} invade pelo meio e pega {foe} entre um abrigo e outro."
    - "{foe} está com meio corpo fora do duto quando {fighter} chega."
    - "Sem sutileza, {fighter} atropela o desvio de {foe}."
    - "{fighter} cai sobre {foe} antes da parte esperta do plano."
  stake_wins:
    - "{foe} tem o mesmo plano, mas {fighter} teve antes."
    - "É {shape} contra {shape}, e {fighter} tem ângulo melhor que {foe}."
    - "O exercício é o mesmo, e {fighter} bate o tempo de {foe}."
    - "{foe} fez curso de {shape}. {fighter} aprendeu na rua."
    - "É questão de frieza, e {foe} pisca antes de {fighter}."
    - "{fighter} iguala cada jogada de {foe} e ainda tem uma de sobra."
  tie:
    - "Pelo visto, {fighter} e {foe} leram o mesmo manual."
    - "Dá {shape} de cá e de lá, e todo mundo sai no prejuízo."
    - "Muita coisa se quebra, e nada se decide."
  final_blow:
    - "Pela primeira vez, nada no caminho. {fighter} derruba {foe}."
    - "{foe} ficou sem opções, e {fighter} vinha contando."
    - "Um último ataque de {weapon}, de {fighter} em {foe}. Depois, o eco."
    - "Não sobra abrigo entre {foe} e o ataque final de {fighter}."
    - "{foe} procura a saída, e {fighter} está bem na porta."
    - "É com {shape} que {fighter} arquiva o caso de {foe}."
  spent:
    - "{fighter} rasteja para o abrigo e para antes de chegar."
    - "De costas no chão, {fighter} conta os buracos do teto."
    - "{fighter} se escora num caixote e não sai mais dali."
    - "A adrenalina vai embora e leva {fighter} junto."
    - "Sem frieza, sem plano, sem reforço, {fighter} cai."
    - "{fighter} arria no concreto e espera as sirenes."
  both_spent:
    - "A fumaça se dissipa, e nem {fighter} nem {foe} está de pé."
    - "{fighter} e {foe} escorregam por lados opostos da mesma pilastra."
    - "No chão, {fighter} e {foe} chamam a mesma ambulância."
