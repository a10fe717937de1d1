name: wits
language: es
about: Una discusión o un interrogatorio, donde nadie toca a nadie.
bodily_harm: false

words:
  light: Pulla
  heavy: Acusar
  defend: Ignorar
  counter: Rebatir
  evade: Divagar
  escape: Excusarse
  protect: Interceder
  health: entereza
  pressure: Bochorno
  weapon: retórica
  round: Ronda
  rock: Lógica
  paper: Pasión
  scissors: Encanto
  fold: Desdecirse
  tokens: aplomo
  exchange: Lance
  and: "y"
  clean_win: Sin réplica
  costly_win: Razón con costo
  narrow_win: Razón a medias

icons:
  light: 💬
  heavy: 👉
  defend: 🤐
  counter: ⚖️
  evade: 🎭
  clash: 🗯️

weapons:
  sword: dialéctica
  club: insolencia
  dagger: sarcasmo
  spear: suspicacia
  shield: negación
  maul: reproche
  rapier: ironía
  flail: verborrea
  unarmed: franqueza
  bare hands: franqueza
  fists: franqueza

schools:
  - en el club de debate
  - en los tribunales
  - en los puestos del mercado
  - en el seminario
  - en el cuerpo diplomático
  - en la prensa amarilla
  - en los pasillos del congreso
  - en las sobremesas familiares
  - en las tertulias de café
  - en las juntas de vecinos
  - en las salas de subastas
  - en los escenarios

lines:
  opening:
    - "Se cierra la puerta, y hay mucho que decir: {fighters} contra {foes}."
    - "Está la verdad de {fighters}, y está la de {foes}."
    - "Será solo un momento: {fighters} contra {foes}."
    - "La sobremesa enmudece. Las miradas van de {fighters} a {foes}."
    - "Todo empieza con el debido respeto: {fighters} frente a {foes}."
    - "Alguien tenía que sacar el tema: {fighters} contra {foes}."
  arrival:
    - "{fighter} ya ha escuchado bastante."
    - "Un carraspeo anuncia que {fighter} tiene algo que añadir."
    - "{fighter}, que aprendió a opinar {school}, pide la palabra."
  removal:
    - "No hay más preguntas para {fighter}."
    - "La conversación continúa sin contar con {fighter}."
    - "A {fighter} le dan las gracias y le retiran la palabra."
  yield:
    - "{fighter} dice lo más difícil: «Tienes razón»."
    - "{fighter} concede ese punto, y todos los demás."
    - "Con un suspiro, {fighter} retira lo dicho."
    - "«Lo que tú digas», se rinde {fighter}."
    - "Pensándolo bien, a {fighter} le informaron mal."
    - "La disculpa de {fighter} sale sílaba a sílaba."
  out_of_time:
    - "Quien calla otorga, y {fighter} calla."
    - "La réplica perfecta se le ocurrirá a {fighter} mañana."
    - "La pausa de {fighter} dura tanto que ya es una concesión."
  rout:
    - "Sin esa voz, se queda en nada la causa de {fighters}."
    - "Resulta que esa nunca fue la opinión de {fighters}."
    - "Después de eso, no se oye ni una palabra de {fighters}."
  victory:
    - "La última palabra es de {fighter}."
    - "La versión que se contará es la de {fighter}."
    - "No queda quien contradiga a {fighter}, que saborea el silencio."
    - "La sala ha decidido, y opina como {fighter}."
    - "{fighter} gana, y lo lleva con una modestia insoportable."
    - "Que conste en acta: {fighter} tenía razón."
  group_victory:
    - "{fighters} han ganado y procuran que no se les note."
    - "{fighters} esperan más objeciones. No las hay."
    - "Desde hoy, las cosas pasaron como dicen {fighters}."
  no_winner:
    - "Se ha hablado mucho, y nadie ha cambiado de idea."
    - "La cuestión sigue abierta, igual que los rencores."
    - "Todo el mundo recordará haber ganado. Nadie ganó."
  after_clean_win:
    - "Prevalece la tesis de quien gana, y quien pierde concede algo más."
    - "Quien gana convence, y quien pierde contesta sin mentir a una pregunta."
    - "Quien gana convence y dice a quién más se ha ganado."
  after_costly_win:
    - "Prevalece la tesis de quien gana, a cambio de una pequeña concesión."
    - "Quien gana convence y dice qué se le escapó por el camino."
    - "Quien gana convence y dice a quién ha ofendido."
  after_narrow_win:
    - "Prevalece la tesis de quien gana, pero quien pierde impone una concesión de peso."
    - "Quien gana convence por ahora. Quien pierde dice qué reabriría el asunto."
    - "Quien gana convence, pero quien pierde añade una cláusula."
  after_win:
    - "Prevalece la tesis de quien gana, y quien pierde dice qué debe admitir."
    - "Quien gana convence, y quien pierde dice en qué cede."
    - "Quien gana convence, y quien pierde dice qué hará al respecto."

  read:
    - "{fighter} ya oye adónde va esa frase."
    - "Un carraspeo demasiado cuidado pone sobre aviso a {fighter}."
    - "{fighter} se sabe ese discurso de memoria."
    - "Una ojeada a la puerta le anticipa todo a {fighter}."
    - "{fighter} sabe leer apuntes al revés."
    - "Esa pausa estaba ensayada, y {fighter} sabe para qué."
  rethink:
    - "{fighter} se muerde la lengua y elige otra frase."
    - "Entre el aliento y la palabra, {fighter} cambia de rumbo."
    - "{fighter} deja el guion y se pone a improvisar."
    - "«Mejor dicho…», dice {fighter}, y empieza de nuevo."
    - "{fighter} se salta con disimulo una página de sus notas."
    - "Una tos encubre el cambio de planes de {fighter}."
  light_hit:
    - "{foe} espera un discurso. A {fighter} le basta un adjetivo."
    - "El inciso de {fighter} no tiene refutación, y a {foe} le duele."
    - "Un murmullo de {fighter} le escuece a {foe}."
    - "Con una gota de {weapon}, {fighter} descoloca a {foe}."
    - "«¿Ah, sí?», dice {fighter}. {foe} tenía respuesta para todo menos eso."
    - "{fighter} dice un poco mal el nombre de {foe}. Duele."
  heavy_hit:
    - "{fighter} cita día y hora, y la calma de {foe} se agrieta."
    - "A fuerza de {weapon}, {fighter} rompe el silencio de {foe}."
    - "{foe} finge no oír, así que {fighter} lo repite más despacio."
    - "{fighter} derrocha {weapon} hasta que {foe} baja la vista."
    - "{fighter} lee la carta en voz alta, y {foe} no puede ignorarla."
    - "«¿Sí o no?». {fighter} insiste hasta que {foe} titubea."
  counter_hit:
    - "{fighter} desinfla el gran discurso de {foe} con algo de {weapon}."
    - "{fighter} deja terminar a {foe} y le cita la peor parte."
    - "La tesis de {foe} tiene un agujero, y {fighter} se pasea por él."
    - "{foe} truena, hasta que {fighter} pide las pruebas."
    - "{foe} habla de más, y {fighter} estaba tomando nota."
    - "No es eso lo que {foe} dijo ayer, según recuerda {fighter}."
  glancing_hit:
    - "{fighter} observa que {foe} no ha contestado. Algo escuece."
    - "Entre rodeo y rodeo, {foe} oye la risita de {fighter}."
    - "{fighter} pesca un pequeño desliz en la divagación de {foe}."
    - "A {fighter} le basta un dejo de {weapon} para irritar a {foe}."
    - "{foe} casi cambia de tema, pero {fighter} cuela una pulla."
    - "Una palabra de {fighter} persigue a {foe} por las ramas."
  open_hit:
    - "{foe} no encuentra palabras, y {fighter} le presta las peores."
    - "En pleno balbuceo de {foe}, {fighter} deja caer un dato frío."
    - "{fighter} le termina la frase a {foe} del peor modo posible."
    - "{fighter} hace gala de {weapon}, y {foe} no tiene qué oponer."
    - "{fighter} le explica amablemente a la sala qué le pasa a {foe}."
    - "Mientras {foe} boquea, {fighter} repasa la lista entera."
  blindside:
    - "{foe} discute con otra persona cuando {fighter} recuerda un detalle."
    - "En plena disputa ajena, {foe} oye el veredicto de {fighter}."
    - "{fighter} añade una nota al pie que {foe} preferiría no oír."
    - "{foe} olvidó que {fighter} escuchaba, y recibe una dosis de {weapon}."
    - "Desde el sofá, {fighter} repite lo que {foe} dijo en privado."
    - "A {foe} le iba bien, hasta que {fighter} menciona lo del dinero."
  harmless_hit:
    - "{fighter} tiene toda la razón, y a {foe} le da igual."
    - "{fighter} es mordaz, pero {foe} ha oído cosas peores en casa."
    - "{fighter} se anota un punto que a {foe} le sobraba."
    - "{foe} no capta la indirecta de {fighter}."
  block:
    - "{fighter} deja la frase de {foe} en el aire hasta que suena tonta."
    - "{fighter} pregunta con cortesía si {foe} decía algo."
    - "{foe} busca una reacción, y {fighter} no se la da."
    - "{foe} suelta una pulla. {fighter} estudia las molduras."
    - "{fighter} responde a la burla de {foe} ofreciendo más café."
    - "A palabras de {foe}, oídos sordos de {fighter}."
  clash:
    - "{fighter} exige poder terminar. {foe} exige lo mismo."
    - "Suben las voces, y ni {fighter} ni {foe} oyen nada."
    - "{fighter} interrumpe a {foe}, que estaba interrumpiendo."
    - "La voz de {fighter} tapa la de {foe}, y viceversa."
    - "«¡Mentira!», dice {fighter}. «¡Mentira!», dice {foe}."
    - "Gran discurso de {fighter}, gran discurso de {foe}. A la vez."
  standoff:
    - "{fighter} deja un silencio para {foe}, que se lo devuelve intacto."
    - "«Usted primero», dice {fighter}. «Faltaría más», dice {foe}."
    - "{fighter} coincide con {foe} en que ha refrescado."
    - "A una ceja de {fighter} responde una ceja de {foe}."
    - "El reloj tiene más que decir que {fighter} y que {foe}."
    - "{fighter} no hará comentarios. {foe} no tiene nada que añadir."
  idle_guard:
    - "{fighter} espera una réplica que {foe} no logra armar."
    - "{foe} se queda sin habla, y {fighter} lo toma por táctica."
    - "Sin admitir nada, {fighter} deja que {foe} se enrede."
  lull:
    - "Todo el mundo ha perdido el hilo."
    - "Pasa un ángel, y no tiene prisa."
    - "Las bocas se abren y se vuelven a cerrar."
  evade:
    - "{fighter} responde de maravilla a otra pregunta."
    - "Eso le recuerda a {fighter} una anécdota."
    - "{fighter} se pregunta qué entendemos por «verdad»."
    - "{fighter} elogia las cortinas, y pronto las mira toda la sala."
    - "Unas subordinadas después, {fighter} habla de otra cosa."
    - "{fighter} se sale por la tangente con un buen chiste."
  failed_evade:
    - "{fighter} quiere cambiar de tema, pero el tema no se deja."
    - "La anécdota de {fighter} lleva derecho al mismo asunto."
    - "Como distracción, la de {fighter} es bastante obvia."
    - "{fighter} comenta que va a llover. Nadie mira."
    - "El chiste de {fighter} muere en el silencio."
    - "«¿Por dónde iba?», pregunta {fighter}, y se lo dicen."
  miss:
    - "{fighter} da en el clavo, pero {foe} ya habla de otra cosa."
    - "{fighter} refuta algo que {foe} nunca llegó a decir."
    - "{foe} pasa página, y {fighter} discute con la anterior."
    - "La réplica de {fighter} habría callado a {foe} hace un minuto."
    - "{foe} saluda a alguien y se pierde la pulla de {fighter}."
    - "{fighter} quiere comprometer a {foe} y se equivoca de cita."
  out_of_reach:
    - "{foe} va varios temas por delante de {fighter}."
    - "No hay forma de que {foe} vuelva al asunto, por más que {fighter} insista."
    - "{fighter} tiene una pregunta, pero {foe} no admite más."
  wasted:
    - "{fighter} tiene la frase perfecta, y {foe} ya no discute."
    - "{fighter} se dirige a {foe}, pero ese asunto está cerrado."
    - "Sin {foe} en el debate, {fighter} guarda la frase para sus memorias."
  cut_short:
    - "Nadie oirá nunca la mejor frase de {fighter}."
    - "{fighter} estaba a punto de explicarlo todo."
    - "Lo que iba a decir {fighter} queda en puntos suspensivos."
  withdraw:
    - "La charla deriva hacia aguas tranquilas, y {fighter} con ella."
    - "{fighter} se retira tras un seto de generalidades."
    - "Por ahora, nada de esto parece ir con {fighter}."
    - "{fighter} se acerca a la ventana y se aleja del asunto."
    - "A estas alturas, {fighter} solo habla en hipótesis."
    - "{fighter} mira la hora y se arrima a los abrigos."
  escape:
    - "{fighter} da con la fórmula cortés que cierra toda conversación."
    - "El tema queda zanjado sin que {fighter} admita nada."
    - "{fighter} lo hablará con gusto otro día, es decir, nunca."
  stagger:
    - "{fighter} empieza varias frases y no termina ninguna."
    - "A {fighter} se le suben los colores y se le traba la lengua."
    - "{fighter} pierde de golpe todo el vocabulario."
    - "«Pero», dice {fighter}. «Pero, pero»."
    - "{fighter} pierde el hilo, los papeles y los estribos."
    - "Toda la sala mira, y {fighter} se queda en blanco."
  fall:
    - "A {fighter} se le quiebra la voz, y con ella el argumento."
    - "{fighter} mira al suelo y ya no niega nada."
    - "{fighter} busca una respuesta más, y no la hay."
    - "La versión de {fighter} se desmorona sin remedio."
    - "Todo sale a la luz. {fighter} no tiene ya qué defender."
    - "{fighter} se sienta despacio y no dice más."
  beaten:
    - "Ese punto decide, y {fighter} lo sabe."
    - "{fighter} podría seguir, pero sería hablar por hablar."
    - "Con la dignidad casi intacta, {fighter} pierde la discusión."
    - "La presidencia falla en contra de {fighter}."
    - "Corre un murmullo: {fighter} ha perdido a la sala."
    - "{fighter} se ha contradicho, y esa era la apuesta."
  face_many:
    - "{fighter} contesta a {foes} sin tomar aire."
    - "La siguiente frase de {fighter} va por igual para {foes}."
    - "{fighter} amplía la acusación para incluir a {foes}."
  step_in:
    - "{fighter} contesta a {foe} antes de que {ally} tenga que hacerlo."
    - "Lo que {foe} tenga que decirle a {ally}, que se lo diga a {fighter}."
    - "{foe} la emprende con {ally}, y {fighter} protesta."
  harry:
    - "{fighter} le corrige la gramática a {foe}."
    - "Cada vez que {foe} hace una pausa, {fighter} suspira."
    - "{fighter} no deja de pedirle a {foe} que hable más alto."
    - "{fighter} bosteza en el mejor pasaje de {foe}."
    - "{fighter} aplaude a {foe} siempre a destiempo."
    - "{fighter} hace sonar la cucharita en cuanto {foe} empieza."
  pressed:
    - "{fighter} no puede contestar a todo el mundo a la vez."
    - "Las voces le llegan a {fighter} sin un hueco entre ellas."
    - "Mire a quien mire {fighter}, le están diciendo algo."
    - "A {fighter} se le acumulan las preguntas."
    - "A {fighter} esto empieza a parecerle un juicio."
    - "{fighter} busca una cara amiga y encuentra otra objeción."
  skill:
    - "{fighter} tenía esto reservado: {skill}."
    - "{fighter} cambia de tono y recurre a {skill}."
    - "Eso lo aprendió {fighter} {school}: {skill}."
  brutal:
    - "{fighter} decide decir lo imperdonable."
    - "En voz muy baja, {fighter} entra en lo personal."
    - "La última cortesía desaparece de la voz de {fighter}."
  rattle:
    - "{foe} se ríe, un poco tarde."
    - "{foe} empieza a preguntarse cuánto sabe {fighter}."
    - "A {foe} le parece que hace más calor que antes."
  steady:
    - "{fighter} hace una pausa y logra que parezca intencionada."
    - "La voz de {fighter} vuelve a su tono de siempre."
    - "{fighter} cae en la cuenta de que no hay prisa."
  daze:
    - "{foe} sigue descifrando qué quiso decir {fighter}."
    - "{foe} ya no sabe cuándo {fighter} habla en serio."
    - "De tanto rumiar la última frase, {foe} deja de escuchar."
  stun:
    - "{foe} abre la boca, y no sale nada."
    - "En los ensayos de {foe}, {fighter} nunca hacía eso."
    - "Por una vez, {foe} no tiene palabras."
  poison:
    - "{fighter} le regala a {foe} una pequeña duda."
    - "{fighter} menciona un nombre, y {foe} no deja de oírlo."
    - "¿Y si {fighter} tiene razón? La idea se instala en {foe}."
  poison_works:
    - "Aquel comentario sigue royendo a {fighter}."
    - "La duda vuelve a {fighter}, y ha crecido."
    - "{fighter} le da otra vuelta al asunto, y es peor."
  disarm:
    - "{fighter} le da la razón a {foe}, que se queda sin {foe_weapon} que valga."
    - "Después de eso, {foe} no puede responder con {foe_weapon}."
    - "{fighter} se burla de tanto alarde de {foe_weapon}, y {foe} debe dejarlo."
  drain:
    - "Cuanto más baja la voz de {foe}, más se crece {fighter}."
    - "El apuro de {foe} le sienta de maravilla a {fighter}."
    - "{fighter} cobra ánimo, y lo paga {foe}."
  armour:
    - "{fighter} confiesa un defecto menor antes de que lo saquen."
    - "{fighter} se instala una sonrisa fija y amable."
    - "{fighter} decide no tomarse nada a pecho."
  focus:
    - "{fighter} descubre qué hace {foe} justo antes de mentir."
    - "Ahora {fighter} escucha lo que {foe} calla."
    - "{fighter} ya se sabe la música de las frases de {foe}."
  riposte:
    - "{fighter} repite las palabras de {foe}, con una pequeña mejora."
    - "El intento de {foe} merece un seco comentario de {fighter}, y escuece."
    - "«¿Eso es todo?», pregunta {fighter}, y {foe} enrojece."

  runs_free:
    - "Nadie insiste, y {fighter} pide su abrigo."
    - "{fighter} comenta lo tarde que es, y nadie lo discute."
    - "De saludo en saludo, {fighter} se acerca a la puerta."
    - "{fighter} cambia de tema, y cambiado se queda."
    - "Como no hay preguntas, {fighter} empieza a despedirse."
    - "{fighter} divisa una vieja amistad al fondo, y allá va."
  slips_past:
    - "{fighter} agradece la pregunta, y con eso la da por contestada."
    - "La acusación le resbala a {fighter}, que ya se levanta."
    - "{fighter} promete contestar por escrito, algún día."
    - "{fighter} se ríe como si fuera broma, y en broma queda."
    - "{fighter} no lo recuerda, y lo lamenta muchísimo."
    - "Al final de la anécdota, {fighter} ya está en el vestíbulo."
  clears_the_way:
    - "En el silencio que sigue, {fighter} recoge sus guantes."
    - "{fighter} cierra para siempre una línea de preguntas."
    - "A {fighter} le queda una explicación menos que dar."
    - "{fighter} se anota el punto y lo toma por permiso para irse."
    - "Mientras buscan respuesta, {fighter} busca la puerta."
    - "Retener a {fighter} empieza a ser una grosería."
  got_away:
    - "La puerta se cierra sin una sola confesión de {fighters}."
    - "Solo más tarde se nota que no hubo respuesta de {fighters}."
    - "Llega un carruaje para {fighters}, y se pasó la ocasión."
  run_down:
    - "Un gesto de {fighters} señala la silla. De aquí no se va nadie."
    - "No queda más tema que el elegido por {fighters}."
    - "La última excusa se estrella en la cortesía de {fighters}."
  after_getaway:
    - "Quien se escabulle guarda su secreto y dice quién lo sospecha ahora."
    - "No hubo respuesta. Quien preguntaba dice qué deduce de ello."
    - "Quien se escabulle dice qué tuvo que prometer para irse."
  digs_in:
    - "Nadie pregunta, y {fighter} no aporta nada."
    - "{fighter} deja correr el silencio, y con él el reloj."
    - "{fighter} contempla el techo con todo detenimiento."
    - "Sin presión, {fighter} repasa su versión una vez más."
    - "{fighter} pide un vaso de agua y lo bebe a sorbitos."
    - "Pasa otro minuto sin que {fighter} gaste una palabra."
  holds_firm:
    - "{fighter} se acoge a su derecho a callar."
    - "{fighter} escucha la pulla como quien oye llover."
    - "{fighter} da la misma respuesta, con las mismas palabras."
    - "{fighter} espera hasta que queda claro que no contestará."
    - "{fighter} se remite a su declaración anterior."
    - "No se mueve un músculo en la cara de {fighter}."
  buys_time:
    - "{fighter} manda a la otra parte a revisar sus notas."
    - "Contestar a eso llevará un rato, como bien sabe {fighter}."
    - "{fighter} plantea una cuestión de orden, y es buena."
    - "Enfrente deliberan, y {fighter} descansa."
    - "{fighter} consigue que se empiece otra vez por el principio."
    - "{fighter} siembra la discordia al otro lado de la mesa."
  held_out:
    - "Se levanta la sesión sin una sola concesión de {fighters}."
    - "Llaman a la puerta: vienen a buscar a {fighters}."
    - "Se acaba la hora, y el último silencio es de {fighters}."
  overrun:
    - "El silencio cede al fin ante la paciencia de {fighters}."
    - "A minutos del final, todo se confiesa ante {fighters}."
    - "La coartada se deshace en manos de {fighters}."
  after_holding_out:
    - "No se concedió nada. Quien resistió dice a quién ha impresionado."
    - "El asunto se archiva. La otra parte dice cuándo volverá a sacarlo."
    - "Quien resistió mantiene su postura y dice qué simpatías le ha costado."

  blinds:
    - "{fighter} ensayó esto ante el espejo, y ganó. {foe} también."
    - "{fighter} espera no perder las formas. {foe}, igual. Las perderán."
    - "{fighter} aprendió a discutir {school}; {foe}, {foe_school}."
  rock_bid:
    - "A {fighter} le gustaría definir algunos términos."
    - "{fighter} le pide a {foe} que confirme un pequeño dato."
    - "«Vayamos por partes», dice {fighter}, y parecen muchas."
    - "{fighter} repasa las fechas, por orden."
    - "{fighter} sienta una premisa de aspecto inofensivo."
    - "{fighter} saca sus papeles y les iguala los bordes."
  paper_bid:
    - "A {fighter} le empieza a temblar la voz."
    - "{fighter} pregunta si a {foe} no le da vergüenza."
    - "{fighter} necesita un momento antes de continuar."
    - "{fighter} había jurado no alterarse, y lo menciona."
    - "Algo parecido a una lágrima se prepara en el ojo de {fighter}."
    - "En el discurso de {fighter} van apareciendo viudas y huérfanos."
  scissors_bid:
    - "{fighter} siempre ha admirado a {foe}, y se lo dice."
    - "Una lenta sonrisa de {fighter} entibia la sala."
    - "{fighter} baja la voz hasta la confidencia."
    - "«Aquí estamos en confianza», dice {fighter}."
    - "{fighter} le ríe todas las gracias a {foe}."
    - "{fighter} le llena la copa a {foe} y pregunta por la familia."
  split_bid:
    - "Las palabras de {fighter} son de {shape}; el tono, de {other_shape}."
    - "Una frase de {fighter} empieza en {shape} y termina en {other_shape}."
    - "{fighter} prueba un poco de {shape} y otro poco de {other_shape}."
    - "Por un lado, {shape}, dice {fighter}; por otro, {other_shape}."
    - "{fighter} sazona con {other_shape} un discurso de {shape}."
    - "{foe} oye {shape} en la voz de {fighter}, y debajo, {other_shape}."
  fold:
    - "{fighter} retira el comentario, de momento."
    - "Esa nunca fue la cuestión, descubre {fighter}."
    - "{fighter} le cede el punto a {foe} con una sonrisa fina."
    - "«No discutamos minucias», dice {fighter}, que las discutía."
    - "{fighter} ve adónde quiere llegar {foe} y prefiere no ir."
    - "{fighter} volverá sobre ese punto. Tal vez."
  throw:
    - "Van al grano: {fighter} con {shape}, {foe} con {foe_shape}."
    - "{fighter} argumenta con {shape}; {foe} contesta con {foe_shape}."
    - "Termina el preámbulo: {shape} de {fighter}, {foe_shape} de {foe}."
    - "Cartas sobre la mesa: {fighter} muestra {shape}; {foe}, {foe_shape}."
    - "La sala calla para oír {shape} de {fighter} y {foe_shape} de {foe}."
    - "{fighter} se vale de {shape}. {foe} se arma de {foe_shape}."
  last_throw:
    - "Últimas palabras: las de {fighter}, con {shape}; las de {foe}, con {foe_shape}."
    - "Ya sin voz, concluyen: {fighter} con {shape}, {foe} con {foe_shape}."
    - "Esto no podrá retirarse. {fighter} elige {shape}; {foe}, {foe_shape}."
  rock_wins:
    - "{fighter} agradece el cumplido de {foe} y repite la pregunta."
    - "{foe} tiene mucha gracia, pero {fighter} tiene las fechas."
    - "Paso a paso, {fighter} muestra qué tapaba la sonrisa de {foe}."
    - "{foe} guiña un ojo. {fighter} señala que de ahí no se deduce nada."
    - "{fighter} hace la suma, y el encanto de {foe} no figura en ella."
    - "Los halagos de {foe} no pasan de la primera premisa de {fighter}."
  paper_wins:
    - "Un grito del alma de {fighter} dispersa las premisas de {foe}."
    - "{foe} aún enumera razones cuando el dolor de {fighter} las ahoga."
    - "{foe} está en lo cierto, y {fighter} hace que suene monstruoso."
    - "{foe} tiene las cifras, pero {fighter} tiene a la sala llorando."
    - "«¿No tienes corazón?», clama {fighter}, y la prueba de {foe} se enfría."
    - "La indignación de {fighter} no deja oír el «por tanto» de {foe}."
  scissors_wins:
    - "{fighter} es tan amable que la furia de {foe} resulta absurda."
    - "{foe} desata una tormenta, y {fighter} elogia el clima."
    - "Una palabra dulce de {fighter}, y a {foe} se le olvida indignarse."
    - "Un guiño de {fighter}, y la sala ríe en el gran momento de {foe}."
    - "{foe} llora, y {fighter} se gana a la sala ofreciendo un pañuelo."
    - "Cuesta guardarle rencor a {fighter}, y {foe} no lo consigue."
  stake_wins:
    - "Todo es {shape}, pero {fighter} preparó el terreno mejor que {foe}."
    - "Al lado del discurso de {fighter}, el de {foe} suena a usado."
    - "{foe} lo dice bien. {fighter} lo dice mejor."
    - "{fighter} toma el argumento de {foe} y lo lleva más lejos."
    - "{foe} se queda sin {shape} una frase antes que {fighter}."
    - "El mismo recurso, pero la sala cree a {fighter}, no a {foe}."
  tie:
    - "{fighter} dice casi lo mismo que {foe}, y a nadie le hace gracia."
    - "Qué derroche de {shape}, para no convencer a nadie."
    - "La conversación vuelve al punto de partida."
  final_blow:
    - "{fighter} dice en voz baja algo que {foe} oirá durante años."
    - "{fighter} cita lo primero que dijo {foe}, y la trampa se cierra."
    - "{fighter} deja una pausa para que {foe} responda. Es larga."
    - "«No hay más preguntas», dice {fighter}, y {foe} sabe por qué."
    - "Hasta las amistades de {foe} asienten con {fighter}."
    - "Con un broche de {shape}, {fighter} cierra el caso contra {foe}."
  spent:
    - "{fighter} empieza otra objeción y no le encuentra el final."
    - "Sin más respuestas, {fighter} pide un poco de agua."
    - "Con un hilo de voz, {fighter} cede."
    - "El aplomo de {fighter} se viene abajo como una bandeja de copas."
    - "{fighter} pasa la página de sus notas, y la siguiente está en blanco."
    - "Sin nada más que alegar, {fighter} se hunde en el sillón."
  both_spent:
    - "A {fighter} se le acaban las palabras a la vez que a {foe}."
    - "Ni a {fighter} ni a {foe} les queda voz para presumir."
    - "{fighter} ha olvidado de qué discutían, y {foe} no puede ayudar."
