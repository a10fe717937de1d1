name: magic
language: es
about: Barreras, maleficios y aire chamuscado, en un duelo de hechicería.
bodily_harm: true

words:
  light: Chispa
  heavy: Meteoro
  defend: Barrera
  counter: Espejo
  evade: Bruma
  escape: Esfumarse
  protect: Amparar
  health: vitalidad
  pressure: Tensión
  weapon: magia
  round: Ronda
  rock: Piedra
  paper: Zarza
  scissors: Llama
  fold: Disipar
  tokens: maná
  exchange: Lance
  and: "y"
  clean_win: Dominio absoluto
  costly_win: Con un precio
  narrow_win: Por una chispa

icons:
  light: ✨
  heavy: ☄️
  defend: 🛡️
  counter: 🔮
  evade: 🌫️
  clash: ⚡

weapons:
  sword: varita
  club: cetro
  dagger: maleficio
  spear: báculo
  shield: amuleto
  maul: relámpago
  rapier: luz de luna
  flail: torbellino
  unarmed: ensalmo
  bare hands: ensalmo
  fists: ensalmo

schools:
  - en la Torre Sin Puerta
  - en la Biblioteca Sumergida
  - en los aquelarres del monte
  - en el Colegio de la Ceniza
  - en la Corte del Invierno
  - en el Círculo de Sal
  - en el Observatorio Ciego
  - en la Cueva de Salamanca
  - en el Huerto de Cristal
  - en el Sínodo de los Candiles
  - entre pastores de tormentas
  - en la Ciudad de los Espejos

lines:
  opening:
    - "Todos los presagios lo anunciaban: {fighters} contra {foes}."
    - "Se cierra el círculo de sal, con {fighters} frente a {foes}."
    - "Las velas arden en azul: {fighters} contra {foes}."
    - "Estaba escrito, y en tinta roja: {fighters} contra {foes}."
    - "Los pájaros abandonan el bosque. Hoy, {fighters} contra {foes}."
    - "Érase una vez, a medianoche, {fighters} contra {foes}."
  arrival:
    - "Se abre una puerta donde no hay pared, y sale {fighter}."
    - "Con olor a tormenta llega {fighter}, que estudió {school}."
    - "Un cuervo se posa, se sacude y es {fighter}."
  removal:
    - "Un poder más antiguo reclama a {fighter}."
    - "Alguien cierra un libro muy lejos, y {fighter} ya no está."
    - "El círculo deja de contar con {fighter}."
  yield:
    - "{fighter} borra con el pie un trozo del círculo y se somete."
    - "{fighter} cierra el grimorio: no hay más que leer."
    - "{fighter} apaga su vela y pide clemencia."
    - "Antes rendirse que acabar en sapo: {fighter} cede."
    - "{fighter} consulta los astros, y todos aconsejan rendirse."
    - "{fighter} pronuncia la palabra más difícil: «Basta»."
  out_of_time:
    - "Cae el último grano de arena, y {fighter} aún elige conjuro."
    - "{fighter} entra en trance y se olvida de salir."
    - "La hora propicia pasa de largo ante {fighter}."
  rout:
    - "No hace falta bola de cristal para ver el final de {fighters}."
    - "Roto el vínculo, se extingue el ánimo de {fighters}."
    - "Con esa luz se apaga también el pacto de {fighters}."
  victory:
    - "Se posan las últimas chispas, y el círculo es de {fighter}."
    - "El triunfo de {fighter} será materia de examen {school}."
    - "Las estrellas toman nota: ha vencido {fighter}."
    - "{fighter} sopla el humo de sus dedos. Ha ganado."
    - "Todas las sombras se inclinan ante {fighter}."
    - "Colorín colorado, {fighter} ha ganado."
  group_victory:
    - "{fighters} celebran el triunfo apagando incendios menores."
    - "{fighters} cierran el círculo: la noche es suya."
    - "{fighters} entran en la leyenda con olor a azufre."
  no_winner:
    - "Nadie gana, y aquí no crecerá nada en años."
    - "La profecía, bien leída, no decía quién ganaba."
    - "La magia se disipa. El rencor, no."
  after_clean_win:
    - "Se cumple la voluntad de quien gana, y quien pierde entrega además un secreto."
    - "Quien gana impone su deseo y ata a su rival con un juramento."
    - "Quien gana impone su deseo y dice qué prodigio queda en el lugar."
  after_costly_win:
    - "Se cumple la voluntad de quien gana, que dice qué marca le deja la magia."
    - "Quien gana impone su deseo y dice qué talismán se ha consumido."
    - "Quien gana impone su deseo y dice qué cosa despertó con el ruido."
  after_narrow_win:
    - "Se cumple la voluntad de quien gana, pero quien pierde dice en qué se tuerce."
    - "Quien gana impone su deseo, pero quien pierde dice qué rompería el hechizo."
    - "Quien gana impone su deseo, pero quien pierde le deja una pequeña maldición."
  after_win:
    - "Se cumple la voluntad de quien gana, y quien pierde dice qué le quita la magia."
    - "Quien gana impone su deseo, y quien pierde dice qué promesa debe cumplir."
    - "Quien gana impone su deseo, y quien pierde dice qué ha olvidado para siempre."

  read:
    - "Basta una sílaba: {fighter} conoce ese conjuro."
    - "{fighter} ya soñó este momento anoche."
    - "El aura de enfrente cambia de color, y {fighter} entiende."
    - "Un duende se lo cuenta al oído a {fighter}."
    - "{fighter} lee el futuro inmediato en el humo."
    - "{fighter} huele el hechizo antes de que nazca."
  rethink:
    - "{fighter} se traga medio conjuro y empieza otro."
    - "{fighter} borra una runa en el aire y dibuja la contraria."
    - "El grimorio de {fighter} pasa la página por su cuenta."
    - "{fighter} le cambia la rima al hechizo."
    - "Visto ese futuro, {fighter} elige otro."
    - "La luz cambia de color entre los dedos de {fighter}."
  light_hit:
    - "El espejo de {foe} está a medias cuando pasa la chispa de {fighter}."
    - "{fighter} quema a {foe} con un destello de {weapon}."
    - "{foe} espera un gran conjuro. {fighter} hiere con una sílaba."
    - "{fighter} chasquea los dedos, y a {foe} le arden las cejas."
    - "Con un toque de {weapon}, {fighter} se adelanta al espejo de {foe}."
    - "Una avispa de luz de {fighter} rodea el espejo y pica a {foe}."
  heavy_hit:
    - "A golpe de {weapon}, {fighter} quiebra como hielo la barrera de {foe}."
    - "{fighter} deja caer una estrella sobre la cúpula de {foe}."
    - "Las runas de {foe} arden una tras otra ante {fighter}."
    - "{fighter} dice una palabra enorme, y el escudo de {foe} se raja."
    - "{foe} alza un muro de luz; {fighter} lo funde con su {weapon}."
    - "{fighter} sopla y sopla, y la barrera de {foe} se viene abajo."
  counter_hit:
    - "El aire se hace espejo ante {fighter}, y a {foe} le vuelve todo."
    - "{fighter} recita al revés el conjuro de {foe}, que regresa a casa."
    - "Con un giro de {weapon}, {fighter} le devuelve el rayo a {foe}."
    - "{foe} suelta una tempestad; {fighter} le cambia el rumbo."
    - "{fighter} convence al maleficio de que su presa es {foe}."
    - "{foe} prueba su propia magia, servida por {fighter}."
  glancing_hit:
    - "{fighter} chamusca la parte de {foe} que tardó en esfumarse."
    - "Una brasa de {fighter} alcanza a {foe} entre la bruma."
    - "{fighter} roza a {foe} con un fulgor de {weapon}."
    - "{foe} casi es niebla cuando llega el conjuro de {fighter}."
    - "El hechizo de {fighter} le muerde un talón a {foe}."
    - "{fighter} le quema a {foe} el borde de la sombra, y duele."
  open_hit:
    - "Ni una runa protege a {foe} cuando {fighter} ataca a golpe de {weapon}."
    - "{fighter} recita sobre {foe} la versión larga del conjuro."
    - "{foe} no tiene defensa, y el rayo de {fighter} lo sabe."
    - "{fighter} escribe con calma una runa ardiente sobre {foe}."
    - "{fighter} se ensaña con {foe} con su {weapon}."
    - "{foe} aún busca la voz cuando truena la de {fighter}."
  blindside:
    - "{foe} mira a otra parte cuando muerde el hechizo de {fighter}."
    - "{fighter} sale de la sombra de {foe} y golpea."
    - "La barrera de {foe} no tiene espalda, como comprueba {fighter}."
    - "Desde un lado, {fighter} hiere a {foe} con un fogonazo de {weapon}."
    - "El conjuro de {fighter} da un rodeo y alcanza a {foe} en la nuca."
    - "{foe} vigila otro frente, y el suelo arde por orden de {fighter}."
  harmless_hit:
    - "El conjuro de {fighter} le llega a {foe} como un aire tibio."
    - "{fighter} alcanza a {foe} con una lluvia de pétalos. No era la idea."
    - "La magia de {fighter} solo le eriza el pelo a {foe}."
    - "{fighter} acierta, pero {foe} solo estornuda unas chispas."
  block:
    - "La chispa de {foe} muere como polilla en la barrera de {fighter}."
    - "{fighter} traza una raya, y el hechizo de {foe} no la cruza."
    - "{fighter} apaga entre los dedos el conjuro de {foe}."
    - "Una runa de {fighter} se despierta y se come el ataque de {foe}."
    - "La magia de {foe} resbala por la cúpula de {fighter}."
    - "{fighter} le dice que no al hechizo de {foe}, y este obedece."
  clash:
    - "{fighter} conjura a la vez que {foe}, y los hechizos se devoran."
    - "El rayo de {fighter} se anuda con el de {foe}."
    - "Fuego de {fighter}, hielo de {foe}: llovizna."
    - "Chocan los conjuros de {fighter} y de {foe}, y caen ranas."
    - "{fighter} lanza un dragón; {foe}, otro. Se van volando."
    - "La magia de {fighter} da en la de {foe}. Amanece un instante."
  standoff:
    - "{fighter} se protege de nada, y {foe} con igual esmero."
    - "La barrera de {fighter} zumba frente a la de {foe}."
    - "{fighter} tiene una sílaba en los labios. {foe} también."
    - "Ni {fighter} ni {foe} conjuran, y las velas se consumen."
    - "La sombra de {fighter} se aburre tanto como la de {foe}."
    - "{fighter} espera un augurio. {foe} espera el mismo."
  idle_guard:
    - "{fighter} se ampara con esmero, aunque {foe} no encendería ni una vela."
    - "{fighter} refuerza sus runas mientras {foe} mira al vacío."
    - "{fighter} teme que lo de {foe} sea una ilusión, y aguarda."
  lull:
    - "Cae ceniza, y a nadie se le ocurre un conjuro."
    - "La magia se queda sin aliento."
    - "Un búho mira el círculo y se va."
  evade:
    - "De pronto, {fighter} está en otro sitio."
    - "{fighter} se deshace en bruma."
    - "{fighter} estalla en una bandada de mirlos."
    - "{fighter} se hunde en su propia sombra."
    - "{fighter} entra por un charco y sale por otro."
    - "Donde estaba {fighter} hay ahora un espantapájaros."
  failed_evade:
    - "{fighter} titila y reaparece en el mismo lugar."
    - "{fighter} se vuelve invisible, salvo de cuello para abajo."
    - "La bruma de {fighter} se va sin {fighter}."
    - "A {fighter} se le traba la lengua en la última sílaba."
    - "{fighter} abre un portal en el que no cabe ni un gato."
    - "{fighter} intenta volverse cuervo y solo logra unas plumas."
  miss:
    - "{fighter} aniquila un espejismo de {foe}."
    - "El rayo de {fighter} cruza la bruma que era {foe}."
    - "{fighter} apunta a {foe} y convierte un arbusto en sal."
    - "El maleficio de {fighter} olfatea en vano el rastro de {foe}."
    - "{fighter} deja un cráter donde ya no está {foe}."
    - "El conjuro de {fighter} pregunta por {foe}, que ha salido."
  out_of_reach:
    - "El hechizo de {fighter} se deshilacha mucho antes de llegar a {foe}."
    - "La voz de {fighter} no alcanza hasta {foe}."
    - "{fighter} lanza un rayo, y {foe} ve a lo lejos una luciérnaga."
  wasted:
    - "{fighter} termina una gran maldición que {foe} ya no necesita."
    - "El conjuro de {fighter} no encuentra a {foe} en el duelo."
    - "{fighter} devuelve al frasco lo que guardaba para {foe}."
  cut_short:
    - "Al hechizo de {fighter} le faltará siempre una palabra."
    - "La runa de {fighter} se apaga a medio trazar."
    - "La magia que reunía {fighter} vuelve a la tierra."
  withdraw:
    - "El suelo se estira y aleja a {fighter}."
    - "{fighter} reaparece en el borde del círculo."
    - "Un viento dócil deja a {fighter} más allá."
    - "{fighter} tira un peine, y brota un bosque de por medio."
    - "{fighter} flota hasta donde no llegan los conjuros."
    - "{fighter} da un paso que vale por leguas."
  escape:
    - "{fighter} se pliega como una carta y desaparece."
    - "{fighter} dibuja una puerta, la cruza y la borra."
    - "De {fighter} queda un leve olor a azufre."
  stagger:
    - "Demasiados hechizos a la vez: a {fighter} se le caen todos."
    - "La magia se le desboca a {fighter}."
    - "Las runas de {fighter} huyen como hormigas."
    - "{fighter} abre la boca, y solo sale humo."
    - "A {fighter} se le mezclan todas las lenguas muertas."
    - "Las defensas de {fighter} estallan como pompas."
  fall:
    - "Se apaga el resplandor de {fighter}, que cae al suelo."
    - "{fighter} se desploma, y su sombra un poco después."
    - "La vela de {fighter} se extingue, y {fighter} con ella."
    - "{fighter} cae en un sueño de los que duran siglos."
    - "{fighter} se derrumba entre ceniza y chispas."
    - "La tierra reclama a {fighter}, que ya no flota."
  beaten:
    - "El círculo se oscurece del lado de {fighter}. Está decidido."
    - "El talismán de {fighter} se parte: ha perdido."
    - "Las viejas leyes dicen que {fighter} no puede seguir."
    - "A {fighter} le queda magia, pero ya no derecho a usarla."
    - "Una campana invisible anuncia la derrota de {fighter}."
    - "{fighter} se apaga una manga y admite el resultado."
  face_many:
    - "{fighter} ramifica un solo rayo hacia {foes}."
    - "{fighter} mete a {foes} en la misma maldición."
    - "{fighter} se desdobla para atender a {foes}."
  step_in:
    - "{fighter} cubre a {ally} con un manto de luz y atrae el hechizo de {foe}."
    - "{foe} apunta a {ally}, pero quien aparece allí es {fighter}."
    - "{fighter} cambia su nombre por el de {ally} en el conjuro de {foe}."
  harry:
    - "Susurros con la voz de {fighter} acosan a {foe}."
    - "{fighter} rodea a {foe} de fuegos fatuos."
    - "Un diablillo de {fighter} le tira del pelo a {foe}."
    - "{fighter} le mueve la sombra de sitio a {foe}."
    - "{fighter} llena de polillas el aire que respira {foe}."
    - "{foe} ve a {fighter} en cada reflejo."
  pressed:
    - "Las barreras de {fighter} crujen por varios lados."
    - "{fighter} no tiene runas para tantos frentes."
    - "Demasiadas voces cantan el nombre de {fighter}."
    - "El círculo de {fighter} mengua como la luna."
    - "El aire se espesa de maleficios en torno a {fighter}."
    - "{fighter} tapa una grieta, y se abre otra."
  skill:
    - "{fighter} pronuncia un título del estante prohibido: {skill}."
    - "Poca gente se atreve con {skill} {school}. {fighter}, sí."
    - "{fighter} rompe ante {foe} el sello de su arte: {skill}."
  brutal:
    - "{fighter} añade el verso que no se enseña."
    - "Los ojos de {fighter} se vuelven negros del todo."
    - "{fighter} llama a algo que debería seguir dormido."
  rattle:
    - "Algo susurra el nombre verdadero de {foe}."
    - "La sombra de {foe} intenta marcharse."
    - "{foe} ve por un instante su propia lápida."
  steady:
    - "{fighter} deja que el poder sobrante baje a la tierra."
    - "Las runas de {fighter} vuelven a su órbita."
    - "{fighter} tararea un ensalmo de la infancia y se calma."
  daze:
    - "Unas manchas verdes nublan la visión de {foe}."
    - "Para {foe}, todos los presagios dicen lo mismo."
    - "{foe} ve tantos futuros que no distingue ninguno."
  stun:
    - "La escarcha atrapa a {foe} a medio gesto."
    - "El tiempo se olvida de {foe} por un rato."
    - "A {foe} se le vuelven de mármol los pies y la lengua."
  poison:
    - "Una pequeña runa negra arraiga en {foe}."
    - "{fighter} le echa mal de ojo a {foe}."
    - "A {foe} le sabe la boca a manzana envenenada."
  poison_works:
    - "La maldición le da otro mordisco a {fighter}."
    - "La marca negra se extiende por la piel de {fighter}."
    - "{fighter} se marchita un poco más."
  disarm:
    - "{foe} intenta un pase de {foe_weapon}, y nada responde."
    - "Una palabra de {fighter} deja a {foe} sin {foe_weapon}."
    - "Por arte de {fighter}, {foe} tendrá que conjurar sin {foe_weapon}."
  drain:
    - "Un hilo rojo sale de {foe}, y {fighter} lo va ovillando."
    - "La vela de {foe} mengua; la de {fighter} crece."
    - "{fighter} le roba a {foe} un sorbo de vida."
  armour:
    - "Las runas se cierran sobre {fighter} como escamas."
    - "La piel de {fighter} se cubre de corteza."
    - "{fighter} se abrocha un manto de luz de luna."
  focus:
    - "{fighter} abre el ojo interior y lo posa en {foe}."
    - "{fighter} empieza a ver los hilos que mueve {foe}."
    - "En la palma de {fighter}, una gota de agua muestra a {foe}."
  riposte:
    - "{fighter} manda una descarga por el hechizo fallido de {foe}."
    - "Las runas de {fighter} muerden a {foe} en respuesta."
    - "{fighter} deja una brasa de regalo, y {foe} se quema."

  runs_free:
    - "Ningún hechizo busca a {fighter}, que atraviesa una pared."
    - "{fighter} sigue un hilo de plata sin que nadie lo corte."
    - "Nadie mira, y {fighter} traza otro lado del portal."
    - "{fighter} se vuelve liebre y gana el prado."
    - "Los árboles se apartan para que pase {fighter}."
    - "{fighter} se aleja por un rayo de luna, sin estorbo."
  slips_past:
    - "El hechizo revienta un espejismo; {fighter} ya va lejos."
    - "{fighter} se abre en humo ante el rayo y se junta más allá."
    - "La maldición se queda con la sombra de {fighter}."
    - "{fighter} salta entre un instante y otro, y el ataque no."
    - "El conjuro quema las huellas de {fighter}, nada más."
    - "{fighter} cabalga la onda del estallido hacia la salida."
  clears_the_way:
    - "El sello de la sala se deshilacha ante {fighter}."
    - "{fighter} rompe un eslabón del encantamiento."
    - "El laberinto le cede un recodo a {fighter}."
    - "{fighter} abre una grieta en el círculo."
    - "El portal de {fighter} se ensancha un poco."
    - "{fighter} apaga otra de las velas que guardan la salida."
  got_away:
    - "El portal se cierra con un guiño tras {fighters}."
    - "Ni el espejo mágico sabe ya nada de {fighters}."
    - "De {fighters} quedan unas plumas que caen despacio."
  run_down:
    - "El portal a medio hacer se apaga por obra de {fighters}."
    - "Todos los senderos del bosque llevan ahora a {fighters}."
    - "La bruma se levanta, y delante está la sonrisa de {fighters}."
  after_getaway:
    - "Quien escapa dice adónde llevaba en realidad la salida."
    - "Quien escapa dice qué parte de sí quedó al otro lado."
    - "El bando perseguidor dice qué prenda guarda para seguir el rastro."
  digs_in:
    - "Sin que nadie moleste, {fighter} añade un anillo al círculo."
    - "{fighter} enciende otra vela del ritual."
    - "Nadie ataca, y {fighter} repasa la línea de sal."
    - "{fighter} canta una estrofa más, en paz."
    - "La luna avanza, y {fighter} sigue en su sitio."
    - "{fighter} deja que sus runas echen raíces."
  holds_firm:
    - "El hechizo rompe en {fighter} como la ola en la roca."
    - "La cúpula de {fighter} tiembla y resiste."
    - "{fighter} detiene el ataque sin perder el verso."
    - "Ni una vela de {fighter} se apaga."
    - "El rayo busca una rendija, y {fighter} no tiene ninguna."
    - "El círculo de {fighter} se bebe el golpe."
  buys_time:
    - "{fighter} estropea el próximo conjuro antes de que empiece."
    - "Por culpa de {fighter}, hay que recitarlo todo otra vez."
    - "{fighter} le roba un puñado de arena al reloj."
    - "Enfrente buscan en el índice qué hacer con {fighter}."
    - "{fighter} hace retroceder las sombras un paso."
    - "Eso le regala a {fighter} un verso más."
  held_out:
    - "Suena la última palabra, y el círculo de {fighters} sigue entero."
    - "El primer rayo de sol da la razón a {fighters}."
    - "Los astros se alinean por fin sobre {fighters}."
  overrun:
    - "Las velas se apagan una tras otra ante {fighters}."
    - "La línea de sal se dispersa al paso de {fighters}."
    - "Faltaba un verso cuando el círculo cede ante {fighters}."
  after_holding_out:
    - "El ritual se completa. Quien lo guardó dice qué ha cambiado."
    - "El bando atacante se desvanece y dice con qué luna volverá."
    - "El círculo resiste. Quien lo sostuvo dice qué se consumió en él."

  blinds:
    - "{fighter} entierra una runa; {foe}, otra. Fingen no haberlo visto."
    - "{fighter}, que estudió {school}, saluda a {foe} con un hechizo a medias."
    - "{fighter} consulta sus cartas; {foe}, sus huesos. Empieza el duelo."
  rock_bid:
    - "Los guijarros se elevan y giran en torno a {fighter}."
    - "La voz de {fighter} suena a cantera."
    - "El suelo gruñe bajo los pies de {fighter}."
    - "A {fighter} se le ponen los dedos de granito."
    - "{fighter} llama a la montaña por su nombre."
    - "{fighter}, {weapon} en alto, hace temblar las losas."
  paper_bid:
    - "Brotan tallos verdes en las huellas de {fighter}."
    - "{fighter} deja caer una semilla y sonríe."
    - "Huele a moras alrededor de {fighter}."
    - "Algo con espinas repta desde {fighter} hacia {foe}."
    - "A {fighter} le asoma hiedra por las mangas."
    - "{fighter} les susurra a las raíces."
  scissors_bid:
    - "Sale humo de las palabras de {fighter}."
    - "Todas las velas se inclinan hacia {fighter}."
    - "{fighter} hace rodar una brasa entre los dedos."
    - "El aire tiembla de calor sobre {fighter}."
    - "Una salamandra trepa al hombro de {fighter}."
    - "{fighter} mira a {foe} como se mira la leña."
  split_bid:
    - "{fighter} canta a {shape}, pero traza el signo de {other_shape}."
    - "En una mano de {fighter} hay {shape}; en la otra, {other_shape}."
    - "{fighter} trenza {shape} con {other_shape}."
    - "El aura de {fighter} pasa de {shape} a {other_shape}."
    - "{fighter} invoca {shape}, y el eco responde {other_shape}."
    - "El caldero de {fighter} lleva {shape} y una pizca de {other_shape}."
  fold:
    - "{fighter} desconfía de los augurios y descose el hechizo."
    - "{fighter} sopla, y su conjuro se hace humo."
    - "{fighter} despide a los espíritus con una disculpa."
    - "Mala luna. {fighter} le cede el lance a {foe}."
    - "{fighter} borra lo trazado con la manga."
    - "{fighter} cierra la mano y guarda la magia para luego."
  throw:
    - "Cesan los cánticos: {shape} de {fighter}, {foe_shape} de {foe}."
    - "{fighter} invoca {shape}; {foe} conjura {foe_shape}."
    - "El cielo se parte: {shape} por {fighter}, {foe_shape} por {foe}."
    - "De las manos de {fighter} brota {shape}; de las de {foe}, {foe_shape}."
    - "A una voz, {fighter} ordena {shape}; {foe}, {foe_shape}."
    - "Se rompen los sellos: {fighter} desata {shape}; {foe}, {foe_shape}."
  last_throw:
    - "El círculo se agrieta. {fighter} llama a {shape}; {foe}, a {foe_shape}."
    - "Con el último maná, {shape} de {fighter} y {foe_shape} de {foe}."
    - "La luna se tapa los ojos: {shape} de {fighter}, {foe_shape} de {foe}."
  rock_wins:
    - "{fighter} deja caer una ladera sobre el fuego de {foe}."
    - "La hoguera de {foe} solo entibia el peñasco que envía {fighter}."
    - "Llueve grava por orden de {fighter}, y la llama de {foe} se ahoga."
    - "El granito no arde, como {fighter} le demuestra a {foe}."
    - "{fighter} encierra la llama de {foe} en un sepulcro de pizarra."
    - "{foe} manda un infierno. {fighter} le pone una losa encima."
  paper_wins:
    - "Las raíces de {fighter} hallan la grieta en el granito de {foe}."
    - "{foe} alza una torre, y los espinos de {fighter} la vuelven ruina."
    - "Las zarzas de {fighter} parten la roca de {foe} en un suspiro."
    - "La hiedra de {fighter} desmonta el muro de {foe}."
    - "El peñasco de {foe} entra en el zarzal de {fighter} y no sale."
    - "De la piedra de {foe} nacen rosas, con espinas fieles a {fighter}."
  scissors_wins:
    - "{foe} levanta un matorral, y {fighter} agradece la leña."
    - "El fuego de {fighter} corre por los tallos hasta {foe}."
    - "Las espinas de {foe} llegan a {fighter} hechas ceniza."
    - "Una chispa de {fighter}, y el seto de {foe} es una hoguera."
    - "Las zarzas de {foe} se yerguen, y {fighter} las vuelve antorchas."
    - "{fighter} trae al jardín de {foe} una sequía, y luego una llama."
  stake_wins:
    - "El poder de {shape} oye a {fighter} y desoye a {foe}."
    - "El mismo conjuro, pero {fighter} lo pronuncia mejor que {foe}."
    - "{foe} pide {shape}. {fighter} lo exige."
    - "El hechizo de {fighter} se traga a su gemelo, el de {foe}."
    - "{fighter} tiene con {shape} un pacto más antiguo que el de {foe}."
    - "{foe} sabe la fórmula. {fighter} sabe además por qué funciona."
  tie:
    - "Ante llamadas iguales, el poder de {shape} no acude a nadie."
    - "El conjuro de {fighter} se anula con el de {foe}."
    - "Choca {shape} con {shape}, y solo queda un zumbido."
  final_blow:
    - "Con un golpe de {shape}, {fighter} cruza la última barrera de {foe}."
    - "{fighter} dice el nombre verdadero de {foe}, y todo termina."
    - "{fighter} le escribe a {foe} el punto final."
    - "{fighter} apaga de un soplo la estrella de {foe}."
    - "{fighter} envuelve a {foe} en un último fulgor de {weapon}."
    - "La profecía se cumple: {fighter} derriba a {foe}."
  spent:
    - "Las palabras ya son solo palabras, y {fighter} se desploma."
    - "{fighter} chasquea los dedos, no pasa nada, y cae."
    - "La última gota de maná abandona a {fighter}."
    - "{fighter} se apaga como un candil sin aceite."
    - "Sin magia que sirva de apoyo, {fighter} cae ante {foe}."
    - "Suena la medianoche para {fighter}, y se rompe el encanto."
  both_spent:
    - "{fighter} comparte cráter con {foe}, sin una chispa que repartir."
    - "La magia se va, harta de {fighter} y de {foe}."
    - "Ni {fighter} ni {foe} podrían ya levantar una pluma."
