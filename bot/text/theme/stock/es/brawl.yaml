name: brawl
language: es
about: Puños, muebles y un público servicial, en la taberna o en el callejón de atrás.
bodily_harm: true

words:
  light: Bofetón
  heavy: Porrazo
  defend: Bloqueo
  counter: Zancadilla
  evade: Esquiva
  escape: Largarse
  protect: Meterse
  health: salud
  pressure: Sofoco
  weapon: puño
  round: Ronda
  rock: Puñetazo
  paper: Silla
  scissors: Embestida
  fold: Recular
  tokens: aguante
  exchange: Lance
  and: "y"
  clean_win: Sin despeinarse
  costly_win: Con moretones
  narrow_win: A duras penas

icons:
  light: 👊
  heavy: 🥊
  defend: 💪
  counter: 🦶
  evade: 💨
  clash: 💥

weapons:
  sword: puño
  club: pata de silla
  dagger: botella
  spear: escoba
  shield: bandeja
  maul: banco
  rapier: paraguas
  flail: salchichón
  unarmed: nudillo
  bare hands: nudillo
  fists: puño

schools:
  - en el mercado de pescado
  - en las ferias de pueblo
  - en el turno de noche
  - en la bodega de un carguero
  - en el patio de la cervecería
  - en el calabozo municipal
  - en la peor calle del barrio
  - en una familia muy numerosa
  - en la taberna del Ganso Tuerto
  - en el muelle del carbón
  - entre arrieros
  - en el coro de la parroquia

lines:
  opening:
    - "Se derrama una jarra, y ya está: {fighters} contra {foes}."
    - "Alguien ha mencionado a la madre de alguien: {fighters} contra {foes}."
    - "El tabernero mira a {fighters}, mira a {foes} y descuelga el espejo."
    - "Se apartan las mesas y se abren las apuestas: {fighters} contra {foes}."
    - "Nadie recuerda quién empezó, pero toca {fighters} contra {foes}."
    - "Calla la guitarra. Esta noche, {fighters} contra {foes}."
  arrival:
    - "{fighter} vacía la jarra y se mete en el lío."
    - "{fighter} solo venía a cenar, pero se arremanga."
    - "«¿Y a mí nadie me avisa?», protesta {fighter} al entrar."
  removal:
    - "Llega la abuela de {fighter}, y hay que irse a casa."
    - "Una mano saca a {fighter} de la taberna por la oreja."
    - "A {fighter} le sirven la sopa, y la sopa es sagrada."
  yield:
    - "{fighter} agita un trapo de cocina casi blanco."
    - "«¡En la cara no!», grita {fighter}, y se rinde."
    - "{fighter} se rinde y ofrece pagar la siguiente."
    - "{fighter} les tiene cariño a sus dientes, y lo deja."
    - "Desde debajo de una mesa, {fighter} pide la paz."
    - "{fighter} tira la toalla, que era del tabernero."
  out_of_time:
    - "Cierran el local con {fighter} todavía arremangándose."
    - "{fighter} dice «ahora voy» hasta que ya no hace falta."
    - "{fighter} sigue buscando quien le sostenga la jarra."
  rout:
    - "De pronto se ha hecho tardísimo para {fighters}."
    - "Visto lo visto, se evapora la valentía de {fighters}."
    - "Resulta que la cosa nunca fue con {fighters}."
  victory:
    - "{fighter} encuentra el único vaso lleno y brinda por su victoria."
    - "Gana {fighter}, y resulta que todo el mundo lo sabía."
    - "El público saca a {fighter} en hombros. Cuidado con el dintel."
    - "{fighter} endereza una silla y se sienta a reinar."
    - "«¿Alguien más?», pregunta {fighter}. Nadie más."
    - "Esta noche {fighter} no paga ni un trago."
  group_victory:
    - "{fighters} ponen una mesa en pie y piden de beber."
    - "{fighters} comparan chichones y cantan a coro."
    - "{fighters} se quedan con la taberna, o con sus astillas."
  no_winner:
    - "Se esfuman las apuestas, y también quien las guardaba."
    - "Nadie gana, y alguien tendrá que barrer."
    - "Todo termina en abrazos, sin que se sepa por qué."
  after_clean_win:
    - "Quien gana se sale con la suya, y quien pierde paga además los platos rotos."
    - "Quien gana se sale con la suya y elige qué debe gritar su rival ante el público."
    - "Quien gana se sale con la suya y dice qué amistad nueva hace en el local."
  after_costly_win:
    - "Quien gana se sale con la suya y dice qué le dolerá mañana."
    - "Quien gana se sale con la suya y dice qué se le rompió en la pelea."
    - "Quien gana se sale con la suya y dice dónde ya no puede volver a entrar."
  after_narrow_win:
    - "Quien gana se sale con la suya, pero quien pierde dice qué recordará la gente."
    - "Quien gana se sale con la suya, pero la cuenta se paga a medias."
    - "Quien gana se sale con la suya, pero quien pierde le saca una promesa."
  after_win:
    - "Quien gana se sale con la suya, y quien pierde dice si paga en dinero o en orgullo."
    - "Quien gana se sale con la suya, y quien pierde dice dónde despierta."
    - "Quien gana se sale con la suya, y quien pierde dice qué excusa dará en casa."

  read:
    - "{fighter} se crio con un primo que hacía eso mismo."
    - "Un borracho le sopla la jugada a {fighter}."
    - "{fighter} lo ve todo en el espejo de la barra."
    - "Esa maña ya se la hicieron a {fighter} {school}."
    - "El público se agacha, y {fighter} saca conclusiones."
    - "A {fighter} le avisa un viejo chichón."
  rethink:
    - "{fighter} tiene otra idea, todo un récord esta noche."
    - "«Mejor no», murmura {fighter}, y cambia de plan."
    - "{fighter} disimula rascándose y prueba otra cosa."
    - "Por una vez, {fighter} hace caso al público."
    - "{fighter} se escupe en las manos y vuelve a empezar."
    - "Un hipo oportuno le cambia los planes a {fighter}."
  light_hit:
    - "«Atrévete», dice {foe}. {fighter} ya se atrevió."
    - "{fighter} le deja a {foe} la nariz como un tomate."
    - "{foe} prepara la zancadilla; {fighter} le da antes un toque de {weapon}."
    - "¡Zas! {fighter} golpea, y {foe} sigue con el pie estirado."
    - "{fighter} le sirve a {foe} un aperitivo de {weapon}."
    - "{fighter} pregunta la hora y golpea mientras {foe} la mira."
  heavy_hit:
    - "{foe} se esconde tras un taburete. {fighter} golpea el conjunto."
    - "{fighter} abolla a golpe de {weapon} la olla con que se cubre {foe}."
    - "{foe} se tapa la cara, y {fighter} le pega con tapa y todo."
    - "{fighter} toma impulso desde la cocina, y {foe} no lo resiste."
    - "{fighter}, {weapon} en alto, manda a {foe} con guardia y todo al mostrador."
    - "El porrazo de {fighter} le llega a {foe} hasta los bisabuelos."
  counter_hit:
    - "{fighter} deja un taburete en el camino de {foe}."
    - "{foe} viene como un toro. {fighter} estira un pie."
    - "{fighter} se aparta, y {foe} conoce de cerca la chimenea."
    - "{foe} pone el impulso; {fighter}, un toque de {weapon}."
    - "{fighter} tira de la alfombra justo cuando {foe} carga."
    - "{foe} pasa de largo, y {fighter} añade un golpe de {weapon}."
  glancing_hit:
    - "{fighter} le da a {foe}, pero solo en una oreja."
    - "{foe} casi escapa, salvo la parte que alcanza {fighter}."
    - "{fighter} peina a {foe} con un golpe de {weapon}."
    - "{foe} se agacha tarde, y {fighter} le deja medio chichón."
    - "{fighter} le pisa un callo a {foe} en plena huida."
    - "{fighter} despide a {foe} con un roce de {weapon}."
  open_hit:
    - "El público, muy amable, empuja a {foe} hacia el golpe de {fighter}."
    - "{fighter} le acomoda el cuello a {foe} y luego le pega."
    - "{foe} busca el norte; {fighter} se lo indica a golpe de {weapon}."
    - "{fighter} bebe un trago, deja la jarra y golpea a {foe}."
    - "{fighter} sacude a {foe} como a una alfombra."
    - "{foe} recibe de {fighter} ración completa de {weapon}."
  blindside:
    - "«¡Detrás de ti!», ruge el público. {fighter} ya le dio a {foe}."
    - "{fighter} le toca el hombro a {foe} y le pega cuando se gira."
    - "{foe} discute con otra gente; {fighter} opina a golpe de {weapon}."
    - "{fighter} cae sobre {foe} desde la lámpara."
    - "{fighter} sale de la cocina, {weapon} en alto, y le da a {foe} en la nuca."
    - "{foe} no había pedido nada, pero {fighter} le sirve un golpe."
  harmless_hit:
    - "{fighter} le pega a {foe}, que pregunta cuándo empieza la pelea."
    - "El golpe de {fighter} le quita el hipo a {foe}, y nada más."
    - "{fighter} golpea, y {foe} agradece el masaje."
    - "{fighter} da un golpe de {weapon}, y a {foe} ni se le derrama el vino."
  block:
    - "{foe} golpea; {fighter} levanta una tapa de olla. Suena bonito."
    - "{fighter} detiene a {foe} con una hogaza de la semana pasada."
    - "{foe} le acierta de lleno a la sartén que sostiene {fighter}."
    - "{fighter} para a {foe} con una mano y bebe con la otra."
    - "{fighter} abre la puerta de la despensa ante el golpe de {foe}."
    - "{fighter} pone un jamón de por medio, y {foe} lo ablanda."
  clash:
    - "{fighter} agarra el mismo taburete que {foe}. Medio para cada cual."
    - "{fighter} se enreda con {foe}, y bailan un vals sin querer."
    - "{fighter} embiste, {foe} también, y la que pierde es una mesa."
    - "{fighter} rueda con {foe} por el suelo. Al menos queda limpio."
    - "Vuelan manotazos de {fighter} y de {foe}. Cae una mosca."
    - "{fighter} rebota contra {foe}, panza con panza."
  standoff:
    - "«Ven aquí», dice {fighter}. «No, ven tú», dice {foe}."
    - "{fighter} pide a gritos que alguien se interponga. {foe} también."
    - "{fighter} se arremanga. {foe} se arremanga más."
    - "Ni {fighter} ni {foe} empiezan, y el público pide su dinero."
    - "Un gato pasa sin prisa ante {fighter} y ante {foe}."
    - "{fighter} mira mal a {foe}, que mira peor."
  idle_guard:
    - "{fighter} se defiende muy bien de los resoplidos de {foe}."
    - "{fighter} se cubre la cara, aunque {foe} no encuentra ni sus pies."
    - "{fighter} espera tras una bandeja a que {foe} haga algo."
  lull:
    - "Un plato rueda por el suelo y tarda en decidirse."
    - "El tabernero aprovecha para cobrar una mesa."
    - "Todo el mundo resopla. El perro roba un chorizo."
  evade:
    - "{fighter} desaparece bajo una mesa."
    - "{fighter} se agacha por una moneda, muy a tiempo."
    - "{fighter} se desliza por la barra como una jarra."
    - "{fighter} se cuelga de la lámpara."
    - "{fighter} se mete detrás del cliente más ancho."
    - "{fighter} sale a gatas entre un bosque de piernas."
  failed_evade:
    - "{fighter} se lanza entre el público, que devuelve el regalo."
    - "{fighter} quiere meterse bajo una mesa, pero está ocupada."
    - "{fighter} pisa una aceituna en plena retirada."
    - "A {fighter} se le engancha el cinturón en una silla."
    - "{fighter} se esconde tras una escoba. No basta."
    - "{fighter} empuja una puerta que abre hacia dentro."
  miss:
    - "{fighter} no le da a {foe}, pero derriba el perchero."
    - "{foe} se agacha, y {fighter} desafina el piano."
    - "{fighter} apunta a {foe} y le acierta a un queso."
    - "{fighter} da una vuelta entera sin encontrar a {foe}."
    - "Lo que {fighter} tenía para {foe} se lo lleva un barril."
    - "{fighter} abanica a {foe}, que lo agradece."
  out_of_reach:
    - "De {fighter} a {foe} hay varias mesas y una boda."
    - "{fighter} le grita a {foe} que se acerque, si se atreve."
    - "{fighter} manotea hacia {foe} desde la otra punta del local."
  wasted:
    - "{fighter} le guardaba uno bueno a {foe}, y no tiene dónde ponerlo."
    - "{fighter} llega hasta {foe} cuando ya no queda nada que repartir."
    - "{fighter} busca a {foe}, pero alguien se le adelantó."
  cut_short:
    - "{fighter} dirá toda la vida que el siguiente era el bueno."
    - "{fighter} se queda con el brazo en alto y las ganas."
    - "«Ahora verás», estaba diciendo {fighter}."
  withdraw:
    - "{fighter} asoma al otro lado del local, con una jarra ajena."
    - "{fighter} pone la barra de por medio."
    - "{fighter} se mezcla con los músicos."
    - "{fighter} sube media escalera y mira desde allí."
    - "{fighter} se refugia entre los barriles del fondo."
    - "Como quien no quiere la cosa, {fighter} se arrima a la puerta."
  escape:
    - "{fighter} sale por la ventana, sin abrirla."
    - "{fighter} se va sin despedirse y sin pagar."
    - "{fighter} dice que ya vuelve. No vuelve."
  stagger:
    - "{fighter} mete el pie en un balde, y es el colmo."
    - "A {fighter} se le aflojan las rodillas y el cinturón."
    - "{fighter} intenta apoyarse en una pared que no está."
    - "A {fighter} le da vueltas la taberna, y no es el vino."
    - "{fighter} resopla como un fuelle y baja los brazos."
    - "{fighter} se hace un nudo con sus propios pies."
  fall:
    - "La única mesa sana frena la caída de {fighter}."
    - "{fighter} cae como un saco de harina."
    - "{fighter} sonríe, da las buenas noches y se desploma."
    - "{fighter} se va a dormir sobre las cáscaras del suelo."
    - "De {fighter} solo asoman las botas tras la barra."
    - "«No me ha dolido», dice {fighter}, y cae de espaldas."
  beaten:
    - "«Ya está bien», dice el tabernero, y {fighter} no discute."
    - "{fighter} se cuenta los dientes y prefiere dejarlo así."
    - "A {fighter} le traen un filete para el ojo. Se acabó."
    - "El público decide que {fighter} ha perdido."
    - "Sientan a {fighter} en un rincón, con un trapo mojado."
    - "{fighter} quiere seguir, pero ya pagan las apuestas."
  face_many:
    - "{fighter} despacha a {foes} al por mayor."
    - "{fighter} invita a {foes} a una ronda de golpes."
    - "{fighter} gira como un molino hacia {foes}."
  step_in:
    - "A {ally} solo le pega {fighter}, y {foe} se va enterando."
    - "{foe} va hacia {ally}, pero {fighter} se cuela en la fila."
    - "«Con {ally} no te metas», le dice {fighter} a {foe}."
  harry:
    - "{fighter} vuelca las aceitunas a los pies de {foe}."
    - "{fighter} bombardea a {foe} con migas de pan."
    - "{fighter} le canta a {foe} una copla sobre su familia."
    - "{fighter} le tira de la ropa a {foe} y silba al techo."
    - "{fighter} toca una cacerola junto a la oreja de {foe}."
    - "{fighter} le hace muecas a {foe} desde un costado."
  pressed:
    - "Por donde se gire {fighter}, hay un codo."
    - "A {fighter} le llegan empujones de todas partes."
    - "{fighter} va como sardina en lata."
    - "Ya hay fila para pegarle a {fighter}."
    - "A {fighter} le faltan ojos y le sobra compañía."
    - "{fighter} se queda sin rincones."
  skill:
    - "Los clientes fijos apartan sus vasos. {fighter} va con lo suyo: {skill}."
    - "{fighter} le dedica a {foe} un recuerdo de sus días {school}: {skill}."
    - "Especialidad de la casa, por {fighter}: {skill}."
  brutal:
    - "{fighter} deja de sonreír, y la primera fila retrocede."
    - "{fighter} se acuerda de una deuda vieja y aprieta los dientes."
    - "Ahora sí, {fighter} pierde la paciencia."
  rattle:
    - "Las apuestas por {foe} se hunden a gritos."
    - "{foe} traga saliva, y se oye en la calle."
    - "Alguien le toma a {foe} las medidas para el ataúd."
  steady:
    - "{fighter} intercepta una jarra que pasaba y se siente mejor."
    - "{fighter} se acomoda el cinturón y el ánimo."
    - "{fighter} mete la cabeza en un balde y sale con otra cara."
  daze:
    - "{foe} desafía a un abrigo colgado."
    - "{foe} ve pajaritos, y los saluda."
    - "{foe} pregunta por qué {fighter} ha traído a su doble."
  stun:
    - "{foe} le sonríe con dulzura a la pared."
    - "{foe} sigue de pie, pero no hay nadie en casa."
    - "A {foe} le cae una olla en la cabeza, hasta los hombros."
  poison:
    - "En el forcejeo, {foe} traga un poco del guiso de la casa."
    - "{fighter} le hace probar a {foe} el aguardiente sin etiqueta."
    - "{foe} descubre de dónde sale el olor de esa cazuela."
  poison_works:
    - "{fighter} toma el color de la sopa de acelgas."
    - "Las tripas de {fighter} presentan una queja."
    - "A {fighter} le vuelve a subir aquello."
  disarm:
    - "{fighter} deja a {foe} sin {foe_weapon} y con cara de sorpresa."
    - "Un mantel bien lanzado, y {foe} se queda sin {foe_weapon}."
    - "«Aquí no se pelea con {foe_weapon}», le dice {fighter} a {foe}, y lo cumple."
  drain:
    - "{fighter} se termina el trago de {foe} y revive."
    - "{fighter} se come la cena de {foe} sin dejar de pelear."
    - "Cada quejido de {foe} le abre el apetito a {fighter}."
  armour:
    - "{fighter} se mete una bandeja bajo la camisa."
    - "{fighter} se pone una cacerola por casco."
    - "{fighter} se rellena la ropa de cojines."
  focus:
    - "De golpe, a {fighter} se le pasa la borrachera."
    - "{fighter} cierra un ojo y por fin ve bien a {foe}."
    - "{fighter} nota que {foe} saca la lengua antes de pegar."
  riposte:
    - "{fighter} le devuelve el favor a {foe}, con propina."
    - "{foe} falla, y {fighter} le firma el recibo de un codazo."
    - "De paso, {fighter} le aplasta un pie a {foe}."

  runs_free:
    - "Nadie mira, así que {fighter} pasea hacia la puerta."
    - "{fighter} toma una bandeja y avanza como si trabajara aquí."
    - "{fighter} gatea de mesa en mesa sin que nadie estorbe."
    - "{fighter} va pidiendo permiso, y se lo van dando."
    - "{fighter} se suma a una conga que va hacia la salida."
    - "Un barril camina hacia la puerta con los pies de {fighter}."
  slips_past:
    - "El golpe pasa sobre {fighter}, que no se queda a admirarlo."
    - "{fighter} se escurre como un jabón y sigue su camino."
    - "Alguien se queda con el abrigo de {fighter}, pero sin {fighter}."
    - "{fighter} pasa entre las piernas de quien ataca."
    - "Una jarra estalla donde {fighter} acaba de estar."
    - "{fighter} tropieza tan a tiempo que esquiva y avanza."
  clears_the_way:
    - "Eso despeja un poco de suelo, y {fighter} lo ocupa."
    - "{fighter} se abre paso a codazos."
    - "De pronto la gente le hace sitio a {fighter}."
    - "{fighter} deja atrás otra mesa, patas arriba."
    - "A {fighter} ya le llega el aire de la calle."
    - "Un estorbo menos entre {fighter} y la puerta."
  got_away:
    - "La puerta queda batiendo detrás de {fighters}."
    - "De {fighters} solo queda la cuenta sin pagar."
    - "Un perro ladra calle abajo al paso de {fighters}."
  run_down:
    - "Tan cerca de la puerta, y el cuello de la camisa en manos de {fighters}."
    - "La salida tiene un tapón, con la forma de {fighters}."
    - "De aquí no se va nadie, por decisión de {fighters}."
  after_getaway:
    - "Quien escapa se libra, y dice qué olvidó sobre la mesa."
    - "Quien escapa dice en qué pajar pasa la noche."
    - "Quien se queda dice a nombre de quién anota la cuenta."
  digs_in:
    - "En paz por un rato, {fighter} suma un banco al montón."
    - "Nadie molesta, y {fighter} rueda otro barril hasta la puerta."
    - "{fighter} se sirve algo mientras espera."
    - "{fighter} clava una mesa al marco, silbando."
    - "Sin clientela, {fighter} ordena las botellas por peso."
    - "{fighter} se sienta sobre la barricada a pelar una naranja."
  holds_firm:
    - "El golpe rebota en {fighter}, que no piensa irse."
    - "{fighter} no se mueve ni con una mula."
    - "«Está cerrado», dice {fighter} tras parar el golpe."
    - "{fighter} tapa la puerta como un corcho."
    - "Cruje el montón de muebles, pero {fighter} aguanta."
    - "{fighter} bloquea y bosteza."
  buys_time:
    - "La fila para pelear con {fighter} se acorta un poco."
    - "Enfrente discuten a quién le toca ir por {fighter}."
    - "{fighter} manda al enemigo a buscar su sombrero."
    - "{fighter} gana lo que dura un trago."
    - "Gracias a {fighter}, hay que volver a subir la escalera."
    - "Tras lo de {fighter}, el otro bando pide un descanso."
  held_out:
    - "Silbatos en la calle, y el rincón sigue siendo de {fighters}."
    - "Canta el gallo, y nadie ha podido sacar a {fighters}."
    - "Llega la hora de cerrar, con {fighters} en su sitio."
  overrun:
    - "Los muebles ceden, y entran las botas de {fighters}."
    - "La barricada acaba hecha leña a manos de {fighters}."
    - "El rincón cambia de dueño: ahora es de {fighters}."
  after_holding_out:
    - "Quien resistió conserva su rincón y dice quién paga los muebles."
    - "El bando atacante se cansa y dice con qué primos volverá."
    - "Quien resistió dice quién entra por fin, y con qué cara."

  blinds:
    - "«Sin morder», dice {fighter}. {foe} acepta demasiado rápido."
    - "{fighter} deja el sombrero en la barra. {foe}, un diente postizo."
    - "{fighter} aprendió modales {school}; {foe}, {foe_school}."
  rock_bid:
    - "{fighter} hace crujir los nudillos, sin saltarse ninguno."
    - "{fighter} le echa el aliento a su puño y le saca brillo."
    - "{fighter} le presenta su derecha a {foe}."
    - "{fighter} se cambia los anillos de mano."
    - "{fighter} hace girar el brazo como una manivela."
    - "{fighter} parte una nuez de un puñetazo, mirando a {foe}."
  paper_bid:
    - "{fighter} pregunta si esta silla está ocupada."
    - "{fighter} sopesa un taburete con aire de entender."
    - "{fighter} apoya una mano inocente en un respaldo."
    - "{fighter} le pide a un anciano que se levante un momento."
    - "{fighter} duda entre el pino y el roble."
    - "{fighter} le dice a {foe} que le vendría bien sentarse."
  scissors_bid:
    - "{fighter} retrocede unos pasos, y luego unos cuantos más."
    - "{fighter} escarba el suelo con el pie."
    - "{fighter} baja la cabeza y bufa."
    - "{fighter} pide al público que despeje el pasillo."
    - "{fighter} mira a {foe}, y luego la ventana que tiene detrás."
    - "{fighter} se cala el gorro hasta las cejas y adelanta un hombro."
  split_bid:
    - "Medio local le pide {shape} a {fighter}; el otro medio, {other_shape}."
    - "{fighter} lanza una moneda: cara, {shape}; cruz, {other_shape}."
    - "{fighter} tiene cara de {shape} y andares de {other_shape}."
    - "{fighter} le lee el menú a {foe}: hay {shape} y hay {other_shape}."
    - "{fighter} promete {shape}, con guarnición de {other_shape}."
    - "Ni {fighter} sabe si lo suyo es {shape} o {other_shape}."
  fold:
    - "A {fighter} le urge atarse un zapato."
    - "{fighter} señala al techo y se aparta."
    - "«Era broma», le dice {fighter} a {foe}."
    - "{fighter} pide un momento para terminarse la jarra."
    - "{fighter} mira mejor el tamaño de {foe} y recula."
    - "{fighter} finge que alguien llama desde la cocina."
  throw:
    - "Ruge el público: {shape} de {fighter}, {foe_shape} de {foe}."
    - "¡Allá van! {fighter} con {shape}, {foe} con {foe_shape}."
    - "Tiemblan los vasos: {shape} de {fighter} contra {foe_shape} de {foe}."
    - "{fighter} sirve {shape}. {foe} invita a {foe_shape}."
    - "El tabernero cierra los ojos: {fighter} trae {shape}; {foe}, {foe_shape}."
    - "Se acabó la charla: {shape} por {fighter}, {foe_shape} por {foe}."
  last_throw:
    - "La última y nos vamos: {shape} para {fighter}, {foe_shape} para {foe}."
    - "Con lo que les queda, {fighter} intenta {shape}; {foe}, {foe_shape}."
    - "No va más: {shape} de {fighter}, {foe_shape} de {foe}."
  rock_wins:
    - "Un gancho de {fighter} endereza a {foe} en plena embestida."
    - "{foe} pone la velocidad; {fighter}, el freno."
    - "{foe} embiste, y {fighter} ha dejado un puño en el camino."
    - "{foe} llega de cabeza, y {fighter} le sella la frente."
    - "La embestida de {foe} va muy bien hasta la derecha de {fighter}."
    - "Un puñetazo de {fighter}, y {foe} desanda lo andado."
  paper_wins:
    - "{foe} golpea roble macizo, y {fighter} le entrega el resto del mueble."
    - "{fighter} le ofrece asiento a {foe}, desde arriba."
    - "{foe} trae un puño. {fighter} trae el mobiliario."
    - "{fighter} rompe un taburete en {foe}. Va a la cuenta."
    - "Una silla llega más lejos, como {fighter} le enseña a {foe}."
    - "{foe} aún prepara el brazo cuando llega la silla de {fighter}."
  scissors_wins:
    - "{foe} levanta la silla, y {fighter} entra por debajo."
    - "{fighter} mete a {foe}, con silla y todo, en la despensa."
    - "La silla se queda en el aire. {foe} se va con {fighter}."
    - "{foe} está eligiendo taburete cuando {fighter} embiste."
    - "{fighter} estampa a {foe} contra la alacena. Adiós, vajilla."
    - "Cuesta esquivar con una silla a cuestas: {fighter} atropella a {foe}."
  stake_wins:
    - "Hay {shape} para cada cual, pero {fighter} le pone más ganas que {foe}."
    - "La misma idea, pero {fighter} ha cenado mejor que {foe}."
    - "En materia de {shape}, {fighter} tiene más noches que {foe}."
    - "{foe} lo hace bien. {fighter} lo hace más fuerte."
    - "{fighter} choca con {foe}, y solo {foe} rebota."
    - "{foe} reparte {shape}. {fighter} reparte más."
  tie:
    - "{fighter} rebota en {foe}, y sueltan la misma palabrota."
    - "Empate a {shape}. El público abuchea."
    - "A {fighter} le sale el mismo chichón que a {foe}."
  final_blow:
    - "{foe} sigue en pie de milagro. {fighter} se acerca y sopla."
    - "{fighter} le sirve a {foe} la última de la noche."
    - "{fighter} le apaga las luces a {foe} a golpe de {weapon}."
    - "{fighter} manda a {foe} a la calle sin pasar por la puerta."
    - "Con un remate de {shape}, {fighter} le cierra la cuenta a {foe}."
    - "{fighter} toca la campana del cierre con {foe} por badajo."
  spent:
    - "{fighter} asegura que va ganando, y se acuesta para demostrarlo."
    - "{fighter} abraza un barril y empieza a roncar."
    - "{fighter} se sienta donde antes había una silla."
    - "A {fighter} se le acaba la cuerda."
    - "{fighter} levanta un dedo para decir algo, y se derrumba."
    - "{fighter} se derrite despacio, barra abajo."
  both_spent:
    - "{fighter} se apoya en {foe}, {foe} en {fighter}, y al suelo."
    - "{fighter} ronca a dúo con {foe} entre las astillas."
    - "El tabernero barre alrededor de {fighter} y de {foe}."
