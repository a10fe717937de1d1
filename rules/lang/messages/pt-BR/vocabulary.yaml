# What is no sentence: single words, and names. rules/lang/vocabulary.go says what each part is for.
name: Português do Brasil
locales: [pt-BR]

rulebook:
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
  rock: pedra
  paper: papel
  scissors: tesoura
  fold: Recuar
  tokens: tentos
  exchange: Lance
  and: e

# The first name in each list is shown. All of them are found, whatever their case and accents.
foes:
  Minion: [Lacaio, Lacaios, Lacaia]
  Mook: [Capanga, Capangas]
  Thug: [Bandido, Bandidos, Bandida]
  Cutpurse: [Gatuno, Gatunos, Gatuna, Batedor de Carteiras]
  Sentry: [Sentinela, Sentinelas, Vigia]
  Bodyguard: [Guarda-costas, Guarda-costas]
  Bruiser: [Brutamontes, Brutamontes]
  Duelist: [Duelista, Duelistas]
  Captain: [Capitão, Capitães, Capitã]
  Boss: [Chefão, Chefões, Chefe, Chefona]
  Bystander: [Transeunte, Transeuntes, Figurante]
  Technician: [Técnico, Técnicos]
  Security Guard: [Segurança, Seguranças, Guarda de Segurança]
  Combat Drone: [Drone de Combate, Drones de Combate]
  Shock Trooper: [Soldado de Choque, Soldados de Choque, Tropa de Choque]

weapons:
  sword: [espada]
  maul: [malho]
  rapier: [rapieira, florete]
  dagger: [adaga, punhal]
  spear: [lança]
  shield: [escudo]
  flail: [mangual]
  unarmed: [punho, punhos, mãos nuas, desarmado, desarmada, sem arma]
  staff: [bastão, cajado, bordão]
  whip: [chicote]
  poisoned blade: [lâmina envenenada]
  pistol: [pistola]
  rifle: [rifle, fuzil]
  shotgun: [escopeta, espingarda]
  stun baton: [bastão de choque, cassetete]
  riot shield: [escudo antimotim, escudo balístico]
  firebolt: [raio de fogo]
  life drain: [dreno de vida, drenar vida, toque vampírico]
  # These fight as: sword
  longsword: [espada longa]
  shortsword: [espada curta]
  broadsword: [espada larga]
  katana: [katana, catana]
  scimitar: [cimitarra]
  sabre: [sabre]
  saber: [sabre]
  cutlass: [alfanje, cutelo]
  machete: [facão, peixeira]
  axe: [machado]
  battleaxe: [machado de batalha]
  handaxe: [machadinha]
  laser sword: [espada laser, sabre de luz]
  # These fight as: maul
  greataxe: [machado grande, machado de guerra]
  greatsword: [espada grande, montante, espadão]
  greatclub: [clava grande, tacape]
  claymore: [claymore]
  warhammer: [martelo de guerra]
  sledgehammer: [marreta]
  # These fight as: rapier
  smallsword: [espadim]
  épée: [espada de esgrima]
  # These fight as: dagger
  knife: [faca]
  stiletto: [estilete]
  switchblade: [canivete]
  sickle: [foice curta, foice]
  # These fight as: spear
  halberd: [alabarda]
  glaive: [glaive]
  pike: [pique]
  lance: [lança de montaria, lança montada]
  trident: [tridente]
  javelin: [azagaia]
  # These fight as: shield
  buckler: [broquel]
  # These fight as: flail
  morningstar: [maça-estrela]
  nunchaku: [nunchaku]
  # These fight as: unarmed
  unarmed strike: [ataque desarmado]
  brass knuckles: [soco-inglês, soqueira]
  # These fight as: staff
  cane: [bengala]
  # These fight as: poisoned blade
  blowgun: [zarabatana]
  # These fight as: pistol
  revolver: [revólver]
  handgun: [arma curta]
  submachine gun: [submetralhadora]
  blaster: [blaster]
  laser pistol: [pistola laser]
  shortbow: [arco curto]
  hand crossbow: [besta de mão]
  sling: [funda]
  # These fight as: rifle
  longbow: [arco longo]
  bow: [arco]
  crossbow: [besta]
  light crossbow: [besta leve]
  heavy crossbow: [besta pesada]
  musket: [mosquete]
  carbine: [carabina]
  assault rifle: [fuzil de assalto, rifle de assalto]
  sniper rifle: [fuzil de precisão, rifle de precisão]
  laser rifle: [rifle laser, fuzil laser]
  # These fight as: shotgun
  blunderbuss: [bacamarte]
  flamethrower: [lança-chamas]
  # These fight as: stun baton
  club: [clava, porrete]
  mace: [maça]
  baseball bat: [taco de beisebol]
  stun gun: [arma de choque, taser]
  # These fight as: riot shield
  tower shield: [escudo de corpo, escudo torre]
  # These fight as: firebolt
  wand: [varinha]
  fireball: [bola de fogo]

skills:
  Raised Shield: [Escudo Erguido]
  Fury: [Fúria]
  Turn of the Wrist: [Giro de Pulso]
  Parting Cut: [Corte de Despedida]
  Body Blow: [Golpe no Corpo]
  Patient Aim: [Mira Paciente]
  Lingering Curse: [Maldição Duradoura]
  Scramble: [Correria]

archetypes:
  knight: [cavaleiro, cavaleira]
  berserker: [berserker]
  fencer: [esgrimista]
  rogue: [ladino, ladina]
  brawler: [lutador, lutadora]
  marksman: [atirador, atiradora]
  mage: [mago, maga]
  civilian: [civil]

# The rest is only ever typed by members.
classes:
  knight: [guerreiro, guerreira, paladino, paladina, clérigo, clériga, campeão, campeã, cruzado, templário, templária, guardião, guardiã, guarda, guarda-costas, tanque, policial, combatente]
  berserker: [bárbaro, bárbara, viking, saqueador, saqueadora, matador, matadora, bruto, bruta, lobisomem, selvagem]
  fencer: [duelista, espadachim, bucaneiro, bucaneira, bardo, barda, samurai, ronin, mosqueteiro, mosqueteira, pirata, nobre]
  rogue: [ladrão, ladra, assassino, assassina, ninja, gatuno, gatuna, malandro, malandra, contrabandista, espião, espiã, agente, infiltrador, hacker, golpista, trapaceiro, trapaceira, acrobata]
  brawler: [monge, monja, boxeador, boxeadora, pugilista, artista marcial, capoeirista, gladiador, gladiadora, brigão, brigona, capanga, brutamontes, mecânico, mecânica]
  marksman: [patrulheiro, patrulheira, arqueiro, arqueira, caçador, caçadora, batedor, batedora, franco-atirador, pistoleiro, pistoleira, soldado, fuzileiro, mercenário, mercenária, cangaceiro, piloto, detetive, investigador, investigadora]
  mage: [arcanista, feiticeiro, feiticeira, bruxo, bruxa, druida, xamã, sacerdote, sacerdotisa, necromante, alquimista, artífice, inventor, inventora, místico, mística, psíquico, ocultista, tecnomante]
  civilian: [plebeu, plebeia, camponês, camponesa, comerciante, mercador, acadêmico, acadêmica, professor, professora, estudante, cientista, engenheiro, engenheira, técnico, médico, médica, jornalista, diplomata, especialista]

headings:
  name: [nome, nomes]
  health: [vida, saúde]
  hp: [PV, pvs, pontos de vida, pv máx, pv máximo, pv máximos, pv total, pontos de vida máximos]
  reflexes: [reflexos, reflexo]
  agility: [agilidade, agi]
  composure: [compostura]
  initiative: [iniciativa, inic, ini]
  tokens: [tentos, fichas]
  weapon: [arma, armas]
  light: [leve, dano leve]
  heavy: [pesado, dano pesado]
  counter: [contra, contra-ataque]
  effects: [efeitos, efeito]
  style: [estilo]
  flees_at: [foge com, foge em]
  faces: [encara]
  vital: [vital]
  wounds: [ferimentos, feridas]
  skill: [técnica]
  portrait: [retrato, imagem, foto]
  archetype: [arquétipo]
  class: [classe]
  npc: [monstro, criatura, inimigo, NPC, PdM, PNJ, personagem, oponente, adversário, ameaça]
  npcs: [monstros, criaturas, inimigos, NPCs, PdMs, PNJs, personagens, oponentes, adversários, ameaças]

keywords:
  none: [nenhum, nenhuma, nada]
  never: [nunca]
  "on": [em]
  day: [dia, dias]
  hour: [hora, horas]
  minute: [minuto, minutos]
  second: [segundo, segundos, seg]

small_words:
  and: [e]
  articles: [o, a, os, as, um, uma, uns, umas, seu, sua, seus, suas, meu, minha, meus, minhas]
  numbers: {um: 1, uma: 1, dois: 2, duas: 2, três: 3, quatro: 4, cinco: 5, seis: 6, sete: 7, oito: 8, nove: 9, dez: 10, onze: 11, doze: 12}
  plural_endings:
    - {plural: ões, singular: "ão"}
    - {plural: ães, singular: "ão"}
    - {plural: ais, singular: "al"}
    - {plural: éis, singular: "el"}
    - {plural: óis, singular: "ol"}
    - {plural: s, singular: ""}
    - {plural: es, singular: ""}
    - {plural: ns, singular: "m"}
    - {plural: is, singular: "il"}
    - {plural: eis, singular: "il"}
