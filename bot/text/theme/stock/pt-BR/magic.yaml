name: magic
language: pt-BR
about: Barreiras, pragas e ar chamuscado, num duelo de feitiçaria.
bodily_harm: true

words:
  light: Faísca
  heavy: Explosão
  defend: Barreira
  counter: Espelho
  evade: Piscar
  escape: Sumir
  protect: Amparar
  health: vitalidade
  pressure: Desgaste
  weapon: magia
  round: Rodada
  rock: Rocha
  paper: Espinho
  scissors: Chama
  fold: Dissipar
  tokens: mana
  exchange: Lance
  and: e
  clean_win: Pura maestria
  costly_win: Teve seu preço
  narrow_win: Por uma fagulha

icons:
  light: ✨
  heavy: ☄️
  defend: 🛡️
  counter: 🔮
  evade: 🌫️
  clash: ⚡

weapons:
  sword: varinha
  club: cetro
  dagger: feitiço
  spear: cajado
  shield: amuleto
  maul: relâmpago
  rapier: luar
  flail: redemoinho
  unarmed: encanto
  bare hands: encanto
  fists: encanto

schools:
  - na Torre Sem Porta
  - na Biblioteca Afogada
  - entre as bruxas do brejo
  - no Colégio das Cinzas
  - na Corte do Inverno
  - no Círculo de Sal
  - no Observatório Cego
  - nas escolas das catacumbas
  - no Pomar de Vidro
  - no Sínodo das Candeias
  - entre os chamadores de chuva
  - na Academia Sem Luz

lines:
  opening:
    - "Todos os presságios da semana avisaram: {fighters} contra {foes}."
    - "O leite talha numa légua ao redor: {fighters} contra {foes}."
    - "O círculo está traçado, com {fighters} e {foes} lá dentro."
    - "As corujas chegaram cedo para ver {fighters} contra {foes}."
    - "Todas as velas ardem em azul entre {fighters} e {foes}."
    - "Era uma vez uma noite sem lua, e {fighters} contra {foes}."
  arrival:
    - "Abre-se uma porta onde nem há parede, e sai {fighter}."
    - "Ninguém invocou {fighter}, que aparece assim mesmo."
    - "Com cheiro de trovoada chega {fighter}, que estudou {school}."
  removal:
    - "Um poder mais antigo chama {fighter} para longe."
    - "O círculo é redesenhado, com {fighter} do lado de fora."
    - "Um estalinho, e o duelo fica sem {fighter}."
  yield:
    - "{fighter} apaga com o pé um trecho do círculo e se rende."
    - "Preferindo não virar sapo, {fighter} reconhece a derrota."
    - "{fighter} renuncia à feitiçaria por hoje."
    - "{fighter} relê os presságios e se entrega."
    - "{fighter} apaga as runas, uma por uma, e desiste."
    - "Pela fórmula antiga, {fighter} se rende em verso."
  out_of_time:
    - "A areia acaba com {fighter} ainda folheando o grimório."
    - "{fighter} entra em transe e esquece de sair."
    - "Os astros se alinharam, mas não esperaram por {fighter}."
  rout:
    - "Não é preciso bola de cristal para mostrar o fim a {fighters}."
    - "Partido o elo, a magia escorre de {fighters}."
    - "É agouro suficiente para {fighters}. O cântico cessa."
  victory:
    - "As últimas fagulhas pousam, e o círculo é de {fighter}."
    - "{fighter} venceu, e vai dizer que já tinha previsto."
    - "A vitória de {fighter} vai cair na prova {school}."
    - "Os espíritos confabulam e se curvam a {fighter}."
    - "Só um feitiço ainda vibra no ar, e é o de {fighter}."
    - "Nasce uma estrelinha em honra da vitória de {fighter}."
  group_victory:
    - "{fighters} vencem e vão apagar os incêndios menores."
    - "A fumaça se abre para {fighters}, que venceram."
    - "{fighters} venceram, e discutem de quem foi o feitiço decisivo."
  no_winner:
    - "Ninguém vence, e nada vai brotar aqui por anos."
    - "A magia se apaga sem ter provado nada."
    - "Todo oráculo que anunciou uma vitória deve explicações."
  after_clean_win:
    - "Faz-se a vontade de quem vence, e quem perde ainda entrega um segredo."
    - "Faz-se a vontade de quem vence, e quem perde presta um juramento inquebrável."
    - "Faz-se a vontade de quem vence, que toma uma prenda do poder de quem perde."
  after_costly_win:
    - "Faz-se a vontade de quem vence, que diz que marca a magia lhe deixou."
    - "Faz-se a vontade de quem vence, que diz qual poder só volta após o descanso."
    - "Faz-se a vontade de quem vence, que diz que criatura notou o feitiço."
  after_narrow_win:
    - "Faz-se a vontade de quem vence, mas quem perde diz o que sai torto."
    - "Faz-se a vontade de quem vence, mas quem perde roga uma pequena praga."
    - "Faz-se a vontade de quem vence, mas quem perde diz quando o encanto se quebra."
  after_win:
    - "Faz-se a vontade de quem vence, e quem perde diz o que a magia lhe toma."
    - "Faz-se a vontade de quem vence, e quem perde diz que sinal passa a carregar."
    - "Faz-se a vontade de quem vence, e quem perde diz qual poder lhe falha por um tempo."

  read:
    - "Basta uma sílaba: {fighter} conhece esse feitiço."
    - "{fighter} se lembra do próximo instante antes que aconteça."
    - "A cor do poder que se acumula avisa {fighter}."
    - "{fighter} lê essas runas até de trás para a frente."
    - "Um espírito prestativo sopra o plano a {fighter}."
    - "A fumaça soletra tudo para {fighter}."
  rethink:
    - "{fighter} engole meio feitiço e começa outro."
    - "{fighter} vira uma runa de cabeça para baixo."
    - "{fighter} inventa um novo final para o encantamento."
    - "Esse futuro não serve. {fighter} escolhe outro."
    - "A luz nas mãos de {fighter} passa do vermelho ao verde."
    - "Às pressas, {fighter} dispensa um espírito e chama o primo."
  light_hit:
    - "O espelho de {foe} mal se formou, e a faísca de {fighter} já passou."
    - "{foe} esperava uma estrofe, e {fighter} queima com uma sílaba."
    - "Num lampejo de {weapon}, {fighter} fere por baixo do espelho de {foe}."
    - "Rápida demais para refletir, a faísca de {fighter} escalda {foe}."
    - "{fighter} pula o cântico e ferroa {foe} com um toque de {weapon}."
    - "Zás! O menor feitiço de {fighter} chega primeiro a {foe}."
  heavy_hit:
    - "Com um golpe de {weapon}, {fighter} parte a barreira de {foe} como gelo fino."
    - "{fighter} recita a versão completa, e a barreira de {foe} desaba."
    - "Runa por runa, à força de {weapon}, {fighter} chega até {foe}."
    - "{foe} se protegeu da garoa. {fighter} manda o temporal."
    - "Um trovão de {fighter}, e a barreira de {foe} vira cacos."
    - "A barreira de {foe} resiste, estufa e deixa entrar a explosão de {fighter}."
  counter_hit:
    - "O ar vira espelho diante de {fighter}, e {foe} recebe tudo de volta."
    - "{fighter} diz ao contrário o grande feitiço de {foe}, que volta para casa."
    - "A explosão de {foe} bate em {fighter} e retorna inteirinha."
    - "Com um toque de {weapon}, {fighter} vira o feitiço contra {foe}."
    - "{foe} chama o raio, e {fighter} troca o endereço."
    - "{fighter} apanha a bola de fogo de {foe} e faz a gentileza de devolver."
  glancing_hit:
    - "{fighter} chamusca a parte de {foe} que demorou a sumir."
    - "A franja do feitiço de {fighter} roça em {foe}."
    - "Metade de {foe} ainda está ali, e {fighter} acerta com um golpe de {weapon}."
    - "{fighter} solta um lampejo de {weapon}, e uma brasa perdida acha {foe}."
    - "{foe} escapa de {fighter} só com as sobrancelhas tostadas."
    - "O raio de {fighter} raspa em {foe} e deixa cheiro de torrada."
  open_hit:
    - "Nem uma runa protege {foe} quando {fighter} desce um golpe de {weapon}."
    - "{fighter} atinge {foe} tal como na gravura do grimório."
    - "Sem barreira, {foe} aprende com {fighter} o que é poder de {weapon}."
    - "{foe} não reage, e {fighter} acerta sílaba por sílaba."
    - "{foe} tateia atrás de um contrafeitiço, e o raio de {fighter} chega."
    - "{fighter} traça um círculo perfeito em torno de {foe} e enche de fogo."
  blindside:
    - "{foe} cuida de outra coisa quando o feitiço de {fighter} morde."
    - "O horóscopo de {foe} não falava de {fighter}, nem de golpe de {weapon}."
    - "{fighter} faz uma praga dar a volta e pegar {foe} por trás."
    - "{foe} olha para outro lado, e {fighter} ataca pelas costas com um golpe de {weapon}."
    - "O malefício de {fighter} sai da sombra de {foe} e crava os dentes."
    - "{foe} vigia o feitiço errado, e {fighter} acerta."
  harmless_hit:
    - "O feitiço de {fighter} chega a {foe} como um ventinho morno."
    - "{fighter} dá um toque de {weapon}, e {foe} fica cheirando a cravo."
    - "{fighter} deixa {foe} brilhando, mas com saúde."
    - "De todo o poder de {fighter}, só chega purpurina a {foe}."
  block:
    - "A faísca de {foe} morre na barreira de {fighter} como mariposa na vela."
    - "{fighter} apaga o feitiço de {foe} entre os dedos."
    - "A barreira de {fighter} ondula, e é tudo o que {foe} consegue."
    - "Uma runa de {fighter} basta contra a faísca de {foe}."
    - "A praga de {foe} não pega: {fighter} tem o corpo fechado."
    - "Não, diz {fighter} na língua antiga, e o feitiço de {foe} obedece."
  clash:
    - "{fighter} e {foe} conjuram ao mesmo tempo, e os feitiços se devoram."
    - "O chão vira vidro a meio caminho entre {fighter} e {foe}."
    - "O feitiço de {fighter} encontra o de {foe}, e chove sapo."
    - "Entre a magia de {fighter} e a de {foe}, o ar grita."
    - "Fogo de {fighter}, gelo de {foe}, e muita neblina."
    - "As pragas de {fighter} e {foe} se enroscam num lacinho inofensivo."
  standoff:
    - "{fighter} e {foe} se protegem magnificamente de coisa nenhuma."
    - "O ar zune entre {fighter} e {foe}, e ninguém conjura."
    - "{fighter} e {foe} seguram uma palavra atrás dos dentes."
    - "Junta geada enquanto {fighter} espera {foe} começar."
    - "Uma mariposa visita a barreira de {fighter}, depois a de {foe}."
    - "{fighter} cintila com cautela para {foe}, que cintila de volta."
  idle_guard:
    - "{fighter} ergue defesas, embora {foe} não acenda nem uma vela."
    - "Temendo uma ilusão, {fighter} não mexe com {foe}."
    - "De {foe} não vem feitiço, mas {fighter} está de prontidão."
  lull:
    - "Caem cinzas, e ninguém se lembra de feitiço algum."
    - "A magia baixou como a maré."
    - "Em algum canto, uma fagulha esquecida chia sozinha."
  evade:
    - "De súbito, {fighter} está em outro lugar."
    - "Uma revoada de mariposas, e {fighter} toma forma mais adiante."
    - "{fighter} entra numa sombra e sai por outra."
    - "{fighter} fica de perfil para o mundo e passa pela fresta."
    - "Com um estalo, o ar se fecha onde {fighter} estava."
    - "{fighter} some num redemoinho, como ensina o saci."
  failed_evade:
    - "{fighter} tremula e reaparece no mesmo lugar."
    - "Só a sombra de {fighter} consegue escapar."
    - "Sobe uma bela nuvem de fumaça, com {fighter} ainda dentro."
    - "{fighter} fica invisível, exceto pela maior parte."
    - "Uma vogal errada, e {fighter} viaja um palmo inteiro."
    - "{fighter} abre uma porta no ar. Está emparedada."
  miss:
    - "{fighter} aniquila uma miragem de {foe}."
    - "O feitiço de {fighter} fareja à procura de {foe} e desiste."
    - "{fighter} derrete o lugar que {foe} acaba de deixar."
    - "Era para {foe}, mas a praga de {fighter} transforma uma moita em ganso."
    - "Na falta de {foe}, o raio de {fighter} segue até o horizonte."
    - "{fighter} amaldiçoa {foe}, que não mora mais nesse endereço."
  out_of_reach:
    - "O feitiço de {fighter} se desfia bem antes de chegar a {foe}."
    - "{fighter} roga uma praga, mas {foe} está longe demais para ouvir."
    - "De tão longe, {foe} acha até bonito o feitiço de {fighter}."
  wasted:
    - "{fighter} termina uma bela maldição, mas {foe} já não precisa."
    - "Com {foe} fora do duelo, {fighter} deixa o feitiço escoar na terra."
    - "{fighter} juntou poder para {foe}, e agora para ninguém."
  cut_short:
    - "Ao feitiço de {fighter} faltará para sempre uma palavra."
    - "A runa que {fighter} desenhava se apaga no ar."
    - "Sem ser lançada, a magia de {fighter} escorre pelos dedos."
  withdraw:
    - "O chão se estica e leva {fighter} para fora do alcance."
    - "De uma distância mais segura, {fighter} apaga umas brasas da roupa."
    - "{fighter} puxa uma longa cortina de bruma."
    - "{fighter} dá um passo só, mas com botas de gigante."
    - "Um vento camarada deposita {fighter} na borda do círculo."
    - "Lá longe, {fighter} é um fogo-fátuo entre as pedras."
  escape:
    - "{fighter} se dobra como uma carta e desaparece."
    - "Uma coruja levanta voo, e não se vê mais {fighter}."
    - "{fighter} desenha uma porta, sai e apaga o desenho."
  stagger:
    - "É feitiço demais de uma vez, e {fighter} deixa cair todos."
    - "O poder reflui, e {fighter} tosse fagulhas."
    - "Cada runa na cabeça de {fighter} vira garrancho."
    - "As defesas de {fighter} piscam e se apagam."
    - "O feitiço escapa da coleira e faz {fighter} rodopiar."
    - "No limite do desgaste, {fighter} só consegue crepitar."
  fall:
    - "O brilho abandona {fighter}, que desaba."
    - "{fighter} tomba, fumegando de leve."
    - "A gravidade se lembra de {fighter}, toda de uma vez."
    - "As runas se espalham, e {fighter} cai no meio."
    - "Como vela soprada, {fighter} se apaga."
    - "Quebra-se o último encanto que mantinha {fighter} de pé."
  beaten:
    - "O círculo escurece do lado de {fighter}. Está decidido."
    - "{fighter} recebeu a marca e, pelas leis antigas, perdeu."
    - "Cheirando a queimado, {fighter} não tem mais vez."
    - "Toca o sino do rito: {fighter} não pode mais conjurar."
    - "A vela de {fighter} se apaga, e leva junto sua pretensão."
    - "Ainda em forma de gente, {fighter} deixa o círculo com a derrota."
  face_many:
    - "{fighter} ramifica um feitiço na direção de {foes}."
    - "{fighter} costura os nomes de {foes} num só cântico."
    - "A magia de {fighter} dá para {foes} repartirem."
  step_in:
    - "{fighter} cobre {ally} com um encanto e atrai o feitiço de {foe}."
    - "{foe} mira em {ally}, mas a magia se curva para {fighter}."
    - "O ar treme, e {foe} encontra {fighter} no lugar de {ally}."
  harry:
    - "Sussurros com a voz de {fighter} perseguem {foe}."
    - "{fighter} acompanha o cântico de {foe} com a letra errada."
    - "{fighter} atiça um enxame de luzinhas contra {foe}."
    - "Um diabrete de {fighter} não para de puxar a roupa de {foe}."
    - "{fighter} conjura passos bem atrás de {foe}."
    - "Começa a chuviscar só em cima de {foe}. {fighter} cantarola."
  pressed:
    - "As barreiras de {fighter} rangem de vários lados."
    - "São cânticos demais para {fighter} acompanhar."
    - "A magia alheia engrossa em torno de {fighter}."
    - "Pragas rondam {fighter} como urubus."
    - "{fighter} remenda uma barreira, e outra começa a vazar."
    - "O ar em volta de {fighter} está carregado de mau-olhado."
  skill:
    - "{fighter} pronuncia um nome da estante proibida: {skill}."
    - "As sombras se inclinam para ver a obra de {fighter}: {skill}."
    - "Pouca gente {school} ousaria, mas {fighter} ousa: {skill}."
  brutal:
    - "{fighter} acrescenta o verso que os mestres pulam."
    - "A luz azeda enquanto {fighter} reúne poder."
    - "A aura de {fighter} ganha uma cor feia."
  rattle:
    - "Alguma coisa murmura o nome verdadeiro de {foe}."
    - "A própria sombra de {foe} começa a sair de perto."
    - "Uma gagueira entra no cântico de {foe}."
  steady:
    - "{fighter} descarrega na terra o poder que sobrava."
    - "As runas de {fighter} voltam à órbita."
    - "{fighter} recita a primeira lição e sossega."
  daze:
    - "Manchas verdes boiam na vidência de {foe}."
    - "O olho interior de {foe} não para de lacrimejar."
    - "Para {foe}, todos os presságios ficam iguais."
  stun:
    - "O gelo prende {foe} no meio de um gesto."
    - "O tempo segue um pouco sem {foe}."
    - "Por enquanto, {foe} dá uma estátua convincente."
  poison:
    - "Uma pequena runa negra cria raiz em {foe}."
    - "{fighter} deixa para trás uma maldição com fome."
    - "Em algum lugar dentro de {foe}, uma brasa do feitiço segue acesa."
  poison_works:
    - "A maldição tira mais um naco de {fighter}."
    - "Letras negras avançam pela pele de {fighter}."
    - "O quebranto rói {fighter} mais um pouco."
  disarm:
    - "{foe} apela para {foe_weapon}, e nada responde."
    - "{fighter} lança um selo de silêncio, e {foe} fica sem {foe_weapon}."
    - "Por um momento, {foe} não lembra para que serve {foe_weapon}."
  drain:
    - "Um fio vermelho se solta de {foe}, e {fighter} vai enrolando."
    - "{fighter} se acende à medida que {foe} se apaga."
    - "{fighter} pega emprestado um pouco da vida de {foe}, sem plano de pagar."
  armour:
    - "Runas se fecham sobre {fighter} como escamas."
    - "A pele de {fighter} ganha veios de granito."
    - "O ar em torno de {fighter} endurece como âmbar."
  focus:
    - "Um olho se abre na testa de {fighter} e se fixa em {foe}."
    - "Agora a aura de {foe} é letra graúda para {fighter}."
    - "{fighter} passa a ouvir os feitiços de {foe} um pouco antes."
  riposte:
    - "{fighter} manda um choque pelo rastro do feitiço de {foe}."
    - "A uma palavra de {fighter}, os restos do feitiço se viram e mordem {foe}."
    - "A magia de {foe} volta para casa com um ferrão de {fighter}."

  runs_free:
    - "Nenhum feitiço procura {fighter}, que atravessa uma parede."
    - "Sem ninguém olhando, {fighter} dobra o corredor ao meio e cruza."
    - "{fighter} risca mais um traço do caminho de casa."
    - "Nada estorva {fighter}, que de repente está bem mais longe."
    - "{fighter} vai de sombra em sombra, sem passar pelo meio."
    - "O ar se afina em volta de {fighter}, e ninguém impede."
  slips_past:
    - "O feitiço estoura numa miragem, e {fighter} já vai longe."
    - "{fighter} vira fumaça na hora do golpe, e o vento está a favor."
    - "{fighter} pega carona na borda da explosão, rumo à porta."
    - "A praga fecha os dentes logo atrás de {fighter}."
    - "{fighter} deixa um reflexo para apanhar e vai embora."
    - "O fogo corre pelo chão, e {fighter} corre mais."
  clears_the_way:
    - "O encanto que lacra a sala esgarça onde {fighter} forçou."
    - "{fighter} abre a fogo um trecho do caminho."
    - "No clarão, {fighter} ganha alguns passos."
    - "Há um selo a menos diante de {fighter}."
    - "{fighter} alarga o rasgo na teia."
    - "O sortilégio que prende o lugar afrouxa, e {fighter} escorrega junto."
  got_away:
    - "O portal se fecha num piscar atrás de {fighters}."
    - "De {fighters}, só ficou um cheiro de chuva."
    - "Todo espelho mágico responde o mesmo: nada de {fighters}."
  run_down:
    - "O portal, quase pronto, se apaga a um sopro de {fighters}."
    - "Todos os caminhos dão a volta e levam a {fighters}."
    - "O círculo se fecha, e o traço é de {fighters}."
  after_getaway:
    - "Quem escapou diz aonde a passagem levou de verdade."
    - "Quem caçava guarda um fio de cabelo e diz o que ainda pode achar com isso."
    - "Quem escapou está livre e diz o que não conseguiu atravessar junto."
  digs_in:
    - "Sem interrupção, {fighter} acrescenta um anel ao círculo."
    - "Nenhum feitiço vem, e {fighter} recita mais um verso do rito."
    - "{fighter} acende mais uma vela, e a chama vinga."
    - "Na calmaria, a barreira de {fighter} endurece como vidro."
    - "{fighter} tem tempo de retocar o giz."
    - "Nada desafia {fighter}, e os astros seguem seu curso."
  holds_firm:
    - "O feitiço rebenta em {fighter} como onda no rochedo."
    - "A barreira de {fighter} tine e aguenta."
    - "{fighter} desvia o raio para a terra sem perder uma palavra."
    - "As velas se inclinam, mas {fighter} não deixa nenhuma apagar."
    - "{fighter} dá o ataque de comer ao círculo."
    - "Nem um grão de sal se move aos pés de {fighter}."
  buys_time:
    - "{fighter} azeda o próximo feitiço antes que comece."
    - "A treva recua um passo diante de {fighter}."
    - "{fighter} dá ao outro lado um incêndio para apagar."
    - "Isso rende a {fighter} mais uns grãos da ampulheta."
    - "O cerco desafina o cântico diante de {fighter}."
    - "{fighter} enxota o frio para fora do umbral."
  held_out:
    - "Dita a última palavra, o círculo de {fighters} segue inteiro."
    - "O galo canta para {fighters}, e o assalto se desfaz com a noite."
    - "Bate a hora, e nada mais pode tocar {fighters}."
  overrun:
    - "As velas se apagam, uma após outra, diante de {fighters}."
    - "O círculo se rompe sob os pés de {fighters}."
    - "O rito morre no último verso, pelas mãos de {fighters}."
  after_holding_out:
    - "O rito se completou. Quem resistiu diz o que mudou com isso."
    - "Quem atacou vai embora e diz que presságio anunciará sua volta."
    - "A barreira aguentou. Quem resistiu diz o que a magia sugou do lugar."

  blinds:
    - "{fighter} e {foe} enterram suas runas e, por educação, fingem não ver."
    - "{fighter} saúda {foe} como se faz {school}, com meio feitiço já pronto."
    - "O círculo se fecha sobre {fighter}, {foe} e seus pactos secretos."
  rock_bid:
    - "Seixos se erguem e começam a orbitar {fighter}."
    - "{fighter} entoa uma nota que o fundo da terra conhece."
    - "{fighter} esboça um gesto de {weapon}, e cai um pó cinzento."
    - "{fighter} diz algo bem lento, na língua das serras."
    - "O chão afunda sob o peso repentino de {fighter}."
    - "Muito abaixo de {foe}, uma coisa pesada se revira."
  paper_bid:
    - "Brotos verdes se apinham nas pegadas de {fighter}."
    - "{fighter} espalha sementes, como que sem querer."
    - "{fighter} ensaia um toque de {weapon}, e sobe um cheiro de rosa-brava."
    - "A sombra de {fighter} cria espinhos."
    - "Um cipó se interessa pelo tornozelo de {foe}."
    - "{fighter} cochicha às raízes que já é primavera."
  scissors_bid:
    - "Sai fumaça das bordas das palavras de {fighter}."
    - "O ar ondula de calor quando {fighter} ameaça um golpe de {weapon}."
    - "{fighter} olha para {foe} como quem olha para gravetos."
    - "O orvalho em volta de {fighter} sobe em vapor."
    - "{fighter} chama o fogo pelo apelido."
    - "Um filhote de boitatá acorda e se enrola em {fighter}."
  split_bid:
    - "{fighter} canta sobre {shape}, mas traça o sinal de {other_shape}."
    - "Runas giram em torno de {fighter}: uma de {shape}, outra de {other_shape}."
    - "{fighter} trança {shape} com {other_shape}."
    - "Ao chamado de {fighter}, despertam {shape} e {other_shape}."
    - "{fighter} projeta uma sombra de {shape} e outra de {other_shape}."
    - "{fighter} faz promessas a {shape} e também a {other_shape}."
  fold:
    - "{fighter} desconfia dos presságios e descostura o feitiço."
    - "{fighter} interrompe o cântico, e lá se vai mana em névoa."
    - "{fighter} manda os elementos para casa, com desculpas."
    - "{fighter} prova no ar a magia de {foe} e muda de ideia."
    - "Lua errada. {fighter} deixa o feitiço morrer."
    - "{fighter} apaga a runa antes que seja posta à prova."
  throw:
    - "Os cânticos terminam: {shape} de {fighter}, {foe_shape} de {foe}."
    - "{fighter} liberta {shape}, e {foe} invoca {foe_shape}."
    - "O ar se rasga entre {shape} de {fighter} e {foe_shape} de {foe}."
    - "Soam as palavras. A de {fighter} é {shape}; a de {foe}, {foe_shape}."
    - "{fighter} chama {shape}, e {foe} responde com {foe_shape}."
    - "As runas se acendem: {shape} para {fighter}, {foe_shape} para {foe}."
  last_throw:
    - "O círculo racha. {fighter} conjura {shape}, e {foe}, {foe_shape}."
    - "Sob estrelas estranhas, o fim: {shape} de {fighter}, {foe_shape} de {foe}."
    - "Só mais um feitiço: {shape} de {fighter} contra {foe_shape} de {foe}."
  rock_wins:
    - "{fighter} derruba um barranco sobre o fogo de {foe}."
    - "A fogueira de {foe} só amorna o penedo que {fighter} mandou."
    - "A uma palavra de {fighter}, chove cascalho, e o fogo de {foe} sufoca."
    - "Granito não queima, como {fighter} demonstra em {foe}."
    - "{fighter} encerra a chama de {foe} num túmulo de ardósia."
    - "{foe} manda um inferno. {fighter} põe a tampa."
  paper_wins:
    - "As raízes de {fighter} acham a trinca no granito de {foe}."
    - "{foe} ergue uma torre, e os espinhos de {fighter} fazem a ruína."
    - "O espinheiro de {fighter} racha a rocha de {foe} num suspiro."
    - "Jorram cipós de {fighter}, e a muralha de {foe} vem abaixo."
    - "O penedo de {foe} rola para a mata de {fighter} e nunca mais sai."
    - "Rosas rebentam da pedra de {foe}, cada espinho fiel a {fighter}."
  scissors_wins:
    - "{foe} faz crescer um matagal, e {fighter} agradece a lenha."
    - "O fogo de {fighter} corre pelos cipós até {foe}."
    - "Os espinhos de {foe} chegam a {fighter} como cinza morna."
    - "Uma centelha de {fighter}, e a sebe arde em volta de {foe}."
    - "As sarças de {foe} se erguem, e {fighter} as transforma em tochas."
    - "{fighter} leva a seca ao jardim de {foe}, e depois a chama."
  stake_wins:
    - "Entre {fighter} e {foe}, {shape} prefere obedecer a {fighter}."
    - "O feitiço de {fighter} engole o de {foe} e continua com fome."
    - "{foe} conhece o encanto, mas {fighter} o alimentou melhor."
    - "{fighter} diz a palavra mais alto, e a magia de {foe} muda de lado."
    - "O feitiço é o mesmo, mas {fighter} sabe um verso que {foe} ignora."
    - "{foe} pede ajuda a {shape}. {fighter} pagou adiantado."
  tie:
    - "Com chamados de cá e de lá, {shape} não atende ninguém."
    - "Os feitiços se anulam com um barulho de rolha."
    - "Está claro que {fighter} e {foe} copiaram o mesmo grimório."
  final_blow:
    - "Com {shape}, {fighter} atravessa a última barreira de {foe}."
    - "{fighter} fulmina {foe}. No vale vizinho, acham que amanheceu."
    - "A uma ordem de {fighter}, os encantos de {foe} se apagam um a um."
    - "{fighter} pronuncia o nome verdadeiro de {foe}, e acabou-se a história."
    - "O círculo inteiro se volta contra {foe}, com {fighter} no centro."
    - "{foe} não tem mais contrafeitiço, e {fighter} fecha o livro."
  spent:
    - "As palavras agora são só palavras, e {fighter} desfalece."
    - "Uma última fagulha pinga de {fighter}, que desce atrás."
    - "Sem mana, {fighter} murcha como um manto vazio."
    - "{fighter} invoca mais uma vez, e só o chão atende."
    - "A magia cobra seu preço, e {fighter} desmaia."
    - "No fim do pavio, {fighter} bruxuleia e cai."
  both_spent:
    - "{fighter} e {foe} jazem na mesma cratera, sem uma faísca."
    - "A luz de {fighter} e a de {foe} se apagam no mesmo sopro."
    - "No chão, {fighter} e {foe} só conseguem praguejar do jeito comum."
