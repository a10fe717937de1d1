name: blades
language: es
about: Acero, compás y sangre fría, del callejón al campo del honor.
bodily_harm: true

words:
  light: Ligero
  heavy: Fuerte
  defend: Defensa
  counter: Contra
  evade: Esquiva
  escape: Huida
  protect: Proteger
  health: salud
  pressure: Presión
  weapon: arma
  round: Ronda
  rock: Parada
  paper: Finta
  scissors: Estocada
  fold: Retirada
  tokens: vigor
  exchange: Lance
  and: "y"
  clean_win: Victoria limpia
  costly_win: Victoria costosa
  narrow_win: Victoria apurada

icons:
  light: 🗡️
  heavy: 🔨
  defend: 🛡️
  counter: ↩️
  evade: 💨
  clash: ⚔️

weapons:
  unarmed: puño
  bare hands: puño
  fists: puño

schools:
  - en la vieja sala de armas
  - en la guardia de la ciudad
  - en los tercios
  - en justas y torneos
  - en los callejones del puerto
  - en los fuertes de la frontera
  - en la escolta del virrey
  - en las galeras
  - en el camino real
  - entre bandoleros de la sierra
  - en la flota de la plata
  - entre cómicos de la legua

lines:
  opening:
    - "Se acabaron las palabras. De un lado, {fighters}; del otro, {foes}."
    - "Hay un guante en el suelo: {fighters} contra {foes}."
    - "Tras la tapia del convento, al alba: {fighters} contra {foes}."
    - "Ni una disculpa de {fighters}, ni una de {foes}. Sea, pues."
    - "La gente abre corro y deja a {fighters} frente a {foes}."
    - "Un farol, piedras mojadas y una afrenta: {fighters} contra {foes}."
  arrival:
    - "Suenan pasos a la carrera: {fighter} entra en la refriega."
    - "Alguien se baja el embozo. Es {fighter}."
    - "{fighter} aparta a los curiosos y toma partido."
  removal:
    - "{fighter} ya no tiene parte en esta querella."
    - "La riña sigue su curso sin {fighter}."
    - "Para {fighter}, la pendencia termina aquí."
  yield:
    - "{fighter} pide cuartel."
    - "«Basta», dice {fighter}, y se rinde."
    - "{fighter} da un paso atrás y entrega el campo."
    - "¿La honra o el pellejo? {fighter} elige el pellejo."
    - "Aunque le sabe a hiel, {fighter} capitula."
    - "{fighter} ya ve cómo termina esto, y baja los brazos."
  out_of_time:
    - "{fighter} duda, y en dudar se le va el duelo."
    - "Los padrinos se cansan de esperar a {fighter}."
    - "Llaman a {fighter} al terreno, y nadie responde."
  rout:
    - "Con esa pérdida se apaga el coraje de {fighters}."
    - "Ya no queda causa por la que batirse para {fighters}."
    - "El desánimo hace presa en {fighters}: se acabó."
  victory:
    - "{fighter} respira hondo. El campo es suyo."
    - "Todo ha terminado, y la jornada es de {fighter}."
    - "{fighter} se sacude el polvo y saluda: ha vencido."
    - "No queda quien le dispute el terreno a {fighter}."
    - "Esta noche ya habrá coplas sobre el triunfo de {fighter}."
    - "La querella queda zanjada a favor de {fighter}."
  group_victory:
    - "{fighters} buscan más enemigos, y no quedan."
    - "Cuando baja el polvo, {fighters} dominan el campo."
    - "{fighters} cuentan sus rasguños y cantan victoria."
  no_winner:
    - "Hoy no se lava ninguna afrenta."
    - "Cesa el ruido, y la querella sigue donde estaba."
    - "Cada cual se va por su calle, y no hubo nada."
  after_clean_win:
    - "Quien gana se lleva lo disputado, y quien pierde ofrece además una concesión."
    - "Quien gana impone su voluntad y puede exigir una cosa más."
    - "Quien gana elige qué debe jurar el bando vencido."
  after_costly_win:
    - "Quien gana se lleva lo disputado y dice qué herida o pérdida le queda."
    - "Quien gana cuenta qué tuvo que romper o gastar para lograrlo."
    - "Quien gana obtiene lo suyo y dice a qué oídos llegará la sangre vertida."
  after_narrow_win:
    - "Quien gana se lleva lo disputado, pero quien pierde dice qué conserva."
    - "La victoria es por un pelo, y quien pierde pone una condición."
    - "Quien gana debe conceder una pequeña merced al bando vencido."
  after_win:
    - "Quien gana se lleva lo disputado, y quien pierde dice qué le cuesta."
    - "Quien gana impone su voluntad, y quien pierde cuenta cómo lo sobrelleva."
    - "El bando vencedor obtiene lo suyo, y el vencido dice a qué renuncia."

  read:
    - "{fighter} ve venir la jugada."
    - "Un pie que se adelanta se lo dice todo a {fighter}."
    - "{fighter} mira a los ojos, no a las manos, y adivina."
    - "Una mirada de más le descubre el plan a {fighter}."
    - "Esa treta ya la vio {fighter} {school}."
    - "La riña tiene su compás, y {fighter} oye el paso que viene."
  rethink:
    - "{fighter} cambia de idea a medio paso."
    - "En el último instante, {fighter} lo piensa mejor."
    - "{fighter} muda los pies y prueba otra treta."
    - "No, eso no. {fighter} tiene mejor respuesta."
    - "{fighter} empieza una cosa y termina otra."
    - "Ya sobre aviso, {fighter} desecha el primer plan."
  light_hit:
    - "{fighter} entra, hiere y sale antes de que {foe} responda."
    - "{fighter} castiga a {foe} con un rápido toque de {weapon}."
    - "{foe} espera un gran golpe; {fighter} le cuela uno pequeño."
    - "{foe} descubre, tarde y con dolor, la presteza de {fighter}."
    - "Sin aviso, {weapon} por delante, {fighter} alcanza a {foe}."
    - "{foe} tiende una celada, pero {fighter} hiere antes de que se cierre."
  heavy_hit:
    - "{foe} se cubre, pero {fighter} arrasa con guardia y todo."
    - "A golpe de {weapon}, {fighter} hunde la guardia de {foe}."
    - "{fighter} carga, {weapon} en alto, y quiebra la defensa de {foe}."
    - "{fighter} pone el alma en el golpe; {foe} no puede contenerlo."
    - "Buena guardia la de {foe}. {fighter} la atraviesa igual."
    - "{foe} clava los talones y recibe toda la furia de {fighter}."
  counter_hit:
    - "{fighter} deja venir a {foe} y contesta con un golpe de {weapon}."
    - "{foe} se descubre al atacar; {fighter} entra por el hueco."
    - "{foe} carga a ciegas y topa con {fighter}, {weapon} en ristre."
    - "{fighter} hurta el cuerpo y le cobra a {foe} la osadía."
    - "Eso esperaba {fighter}: {foe} se lleva la respuesta."
    - "El gran golpe de {foe} se pierde. El de {fighter}, no."
  glancing_hit:
    - "{fighter} alcanza de refilón a {foe}, que ya se iba."
    - "{fighter} roza a {foe} con un revés de {weapon}."
    - "{fighter} se tira a fondo y araña a {foe}."
    - "{foe} casi se libra, pero {fighter} le deja un recuerdo."
    - "No es un golpe limpio el de {fighter}, pero a {foe} le escuece."
    - "{foe} se tuerce a tiempo y solo recibe de {fighter} un rasguño."
  open_hit:
    - "{fighter} elige dónde y golpea. {foe} solo puede mirar."
    - "{foe} no tiene guardia, y {fighter} acierta de lleno."
    - "{foe} aún se tambalea cuando llega el golpe de {fighter}."
    - "{fighter} hiere a {foe} a placer, como en la sala de armas."
    - "Antes de que {foe} se rehaga, {fighter} le asesta un golpe de {weapon}."
    - "La cortesía manda esperar a {foe}. {fighter} golpea."
  blindside:
    - "{fighter} hiere a {foe}, que miraba a otra parte."
    - "A {foe} no le queda guardia para {fighter}, que llega {weapon} en alto."
    - "{fighter} entra por el costado y alcanza a {foe}."
    - "{foe} se olvida de {fighter}, y el recordatorio duele."
    - "Mientras {foe} atiende otro frente, {fighter} le da un golpe de {weapon}."
    - "El golpe que {foe} recibe por la espalda es de {fighter}."
  harmless_hit:
    - "{fighter} da un golpe que {foe} apenas nota."
    - "{fighter} llega, pero a {foe} solo le estropea la ropa."
    - "{fighter} toca a {foe}, y no corre la sangre."
  block:
    - "{foe} entra como un rayo, pero {fighter} ya cierra el paso."
    - "{foe} busca un resquicio; {fighter} no deja ninguno."
    - "{fighter} desvía con desdén el ataque de {foe}."
    - "{fighter} para en seco el golpe y hace trastabillar a {foe}."
    - "Mucha prisa lleva {foe}, pero más oficio tiene {fighter}."
    - "Arriba, abajo, arriba: {fighter} se lo para todo a {foe}."
  clash:
    - "{fighter} ataca a la vez que {foe}, y nada entra."
    - "{fighter} se traba con {foe}; forcejean y se separan."
    - "Golpe contra golpe: no cede {fighter} ni cede {foe}."
    - "{fighter} acomete, {foe} también, y los golpes se estorban."
    - "Tras un cruce furioso, ni {fighter} ni {foe} sangran."
    - "{fighter} choca con {foe}: mucho polvo y ninguna herida."
  standoff:
    - "{fighter} gira en torno a {foe}, que gira a su vez."
    - "{fighter} ofrece un hueco. {foe} declina la invitación."
    - "Por un largo instante, ni {fighter} ni {foe} pestañean."
    - "{fighter} mide a {foe}, que le sostiene la mirada."
    - "Un paso de {fighter}, otro de {foe}. Nada más."
    - "Desde un balcón piden menos baile a {fighter} y a {foe}."
  idle_guard:
    - "{fighter} aguarda un golpe que {foe} no puede dar."
    - "{fighter} sigue en guardia y deja respirar a {foe}."
    - "{fighter} recela una treta de {foe}, y espera."
  lull:
    - "Por un momento solo se oyen jadeos."
    - "No hay brazo que no pese como el plomo."
    - "La riña pierde fuelle y se detiene."
  evade:
    - "{fighter} se aparta de un brinco."
    - "{fighter} hurta el cuerpo con donaire."
    - "{fighter} rueda por el empedrado y se levanta más allá."
    - "Un quiebro, y {fighter} gana espacio."
    - "{fighter} se escurre tras una columna del patio."
    - "Con un vuelo de capa, {fighter} sale de la línea."
  failed_evade:
    - "{fighter} intenta zafarse y resbala."
    - "A {fighter} le falta medio paso."
    - "{fighter} busca sitio y no lo encuentra."
    - "Un adoquín suelto le arruina el quiebro a {fighter}."
    - "{fighter} retrocede y da con la espalda en la tapia."
    - "El amago no engaña a nadie: {fighter} sigue al alcance."
  miss:
    - "{fighter} golpea donde estaba {foe}."
    - "{fighter} va por {foe} y solo hiere el aire."
    - "{foe} ya no está, y el golpe de {fighter} astilla un poste."
    - "Por un instante, {fighter} no alcanza a {foe}."
    - "{fighter} no toca a {foe} por el canto de un doblón."
    - "Buen golpe el de {fighter}, pero {foe} no se queda a recibirlo."
  out_of_reach:
    - "{fighter} no llega a tiempo hasta {foe}."
    - "{fighter} ataca, pero {foe} está fuera de distancia."
    - "Demasiada plaza separa a {fighter} de {foe}."
  wasted:
    - "{fighter} se vuelve hacia {foe} y halla el trabajo hecho."
    - "{fighter} contiene el golpe que guardaba para {foe}."
    - "{fighter} llega tarde a su cita con {foe}."
  cut_short:
    - "El golpe de {fighter} no llega a caer."
    - "Lo que tramaba {fighter} se queda a medias."
    - "A {fighter} le faltó un latido para atacar."
  withdraw:
    - "{fighter} gana terreno y algo de aliento."
    - "Ahora {fighter} tiene la calle libre a su espalda."
    - "{fighter} retrocede hasta donde nadie llega."
    - "Paso a paso, {fighter} abre distancia."
    - "{fighter} pone una carreta de por medio y toma aire."
    - "Desde el borde de la plaza, {fighter} mira el camino."
  escape:
    - "{fighter} pone pies en polvorosa."
    - "{fighter} salta una tapia y se pierde en la noche."
    - "De {fighter} solo queda un galope que se aleja."
  stagger:
    - "Es demasiado: {fighter} se tambalea."
    - "La guardia de {fighter} se viene abajo."
    - "{fighter} da un traspié, sin resuello."
    - "Tras tanto acoso, a {fighter} le flaquean las piernas."
    - "{fighter} pierde el compás, y luego el pie."
    - "La calle parece ladearse, y {fighter} queda al descubierto."
  fall:
    - "{fighter} cae y ya no se levanta."
    - "{fighter} da un paso más y se desploma."
    - "{fighter} dobla una rodilla, luego la otra."
    - "Las fuerzas abandonan de golpe a {fighter}."
    - "«¡Confesión!», alcanza a decir {fighter}, y cae."
    - "{fighter} muerde el polvo."
  beaten:
    - "Ese toque decide la suerte de {fighter}."
    - "{fighter} sigue en pie, pero ha perdido."
    - "{fighter} se mira la herida y acepta la derrota."
    - "¡Alto! Según lo pactado, {fighter} pierde."
    - "El honor está satisfecho. {fighter} queda fuera."
    - "{fighter} seguiría, pero los padrinos se interponen."
  face_many:
    - "{fighter} hace frente a {foes} a la vez."
    - "{fighter} gira sobre los talones para recibir a {foes}."
    - "«¡Hay para todo el mundo!», grita {fighter} a {foes}."
  step_in:
    - "{fighter} se cruza en el camino de {foe} y cubre a {ally}."
    - "{foe} va por {ally} y se topa con {fighter}."
    - "{fighter} aparta a {ally} con el hombro y encara a {foe}."
  harry:
    - "{fighter} hostiga el flanco de {foe}."
    - "{fighter} acosa a {foe}, sin hallar sitio para herir."
    - "{fighter} obliga a {foe} a mirar de reojo."
    - "Amago tras amago, {fighter} no da paz a {foe}."
    - "{foe} siente a {fighter} rondando a su espalda."
    - "{fighter} le echa tierra a {foe} con el pie y se aparta."
  pressed:
    - "A {fighter} le cortan todas las salidas."
    - "{fighter} no puede guardar todos los flancos."
    - "El cerco se estrecha sobre {fighter}."
    - "Mire adonde mire, {fighter} tiene a alguien detrás."
    - "A {fighter} le sobran enemigos y le falta calle."
    - "No hay tregua ni respiro para {fighter}."
  skill:
    - "{fighter} recurre a lo que aprendió {school}: {skill}."
    - "{fighter} le enseña a {foe} su treta secreta: {skill}."
    - "Esto lleva la firma de {fighter}: {skill}."
  brutal:
    - "{fighter} no se guarda nada."
    - "Esta vez {fighter} quiere que duela."
    - "Hay verdadera saña en los ojos de {fighter}."
  rattle:
    - "{foe} da un respingo, y {fighter} lo nota."
    - "A {foe} le tiembla el pulso."
    - "Eso no le ha gustado nada a {foe}."
  steady:
    - "{fighter} recobra el compás."
    - "La respiración de {fighter} se sosiega."
    - "{fighter} afirma los pies y templa el ánimo."
  daze:
    - "Por un momento, {foe} ve doble a {fighter}."
    - "{foe} parpadea y ya no sigue el juego."
    - "La plaza da vueltas alrededor de {foe}."
  stun:
    - "A {foe} se le pone el mundo en blanco."
    - "El cuerpo deja de obedecer a {foe}."
    - "{foe} oscila en el sitio, sin saber dónde está."
  poison:
    - "Parece poca cosa, pero a {foe} le arde."
    - "Un frío extraño sube por las venas de {foe}."
    - "{fighter} deja en {foe} un mal que irá a más."
  poison_works:
    - "La ponzoña sigue su camino en {fighter}."
    - "La herida de {fighter} late y se oscurece."
    - "{fighter} tirita y pierde fuerzas."
  disarm:
    - "{fighter} deja a {foe} sin {foe_weapon} por un momento."
    - "Un giro de {fighter}, y {foe} debe reñir sin {foe_weapon}."
    - "De momento, se acabaron los golpes de {foe_weapon} para {foe}."
  drain:
    - "{fighter} saca fuerzas del lance."
    - "Lo que pierde {foe} se lo bebe {fighter}."
    - "El color deja el rostro de {foe} y sube al de {fighter}."
  armour:
    - "{fighter} se enrolla la capa al brazo."
    - "{fighter} le ofrece a {foe} el costado mejor cubierto."
    - "{fighter} aprieta los dientes para lo que venga."
  focus:
    - "{fighter} ya le tiene tomada la medida a {foe}."
    - "{fighter} no le quita ojo a {foe}."
    - "Para {fighter}, todo va más despacio."
  riposte:
    - "{fighter} replica al instante, y a {foe} le duele."
    - "{fighter} despide a {foe} con un golpe de propina."
    - "{foe} se estira de más, y {fighter} se lo cobra."

  runs_free:
    - "Nadie cierra el paso, y {fighter} echa a correr."
    - "{fighter} ve un portillo sin guardia y lo cruza."
    - "Ningún acero busca a {fighter}, que gana media calle."
    - "{fighter} salva un muro bajo antes de que nadie se vuelva."
    - "Un descuido basta: {fighter} sale a toda prisa."
    - "{fighter} llega a los soportales sin oposición."
  slips_past:
    - "{fighter} pasa bajo el golpe y sigue corriendo."
    - "El ataque solo halla capa: {fighter} ya pasó."
    - "{fighter} esquiva y queda un portal más cerca de la libertad."
    - "Saltan chispas del muro donde estaba {fighter}."
    - "{fighter} deja pasar la acometida y sale por el otro lado."
    - "Un paso de costado le abre el camino a {fighter}."
  clears_the_way:
    - "{fighter} gana un trecho a viva fuerza."
    - "Eso acerca un poco a {fighter} a la salida."
    - "Mientras el enemigo se rehace, {fighter} se va alejando."
    - "{fighter} se hace sitio y retrocede por él."
    - "Se abre una brecha, y es obra de {fighter}."
    - "Riñendo, {fighter} se arrima a la puerta de la muralla."
  got_away:
    - "Los pasos de {fighters} se apagan, y la calle queda vacía."
    - "Un portón se cierra entre {fighters} y la persecución."
    - "De {fighters} solo queda un jirón de capa en una reja."
  run_down:
    - "La carrera muere en un callejón, con {fighters} en la única salida."
    - "Se acaba el camino, y no hay forma de burlar a {fighters}."
    - "La última puerta tiene llave, y está en manos de {fighters}."
  after_getaway:
    - "Quien escapa conserva lo que llevaba y dice qué tuvo que dejar."
    - "La caza se interrumpe. El bando perseguidor dice qué rastro le queda."
    - "Quien escapa dice dónde se refugia y quién fue testigo."
  digs_in:
    - "Nadie viene, y {fighter} atraviesa un carro en la calle."
    - "{fighter} aprovecha la calma para pisar mejor terreno."
    - "Sin que nadie estorbe, {fighter} atranca más la puerta."
    - "{fighter} espera en guardia, y pasan los minutos."
    - "Nadie pone a prueba a {fighter}: tiempo ganado."
    - "{fighter} sigue en su puesto. A lo lejos dan la hora."
  holds_firm:
    - "{fighter} para el golpe sin ceder un palmo."
    - "Tras el estruendo, {fighter} sigue en el umbral."
    - "La acometida se estrella contra {fighter}."
    - "{fighter} desvía el ataque sin mover un pie."
    - "«Por aquí no», dice la guardia de {fighter}."
    - "{fighter} rechaza el asalto escaleras abajo."
  buys_time:
    - "{fighter} hace dudar al enemigo, y dudar lleva tiempo."
    - "El empuje afloja un instante ante {fighter}."
    - "{fighter} recupera un palmo de suelo."
    - "El enemigo pierde un momento; {fighter} no pedía más."
    - "{fighter} aleja la riña del zaguán."
    - "El próximo que venga por {fighter} vendrá más despacio."
  held_out:
    - "Suena al fin el clarín, y la plaza sigue siendo de {fighters}."
    - "El asalto se retira ante {fighters} como la marea."
    - "El alba encuentra a {fighters} en su puesto."
  overrun:
    - "La barricada cae ante {fighters}."
    - "El umbral ya es de {fighters}."
    - "El socorro llega tarde para detener a {fighters}."
  after_holding_out:
    - "Lo custodiado está a salvo. La defensa dice quién llega y qué encuentra."
    - "El bando atacante se retira y dice qué intentará después."
    - "La plaza resiste. Quien la defendió dice qué quedó en ruinas."

  blinds:
    - "{fighter} toma su puesto frente a {foe}. Nadie suelta prenda."
    - "{fighter} saluda; {foe} corresponde. Cada cual tiene su plan."
    - "{fighter} aprendió a reñir {school}; {foe}, {foe_school}."
  rock_bid:
    - "{fighter} cierra todas las líneas y convida al ataque."
    - "{fighter} se planta tras una guardia estrecha."
    - "{fighter} espera como un portón con cerrojo."
    - "{fighter} se recoge, {weapon} junto al pecho."
    - "{fighter} cede medio paso y aguarda la acometida."
    - "«Aquí espero», dice toda la postura de {fighter}."
  paper_bid:
    - "{fighter} mira arriba y amaga abajo."
    - "{fighter} golpea el suelo con el pie, a ver qué hace {foe}."
    - "{fighter} enseña un hueco demasiado generoso."
    - "{fighter} empieza un golpe y lo deja en nada."
    - "{fighter} se mece de lado a lado sin prometer nada."
    - "{fighter} hace un floreo de {weapon}. ¿Irá en serio?"
  scissors_bid:
    - "{fighter} roba un palmo de terreno, y luego otro."
    - "{fighter} calcula la distancia de un vistazo."
    - "{fighter} encara a {foe}, {weapon} en ristre."
    - "{fighter} flexiona las piernas, a punto de saltar."
    - "{fighter} se inclina: todo ataque y nada de guardia."
    - "{fighter} estudia la línea más corta hasta {foe}."
  split_bid:
    - "{fighter} vacila entre {shape} y {other_shape}."
    - "{fighter} ronda sin cerrarse ningún camino."
    - "Lo de {fighter} puede ser {shape} o puede ser {other_shape}."
    - "{fighter} cambia de guardia y vuelve a cambiar."
    - "Los ojos de {fighter} dicen {shape}; los pies, {other_shape}."
    - "{fighter} insinúa {shape} y deja entrever {other_shape}."
  fold:
    - "A {fighter} no le gusta lo que ve, y cede terreno."
    - "{fighter} rompe el lance y le deja el centro a {foe}."
    - "{fighter} se sale de distancia."
    - "Esta vez no. {fighter} se aparta de {foe}."
    - "{fighter} huele la celada y deja pasar la ocasión."
    - "Antes perder terreno que sangre: {fighter} retrocede."
  throw:
    - "Se acometen: {fighter} con {shape}, {foe} con {foe_shape}."
    - "A un tiempo, {shape} de {fighter} y {foe_shape} de {foe}."
    - "Crujen las botas: {shape} de {fighter} contra {foe_shape} de {foe}."
    - "¡Ahora! {fighter} va con {shape}; {foe}, con {foe_shape}."
    - "{fighter} se decide por {shape}. {foe} traía {foe_shape}."
    - "Tanto rodeo termina en {shape} de {fighter} y {foe_shape} de {foe}."
  last_throw:
    - "El último lance: {shape} de {fighter}, {foe_shape} de {foe}."
    - "{fighter} se lo juega todo a {shape}; {foe}, a {foe_shape}."
    - "Calla la plaza. Llega {fighter} con {shape}, {foe} con {foe_shape}."
  rock_wins:
    - "{foe} se tira a fondo; {fighter} desvía y responde."
    - "{foe} da contra una puerta cerrada, y detrás espera {fighter}."
    - "{fighter} aparta la estocada de {foe} y entra tras ella."
    - "{foe} viene en línea recta, justo como quería {fighter}."
    - "Una parada mínima de {fighter} deja a {foe} al descubierto."
    - "La estocada de {foe} pasa de largo. La réplica de {fighter}, no."
  paper_wins:
    - "{foe} muerde el anzuelo, y {fighter} aprovecha el hueco."
    - "{foe} para el aire; {fighter} da el golpe de verdad."
    - "{fighter} le sube la guardia a {foe} y entra por abajo."
    - "Era mentira, y {foe} se la creyó. {fighter} golpea."
    - "{foe} guarda la izquierda; {fighter} llama por la derecha."
    - "{fighter} deja pasar la parada de {foe}, y entonces hiere."
  scissors_wins:
    - "{foe} sigue con sus adornos cuando llega {fighter}."
    - "Una recta de {fighter} corta todos los círculos de {foe}."
    - "{fighter} desprecia el floreo de {foe} y entra a fondo."
    - "{foe} solo finge atacar. {fighter} va de veras."
    - "A media finta, {foe} recibe de {fighter} un golpe de {weapon}."
    - "Sin más treta que la rapidez, {fighter} alcanza a {foe}."
  stake_wins:
    - "La misma treta, pero {fighter} la ha ensayado más que {foe}."
    - "Es {shape} contra {shape}, y {foe} cede ante {fighter}."
    - "{foe} va a la par de {fighter}, hasta que {fighter} aprieta."
    - "{fighter} llega un suspiro antes que {foe}."
    - "En cuestión de {shape}, {fighter} puede dar lecciones a {foe}."
    - "La idea es la misma, pero {fighter} hace que {foe} la lamente."
  tie:
    - "Choca {shape} con {shape}, y nadie gana un palmo."
    - "{fighter} se separa de {foe} sin ventaja para nadie."
    - "{fighter} parece batirse con un espejo, no con {foe}."
  final_blow:
    - "Esta vez {fighter} no se detiene, y {foe} no tiene respuesta."
    - "{fighter} remata el lance a golpe de {weapon}. {foe} no da más."
    - "Desde el saludo, {fighter} llevaba a {foe} hasta aquí."
    - "{foe} ve venir el último golpe de {fighter}. De nada le sirve."
    - "Un hueco más: {fighter} no necesita otra cosa de {foe}."
    - "Con un lance de {shape}, {fighter} salda su cuenta con {foe}."
  spent:
    - "Sin nada más que dar, {fighter} se derrumba ante {foe}."
    - "{fighter} intenta ponerse en guardia otra vez, y se dobla."
    - "A {fighter} le queda voluntad, pero no fuerzas."
    - "Sin gota de vigor, {fighter} rueda por el polvo."
    - "{fighter} solo quiere descansar un momento, y no se levanta."
    - "{fighter} no da para otro lance, y cae de rodillas."
  both_spent:
    - "{fighter} cae junto a {foe}, sin fuerzas ni para odiarse."
    - "Ni {fighter} ni {foe} logran ponerse en pie."
    - "Cae {fighter}, y a {foe} no le quedan piernas para celebrarlo."
