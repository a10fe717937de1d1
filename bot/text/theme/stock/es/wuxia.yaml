name: wuxia
language: es
about: Escuelas rivales, posturas con nombre y viejas deudas de honor que se pagan con qi.
bodily_harm: true

words:
  light: Dardo
  heavy: Trueno
  defend: Guardia
  counter: Desvío
  evade: Salto
  escape: Esfumarse
  protect: Amparar
  health: salud
  pressure: Agitación
  weapon: arma
  round: Ronda
  rock: Montaña
  paper: Grulla
  scissors: Mantis
  fold: Repliegue
  tokens: qi
  exchange: Lance
  and: "y"
  clean_win: Triunfo perfecto
  costly_win: Triunfo amargo
  narrow_win: Por un cabello

icons:
  light: 🐍
  heavy: 🐅
  defend: 🛡️
  counter: ☯️
  evade: 🍃
  clash: ⚔️

weapons:
  unarmed: palma
  bare hands: palma
  fists: palma

schools:
  - en la Secta del Ciruelo Frío
  - en el Clan de las Barcas
  - en el Templo de la Campana Rota
  - en el Pabellón de la Lluvia de Otoño
  - en el Gremio del Ábaco de Hierro
  - en la Escuela del Buey Dormido
  - en la Escolta del Farol Rojo
  - en el Monasterio de las Nubes
  - en la Hermandad de la Calabaza Vacía
  - en la Ermita del Té Amargo
  - en la Banda de la Carpa Negra
  - en el Palacio de la Luna Viuda

lines:
  opening:
    - "El posadero ve a {fighters}, ve a {foes} y esconde la porcelana."
    - "Se alquilan tejados para ver a {fighters} contra {foes}."
    - "No hay río tan ancho que separe a {fighters} de {foes}."
    - "Se sirve el té, pero no la disculpa: {fighters} contra {foes}."
    - "Por una moneda de cobre, la historia de {fighters} contra {foes}."
    - "Hoy vence una deuda antigua: {fighters} frente a {foes}."
  arrival:
    - "Cruje una teja, y {fighter} baja del cielo al combate."
    - "Se alza un sombrero de paja: es {fighter}, que estudió {school}."
    - "{fighter} termina el té, lo paga y se suma a la pelea."
  removal:
    - "Una paloma trae un mensaje, y {fighter} debe partir."
    - "El narrador reserva a {fighter} para otro capítulo."
    - "Pasa la niebla y se lleva a {fighter}."
  yield:
    - "{fighter} se inclina y agradece la lección."
    - "Siempre hay una cumbre más alta. {fighter} se rinde."
    - "{fighter} admite la derrota y promete volver con canas."
    - "{fighter} junta las manos: «Mi kung-fu es inferior»."
    - "Más vale doblarse que quebrarse: {fighter} cede."
    - "{fighter} sirve el té de la disculpa y deja el combate."
  out_of_time:
    - "El incienso se hace ceniza sin que {fighter} se mueva."
    - "{fighter} alcanza la quietud perfecta, y con ella la derrota."
    - "El gong llama a {fighter} por última vez."
  rout:
    - "Caído el árbol, no queda sombra para {fighters}."
    - "La venganza de {fighters} tendrá que esperar muchos inviernos."
    - "Con esa pérdida se deshace el juramento de {fighters}."
  victory:
    - "Esta noche habrá petardos {school} en honor de {fighter}."
    - "No habrá casa de té que no cuente cómo venció {fighter}."
    - "Al saber que {fighter} ha vencido, su maestro casi asiente."
    - "Vence {fighter}. Mañana habrá fila para estudiar {school}."
    - "{fighter} gana el combate y paga los muebles."
    - "¿Quién venció? Solo {fighter}, humilde aprendiz {school}."
  group_victory:
    - "{fighters} piden vino y se juran hermandad."
    - "{fighters} saludan a la vez y dejan plata por las mesas rotas."
    - "{fighters} toman el camino, con su fama por delante."
  no_winner:
    - "La rencilla queda en buen estado para los nietos."
    - "Cada escuela vuelve a casa con su propia versión."
    - "Aquí solo gana el carpintero."
  after_clean_win:
    - "Quien gana ve cumplida su demanda, y quien pierde le debe además un favor."
    - "Quien pierde acepta la demanda y responde con la verdad a una pregunta."
    - "Quien gana elige qué debe reconocer la escuela vencida."
  after_costly_win:
    - "Quien gana ve cumplida su demanda y dice qué lesión interna arrastrará."
    - "Quien gana dice qué secreto de su estilo ha quedado a la vista."
    - "Quien gana prevalece y dice quién vendrá a buscar venganza."
  after_narrow_win:
    - "Quien gana prevalece, pero quien pierde fija día y lugar del próximo encuentro."
    - "Quien gana concede, por respeto, una petición a su rival."
    - "La demanda se cumple, pero quien pierde dice qué cortesía se le debe."
  after_win:
    - "Quien gana ve cumplida su demanda, y quien pierde dice qué deuda contrae."
    - "Quien gana prevalece, y quien pierde dice cuánto ha sufrido su nombre."
    - "La demanda se cumple, y quien pierde dice ante quién debe responder."

  read:
    - "Esa forma está en un pergamino que {fighter} tuvo que copiar."
    - "Un aliento a destiempo le revela la técnica a {fighter}."
    - "{fighter} oye la intención antes de que nada se mueva."
    - "La llama del farol se inclina, y {fighter} sabe por qué."
    - "Para {fighter}, esa postura es una carta sin sellar."
    - "{fighter} siente hacia dónde fluye el qi."
  rethink:
    - "Como el agua ante la roca, {fighter} busca otro cauce."
    - "A mitad de una forma, {fighter} ya está en otra."
    - "{fighter} recuerda un viejo regaño y cambia de postura."
    - "El viento ha girado, y {fighter} gira con él."
    - "{fighter} salta a otra página del manual."
    - "La Nube Cambia de Forma: {fighter} empieza de nuevo."
  light_hit:
    - "{foe} espera un tigre; {fighter} le manda una víbora."
    - "{fighter} golpea tan leve que {foe} no halla fuerza que desviar."
    - "La Libélula Roza el Agua: {fighter} da a {foe} un toque de {weapon}."
    - "{foe} no ha cerrado el círculo cuando {fighter} lo atraviesa."
    - "Entre gota y gota de lluvia, {fighter} alcanza a {foe}."
    - "{foe} lo preveía todo de {fighter}, menos ese destello de {weapon}."
  heavy_hit:
    - "{foe} detiene el golpe de {fighter}, pero no el qi que trae."
    - "{fighter} golpea la guardia de {foe}, y detrás se raja el muro."
    - "El Tigre Deja la Cueva: {fighter} arrolla la defensa de {foe}."
    - "{foe} echa raíces; {fighter} raja el tronco a golpe de {weapon}."
    - "{foe} atranca el portón. {fighter} trae el ariete."
    - "Con un grito y un golpe de {weapon}, {fighter} quiebra la postura de {foe}."
  counter_hit:
    - "{fighter} toma prestada la fuerza de {foe} y la devuelve con intereses."
    - "El Sauce Suelta la Nieve: {fighter} se dobla y azota a {foe}."
    - "Medio giro de {fighter}, y la carga de {foe} termina en un pilar."
    - "{foe} trae una crecida; {fighter} se la manda de vuelta."
    - "{foe} asalta una puerta abierta y halla a {fighter}, {weapon} por delante."
    - "Cuanto más empuja {foe}, más duele la respuesta de {fighter}."
  glancing_hit:
    - "{fighter} marca a {foe} con el puro viento de un golpe de {weapon}."
    - "Arrancar la Última Pluma: {fighter} apenas alcanza a {foe}."
    - "{fighter} firma sobre {foe} con una pincelada fina."
    - "{foe} tarda en despegar y se lleva un roce de {weapon} de {fighter}."
    - "{foe} escapa de la tormenta de {fighter}, pero no del último granizo."
    - "{fighter} le cobra a {foe} un pequeño tributo al pasar."
  open_hit:
    - "{foe} tiene todas las puertas abiertas; {fighter} entra por la principal."
    - "A {fighter} le da tiempo de anunciar la técnica antes de golpear a {foe}."
    - "{fighter} practica golpes de {weapon} con {foe} por muñeco de madera."
    - "{fighter} hace sonar a {foe} como la campana del mediodía."
    - "Ciruela Madura, Rama Baja: {fighter} golpea a {foe} sin esfuerzo."
    - "{foe} ha perdido la postura, y {fighter} se lo señala con dureza."
  blindside:
    - "Sin presentarse, {fighter} saluda a {foe} con un golpe de {weapon}."
    - "{foe} mira a otro lado cuando {fighter} le cae desde el alero."
    - "{fighter} corre por la pared y golpea a {foe} por detrás."
    - "{foe} atiende al este; {fighter} golpea desde el oeste, {weapon} en alto."
    - "Se rasga un biombo, y a través de él {fighter} alcanza a {foe}."
    - "{foe} ya tiene visita, pero {fighter} golpea sin invitación."
  harmless_hit:
    - "{foe} recibe el golpe de {fighter} como el tejado la lluvia."
    - "{fighter} golpea a {foe} con una forma perfecta y hueca."
    - "{fighter} yerra el punto vital de {foe} por un grano de arroz."
    - "{fighter} le sacude a {foe} el polvo del camino."
  block:
    - "{foe} golpea como el granizo; {fighter} es un paraguas."
    - "Cerrar el Templo: {fighter} deja fuera a {foe}."
    - "{fighter} detiene el ataque de {foe} sin derramar el té."
    - "Un pequeño círculo de {fighter} se traga el golpe de {foe}."
    - "{foe} llama a cada puerta, y tras cada una está {fighter}."
    - "{fighter} le devuelve a {foe} el ataque sin abrir."
  clash:
    - "El qi de {fighter} choca con el de {foe}. Revientan las tinajas."
    - "{fighter} cruza golpes con {foe}, y solo sufre una mesa."
    - "{fighter} se cruza con {foe} en el aire. Aterrizan sin daño."
    - "Cada golpe de {fighter} encuentra otro de {foe}."
    - "{fighter} choca con {foe}, y el peral pierde sus flores."
    - "Ola contra ola: {fighter} resbala hacia atrás, {foe} también."
  standoff:
    - "{fighter} libra con {foe} un combate entero, solo en la mente."
    - "{fighter} cede el honor de empezar. {foe} jamás lo aceptaría."
    - "Un gorrión pasea sin prisa de {fighter} a {foe}."
    - "{fighter} mantiene una postura bellísima. {foe}, otra."
    - "Espera {fighter}, espera {foe}, y el té se enfría."
    - "La nieve empieza a posarse sobre {fighter} y sobre {foe}."
  idle_guard:
    - "{fighter} cierra el portón, aunque {foe} no puede ni llamar."
    - "{fighter} luce ante {foe} una guardia impecable que nadie prueba."
    - "Por si es el estilo del borracho, {fighter} deja oscilar a {foe}."
  lull:
    - "Una tinaja rueda de punta a punta de la posada."
    - "El posadero aprovecha para sumar los daños en el ábaco."
    - "Por un rato solo hablan las campanillas del alero."
  evade:
    - "{fighter} pisa el aire, y el aire lo consiente."
    - "La Golondrina Cruza el Estanque: {fighter} se aleja planeando."
    - "{fighter} toca apenas el suelo y alza el vuelo."
    - "{fighter} sube por una columna como por un sendero."
    - "Un remolino de hojas marca dónde estaba {fighter}."
    - "Como el humo, {fighter} flota sobre la baranda."
  failed_evade:
    - "{fighter} salta al alero, y se suelta una teja."
    - "El bambú se niega a sostener a {fighter}."
    - "{fighter} piensa en plumas, pero pesa como un buey."
    - "{fighter} se eleva y descubre que el techo es bajo."
    - "La Carpa Remonta la Cascada. {fighter}, hoy, no."
    - "Un tendedero interrumpe el vuelo de {fighter}."
  miss:
    - "{fighter} derrota por completo a la sombra de {foe}."
    - "Un farolillo recibe lo que {fighter} destinaba a {foe}."
    - "Por un instante, {foe} se posa sobre el ataque de {fighter}."
    - "{fighter} parte un banco que {foe} ya ha dejado."
    - "{fighter} golpea la luna del estanque. {foe} está en el cielo."
    - "A la forma perfecta de {fighter} solo le falta {foe}."
  out_of_reach:
    - "{fighter} ataca, pero {foe} está a varios tejados de allí."
    - "Para {fighter}, la luna queda tan cerca como {foe}."
    - "El ataque de {fighter} le llega a {foe} hecho brisa."
  wasted:
    - "{fighter} trae una lección para {foe}, pero la clase terminó."
    - "El rencor de {fighter} hacia {foe} tendrá que esperar."
    - "{foe} ya no combate, y el honor frena a {fighter}."
  cut_short:
    - "{fighter} solo llegó a decir el nombre de la técnica."
    - "La forma secreta de {fighter} seguirá siendo secreta."
    - "El qi que reunía {fighter} se va con el viento."
  withdraw:
    - "De loto en loto, {fighter} deja un estanque de por medio."
    - "En lo alto de un bambú, {fighter} toma aliento."
    - "{fighter} se posa en un tejado lejano."
    - "Ahora {fighter} tiene delante un patio entero."
    - "{fighter} sube a meditar a lo alto de la pagoda."
    - "La niebla le presta a {fighter} un buen trecho."
  escape:
    - "La Cigarra Muda la Piel: de {fighter} solo queda la túnica."
    - "{fighter} se va por el lago sin molestar al barquero."
    - "De todas las estratagemas, {fighter} elige la mejor: irse."
  stagger:
    - "El qi de {fighter} fluye al revés y arrastra la postura."
    - "A {fighter} se le borran todas las formas que aprendió."
    - "{fighter} hace eses, y no es el estilo del borracho."
    - "La ira enturbia el estanque: {fighter} pierde el centro."
    - "{fighter} gira como una hoja en el torrente."
    - "Cede la raíz, y se abren todas las puertas de {fighter}."
  fall:
    - "Una mesa recibe a {fighter}, que allí se queda."
    - "Como un pino talado, {fighter} se viene abajo."
    - "{fighter} alcanza a admirar la técnica, y se desploma."
    - "Como una cometa sin hilo, {fighter} cae a tierra."
    - "{fighter} sigue en pie, inmóvil, hasta que sopla la brisa."
    - "Las losas del patio acogen a {fighter}."
  beaten:
    - "En este arte basta un toque. {fighter} saluda y se retira."
    - "{fighter} sabe qué habría hecho el siguiente golpe, y se detiene."
    - "{fighter} solo pierde el combate y algo de renombre."
    - "Suena el gong. {fighter} ha perdido."
    - "Un anciano alza el abanico: se acabó para {fighter}."
    - "{fighter} tendrá que explicar esta derrota {school}."
  face_many:
    - "Para ahorrar tiempo, {fighter} invita a {foes} a venir a la vez."
    - "La Escoba Barre el Patio: {fighter} se lanza contra {foes}."
    - "{fighter} gira y reparte lecciones entre {foes}."
  step_in:
    - "{foe} vuela hacia {ally}, pero {fighter} aterriza en medio."
    - "{fighter} asume la deuda de {ally}, y {foe} viene a cobrarla."
    - "De un golpe de manga, {fighter} aparta a {ally} y recibe a {foe}."
  harry:
    - "{fighter} le manda taburetes a {foe} a puntapiés."
    - "Desde un lado, {fighter} corrige a gritos la postura de {foe}."
    - "{fighter} ronda a {foe} como avispa en banquete."
    - "Unos palillos silban junto a {foe}, obsequio de {fighter}."
    - "{fighter} gira en torno a {foe}, siempre fuera de su vista."
    - "El Mono Sacude la Rama: {fighter} no deja en paz a {foe}."
  pressed:
    - "La formación cierra sus puertas sobre {fighter}."
    - "Hacia donde gire {fighter}, susurra la seda a su espalda."
    - "{fighter} es una barca entre muchas corrientes."
    - "Norte, sur, este, oeste: no hay camino para {fighter}."
    - "Hasta el tigre se cansa de la jauría, y {fighter} también."
    - "El patio se encoge alrededor de {fighter}."
  skill:
    - "{fighter} anuncia la técnica, como manda la cortesía: ¡{skill}!"
    - "Un viejo mendigo se atraganta: ¡{fighter} domina {skill}!"
    - "{fighter} revela lo que guardan bajo llave {school}: {skill}."
  brutal:
    - "{fighter} acude a la página que el maestro arrancó."
    - "Ante el aura asesina de {fighter}, callan los grillos."
    - "El suelo se escarcha alrededor de {fighter}."
  rattle:
    - "Cae una piedra en el estanque sereno de {foe}."
    - "{foe} sospecha que su maestro se guardó algo."
    - "El nombre de {foe} acaba de sufrir, y {foe} lo sabe."
  steady:
    - "{fighter} lleva el aliento al fondo del vientre."
    - "A {fighter} le vuelve un verso de un viejo sutra."
    - "El lodo se asienta, y la mente de {fighter} se aclara."
  daze:
    - "Ante los ojos de {foe} nadan peces dorados."
    - "{foe} oye campanas de templo, y no hay templo."
    - "Ahora {foe} no distinguiría un tigre de una tetera."
  stun:
    - "{foe} se detiene a media forma, como estatua de templo."
    - "Un punto sellado, y {foe} no mueve ni un dedo."
    - "El qi de {foe} se detiene, y el resto de {foe} también."
  poison:
    - "{fighter} comenta que el antídoto queda al otro lado del imperio."
    - "{foe} descubre tarde la aguja, fina como un cabello."
    - "Una línea negra empieza a trepar por la piel de {foe}."
  poison_works:
    - "El veneno encuentra otro meridiano de {fighter}."
    - "{fighter} quiere expulsar el veneno, y lo hunde más."
    - "{fighter} tose y esconde la manga."
  disarm:
    - "Con una cinta de seda, {fighter} deja a {foe} sin {foe_weapon}."
    - "Un toque preciso, y {foe} ya no dispone de {foe_weapon}."
    - "{fighter} sella un punto, y {foe} olvida sus formas de {foe_weapon}."
  drain:
    - "{fighter} se sirve de {foe} como de una tetera llena."
    - "Años de práctica de {foe} fluyen hacia {fighter}."
    - "{foe} envejece un invierno; {fighter} rejuvenece una primavera."
  armour:
    - "{fighter} inspira y se viste la Camisa de Hierro."
    - "La Campana de Oro desciende zumbando sobre {fighter}."
    - "El qi se endurece como laca en la piel de {fighter}."
  focus:
    - "Con los ojos cerrados, {fighter} escucha el pulso de {foe}."
    - "{fighter} empieza a ver las costuras del estilo de {foe}."
    - "La mente de {fighter} es un espejo donde solo está {foe}."
  riposte:
    - "Toda visita se devuelve: {fighter} golpea a la puerta de {foe}."
    - "{foe} recibe su propia fuerza, con saludos de {fighter}."
    - "El Escorpión Alza la Cola: {fighter} pica a {foe}."

  runs_free:
    - "Nadie alza el vuelo, y {fighter} cruza tejado tras tejado."
    - "{fighter} corre sobre el estanque sin despertar a las carpas."
    - "Sin oposición, {fighter} ya es un punto sobre el bambú."
    - "{fighter} le pide prestado el viento a la tarde."
    - "El muro es alto, pero nadie se lo disputa a {fighter}."
    - "{fighter} cruza el siguiente pórtico como una golondrina."
  slips_past:
    - "{fighter} pisa el golpe mismo y toma impulso."
    - "El ataque se queda con una cinta; {fighter}, con el tejado."
    - "{fighter} se dobla como el sauce y se va como su hoja."
    - "Estallan las tejas tras los talones de {fighter}."
    - "{fighter} se cuela por el ataque como el agua por un cesto."
    - "El golpe da en la niebla: {fighter} ya cruzó el puente."
  clears_the_way:
    - "{fighter} abre una puerta de la formación."
    - "El círculo enemigo se ensancha, y {fighter} lo aprovecha."
    - "{fighter} conquista otro peldaño del sendero."
    - "Con eso, {fighter} queda un patio más cerca del río."
    - "{fighter} pide paso, y algo le conceden."
    - "El polvo del lance oculta unos pasos de {fighter}."
  got_away:
    - "La niebla se cierra tras {fighters}. A lo lejos suena una flauta."
    - "La barca va por medio río, con {fighters} a bordo."
    - "Anchos son los ríos y los lagos, y se han tragado a {fighters}."
  run_down:
    - "El sendero muere en un abismo, y volver es topar con {fighters}."
    - "La red del cielo es ancha, y hoy está en manos de {fighters}."
    - "Hasta el paso más ligero toca tierra, y lo hace ante {fighters}."
  after_getaway:
    - "Quien escapa dice qué ermitaño o qué posada le da refugio."
    - "El bando perseguidor hace un juramento y dice cuánto durará."
    - "Quien escapa dice qué se cuenta de su fuga en las casas de té."
  digs_in:
    - "Nadie se atreve con el puente, y {fighter} hunde más la postura."
    - "{fighter} respira, y el incienso se acorta un dedo."
    - "Sin rival delante, {fighter} arraiga como un pino viejo."
    - "La nieve se junta en los hombros de {fighter}."
    - "{fighter} cierra los ojos, y ni así viene nadie."
    - "La sombra del pórtico avanza sobre los pies de {fighter}."
  holds_firm:
    - "El golpe da en {fighter} como un huevo en una montaña."
    - "Se agrietan las losas, pero {fighter} no se mueve."
    - "{fighter} recibe el ataque y lo manda a la tierra."
    - "Basta una persona para guardar el paso, y es {fighter}."
    - "{fighter} resuena como campana de bronce, y aguanta igual."
    - "A {fighter} se le agita una manga. Eso es todo."
  buys_time:
    - "{fighter} manda al enemigo al pie de la escalinata."
    - "Enfrente se detienen a discutir el estilo de {fighter}."
    - "{fighter} traza otra raya en el polvo, más adelante."
    - "Eso le vale a {fighter} una pizca de incienso."
    - "{fighter} rompe la formación, que tarda en rehacerse."
    - "Los tambores titubean ante {fighter}."
  held_out:
    - "El incienso se consume, y el pórtico sigue en manos de {fighters}."
    - "A espaldas de {fighters} se abre al fin la puerta del maestro."
    - "El gong toca a retirada. El desfiladero es de {fighters}."
  overrun:
    - "El letrero de la escuela cae a los pies de {fighters}."
    - "Aún arde el incienso cuando el portón cede ante {fighters}."
    - "Al final la montaña se mueve, por obra de {fighters}."
  after_holding_out:
    - "El pórtico resiste. Quien lo guardó dice qué se completó detrás."
    - "El bando atacante se marcha y anuncia qué día volverá."
    - "La hazaña se divulga. Quien resistió dice a quién disgusta la noticia."

  blinds:
    - "{fighter}, que estudió {school}, saluda apenas a {foe}."
    - "{fighter} elogia lo que enseñan {foe_school}. {foe} no se lo cree."
    - "Todo maestro se guarda una forma. {fighter} robó la suya; {foe}, también."
    - "{fighter} ruega una lección. {foe} la dará con mucho gusto."
    - "¡Gong! {fighter} se formó {school}; {foe}, {foe_school}."
    - "La rencilla es vieja. {fighter} sabe cómo terminarla, y {foe} también."
  rock_bid:
    - "{fighter} baja al Caballo de Hierro, y se parte una losa."
    - "La Cumbre Viste de Nieve: {fighter} deja de moverse."
    - "{fighter} adopta el Trono de Granito, como enseñan {school}."
    - "Un pisotón de {fighter} hace temblar el té en cada taza."
    - "El Pino Abraza el Risco: {fighter} invita a {foe} a empujar."
    - "{fighter} exhala y parece pesar lo que una pagoda."
    - "Muy despacio, {fighter} se asienta en Cerrar el Desfiladero."
    - "Llamar al Alud: la grava rueda hacia {fighter}."
  paper_bid:
    - "{fighter} se alza sobre un pie: La Grulla Espera en el Vado."
    - "{fighter} ensaya el Paso de Nube que aprendió {school}."
    - "Ahora ni un junco se doblaría bajo {fighter}."
    - "El Ala Tapa la Luna: {fighter} se yergue, {weapon} en alto."
    - "{fighter} flota en torno a {foe} sin dejar huellas."
    - "{fighter} abre los brazos en Secar las Alas Blancas."
    - "La Pluma Deja el Nido: {fighter} abandona el suelo."
    - "Desde un poste, {fighter} estudia a {foe} como a un pez."
  scissors_bid:
    - "{fighter} muestra los Garfios de Jade que afiló {school}."
    - "Un pétalo pasa junto a {fighter} y cae en mitades."
    - "Rama al Viento: {fighter} se mece, pero sus ojos no."
    - "{fighter} se recoge en La Mantis Reza. No está rezando."
    - "{fighter} avanza a pasitos: Acechar a la Cigarra."
    - "La Hoz Bajo la Hoja: {fighter} acecha, {weapon} por delante."
    - "{fighter} ladea la cabeza y cuenta los huecos de {foe}."
    - "Un chasquido, y {fighter} está en La Mantis Detiene el Carro."
  split_bid:
    - "{fighter} tiene postura de {shape} y sombra de {other_shape}."
    - "El Río se Bifurca: {fighter} fluye de {shape} a {other_shape}."
    - "{fighter} ofrece {shape} y guarda {other_shape} en la manga."
    - "Mitad {shape}, mitad {other_shape}: el maestro de {fighter} lloraría."
    - "{fighter} inspira como {shape} y exhala como {other_shape}."
    - "{fighter} le da a elegir el regalo a {foe}: {shape} o {other_shape}."
    - "{fighter} une {shape} con {other_shape}, toda una herejía {school}."
    - "La Luna y su Reflejo: {fighter} muestra {shape} y {other_shape}."
  fold:
    - "{fighter} juega el lance entero en su mente, y da un paso atrás."
    - "El Huésped Rechaza el Vino: {fighter} se desliza lejos."
    - "{fighter} suelta el qi reunido y admira el paisaje."
    - "Con una voltereta, {fighter} deja la cuestión pendiente."
    - "El bambú se inclina y vuelve a erguirse. Así hará {fighter}."
    - "{fighter} descubre que urge ajustarse la faja."
  throw:
    - "Cae una hoja. {fighter} estalla en {shape}; {foe}, en {foe_shape}."
    - "Restallan las mangas: {shape} de {fighter}, {foe_shape} de {foe}."
    - "Fuera máscaras: {fighter} es {shape}, {foe} es {foe_shape}."
    - "Muro arriba van, {fighter} en {shape}, {foe} en {foe_shape}."
    - "Un solo grito: {shape} de {fighter} sobre {foe_shape} de {foe}."
    - "Suena el tambor. {fighter} suelta {shape}; {foe} opone {foe_shape}."
  last_throw:
    - "El viento cesa para el final: {shape} de {fighter}, {foe_shape} de {foe}."
    - "Por su escuela, {fighter} lanza {shape}. Por la suya, {foe}, {foe_shape}."
    - "Sobre los pinos, {fighter} lo fía todo a {shape}; {foe}, a {foe_shape}."
    - "Truena, y es el fin: {shape} de {fighter} contra {foe_shape} de {foe}."
    - "{fighter} olvida toda forma menos {shape}; {foe}, menos {foe_shape}."
    - "Muere el incienso: {fighter} elige {shape}; {foe}, {foe_shape}."
  rock_wins:
    - "La Roca Toma el Camino: {fighter} arrolla la Mantis de {foe}."
    - "{fighter} da un solo paso, y debajo queda la Mantis de {foe}."
    - "Los garfios de {foe} solo hallan piedra. {fighter} hace el resto."
    - "{foe} lanza una lluvia de golpes rápidos. {fighter} acierta uno lento."
    - "{foe} engancha a {fighter}, tira, y es {foe} quien sale volando."
    - "Alud al Mediodía: {fighter} sepulta los garfios de {foe}."
  paper_wins:
    - "No hay quien mueva a {foe}, así que {fighter} golpea desde arriba."
    - "La Grulla Cruza la Cumbre: {fighter} cae con fuerza sobre {foe}."
    - "{foe} lo guarda todo menos el cielo. De allí baja {fighter}."
    - "El risco de {foe} tiene una grieta; {fighter} la abre a golpe de {weapon}."
    - "La Niebla Envuelve la Cima: {fighter} arranca de raíz a {foe}."
    - "{foe} empuja una pluma, y {fighter} golpea por detrás."
  scissors_wins:
    - "Podar las Plumas: {fighter} corta la amplia guardia de {foe}."
    - "{foe} alza el vuelo, pero {fighter} le engancha un tobillo."
    - "{foe} se posa en un junco, y {fighter} lo siega."
    - "Se tiende el ala, se cierra el garfio: {fighter} tiene a {foe}."
    - "Rasgar la Seda: {fighter} golpea bajo la Grulla de {foe}."
    - "{fighter} trepa a golpes por la guardia de {foe}: abajo, al centro, arriba."
  stake_wins:
    - "{foe} conoce la forma de {shape}. {fighter}, la página siguiente."
    - "Lo de {foe} es una buena copia. {fighter} presenta el original."
    - "En un monte solo cabe un tigre: {fighter} echa a {foe}."
    - "Igual estilo de {shape}, pero {fighter} tiene más fondo que {foe}."
    - "Se traban, sube el vapor, y el qi de {fighter} inunda el de {foe}."
    - "{fighter} le corrige a {foe} la postura de {shape}, con firmeza."
  tie:
    - "Se anulan {shape} y {shape}, y vuelan los postigos de la calle."
    - "{fighter} retrocede tantos pasos como {foe}. Los han contado."
    - "Golpe por golpe, idénticos. Algún maestro vende sus lecciones."
    - "El qi de {fighter} y el de {foe} solo calientan el aire."
    - "Aguja contra aguja, y las puntas se mellan por igual."
  final_blow:
    - "{fighter} le muestra a {foe} la última página del manual de {shape}."
    - "{fighter} aterriza tras {foe}. Un suspiro después, cae el bambú."
    - "{foe} cierra todas sus puertas, y {fighter} las derriba todas."
    - "{fighter} toca a {foe} una vez más, y el lago se pone de pie."
    - "Con {fighter} golpean a {foe} cuantos enseñaron {school}."
    - "El Fin del Invierno: {fighter} vence a {foe}, y florece el ciruelo."
  spent:
    - "{fighter} empieza otra postura y cae con las hojas."
    - "El último qi se le escapa a {fighter} en un vaho blanco."
    - "Por su escuela, {fighter} aguanta un instante más. Luego cae."
    - "{fighter} se abate como un estandarte sin asta."
    - "Ya sin qi, {fighter} se inclina ante {foe} hasta dar en el suelo."
    - "{fighter} busca más qi, halla el pozo seco y se hunde."
  both_spent:
    - "{fighter} espera que caiga {foe}, y al revés. Nadie espera en vano."
    - "Como lámparas sin aceite, se apaga {fighter}, se apaga {foe}."
    - "{fighter} yace junto a {foe}. Por el cielo pasan los gansos."
    - "{fighter} resbala espalda con espalda con {foe}. Alguien pide vino."
    - "Sin qi, {fighter} saluda a {foe}, y caen a la vez."
