name: guns
language: es
about: Coberturas, ángulos y décimas de segundo, en un garaje o en una bodega de carga.
bodily_harm: true

words:
  light: Rápido
  heavy: Ráfaga
  defend: Cubrirse
  counter: Apuntar
  evade: Rodar
  escape: Fuga
  protect: Proteger
  health: salud
  pressure: Estrés
  weapon: arma
  round: Ronda
  rock: Posición
  paper: Flanqueo
  scissors: Asalto
  fold: Repliegue
  tokens: nervio
  exchange: Lance
  and: "y"
  clean_win: Trabajo limpio
  costly_win: Trabajo sucio
  narrow_win: Por los pelos

icons:
  light: 🔫
  heavy: 💣
  defend: 🧱
  counter: 🎯
  evade: 💨
  clash: 💥

weapons:
  sword: pistola
  club: trabuco
  dagger: minipistola
  spear: fusil
  shield: escopeta
  maul: cañón
  rapier: revólver
  flail: metralleta
  unarmed: puño
  bare hands: puño
  fists: puño

schools:
  - en la infantería de marina
  - en la patrulla de aduanas
  - en la escolta presidencial
  - en la seguridad privada
  - en las rutas del contrabando
  - en la resistencia
  - entre cazarrecompensas
  - en los convoyes del desierto
  - en una unidad que nunca existió
  - en la policía del puerto
  - en los equipos de rescate
  - en la guarnición orbital

lines:
  opening:
    - "Ya no hay trato. Lo que hay es esto: {fighters} contra {foes}."
    - "Mala luz y pocas salidas: {fighters} contra {foes}."
    - "El informe citará a {fighters}, luego a {foes}, luego los daños."
    - "Lo último que graban las cámaras: {fighters} frente a {foes}."
    - "El ascensor se abre ante {fighters}. Al fondo, {foes}."
    - "No habrá refuerzos, ni para {fighters} ni para {foes}."
  arrival:
    - "Una puerta salta de una patada, y entra {fighter}."
    - "{fighter} derrapa hasta una columna y pregunta quién va ganando."
    - "Hay un punto más en el radar, y es {fighter}."
  removal:
    - "El mando saca a {fighter} de la operación."
    - "No hay más noticias de la posición de {fighter}."
    - "{fighter} recibe orden de retirarse."
  yield:
    - "{fighter} sale despacio, con las manos en alto."
    - "A {fighter} no le pagan lo suficiente. Se rinde."
    - "Un trapo blanco asoma por la esquina de {fighter}."
    - "{fighter} vuelve a hacer cuentas y se entrega."
    - "Mejor la celda que la morgue: {fighter} desiste."
    - "Por el canal abierto, {fighter} anuncia que se rinde."
  out_of_time:
    - "Llaman a {fighter} por radio. Solo hay estática."
    - "{fighter} ha encontrado un buen escondite y piensa vivir allí."
    - "{fighter} sigue esperando el momento perfecto."
  rout:
    - "La operación se hunde, y con ella la moral de {fighters}."
    - "Esto no estaba en el plan. Hora de una tregua para {fighters}."
    - "Después de eso, cesa toda resistencia por parte de {fighters}."
  victory:
    - "{fighter} revisa las esquinas: «Despejado»."
    - "Suena una alarma. {fighter} ha ganado y la deja sonar."
    - "Se acabó. {fighter} ya puede permitirse temblar."
    - "{fighter} gana y sale por la puerta principal."
    - "Zona asegurada, y quien lo dice es {fighter}."
    - "El informe lo escribe quien gana. Lo escribirá {fighter}."
  group_victory:
    - "{fighters} confirman por radio: todo despejado."
    - "{fighters} se levantan y comprueban que no les falta nada."
    - "{fighters} controlan el edificio, o lo que queda de él."
  no_winner:
    - "El informe lo llamará «incidente»."
    - "Vuelve el silencio. Solo ha perdido el edificio."
    - "Tanto destrozo, y el caso sigue abierto."
  after_clean_win:
    - "Quien gana consigue lo que buscaba, y quien pierde entrega algo más."
    - "Quien gana cumple su objetivo y elige qué rastro deja."
    - "Quien gana cumple su objetivo y le saca un dato útil al otro bando."
  after_costly_win:
    - "Quien gana consigue lo que buscaba y dice qué complicación viene después."
    - "Quien gana cumple su objetivo y dice qué equipo perdió por el camino."
    - "Quien gana cumple su objetivo y dice quién se ha enterado."
  after_narrow_win:
    - "Quien gana cumple su objetivo, pero quien pierde dice qué sale mal después."
    - "Quien gana se lleva casi todo. Quien pierde dice qué parte falta."
    - "Quien gana logra lo suyo, pero quien pierde dice quién viene en camino."
  after_win:
    - "Quien gana consigue lo que buscaba, y quien pierde dice qué deja atrás."
    - "Quien gana controla la zona, y quien pierde dice qué entrega."
    - "Quien gana cumple su objetivo, y quien pierde dice adónde va a parar."

  read:
    - "Un reflejo en un vidrio roto alerta a {fighter}."
    - "{fighter} ve moverse una sombra antes que su dueño."
    - "Un leve clic le dice a {fighter} lo que viene."
    - "{fighter} lo ve todo en un monitor de seguridad."
    - "Táctica de manual, y {fighter} se sabe el manual."
    - "Cruje la gravilla, y {fighter} deduce el plan entero."
  rethink:
    - "{fighter} maldice y descarta el plan."
    - "Hace falta otro ángulo, y {fighter} lo busca."
    - "En plena cuenta regresiva, {fighter} tiene una idea mejor."
    - "Operación abortada: {fighter} pasa al plan B."
    - "Datos nuevos, plan nuevo. {fighter} rectifica."
    - "{fighter} frena en seco y decide improvisar."
  light_hit:
    - "{foe} aún busca el ángulo cuando {fighter} le acierta."
    - "Con su {weapon}, {fighter} le arruina el cálculo a {foe}."
    - "{foe} espera el momento ideal. {fighter} no espera."
    - "{fighter} dobla la esquina, {weapon} por delante, y le da a {foe}."
    - "{foe} apunta sin moverse: un blanco fácil para {fighter}."
    - "A {fighter} le basta un parpadeo para darle a {foe}."
  heavy_hit:
    - "{fighter} destroza el parapeto con {foe} todavía detrás."
    - "El tabique es más fino de lo que {foe} creía. {fighter} lo demuestra."
    - "{foe} confía en un cajón. {fighter} lo atraviesa con su {weapon}."
    - "{fighter} insiste hasta que {foe} se esconde tras un agujero."
    - "Yeso, tuberías, {foe}: {fighter} arrasa con todo."
    - "Ninguna puerta libra a {foe} de {fighter}, que llega {weapon} por delante."
  counter_hit:
    - "{foe} sale a arrasar con todo, y {fighter} estaba esperando."
    - "{foe} le da a todo lo demás. {fighter} le da a {foe}."
    - "{fighter} deja pasar el vendaval y castiga a {foe} con su {weapon}."
    - "Tanto ruido le indica a {fighter} dónde darle a {foe}."
    - "{foe} entra a lo grande y choca con {fighter}, {weapon} por delante."
    - "{foe} afloja un instante, y {fighter} no perdona."
  glancing_hit:
    - "{foe} aparta casi todo el cuerpo. {fighter} roza el resto."
    - "{fighter} alcanza a {foe} justo antes del refugio."
    - "{fighter} sigue a {foe} con su {weapon} y le hace un rasguño."
    - "A un paso de cubrirse, {foe} se lleva un raspón de {fighter}."
    - "Con prisa y de pasada, {fighter} marca a {foe}."
    - "{foe} dirá que fue un roce. {fighter}, que fue un acierto."
  open_hit:
    - "Lejos de todo refugio, {foe} recibe de {fighter} un impacto de {weapon}."
    - "{foe} se queda en campo abierto, y {fighter} pega duro."
    - "{fighter} escoge el ángulo con calma y le da a {foe}."
    - "Ni en las prácticas tuvo {fighter} un blanco como {foe}."
    - "Inmóvil bajo los focos, {foe} recibe lo mejor de {fighter}."
    - "{foe} debería moverse. {fighter} se lo explica con su {weapon}."
  blindside:
    - "{foe} se cubre del lado equivocado, y {fighter} le acierta."
    - "{fighter} encuentra una puerta lateral y desde allí alcanza a {foe}."
    - "{foe}, pendiente de otra cosa, recibe de {fighter} un impacto de {weapon}."
    - "{foe} contó mal a los enemigos. {fighter} le manda la corrección."
    - "Nadie mira la espalda de {foe}, salvo {fighter}, que acierta."
    - "Desde la pasarela, {fighter} ataca a {foe} por sorpresa."
  harmless_hit:
    - "{fighter} acierta. {foe} se palpa y no encuentra nada."
    - "{fighter} le deja a {foe} una marca en el chaleco, nada más."
    - "El ataque de {fighter} llega sin fuerza hasta {foe}."
  block:
    - "{fighter} se agacha, y {foe} hiere a una columna."
    - "El ataque de {foe} apenas mella el parapeto de {fighter}."
    - "{foe} prueba suerte; {fighter} deja que responda la pared."
    - "El marco de una puerta salva a {fighter} de {foe}."
    - "{fighter} no asoma, y {foe} delata su posición."
    - "La máquina de café recibe lo que {foe} mandaba a {fighter}."
  clash:
    - "{fighter} ataca a la vez que {foe}. Solo caen las lámparas."
    - "Los ataques se cruzan: falla {fighter}, falla {foe}."
    - "Todo queda hecho trizas, pero ni {fighter} ni {foe} aciertan."
    - "{fighter} se topa con {foe} en una esquina, y saltan hacia atrás."
    - "Llueven vidrios sobre {fighter} y sobre {foe}. Ni un rasguño."
    - "Unos segundos de locura, sin aciertos de {fighter} ni de {foe}."
  standoff:
    - "{fighter} le grita a {foe} que salga. {foe} propone lo contrario."
    - "{fighter} aguza el oído. {foe} hace exactamente lo mismo."
    - "Un pasillo vacío que no quieren ni {fighter} ni {foe}."
    - "Una tubería gotea a medio camino de {fighter} a {foe}."
    - "{fighter} vigila un lado de la puerta; {foe}, el otro."
    - "El ascensor llega y se va. Ni {fighter} ni {foe} se mueven."
  idle_guard:
    - "Demasiado silencio donde está {foe}. {fighter} no asoma."
    - "{foe} no es una amenaza ahora, pero nadie avisa a {fighter}."
    - "{fighter} se parapeta contra un ataque que {foe} no puede lanzar."
  lull:
    - "Nadie se mueve. Cae un trozo de techo."
    - "El humo avanza por el pasillo desierto."
    - "Se oye hasta el zumbido de los fluorescentes."
  evade:
    - "{fighter} salta de cabeza sobre una baranda."
    - "{fighter} se desliza bajo una persiana que baja."
    - "Unas zancadas, un salto, y {fighter} sale del encuadre."
    - "Un chorro de vapor borra a {fighter} de la vista."
    - "{fighter} rueda bajo un camión."
    - "Parpadean las luces, y {fighter} ya está en otra parte."
  failed_evade:
    - "{fighter} corre hacia una puerta. Está cerrada."
    - "{fighter} se lanza hacia el refugio y no llega."
    - "Un cable suelto retiene a {fighter} a plena vista."
    - "{fighter} arranca y patina en un charco de aceite."
    - "El conducto le queda estrecho a {fighter}."
    - "Un reflector encuentra a {fighter} a medio camino."
  miss:
    - "{fighter} destroza la pared justo detrás de {foe}."
    - "{foe} ya se fue, y {fighter} arruina un cartel de peligro."
    - "El ataque de {fighter} atraviesa el polvo que dejó {foe}."
    - "Lugar correcto, segundo equivocado: {fighter} no le da a {foe}."
    - "Un ventanal paga lo que {fighter} tenía para {foe}."
    - "{fighter} pierde a {foe} entre el humo y adivina mal."
  out_of_reach:
    - "A esa distancia, {fighter} solo le manda saludos a {foe}."
    - "Demasiado edificio separa a {fighter} de {foe}."
    - "{fighter} lo intenta, pero no tiene ángulo sobre {foe}."
  wasted:
    - "Cuando {fighter} consigue el ángulo, {foe} ya no cuenta."
    - "{fighter} gira hacia {foe} y afloja."
    - "{fighter} se ahorra el trabajo: {foe} ya no es un problema."
  cut_short:
    - "Y eso que {fighter} tenía un ángulo perfecto."
    - "El ataque de {fighter} se queda en proyecto."
    - "A {fighter} le faltó una fracción de segundo."
  withdraw:
    - "Sin levantar la cabeza, {fighter} gana metros."
    - "{fighter} retrocede una puerta, y luego otra."
    - "Pronto {fighter} es solo una silueta al fondo."
    - "{fighter} deja una fila de contenedores de por medio."
    - "Un piso más arriba, {fighter} recupera el aire."
    - "{fighter} se repliega hasta tener la salida a la vista."
  escape:
    - "Se cierra una escotilla, con {fighter} del otro lado."
    - "Un motor arranca y se aleja, con {fighter} a bordo."
    - "{fighter} siempre sabe dónde está la salida de servicio."
  stagger:
    - "Un susto de más, y {fighter} se paraliza en campo abierto."
    - "A {fighter} le falla una maniobra que hacía hasta en sueños."
    - "Con tanto ruido, a {fighter} se le olvida el entrenamiento."
    - "¿Dónde estaba el refugio? {fighter} ya no lo sabe."
    - "Alarmas, humo, gritos: {fighter} se bloquea."
    - "{fighter} sale a tropezones a la luz y ahí se queda."
  fall:
    - "{fighter} resbala por la pared hasta el suelo."
    - "Un estrépito: {fighter} ha caído."
    - "{fighter} se desploma a medio camino del refugio."
    - "{fighter} se va al suelo, y esta vez no es táctica."
    - "En el radar, el punto de {fighter} deja de moverse."
    - "¡Un médico! {fighter} no se levanta."
  beaten:
    - "Eso necesita puntos, y {fighter} lo sabe."
    - "{fighter} evalúa los daños y lo deja."
    - "Con esa herida, {fighter} no quiere otra. Queda fuera."
    - "{fighter} puede caminar, pero ya no combatir."
    - "La central ha visto bastante y retira a {fighter}."
    - "{fighter} vivirá, pero ha perdido."
  face_many:
    - "Hay un ángulo que abarca a {foes}, y {fighter} lo encuentra."
    - "{fighter} se gira para ocuparse de {foes} a la vez."
    - "Sin tiempo para elegir, {fighter} va contra {foes}."
  step_in:
    - "{foe} tiene a {ally} enfrente, hasta que {fighter} se cruza."
    - "{fighter} tira al suelo a {ally} y atrae la atención de {foe}."
    - "«¡Abajo, {ally}!», grita {fighter}, y le tapa el ángulo a {foe}."
  harry:
    - "{fighter} no deja que {foe} levante la cabeza."
    - "{fighter} le da a {foe} otra puerta que vigilar."
    - "Sin ángulo sobre {foe}, {fighter} hace todo el ruido que puede."
    - "Una estantería cae cerca de {foe}, cortesía de {fighter}."
    - "{fighter} aparece y desaparece al borde de la vista de {foe}."
    - "{foe} no deja de oír a {fighter} en el pasillo de al lado."
  pressed:
    - "El parapeto de {fighter} ya no tiene lado seguro."
    - "A {fighter} le van tapando las salidas."
    - "{fighter} está en una ratonera."
    - "Contacto a la izquierda, a la derecha: {fighter} no da abasto."
    - "La red se cierra, con {fighter} en el centro."
    - "{fighter} no puede ni asomarse, y empieza a sudar."
  skill:
    - "No viene en ningún manual, pero {fighter} lo llama {skill}."
    - "El expediente que leyó {foe} omitía esto de {fighter}: {skill}."
    - "Algo aprendió {fighter} {school}: {skill}."
  brutal:
    - "Con frialdad, {fighter} elige dónde hará más daño."
    - "A {fighter} se le acabaron las advertencias."
    - "{fighter} se olvida del reglamento."
  rattle:
    - "{foe} empieza a pensar en lo que vendrá después."
    - "Ahora todo refugio le parece pequeño a {foe}."
    - "A {foe} le entra un temblor que no se va."
  steady:
    - "Manda el entrenamiento, y a {fighter} le baja el pulso."
    - "Inhalar, exhalar, esperar. {fighter} se serena."
    - "{fighter} repasa las salidas y se siente mejor."
  daze:
    - "Una lluvia de chispas deja a {foe} viendo manchas."
    - "{foe} solo oye un pitido agudo."
    - "Con los ojos llenos de yeso, {foe} pierde de vista a {fighter}."
  stun:
    - "Una lámpara le cae de lleno a {foe}."
    - "La sacudida le agarrota los músculos a {foe}."
    - "{foe} mira al vacío, como una pantalla sin señal."
  poison:
    - "Lo de {foe} va a empeorar antes de que llegue la ambulancia."
    - "Lo que {fighter} usó con {foe} está prohibido en medio mundo."
    - "Algo tóxico ha entrado en la sangre de {foe}."
  poison_works:
    - "El vendaje de {fighter} va perdiendo la batalla."
    - "A {fighter} le sube un poco más el hormigueo."
    - "{fighter} tose, y la boca le sabe a metal."
  disarm:
    - "Un tirón deja a {foe} sin {foe_weapon}."
    - "Gracias a {fighter}, {foe} tendrá que seguir sin {foe_weapon}."
    - "{foe} contaba con tener {foe_weapon}. {fighter} se ha ocupado de eso."
  drain:
    - "A {foe} se le cae un botiquín, y {fighter} lo aprovecha."
    - "Ver flaquear a {foe} le sienta a {fighter} mejor que un médico."
    - "{foe} se apaga, y a {fighter} le sube la adrenalina."
  armour:
    - "{fighter} se encaja tras el bloque de un motor."
    - "{fighter} arrastra una plancha de metal y se la pone delante."
    - "El próximo impacto dará primero en el chaleco de {fighter}."
  focus:
    - "{foe} sigue un patrón, y {fighter} lo va descifrando."
    - "Un trozo de espejo le permite a {fighter} vigilar a {foe}."
    - "{fighter} empieza a cronometrar a {foe}."
  riposte:
    - "{fighter} responde por la misma línea, y {foe} suelta un grito."
    - "{foe} se asoma a ver el resultado. {fighter} se lo entrega."
    - "La respuesta de {fighter} alcanza a {foe} con medio cuerpo fuera."

  runs_free:
    - "Nadie mira a {fighter}, que corre hasta la siguiente puerta."
    - "{fighter} cruza el descampado sin que nadie lo note."
    - "Nadie tiene ángulo, y {fighter} deja atrás otro pasillo."
    - "{fighter} baja las escaleras a saltos, sin testigos."
    - "Hay un hueco en el cordón, y {fighter} lo cruza."
    - "{fighter} abre otra cerradura con toda tranquilidad."
  slips_past:
    - "El suelo salta en pedazos tras {fighter}, siempre tarde."
    - "{fighter} pasa bajo el ataque y bajo una reja que se cierra."
    - "Caen vidrios alrededor de {fighter}, que no deja de correr."
    - "{fighter} dobla la esquina justo cuando esta pierde un trozo."
    - "{fighter} corre en zigzag, y el ataque se pierde a un lado."
    - "El letrero de salida revienta sobre la cabeza de {fighter}."
  clears_the_way:
    - "Se agachan las cabezas, y {fighter} adelanta una puerta."
    - "{fighter} abre un corredor y avanza unos metros."
    - "{fighter} retrocede hacia la salida sin dar la espalda."
    - "El cordón cede por donde ha apretado {fighter}."
    - "{fighter} gana unos segundos y los gasta en distancia."
    - "Queda un ángulo menos sobre la ruta de {fighter}."
  got_away:
    - "El ascensor se cierra con {fighters} dentro, y cesa el ruido."
    - "Un derrape, sirenas, y ni rastro de {fighters}."
    - "Las cámaras pierden a {fighters} en la alambrada."
  run_down:
    - "El pasillo termina en una puerta sellada. Al otro extremo, {fighters}."
    - "Todas las salidas están bajo el control de {fighters}."
    - "Fin de la carrera. Por radio lo confirma la voz de {fighters}."
  after_getaway:
    - "Quien escapa conserva su carga y dice qué grabaron las cámaras."
    - "El rastro se enfría. El bando perseguidor dice qué pista le queda."
    - "Quien escapa dice dónde se oculta y qué se le cayó por el camino."
  digs_in:
    - "No viene nadie, y {fighter} cruza un archivador ante la puerta."
    - "{fighter} respira en paz y mira el reloj."
    - "Nadie presiona, así que {fighter} refuerza el parapeto."
    - "{fighter} vigila un pasillo vacío. El cronómetro corre."
    - "{fighter} aprovecha la pausa para trabar otra cerradura."
    - "La radio le dice a {fighter} que la ayuda está más cerca."
  holds_firm:
    - "El parapeto lo aguanta todo, y {fighter} sigue ahí."
    - "El polvo de cemento se posa sobre {fighter}, que no se ha movido."
    - "El avance se atasca delante de {fighter}."
    - "{fighter} espera a que amaine y conserva la puerta."
    - "Tiembla la barricada, pero {fighter} no."
    - "Otro intento se pierde en el muro que cubre a {fighter}."
  buys_time:
    - "{fighter} obliga al enemigo a pensar otro plan."
    - "El avance se detiene mientras buscan a {fighter}."
    - "{fighter} le sube el precio al pasillo."
    - "Unos segundos más, cortesía de {fighter}."
    - "{fighter} empuja al enemigo hasta la última esquina."
    - "Nadie tiene prisa por probar suerte con {fighter}."
  held_out:
    - "Por fin, helicópteros. La posición sigue en manos de {fighters}."
    - "El reloj llega al final, con {fighters} todavía en medio."
    - "El ruido afloja y cesa. La noche es de {fighters}."
  overrun:
    - "La puerta salta de sus bisagras, y la sala es de {fighters}."
    - "La posición cae ante {fighters}, con la ayuda aún en camino."
    - "El último parapeto no resiste el empuje de {fighters}."
  after_holding_out:
    - "La posición aguanta. La defensa dice qué llega o qué se ha completado."
    - "El bando atacante se repliega y dice qué averiguó de las defensas."
    - "El objetivo está a salvo. Quien lo defendió dice qué se le ha agotado."

  blinds:
    - "{fighter} cuenta las salidas; {foe}, los pasos. Se va la luz."
    - "A un lado del hangar, {fighter} traza un plan. Al otro, {foe}."
    - "{fighter} grita una última oferta. {foe} rompe la lámpara más cercana."
  rock_bid:
    - "Chirría un cajón. Parece que {fighter} se instala."
    - "{fighter} invita a {foe} a venir a discutirlo."
    - "{fighter} se acomoda tras un muro y no se mueve más."
    - "{fighter} vigila la única puerta que puede usar {foe}."
    - "Alrededor de {fighter} va creciendo una barricada."
    - "Con paciencia, a ras de suelo, {fighter} estudia el terreno."
  paper_bid:
    - "{fighter} se interesa por el pasillo lateral."
    - "Algo cruje en la pasarela. Podría ser {fighter}."
    - "{fighter} lanza una lata a la izquierda y se va por la derecha."
    - "Falta la rejilla de un conducto, y no se oye a {fighter}."
    - "La voz de {fighter} ya no viene del mismo sitio."
    - "{fighter} va apagando las luces de un costado."
  scissors_bid:
    - "{fighter} se quita todo lo que estorba para correr."
    - "Se oye respirar muy rápido en la esquina de {fighter}."
    - "Una cortina de humo avanza por el centro. Es de {fighter}."
    - "{fighter} empieza una cuenta regresiva en voz alta."
    - "{fighter} apoya un pie en la pared para tomar impulso."
    - "{fighter} salta al cajón siguiente, {weapon} por delante."
  split_bid:
    - "{fighter} elige un sitio que sirve para {shape} y para {other_shape}."
    - "{fighter} hace la señal de {shape} y la de {other_shape}, quizá a nadie."
    - "Los ruidos de {fighter} suenan a {shape}, o tal vez a {other_shape}."
    - "{fighter} calcula entre dientes: {shape} o {other_shape}."
    - "Un vistazo a {fighter} sugiere {shape}. El siguiente, {other_shape}."
    - "Plan A, {shape}; plan B, {other_shape}. Eso da a entender {fighter}."
  fold:
    - "{fighter} sospecha una emboscada y abandona la sala."
    - "No hay un ángulo bueno, y {fighter} retrocede a rastras."
    - "{fighter} le deja a {foe} un rincón tibio y vacío."
    - "No vale la pena. {fighter} se repliega una calle."
    - "{fighter} suelta humo y le cede el pasillo a {foe}."
    - "Un mal presentimiento manda a {fighter} escaleras abajo."
  throw:
    - "¡Ya! {fighter} ejecuta {shape}; {foe}, {foe_shape}."
    - "Fin de la espera: {shape} de {fighter}, {foe_shape} de {foe}."
    - "Estalla un vidrio: {shape} de {fighter} contra {foe_shape} de {foe}."
    - "Salta la alarma. {fighter} opta por {shape}; {foe}, por {foe_shape}."
    - "La cámara lo graba: {shape} de {fighter}, {foe_shape} de {foe}."
    - "Silencio de radio. {fighter} decide {shape}; {foe}, {foe_shape}."
  last_throw:
    - "Nadie vendrá a ayudar. {fighter} elige {shape}; {foe}, {foe_shape}."
    - "Sirenas. Último intento: {shape} para {fighter}, {foe_shape} para {foe}."
    - "Todo se reduce a esto: {shape} de {fighter}, {foe_shape} de {foe}."
  rock_wins:
    - "{foe} carga contra la puerta que {fighter} tenía cubierta."
    - "El hangar es muy largo. {fighter} frena a {foe} a la mitad."
    - "{foe} sale a la carrera y topa con {fighter}, {weapon} por delante."
    - "{fighter} no se mueve, y {foe} llega puntual a la cita."
    - "La velocidad lleva a {foe} justo hasta la barricada de {fighter}."
    - "{foe} irrumpe. Para eso eligió {fighter} este sitio."
  paper_wins:
    - "{foe} cubre el frente de maravilla. {fighter} golpea de costado."
    - "{fighter} rodea los cajones y halla a {foe} sin protección."
    - "{fighter} ataca desde el único rincón que {foe} no vigila."
    - "En su trinchera, {foe} no logra girarse a tiempo hacia {fighter}."
    - "Detrás de {foe} cae un panel del techo, y luego {fighter}."
    - "{foe} levantó una fortaleza. {fighter} encontró la puerta trasera."
  scissors_wins:
    - "{foe} va de puntillas y se cruza con {fighter} a toda carrera."
    - "{foe} toma el camino largo. {fighter} ataca por el corto."
    - "{fighter} entra por el centro y alcanza a {foe} entre refugios."
    - "{foe} aún sale del conducto cuando llega {fighter}."
    - "Sin sutilezas, {fighter} arrolla a {foe} en pleno rodeo."
    - "{fighter} cae sobre {foe} antes de la parte ingeniosa del plan."
  stake_wins:
    - "{foe} tiene el mismo plan, pero {fighter} lo tuvo antes."
    - "Hay {shape} por cada lado, pero {fighter} le gana el ángulo a {foe}."
    - "El mismo ejercicio, y {fighter} mejora el tiempo de {foe}."
    - "{foe} estudió tácticas de {shape}. {fighter} las vivió."
    - "Es cuestión de nervio, y {foe} parpadea antes que {fighter}."
    - "{fighter} iguala cada maniobra de {foe}, y le sobra una."
  tie:
    - "Está claro que {fighter} leyó el mismo manual que {foe}."
    - "Maniobra de {shape} por cada lado, y nadie sale ganando."
    - "Se rompen muchas cosas y no se resuelve ninguna."
  final_blow:
    - "Por una vez no hay nada en medio. {fighter} liquida el asunto con {foe}."
    - "{foe} se queda sin opciones. {fighter} llevaba la cuenta."
    - "{fighter} remata a {foe} con su {weapon}. Luego, el eco."
    - "Ya nada cubre a {foe} del ataque final de {fighter}."
    - "{foe} busca la salida, y en ella está {fighter}."
    - "Con esa maniobra de {shape}, {fighter} cierra el expediente de {foe}."
  spent:
    - "{fighter} se arrastra hacia un refugio y no llega."
    - "Desde el suelo, {fighter} cuenta los agujeros del techo."
    - "{fighter} se deja caer contra un cajón y ya no se mueve."
    - "Se acaba la adrenalina, y {fighter} se apaga con ella."
    - "Sin nervio, sin plan y sin refuerzos, {fighter} cae."
    - "{fighter} se tiende en el cemento a esperar las sirenas."
  both_spent:
    - "El humo se disipa, y ni {fighter} ni {foe} siguen en pie."
    - "{fighter} resbala por un lado de la columna; {foe}, por el otro."
    - "{fighter} yace a unos metros de {foe}. Piden el mismo médico."
