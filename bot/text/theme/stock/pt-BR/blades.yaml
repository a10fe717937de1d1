name: blades
language: pt-BR
about: Aço, jogo de pernas e sangue-frio, do beco escuro ao campo de torneio.
bodily_harm: true

words:
  light: Leve
  heavy: Pesado
  defend: Defesa
  counter: Contra
  evade: Esquiva
  escape: Fuga
  protect: Proteger
  health: vida
  pressure: Pressão
  weapon: arma
  round: Rodada
  rock: Parada
  paper: Finta
  scissors: Estocada
  fold: Recuar
  tokens: vigor
  exchange: Lance
  and: e
  clean_win: Vitória limpa
  costly_win: Vitória suada
  narrow_win: Por um fio

icons:
  light: 🗡️
  heavy: 🔨
  defend: 🛡️
  counter: ↩️
  evade: 💨
  clash: ⚔️

weapons:
  unarmed: punho
  bare hands: punho
  fists: punho

schools:
  - na velha sala de armas
  - na guarda da cidade
  - nas companhias mercenárias
  - nos campos de torneio
  - nos becos do cais
  - nos fortes da fronteira
  - na guarda do palácio
  - entre os corsários
  - na estrada dos tropeiros
  - entre os clãs da serra
  - nas galés
  - entre os saltimbancos

lines:
  opening:
    - "Acabou a conversa. De um lado, {fighters}; do outro, {foes}."
    - "A luva está no chão, entre {fighters} e {foes}."
    - "A afronta será lavada hoje: {fighters} contra {foes}."
    - "Nenhuma desculpa da parte de {fighters}, nem de {foes}. Pois que seja."
    - "O povo abre a roda em volta de {fighters} e {foes}."
    - "Madrugada, os fundos do convento, e {fighters} contra {foes}."
  arrival:
    - "Passos correndo no calçamento, e {fighter} entra na luta."
    - "A balança muda: aí vem {fighter}."
    - "{fighter} abre caminho entre os curiosos e se põe em guarda."
  removal:
    - "{fighter} não toma mais parte na contenda."
    - "O combate segue sem {fighter}."
    - "Para {fighter}, a luta termina aqui."
  yield:
    - "{fighter} pede clemência."
    - "Basta. {fighter} abandona o combate."
    - "{fighter} dá um passo atrás e entrega o campo."
    - "A honra ou a pele? {fighter} escolhe a pele e se rende."
    - "Custa a sair, mas {fighter} diz: eu me rendo."
    - "{fighter} já viu como isso acaba e baixa a guarda de vez."
  out_of_time:
    - "{fighter} hesita, torna a hesitar, e a hora passa."
    - "Os padrinhos se cansam de esperar por {fighter}."
    - "Chamam por {fighter}, e ninguém responde."
  rout:
    - "Com essa perda, vai-se a coragem de {fighters}."
    - "Já não resta a {fighters} causa por que lutar."
    - "Um olhar para o lugar vazio basta a {fighters}."
  victory:
    - "{fighter} solta um longo suspiro. O campo é seu."
    - "Acabou, e a vitória é de {fighter}."
    - "{fighter} faz uma reverência e dá a honra por satisfeita."
    - "Não sobra ninguém para disputar o terreno com {fighter}."
    - "Antes do anoitecer, a cidade inteira sabe que {fighter} venceu."
    - "A questão está resolvida, e do jeito que {fighter} queria."
  group_victory:
    - "{fighters} procuram quem mais enfrentar e não acham ninguém."
    - "Quando a poeira baixa, {fighters} dominam o campo."
    - "{fighters} conferem as feridas e saúdam a vitória."
  no_winner:
    - "Hoje nada se resolve."
    - "O barulho morre, e a rixa fica onde estava."
    - "Nenhum trovador terá vitória para cantar aqui."
  after_clean_win:
    - "Quem vence leva o que disputava, e quem perde ainda oferece uma concessão."
    - "Quem vence impõe sua vontade e pode exigir uma coisa a mais."
    - "Quem vence fica com a glória e dita o que o outro lado deve jurar."
  after_costly_win:
    - "Quem vence leva o que disputava e aponta uma ferida ou perda que fica."
    - "Quem vence leva a melhor e diz o que se quebrou ou se gastou para isso."
    - "Quem vence leva o que disputava e diz quem vai saber do sangue derramado."
  after_narrow_win:
    - "Quem vence leva o que disputava, mas quem perde escolhe algo para guardar."
    - "A vitória vem por um fio, e quem perde impõe uma condição."
    - "Quem vence leva a melhor, mas deve atender a um pequeno pedido de quem perde."
  after_win:
    - "Quem vence leva o que disputava, e quem perde diz quanto a derrota lhe custa."
    - "Quem vence impõe sua vontade, e quem perde conta como suporta isso."
    - "Quem vence leva a melhor, e quem perde diz do que abre mão."

  read:
    - "{fighter} vê de longe o que vem aí."
    - "Um pé fora do lugar conta tudo a {fighter}."
    - "{fighter} observa, espera e entende."
    - "Um olhar a mais entrega o plano a {fighter}."
    - "{fighter} já viu esse truque {school}."
    - "A luta tem um compasso, e {fighter} ouve a próxima nota."
  rethink:
    - "{fighter} muda de plano no meio do passo."
    - "No último instante, {fighter} pensa melhor."
    - "{fighter} troca o pé de apoio e tenta outra coisa."
    - "Não, isso não. {fighter} tem resposta melhor."
    - "{fighter} começa um movimento e termina outro."
    - "Sabendo o que vem, {fighter} larga a primeira ideia."
  light_hit:
    - "{fighter} entra, fere e sai antes que {foe} responda."
    - "{fighter} castiga {foe} com um golpe ligeiro de {weapon}."
    - "{foe} espera um golpe largo. {fighter} acerta um curto."
    - "{foe} descobre tarde demais a rapidez de {fighter}."
    - "Sem aviso nem floreio, {fighter} acerta {foe} com um golpe de {weapon}."
    - "{foe} arma o laço, e {fighter} fere antes que o nó se feche."
  heavy_hit:
    - "{foe} firma os pés, e {fighter} arromba a guarda mesmo assim."
    - "A guarda de {foe} cede quando {fighter} desce um golpe de {weapon}."
    - "{fighter} abre a defesa de {foe} a golpes de {weapon}."
    - "{fighter} põe o corpo inteiro no golpe, e {foe} não segura."
    - "A guarda é boa, mas {fighter} passa por cima e atinge {foe}."
    - "{foe} não arreda pé e recebe toda a força de {fighter}."
  counter_hit:
    - "{fighter} deixa {foe} vir e responde com um golpe de {weapon}."
    - "{foe} se estica demais, e {fighter} fere pela brecha."
    - "{foe} investe e dá com {fighter}, que espera de {weapon} em riste."
    - "{fighter} sai da linha do golpe e faz {foe} pagar a ousadia."
    - "Era o que {fighter} esperava. {foe} leva a resposta em cheio."
    - "A fúria de {foe} passa longe. O revide de {fighter}, não."
  glancing_hit:
    - "{fighter} ainda pega {foe} na saída."
    - "Por pouco, {fighter} alcança {foe} com um golpe de {weapon}."
    - "{fighter} vai atrás e acerta {foe} de raspão."
    - "{foe} está quase a salvo quando chega o ataque de {fighter}."
    - "O golpe de {fighter} não entra limpo, mas {foe} sente."
    - "{foe} torce o corpo e só leva de {fighter} um arranhão."
  open_hit:
    - "{fighter} escolhe o ponto e acerta. {foe} só pode olhar."
    - "{foe} está de peito aberto, e {fighter} não perdoa."
    - "Ainda cambaleando, {foe} nem vê o golpe de {fighter}."
    - "Sem guarda pela frente, {fighter} atinge {foe} com toda a calma."
    - "Antes que {foe} se refaça, {fighter} desfere um golpe de {weapon}."
    - "A cortesia manda esperar por {foe}. {fighter} golpeia."
  blindside:
    - "{fighter} acerta enquanto {foe} olha para o outro lado."
    - "Não sobra guarda a {foe} quando {fighter} vem de {weapon} em riste."
    - "{fighter} atinge {foe} pelo flanco."
    - "{foe} se esquece de {fighter} e recebe um lembrete doloroso."
    - "{foe} tem outra briga, e {fighter} aproveita a golpes de {weapon}."
    - "O golpe que pega {foe} vem de trás, e vem de {fighter}."
  harmless_hit:
    - "{fighter} acerta um golpe que {foe} mal percebe."
    - "{fighter} fura a guarda, mas {foe} dá de ombros."
    - "Toque de {fighter} em {foe}, e nada além de um toque."
  block:
    - "{foe} avança num pulo, e {fighter} já fechou o caminho."
    - "{foe} procura uma fresta, e {fighter} não deixa nenhuma."
    - "{fighter} apara o ataque de {foe}."
    - "{fighter} trava o golpe e tira o equilíbrio de {foe}."
    - "Não basta ter pressa: {fighter} barra {foe}."
    - "Por cima, por baixo, de revés: {fighter} nega tudo a {foe}."
  clash:
    - "{fighter} e {foe} golpeiam no mesmo fôlego."
    - "{fighter} e {foe} se travam, medem forças e se separam."
    - "Golpe contra golpe, e nem {fighter} nem {foe} cede."
    - "{fighter} ataca, {foe} ataca, e um ataque estraga o outro."
    - "Depois de uma troca furiosa, nem um arranhão em {fighter} ou {foe}."
    - "Sobe poeira entre {fighter} e {foe}, mas nada entra."
  standoff:
    - "{fighter} e {foe} andam em círculo, à espera."
    - "{fighter} oferece uma brecha. {foe} agradece e recusa."
    - "Por um longo instante, nem {fighter} nem {foe} se mexe."
    - "{fighter} encara {foe}, e {foe} sustenta o olhar."
    - "Um passo de {fighter} para cá, um de {foe} para lá. E só."
    - "Da sacada, alguém manda {fighter} e {foe} andarem logo com isso."
  idle_guard:
    - "{fighter} espera um golpe que {foe} não tem como dar."
    - "{fighter} continua em guarda e deixa {foe} respirar."
    - "{fighter} desconfia de uma artimanha de {foe} e aguarda."
  lull:
    - "Por um momento, só se ouve gente arfando."
    - "Todos os braços pesam como chumbo."
    - "A luta vacila e para."
  evade:
    - "{fighter} salta para longe do perigo."
    - "{fighter} sai de lado com um giro de capa."
    - "{fighter} se joga no chão e rola."
    - "Um passo ligeiro, e {fighter} ganha espaço."
    - "{fighter} rodopia para trás de uma coluna."
    - "Num instante {fighter} está ali; no outro, além do chafariz."
  failed_evade:
    - "{fighter} tenta se afastar e escorrega."
    - "{fighter} sai com meio passo de atraso."
    - "{fighter} procura espaço e não encontra."
    - "Uma pedra solta estraga a esquiva de {fighter}."
    - "{fighter} recua e dá com as costas no muro."
    - "O drible não engana ninguém, e {fighter} segue ao alcance."
  miss:
    - "{fighter} golpeia o lugar onde {foe} estava."
    - "{fighter} vai atrás de {foe} e só encontra vento."
    - "{foe} já saiu, e o ataque de {fighter} lasca um poste."
    - "Um instante antes, e {fighter} teria acertado {foe}."
    - "{fighter} erra {foe} pela espessura de um vintém."
    - "O golpe de {fighter} é bonito, mas {foe} não ficou para ver."
  out_of_reach:
    - "{fighter} não chega a {foe} a tempo."
    - "{fighter} ataca, mas {foe} está longe demais."
    - "Há chão demais entre {fighter} e {foe}."
  wasted:
    - "{fighter} se volta para {foe} e encontra o serviço feito."
    - "{fighter} segura o golpe que guardava para {foe}."
    - "{fighter} vem buscar {foe} um instante tarde demais."
  cut_short:
    - "O golpe de {fighter} fica pelo caminho."
    - "O que {fighter} planejava, ninguém vai saber."
    - "Faltou um piscar de olhos para {fighter} atacar."
  withdraw:
    - "{fighter} ganha terreno e algum fôlego."
    - "Agora há campo aberto às costas de {fighter}."
    - "{fighter} se afasta até sair do alcance."
    - "Passo a passo, {fighter} abre distância."
    - "{fighter} põe uma carroça no meio e avalia a situação."
    - "Da beira do campo, {fighter} espia a estrada."
  escape:
    - "{fighter} dá meia-volta, corre e desaparece."
    - "{fighter} pula o muro e cai na sela de um cavalo a galope."
    - "De {fighter}, só fica o eco das botas na ladeira."
  stagger:
    - "É demais, e {fighter} cambaleia."
    - "A guarda de {fighter} se desmancha."
    - "{fighter} tropeça, sem ar."
    - "Depois de tanto aperto, {fighter} fraqueja."
    - "{fighter} perde o compasso, e depois o prumo."
    - "O chão parece entortar, e {fighter} abre toda a guarda."
  fall:
    - "{fighter} cai e não se levanta."
    - "{fighter} ainda dá um passo, e tomba."
    - "{fighter} verga, oscila e vai ao chão."
    - "As forças abandonam {fighter} de uma só vez."
    - "É mais do que {fighter} aguenta. Os joelhos cedem."
    - "Sobe a poeira onde {fighter} desaba."
  beaten:
    - "Esse toque decide a sorte de {fighter}."
    - "{fighter} continua de pé, mas perdeu."
    - "{fighter} examina o ferimento e aceita a derrota."
    - "Alto! Pelos termos do duelo, {fighter} perdeu."
    - "Os padrinhos intervêm. {fighter} está fora."
    - "{fighter} queria continuar, mas a questão está decidida."
  face_many:
    - "{fighter} enfrenta {foes} de uma só vez."
    - "{fighter} gira nos calcanhares para receber {foes}."
    - "Num só ímpeto, {fighter} encara {foes}."
  step_in:
    - "{fighter} se põe entre {foe} e {ally}."
    - "{foe} parte para cima de {ally} e topa com {fighter}."
    - "{fighter} afasta {ally} com o ombro e encara {foe}."
  harry:
    - "{fighter} ameaça o flanco de {foe}."
    - "{fighter} aperta {foe}, mas não acha espaço para o golpe."
    - "{fighter} obriga {foe} a olhar de esguelha."
    - "Finta após finta, {fighter} atormenta {foe}."
    - "{foe} precisa se lembrar de {fighter}, que ronda por trás."
    - "{fighter} chuta areia em {foe} e salta para trás."
  pressed:
    - "O cerco se fecha sobre {fighter}."
    - "{fighter} não consegue vigiar todos os lados."
    - "A roda aperta em torno de {fighter}."
    - "Para onde quer que {fighter} se vire, há alguém às costas."
    - "É gente demais, e o terreno de {fighter} está acabando."
    - "Não dão a {fighter} espaço nem trégua."
  skill:
    - "Foi para isto que {fighter} treinou {school}: {skill}."
    - "Então {fighter} mostra a {foe} o que sabe: {skill}."
    - "Eis o golpe secreto de {fighter}: {skill}."
  brutal:
    - "{fighter} não poupa força nenhuma."
    - "Desta vez, {fighter} quer que doa."
    - "Há maldade de verdade no olhar de {fighter}."
  rattle:
    - "{foe} estremece, e {fighter} percebe."
    - "Isso abala os nervos de {foe}."
    - "{foe} não gostou nem um pouco."
  steady:
    - "{fighter} reencontra o compasso."
    - "A respiração de {fighter} se acalma."
    - "{fighter} solta os ombros e refaz a postura."
  daze:
    - "Por um momento, {foe} vê {fighter} em dobro."
    - "{foe} pisca e perde o fio da luta."
    - "O pátio ondula em volta de {foe}."
  stun:
    - "O mundo fica branco para {foe}."
    - "As pernas de {foe} deixam de obedecer."
    - "{foe} balança no lugar, sem dar por nada."
  poison:
    - "A ferida é pequena, mas {foe} sente arder."
    - "Um frio se espalha pelo corpo de {foe}."
    - "{fighter} deixa em {foe} uma marca que vai infeccionar."
  poison_works:
    - "A peçonha avança pelo sangue de {fighter}."
    - "A ferida de {fighter} lateja e escurece."
    - "{fighter} tem um calafrio e enfraquece."
  disarm:
    - "{fighter} dá um jeito de {foe} não poder contar com {foe_weapon}."
    - "Uma torção de {fighter}, e {foe} tem de se virar sem usar {foe_weapon}."
    - "Por ora, nada de golpes de {foe_weapon} para {foe}."
  drain:
    - "{fighter} tira forças do próprio golpe."
    - "O que {foe} perde, {fighter} bebe."
    - "A cor foge do rosto de {foe} e sobe ao de {fighter}."
  armour:
    - "{fighter} se encolhe atrás da guarda."
    - "{fighter} oferece a {foe} o lado mais protegido."
    - "{fighter} enrola a capa no braço e espera o próximo golpe."
  focus:
    - "{fighter} já tomou a medida de {foe}."
    - "Os olhos de {fighter} não largam {foe}."
    - "Para {fighter}, tudo fica mais lento."
  riposte:
    - "{fighter} responde no ato, e {foe} sente."
    - "{fighter} deixa em {foe} um golpe de lembrança."
    - "{foe} passa do ponto, e {fighter} revida."

  runs_free:
    - "Ninguém barra o caminho, e {fighter} corre."
    - "{fighter} acha uma viela sem vigia e entra."
    - "Nenhum golpe procura {fighter}, que ganha a ladeira."
    - "{fighter} salta a mureta antes que alguém se vire."
    - "Basta um instante de sossego, e {fighter} dispara."
    - "{fighter} alcança o próximo arco sem oposição."
  slips_past:
    - "{fighter} passa por baixo do golpe e segue adiante."
    - "O ataque só pega a capa, e {fighter} já passou."
    - "{fighter} gira para fora do golpe, uma porta mais perto da rua."
    - "Voam lascas do muro onde {fighter} estava agora mesmo."
    - "{fighter} deixa a investida passar e sai pelo outro lado."
    - "Um passo de lado, e a estrada se abre para {fighter}."
  clears_the_way:
    - "{fighter} conquista à força um palmo de estrada."
    - "Isso rende a {fighter} um passo rumo à saída."
    - "Enquanto o outro lado se refaz, {fighter} vai saindo."
    - "{fighter} abre espaço e recua por ali."
    - "Surge uma brecha, e é obra de {fighter}."
    - "Lutando, {fighter} chega mais perto do portão."
  got_away:
    - "Os passos de {fighters} somem, e a rua fica vazia."
    - "Um portão bate entre {fighters} e a perseguição."
    - "De {fighters}, só resta um farrapo de capa num prego."
  run_down:
    - "A caçada termina num beco, com {fighters} na única saída."
    - "Acabou a estrada, e não há como passar por {fighters}."
    - "A última porta está trancada, e a chave está com {fighters}."
  after_getaway:
    - "Quem escapou fica com o que levava e diz o que teve de largar."
    - "O rastro se perdeu por ora. Quem perseguia diz que pista ainda tem."
    - "Quem escapou diz onde se esconde e quem viu sua chegada."
  digs_in:
    - "Ninguém vem, e {fighter} atravessa uma carroça no caminho."
    - "{fighter} aproveita a calma para firmar os pés."
    - "Sem oposição, {fighter} reforça a tranca da porta."
    - "{fighter} espera em guarda, e os minutos passam."
    - "Ninguém põe {fighter} à prova, e isso é tempo ganho."
    - "{fighter} segue a postos. Ao longe, toca o sino da matriz."
  holds_firm:
    - "{fighter} apara o golpe e não cede um palmo."
    - "O choque ressoa, e {fighter} continua na porta."
    - "A investida se quebra contra {fighter}."
    - "{fighter} desvia o ataque sem tirar o pé do lugar."
    - "Por aqui não, diz a guarda de {fighter}."
    - "{fighter} devolve o assalto escada abaixo."
  buys_time:
    - "{fighter} faz o outro lado pensar melhor, e pensar leva tempo."
    - "O assédio afrouxa um instante diante de {fighter}."
    - "{fighter} retoma um trecho do corredor."
    - "Isso atrasa o assalto, e {fighter} não queria mais nada."
    - "{fighter} empurra a luta para fora da soleira."
    - "Quem vem agora contra {fighter} vem mais devagar."
  held_out:
    - "Enfim soa o clarim, e o terreno ainda é de {fighters}."
    - "O ataque reflui diante de {fighters}."
    - "A aurora encontra {fighters} no mesmo posto."
  overrun:
    - "A barricada vem abaixo diante de {fighters}."
    - "A passagem agora pertence a {fighters}."
    - "O socorro chega tarde demais para deter {fighters}."
  after_holding_out:
    - "O que se guardava está a salvo. Quem defendeu diz quem chega e o que encontra."
    - "Quem atacou bate em retirada e diz o que vai tentar depois."
    - "O posto resistiu. Quem defendeu diz o que foi destruído para isso."

  blinds:
    - "{fighter} e {foe} tomam posição sem deixar transparecer nada."
    - "{fighter} faz a saudação, e {foe} retribui. Cada lado tem seu plano."
    - "{fighter} mede o terreno a passos. {foe} espera."
  rock_bid:
    - "{fighter} fecha todas as linhas e convida ao ataque."
    - "{fighter} se instala atrás de uma guarda cerrada."
    - "{fighter} se planta como um portão de fortaleza."
    - "De {weapon} junto ao peito, {fighter} espera."
    - "{fighter} cede meio passo, à espera da investida."
    - "Venha, se tem coragem, diz a postura de {fighter}."
  paper_bid:
    - "{fighter} olha para cima e se move por baixo."
    - "{fighter} bate o pé no chão, para ver o que {foe} faz."
    - "{fighter} mostra uma brecha um pouco larga demais."
    - "{fighter} esboça um golpe e desiste no meio."
    - "{fighter} balança de um lado para o outro, sem prometer nada."
    - "{fighter} faz um floreio de {weapon}. Será a sério?"
  scissors_bid:
    - "{fighter} rouba um dedo de terreno, e mais outro."
    - "{fighter} calcula a distância num relance."
    - "De {weapon} em riste, {fighter} encara {foe}."
    - "{fighter} dobra os joelhos como uma mola."
    - "{fighter} se inclina para a frente: só ataque, nada de guarda."
    - "{fighter} só tem olhos para o caminho mais curto até {foe}."
  split_bid:
    - "{fighter} oscila entre {shape} e {other_shape}."
    - "{fighter} ronda, sem fechar nenhum dos caminhos."
    - "De {fighter} pode vir {shape}, como pode vir {other_shape}."
    - "{fighter} troca de guarda e torna a trocar."
    - "Os olhos de {fighter} dizem {shape}, mas os pés dizem {other_shape}."
    - "{fighter} insinua {shape}, depois insinua {other_shape}."
  fold:
    - "{fighter} não gosta do que vê e cede terreno."
    - "{fighter} rompe o contato e deixa o centro para {foe}."
    - "{fighter} sai da distância de combate."
    - "Desta vez, não. {fighter} se afasta de {foe}."
    - "{fighter} fareja a cilada e deixa a ocasião passar."
    - "Antes perder chão do que sangue: {fighter} recua."
  throw:
    - "Em guarda! {fighter} vai de {shape}; {foe}, de {foe_shape}."
    - "No mesmo instante, {shape} de {fighter} e {foe_shape} de {foe}."
    - "As botas raspam a pedra: {fighter} tenta {shape}, e {foe}, {foe_shape}."
    - "Agora! Vem {shape} de {fighter}, vem {foe_shape} de {foe}."
    - "{fighter} se decide por {shape}. {foe} traz {foe_shape}."
    - "A ronda termina em {shape} de {fighter} contra {foe_shape} de {foe}."
  last_throw:
    - "O último assalto: {shape} de {fighter}, {foe_shape} de {foe}."
    - "{fighter} joga a sorte em {shape}, e {foe}, em {foe_shape}."
    - "Silêncio no pátio. Então, {shape} de {fighter} contra {foe_shape} de {foe}."
  rock_wins:
    - "{foe} parte a fundo, e {fighter} desvia e devolve o golpe."
    - "{foe} se atira contra uma porta fechada, e atrás está {fighter}."
    - "{fighter} apara a estocada de {foe} e entra logo em seguida."
    - "{foe} vem em linha reta, e {fighter} já esperava."
    - "Uma parada curta de {fighter}, e a guarda de {foe} se escancara."
    - "A estocada de {foe} resvala. A resposta de {fighter} entra."
  paper_wins:
    - "{foe} morde a isca, e {fighter} aproveita a brecha."
    - "{foe} apara o vento, e {fighter} acerta o golpe de verdade."
    - "{fighter} chama a guarda de {foe} para cima e entra por baixo."
    - "Era mentira, e {foe} acreditou. {fighter} golpeia."
    - "{foe} cobre a esquerda, e {fighter} faz a visita pela direita."
    - "{fighter} deixa passar a parada de {foe}, e só então fere."
  scissors_wins:
    - "{foe} ainda está fazendo firula quando {fighter} chega."
    - "Uma reta de {fighter} acaba com as voltas de {foe}."
    - "{fighter} ignora o floreio de {foe} e entra direto."
    - "{foe} só finge atacar. {fighter} ataca."
    - "No meio da finta, {foe} leva de {fighter} um golpe de {weapon}."
    - "Sem truque, só na velocidade, {fighter} atinge {foe}."
  stake_wins:
    - "O golpe é o mesmo, mas {fighter} treinou mais que {foe}."
    - "É {shape} contra {shape}, e {foe} cede a {fighter}."
    - "{foe} acompanha {fighter}, até que {fighter} aperta o passo."
    - "{fighter} chega um nada antes de {foe}."
    - "{foe} entende de {shape}. {fighter} entende mais."
    - "A ideia foi a mesma, e {fighter} faz {foe} se arrepender."
  tie:
    - "Dá {shape} contra {shape}, e ninguém ganha um palmo."
    - "{fighter} e {foe} se separam sem vantagem nenhuma."
    - "{fighter} e {foe} parecem lutar diante de um espelho."
  final_blow:
    - "Desta vez {fighter} não para, e {foe} não tem resposta."
    - "{fighter} arremata com um golpe de {weapon}, e é o fim para {foe}."
    - "Desde a saudação, {fighter} conduzia {foe} até aqui."
    - "{foe} vê chegar o último golpe de {fighter}. De nada adianta."
    - "Mais uma brecha de {foe}, e {fighter} não precisa de outra."
    - "Num lance de {shape}, {fighter} encerra a rixa com {foe}."
  spent:
    - "Sem mais nada para dar, {fighter} cai de joelhos diante de {foe}."
    - "{fighter} tenta voltar à guarda e desmorona."
    - "Vontade não falta a {fighter}, mas as forças acabaram."
    - "No fim do vigor, {fighter} tomba na poeira."
    - "{fighter} só quer descansar um instante, e não se ergue mais."
    - "{fighter} não aguenta outro assalto e desce ao chão."
  both_spent:
    - "{fighter} e {foe} desabam, sem forças nem para o ódio."
    - "Nem {fighter} nem {foe} consegue se levantar."
    - "{fighter} cai, e {foe} não fica de pé para saborear."
