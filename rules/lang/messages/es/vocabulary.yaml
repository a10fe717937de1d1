# What is no sentence: single words, and names. rules/lang/vocabulary.go says what each part is for.
name: Español
locales: [es-ES, es-419]

sound_changes:
  - {word: "y ", becomes: "e ", before: "^h?[ií]([^aeo]|$)"}
  - {word: "o ", becomes: "u ", before: "^h?[oó]"}

rulebook:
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
  rock: piedra
  paper: papel
  scissors: tijera
  fold: Retirada
  tokens: fichas
  exchange: Lance
  and: y

# The first name in each list is shown. All of them are found, whatever their case and accents.
foes:
  Minion: [Secuaz, Secuaces]
  Mook: [Esbirro, Esbirros, Esbirra]
  Thug: [Matón, Matones, Matona]
  Cutpurse: [Ratero, Rateros, Ratera, Cortabolsas, Carterista]
  Sentry: [Centinela, Centinelas]
  Bodyguard: [Guardaespaldas, Guardaespaldas, Escolta]
  Bruiser: [Rompehuesos, Rompehuesos]
  Duelist: [Duelista, Duelistas]
  Captain: [Capitán, Capitanes, Capitana]
  Boss: [Jefe, Jefes, Jefa]
  Bystander: [Transeúnte, Transeúntes]
  Technician: [Técnico, Técnicos, Técnica]
  Security Guard: [Vigilante, Vigilantes, Guardia de seguridad]
  Combat Drone: [Dron de combate, Drones de combate]
  Shock Trooper: [Soldado de asalto, Soldados de asalto, Soldado de choque]

weapons:
  sword: [espada]
  maul: [mazo, gran mazo]
  rapier: [estoque, ropera, espada ropera]
  dagger: [daga, puñal]
  spear: [lanza]
  shield: [escudo]
  flail: [mangual, mayal]
  unarmed: [puño, puños, sin armas, manos desnudas]
  staff: [bastón, báculo, vara]
  whip: [látigo]
  poisoned blade: [hoja envenenada, daga envenenada]
  pistol: [pistola]
  rifle: [rifle, fusil]
  shotgun: [escopeta]
  stun baton: [bastón eléctrico, porra eléctrica, porra]
  riot shield: [escudo antidisturbios, escudo antimotines]
  firebolt: [rayo de fuego, saeta de fuego, descarga de fuego]
  life drain: [drenaje vital, drenar vida]
  # These fight as: sword
  longsword: [espada larga]
  shortsword: [espada corta]
  broadsword: [espada ancha]
  katana: [katana, catana]
  scimitar: [cimitarra]
  sabre: [sable]
  saber: [sable]
  cutlass: [alfanje, sable de abordaje]
  machete: [machete]
  axe: [hacha]
  battleaxe: [hacha de batalla, hacha de guerra]
  handaxe: [hacha de mano]
  laser sword: [espada láser, sable láser, sable de luz]
  # These fight as: maul
  greataxe: [gran hacha, hacha a dos manos]
  greatsword: [mandoble, espadón, espada a dos manos]
  greatclub: [gran garrote, gran clava]
  claymore: [claymore]
  warhammer: [martillo de guerra]
  sledgehammer: [almádena]
  # These fight as: rapier
  smallsword: [espadín]
  épée: [espada de esgrima, florete]
  # These fight as: dagger
  knife: [cuchillo]
  stiletto: [estilete]
  switchblade: [navaja]
  sickle: [hoz]
  # These fight as: spear
  halberd: [alabarda]
  glaive: [guja]
  pike: [pica]
  lance: [lanza de caballería]
  trident: [tridente]
  javelin: [jabalina]
  # These fight as: shield
  buckler: [broquel, rodela]
  # These fight as: flail
  morningstar: [lucero del alba, estrella del alba]
  nunchaku: [nunchaku, nunchaco]
  # These fight as: unarmed
  unarmed strike: [golpe sin armas, ataque sin armas]
  brass knuckles: [puño de acero, puño americano, nudillera, manopla]
  # These fight as: staff
  cane: [bastón de paseo]
  # These fight as: poisoned blade
  blowgun: [cerbatana]
  # These fight as: pistol
  revolver: [revólver]
  handgun: [arma corta]
  submachine gun: [subfusil, metralleta]
  blaster: [bláster]
  laser pistol: [pistola láser]
  shortbow: [arco corto]
  hand crossbow: [ballesta de mano]
  sling: [honda]
  # These fight as: rifle
  longbow: [arco largo]
  bow: [arco]
  crossbow: [ballesta]
  light crossbow: [ballesta ligera]
  heavy crossbow: [ballesta pesada]
  musket: [mosquete]
  carbine: [carabina]
  assault rifle: [fusil de asalto, rifle de asalto]
  sniper rifle: [rifle de precisión, rifle de francotirador, fusil de francotirador]
  laser rifle: [rifle láser, fusil láser]
  # These fight as: shotgun
  blunderbuss: [trabuco]
  flamethrower: [lanzallamas]
  # These fight as: stun baton
  club: [garrote, clava]
  mace: [maza]
  baseball bat: [bate de béisbol, bate]
  stun gun: [pistola eléctrica, táser]
  # These fight as: riot shield
  tower shield: [pavés, escudo torre]
  # These fight as: firebolt
  wand: [varita]
  fireball: [bola de fuego]

skills:
  Raised Shield: [Escudo en alto]
  Fury: [Furia]
  Turn of the Wrist: [Giro de muñeca]
  Parting Cut: [Tajo de despedida]
  Body Blow: [Golpe al cuerpo]
  Patient Aim: [Puntería paciente]
  Lingering Curse: [Maldición tenaz]
  Scramble: [Escabullirse]

archetypes:
  knight: [caballero, caballera]
  berserker: [berserker, berserk]
  fencer: [esgrimista]
  rogue: [pícaro, pícara]
  brawler: [púgil, pugilista]
  marksman: [tirador, tiradora]
  mage: [mago, maga]
  civilian: [civil]

# The rest is only ever typed by members.
classes:
  knight: [guerrero, guerrera, paladín, paladina, clérigo, clériga, campeón, campeona, cruzado, cruzada, templario, templaria, guardián, guardiana, guardia, guardaespaldas, tanque, policía]
  berserker: [bárbaro, bárbara, vikingo, vikinga, saqueador, saqueadora, bruto, bruta, hombre lobo, mujer lobo, licántropo, matatrolls]
  fencer: [duelista, espadachín, espadachina, bardo, barda, juglar, samurái, mosquetero, mosquetera, pirata, corsario, corsaria, noble, hidalgo]
  rogue: [ladrón, ladrona, asesino, asesina, ninja, bribón, bribona, granuja, contrabandista, espía, agente, estafador, estafadora, acróbata, bandido, bandida]
  brawler: [monje, monja, boxeador, boxeadora, luchador, luchadora, artista marcial, gladiador, gladiadora, matón, matona, camorrista, mecánico, mecánica]
  marksman: [explorador, exploradora, montaraz, guardabosques, arquero, arquera, cazador, cazadora, francotirador, francotiradora, pistolero, pistolera, soldado, mercenario, mercenaria, cazarrecompensas, piloto, detective, investigador, investigadora]
  mage: [hechicero, hechicera, brujo, bruja, druida, chamán, chamana, sacerdote, sacerdotisa, nigromante, alquimista, artífice, místico, mística, psíquico, psíquica, ocultista, tecnomante]
  civilian: [plebeyo, plebeya, campesino, campesina, mercader, comerciante, erudito, erudita, profesor, profesora, estudiante, científico, científica, ingeniero, ingeniera, médico, médica, periodista, diplomático, diplomática]

headings:
  name: [nombre, nombres]
  health: [salud]
  hp: [pv, pg, pdv, pdg, puntos de vida, puntos de golpe, vida, pv máx, pg máx, pv máximos, pg máximos, vida máxima, puntos de vida máximos, puntos de golpe máximos]
  reflexes: [reflejos]
  agility: [agilidad, agi]
  composure: [temple, compostura]
  initiative: [iniciativa, ini, inic]
  tokens: [fichas]
  weapon: [arma, armas]
  light: [ligero, daño ligero]
  heavy: [fuerte, daño fuerte]
  counter: [contra, contraataque]
  effects: [efectos, efecto]
  style: [estilo, estilo de combate]
  flees_at: [huye con, huye a, huye en]
  faces: [frentes]
  vital: [vital]
  wounds: [heridas]
  skill: [técnica]
  portrait: [retrato, imagen, foto]
  archetype: [arquetipo]
  class: [clase]
  npc: [pnj, monstruo, criatura, enemigo, adversario, rival, oponente, personaje]
  npcs: [pnjs, monstruos, criaturas, enemigos, adversarios, rivales, oponentes, personajes]

keywords:
  none: [ninguno, ninguna, ningún, nada]
  never: [nunca, jamás]
  "on": [en]
  day: [día, días]
  hour: [hora, horas]
  minute: [minuto, minutos]
  second: [segundo, segundos, seg]

small_words:
  and: ["y", e]
  articles: [el, la, los, las, un, una, unos, unas, su, sus, mi, mis, tu, tus]
  numbers: {un: 1, uno: 1, una: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10, once: 11, doce: 12}
  plural_endings:
    - {plural: s, singular: ""}
    - {plural: es, singular: ""}
    - {plural: ces, singular: z}
