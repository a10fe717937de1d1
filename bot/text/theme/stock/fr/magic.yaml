name: magic
language: fr
about: Égides, maléfices et air roussi, dans un duel de sorcellerie.
bodily_harm: true

words:
  light: Étincelle
  heavy: Foudre
  defend: Égide
  counter: Miroir
  evade: Éclipse
  escape: Disparaître
  protect: Abriter
  health: vitalité
  pressure: Tension
  weapon: magie
  round: Tour
  rock: Pierre
  paper: Ronce
  scissors: Flamme
  fold: Dissiper
  tokens: mana
  exchange: Passe
  and: et
  clean_win: Maîtrise absolue
  costly_win: Au prix fort
  narrow_win: D'une étincelle

icons:
  light: ✨
  heavy: ☄️
  defend: 🛡️
  counter: 🔮
  evade: 🌫️
  clash: ⚡

weapons:
  sword: baguette
  club: sceptre
  dagger: maléfice
  spear: bâton
  shield: talisman
  maul: tonnerre
  rapier: rayon de lune
  flail: bourrasque
  unarmed: sortilège
  bare hands: sortilège
  fists: sortilège

schools:
  - dans la Neuvième Tour
  - à la Bibliothèque engloutie
  - chez les rebouteux du bocage
  - au Collège des Cendres
  - à la Cour d'Hiver
  - dans le Cercle de Sel
  - à l'Observatoire aveugle
  - sous les dolmens
  - au Verger de Verre
  - au Synode des Lanternes
  - chez les meneurs d'orages
  - à l'Académie sans lumière

lines:
  opening:
    - "Tous les présages de la semaine le disaient : {fighters} contre {foes}."
    - "Le lait tourne à une lieue à la ronde : {fighters} contre {foes}."
    - "Le cercle est tracé. Il enferme {fighters} et {foes}."
    - "Les corbeaux sont venus tôt voir {fighters} défier {foes}."
    - "Toutes les chandelles brûlent bleu entre {fighters} et {foes}."
    - "Il était une fois {fighters}, {foes}, et un sort de trop."
  arrival:
    - "Une porte s'ouvre là où il n'y a pas de mur, et {fighter} en sort."
    - "Personne n'a invoqué {fighter}, qui apparaît quand même."
    - "Dans une odeur d'orage surgit {fighter}, qui étudia {school}."
  removal:
    - "Une puissance plus ancienne rappelle {fighter}."
    - "On retrace le cercle, et {fighter} est dehors."
    - "Un petit « plop », et il manque {fighter} au duel."
  yield:
    - "{fighter} efface du pied un bout du cercle, et se soumet."
    - "N'ayant aucun goût pour la vie de crapaud, {fighter} s'incline."
    - "{fighter} abjure la sorcellerie pour aujourd'hui."
    - "{fighter} relit les présages, et se rend."
    - "{fighter} éteint ses runes une à une, et cède."
    - "Par le sel et par la cendre, {fighter} renonce dans les formes."
  out_of_time:
    - "Le sablier se vide, et {fighter} feuillette encore son grimoire."
    - "{fighter} entre en transe, et n'en ressort pas."
    - "Les astres étaient propices, mais n'ont pas attendu {fighter}."
  rout:
    - "Nul besoin de cristal pour montrer la suite à {fighters}."
    - "Ce lien rompu, la magie déserte {fighters}."
    - "Le présage suffit à {fighters}. Les incantations cessent."
  victory:
    - "Les dernières étincelles retombent, et le cercle est à {fighter}."
    - "{fighter} a gagné, et prétendra l'avoir prédit."
    - "On fera étudier la victoire de {fighter} aux apprentis, {school}."
    - "Les esprits se consultent, et s'inclinent devant {fighter}."
    - "Un seul sort bourdonne encore : celui de {fighter}."
    - "Une petite étoile s'allume en l'honneur de {fighter}."
  group_victory:
    - "{fighters} ont vaincu, et piétinent les derniers feux follets."
    - "La fumée s'écarte devant {fighters}, qui triomphent."
    - "{fighters} ont gagné, et se disputent pour savoir grâce à quel sort."
  no_winner:
    - "Personne ne gagne, et rien ne poussera ici de longtemps."
    - "La magie s'éteint sans avoir rien prouvé."
    - "Les devins qui annonçaient une victoire devront s'expliquer."
  after_clean_win:
    - "Le vœu du camp gagnant s'accomplit, et l'autre livre en outre un secret."
    - "Le vœu du camp gagnant s'accomplit, et l'autre se lie par un serment."
    - "Qui gagne voit son vœu exaucé, et prend un gage du pouvoir adverse."
  after_costly_win:
    - "Qui gagne voit son vœu exaucé, et décrit la marque laissée par la magie."
    - "Qui gagne voit son vœu exaucé, et dit quel pouvoir dort jusqu'au repos."
    - "Qui gagne voit son vœu exaucé, et dit quelle chose a remarqué le sort."
  after_narrow_win:
    - "Le vœu du camp gagnant s'accomplit, mais l'autre dit en quoi il tourne de travers."
    - "Le vœu du camp gagnant s'accomplit, mais l'autre part sur une petite malédiction."
    - "Le vœu du camp gagnant s'accomplit, mais l'autre dit quand le charme se rompra."
  after_win:
    - "Le vœu du camp gagnant s'accomplit, et l'autre dit ce que la magie lui prend."
    - "Le vœu du camp gagnant s'accomplit, et l'autre dit quel signe il en garde."
    - "Le vœu du camp gagnant s'accomplit, et l'autre dit quel pouvoir le quitte un temps."

  read:
    - "Une syllabe suffit : {fighter} connaît ce sort."
    - "{fighter} se souvient de l'instant qui vient."
    - "La couleur du pouvoir qui monte avertit {fighter}."
    - "{fighter} sait lire ces runes, même à l'envers."
    - "Un lutin serviable chuchote le plan à {fighter}."
    - "La fumée l'écrit en toutes lettres pour {fighter}."
  rethink:
    - "{fighter} ravale la moitié d'un sort et en commence un autre."
    - "{fighter} retourne une rune tête en bas."
    - "{fighter} donne une autre fin à son incantation."
    - "Cet avenir ne convient pas. {fighter} en choisit un autre."
    - "La lueur de {fighter} passe du rouge au vert."
    - "En hâte, {fighter} congédie un esprit et appelle son cousin."
  light_hit:
    - "Le miroir de {foe} se forme à peine que l'étincelle de {fighter} passe."
    - "Une syllabe de {fighter} roussit {foe}, qui attendait une strophe."
    - "D'un petit coup de {weapon}, {fighter} passe sous le miroir de {foe}."
    - "Trop vive pour se refléter, l'étincelle de {fighter} brûle {foe}."
    - "{fighter} saute la formule et pique {foe} d'un coup de {weapon}."
    - "Clac ! Le plus petit sort de {fighter} atteint {foe} sans attendre."
  heavy_hit:
    - "D'un coup de {weapon}, {fighter} brise l'égide de {foe} comme du givre."
    - "{fighter} récite la version longue, et l'égide de {foe} s'effondre."
    - "Rune après rune, à coups de {weapon}, {fighter} perce jusqu'à {foe}."
    - "{foe} s'abrite d'une averse. {fighter} envoie la tempête."
    - "{fighter} tonne, et l'égide de {foe} vole en éclats."
    - "L'égide de {foe} tient, se bombe, et cède à la foudre de {fighter}."
  counter_hit:
    - "L'air se fait miroir devant {fighter}, et tout revient à {foe}."
    - "{fighter} dit à rebours le grand sort de {foe}, qui rentre au logis."
    - "La foudre de {foe} rebondit sur {fighter} et retourne d'où elle vient."
    - "D'un coup de {weapon}, {fighter} rabat l'éclair sur {foe}."
    - "{foe} appelle la foudre, et {fighter} change l'adresse."
    - "{fighter} attrape la boule de feu de {foe}, et a la bonté de la rendre."
  glancing_hit:
    - "{fighter} roussit ce qui, de {foe}, tardait à s'effacer."
    - "La frange du sort de {fighter} effleure {foe}."
    - "Encore à moitié là, {foe} prend un demi-coup de {weapon} de {fighter}."
    - "Un coup de {weapon} de {fighter}, et une braise égarée trouve {foe}."
    - "{foe} s'en tire avec un sourcil en moins, grâce à {fighter}."
    - "Le trait de {fighter} frôle {foe}, et laisse une odeur de pain grillé."
  open_hit:
    - "Pas une rune entre {foe} et le coup de {weapon} de {fighter}."
    - "{fighter} foudroie {foe} exactement comme dans le grimoire."
    - "Sans égide, {foe} reçoit de plein fouet le coup de {weapon} de {fighter}."
    - "{foe} ne peut rien, et {fighter} fait porter chaque syllabe."
    - "{foe} cherche un contre-sort, et le trait de {fighter} arrive."
    - "{fighter} trace un rond parfait autour de {foe}, et l'emplit de feu."
  blindside:
    - "{foe} a l'esprit ailleurs quand le sort de {fighter} mord."
    - "L'horoscope de {foe} taisait ce coup de {weapon} de {fighter}."
    - "{fighter} glisse un maléfice du côté où {foe} n'a pas d'égide."
    - "D'un coup de {weapon}, {fighter} illumine {foe} par-derrière."
    - "Le sort de {fighter} monte de l'ombre même de {foe}, et mord."
    - "{foe} surveille le mauvais sortilège, et {fighter} frappe."
  harmless_hit:
    - "Le sort de {fighter} parvient à {foe} en courant d'air tiède."
    - "Après le coup de {weapon} de {fighter}, {foe} sent un peu le girofle."
    - "{fighter} fait luire {foe}, qui ne s'en porte pas plus mal."
    - "Du coup de {weapon} de {fighter}, {foe} ne reçoit que des paillettes."
  block:
    - "L'étincelle de {foe} meurt sur l'égide de {fighter} comme une phalène."
    - "{fighter} mouche le sort de {foe} comme une chandelle."
    - "Une ride court sur l'égide de {fighter}. {foe} n'obtient rien de plus."
    - "Une seule rune de {fighter} suffit contre l'étincelle de {foe}."
    - "Le sort de {foe} crépite sur {fighter} comme grêle sur l'ardoise."
    - "« Non », dit {fighter} dans la vieille langue, et le sort de {foe} obéit."
  clash:
    - "{fighter} et {foe} incantent ensemble, et les sorts s'entre-dévorent."
    - "Le sol se change en verre à mi-chemin de {fighter} et de {foe}."
    - "Le sort de {fighter} heurte celui de {foe}. Il pleut des grenouilles."
    - "Entre la magie de {fighter} et celle de {foe}, l'air hurle."
    - "Feu de {fighter}, givre de {foe}, et beaucoup de brouillard."
    - "Les maléfices de {fighter} et de {foe} s'emmêlent en un joli nœud."
  standoff:
    - "{fighter} et {foe} se protègent superbement contre rien."
    - "L'air vibre entre {fighter} et {foe}, mais aucun sort ne part."
    - "{fighter} et {foe} gardent un mot derrière les dents."
    - "Le givre gagne pendant que {fighter} attend le sort de {foe}."
    - "Un papillon de nuit visite l'égide de {fighter}, puis celle de {foe}."
    - "{fighter} luit avec méfiance. {foe} luit en retour."
  idle_guard:
    - "{fighter} se protège, quand {foe} n'allumerait pas une bougie."
    - "Craignant une illusion, {fighter} laisse {foe} en paix."
    - "Aucun sort ne vient de {foe}, mais {fighter} l'attend."
  lull:
    - "La cendre tombe, et personne ne trouve de formule."
    - "La magie s'est retirée comme la marée."
    - "Quelque part, une étincelle oubliée grésille toute seule."
  evade:
    - "{fighter} est brusquement ailleurs."
    - "Une nuée de papillons, et {fighter} reprend forme plus loin."
    - "{fighter} entre dans une ombre et sort d'une autre."
    - "{fighter} se met de profil au monde, et passe au travers."
    - "L'air se referme en claquant là où était {fighter}."
    - "Des reflets de {fighter} s'égaillent, et l'original s'échappe."
  failed_evade:
    - "{fighter} clignote, et reparaît au même endroit."
    - "Seule l'ombre de {fighter} parvient à s'enfuir."
    - "Un beau nuage de fumée, avec {fighter} toujours dedans."
    - "{fighter} devient invisible, sauf pour l'essentiel."
    - "Une voyelle de travers, et {fighter} voyage d'un bon pouce."
    - "{fighter} ouvre une porte dans l'air. Elle est murée."
  miss:
    - "{fighter} anéantit un mirage de {foe}."
    - "Le sort de {fighter} flaire la trace de {foe}, puis renonce."
    - "{fighter} fait fondre l'endroit que {foe} vient de quitter."
    - "{fighter} vise {foe}, et change un buisson en citrouille."
    - "{foe} est ailleurs, et le trait de {fighter} file vers l'horizon."
    - "{fighter} maudit {foe}, qui n'habite plus à cette adresse."
  out_of_reach:
    - "Le sort de {fighter} s'effiloche bien avant {foe}."
    - "{fighter} lance une malédiction, mais {foe} est trop loin pour l'entendre."
    - "De si loin, {foe} trouve le sort de {fighter} plutôt joli."
  wasted:
    - "{fighter} achève une belle malédiction dont {foe} n'a plus l'usage."
    - "{foe} a quitté le duel, et {fighter} laisse le sort couler en terre."
    - "{fighter} amassait son pouvoir pour {foe}. Peine perdue."
  cut_short:
    - "Il manquera toujours un mot au sort de {fighter}."
    - "La rune que traçait {fighter} s'efface dans l'air."
    - "La magie de {fighter} s'écoule sans avoir servi."
  withdraw:
    - "Le sol s'étire et emporte {fighter} hors de portée."
    - "À bonne distance, {fighter} éteint quelques braises sur sa manche."
    - "{fighter} tire un long rideau de brume."
    - "{fighter} fait un pas, un pas de bottes d'ogre."
    - "Un vent obligeant dépose {fighter} au bord du cercle."
    - "{fighter} n'est plus qu'une lueur parmi les menhirs."
  escape:
    - "{fighter} se plie comme une lettre, et disparaît."
    - "Un corbeau s'envole, et on ne revoit plus {fighter}."
    - "{fighter} dessine une porte, sort, et l'efface."
  stagger:
    - "Trop de sorts à la fois : {fighter} les lâche tous."
    - "Le pouvoir reflue, et {fighter} tousse des étincelles."
    - "Toutes les runes tournent au gribouillis dans la tête de {fighter}."
    - "Les égides de {fighter} vacillent et s'éteignent ensemble."
    - "Le sort rompt sa laisse et fait tournoyer {fighter}."
    - "À trop tirer sur la magie, {fighter} ne fait plus que crépiter."
  fall:
    - "La lueur quitte {fighter}, qui s'écroule en tas."
    - "{fighter} bascule en fumant doucement."
    - "La pesanteur se souvient tout à coup de {fighter}."
    - "Les runes s'éparpillent, et {fighter} tombe au milieu."
    - "{fighter} s'éteint comme une bougie qu'on souffle."
    - "Le dernier charme qui tenait {fighter} debout se rompt."
  beaten:
    - "Le cercle pâlit du côté de {fighter}. Tout est dit."
    - "{fighter} porte la marque : selon les vieilles lois, c'est perdu."
    - "{fighter} sent le roussi, et doit en rester là."
    - "La cloche du cercle tinte : plus un sort pour {fighter}."
    - "La chandelle de {fighter} s'éteint, et ses prétentions avec."
    - "{fighter} garde forme et figure, mais quitte le cercle sans victoire."
  face_many:
    - "{fighter} lance un sort fourchu vers {foes}."
    - "{fighter} tresse les noms de {foes} dans une même formule."
    - "{fighter} a bien assez de magie pour {foes}."
  step_in:
    - "{fighter} jette une égide sur {ally} et attire le sort de {foe}."
    - "{foe} vise {ally}, mais la magie s'incurve vers {fighter}."
    - "Un miroitement, et {foe} trouve {fighter} à la place de {ally}."
  harry:
    - "La voix de {fighter} chuchote sans cesse dans le dos de {foe}."
    - "{fighter} psalmodie avec {foe}, en se trompant exprès."
    - "{fighter} lâche un essaim de feux follets sur {foe}."
    - "Un diablotin de {fighter} tire {foe} par la manche."
    - "{fighter} fait naître des pas juste derrière {foe}."
    - "Il se met à bruiner, rien que sur {foe}. {fighter} fredonne."
  pressed:
    - "Les égides de {fighter} craquent de plusieurs côtés."
    - "Trop d'incantations à suivre pour {fighter}."
    - "La magie des autres s'épaissit autour de {fighter}."
    - "Les sorts tournent autour de {fighter} comme des corbeaux."
    - "{fighter} colmate une égide, et une autre se met à fuir."
    - "Le mauvais œil guette {fighter} de partout."
  skill:
    - "{fighter} prononce un nom tiré du rayon interdit : {skill}."
    - "Les ombres se penchent pour voir {fighter} à l'œuvre : {skill}."
    - "{fighter} ose ce que peu oseraient {school} : {skill}."
  brutal:
    - "{fighter} ajoute la strophe que les maîtres passent sous silence."
    - "La lumière se fige tandis que {fighter} rassemble son pouvoir."
    - "Le halo de {fighter} prend une vilaine couleur."
  rattle:
    - "Quelque chose murmure le vrai nom de {foe}."
    - "L'ombre de {foe} commence à prendre ses distances."
    - "Un bégaiement se glisse dans la formule de {foe}."
  steady:
    - "{fighter} rend à la terre le trop-plein de pouvoir."
    - "Les runes reprennent leur ronde autour de {fighter}."
    - "{fighter} récite sa toute première leçon, et s'apaise."
  daze:
    - "Des taches vertes brouillent la double vue de {foe}."
    - "Le troisième œil de {foe} pleure abondamment."
    - "Tous les présages se ressemblent aux yeux de {foe}."
  stun:
    - "Le gel saisit {foe} au milieu d'un geste."
    - "Le temps continue un moment sans {foe}."
    - "Pour l'instant, {foe} fait une statue très convaincante."
  poison:
    - "Une petite rune noire prend racine en {foe}."
    - "{fighter} laisse une malédiction, et elle a faim."
    - "Quelque part en {foe}, une braise du sort couve encore."
  poison_works:
    - "La malédiction reprend une bouchée de {fighter}."
    - "L'écriture noire rampe un peu plus loin sur {fighter}."
    - "{fighter} crache une volute de magie étrangère."
  disarm:
    - "{foe} tente un coup de {foe_weapon}, et rien ne répond."
    - "D'un sceau de silence, {fighter} prive {foe} de {foe_weapon}."
    - "Un coup de {foe_weapon} ? {foe} ne sait plus comment on fait."
  drain:
    - "Un fil rouge se dévide de {foe}, et {fighter} en fait une pelote."
    - "{fighter} s'illumine à mesure que {foe} pâlit."
    - "{fighter} emprunte un peu de vie à {foe}, sans intention de la rendre."
  armour:
    - "Des runes couvrent {fighter} comme des écailles."
    - "La peau de {fighter} prend le grain du granit."
    - "L'air se fige comme l'ambre autour de {fighter}."
  focus:
    - "{fighter} ouvre un œil de plus, et le tourne vers {foe}."
    - "L'aura de {foe} s'écrit en gros caractères pour {fighter}."
    - "{fighter} entend désormais les sorts de {foe} un peu en avance."
  riposte:
    - "{fighter} renvoie une décharge le long du sort manqué de {foe}."
    - "Sur un mot de {fighter}, les débris du sort mordent {foe}."
    - "Le sort de {foe} rentre au bercail, avec un dard signé {fighter}."

  runs_free:
    - "Aucun sort ne cherche {fighter}, qui joue les passe-murailles."
    - "Loin des regards, {fighter} plie un couloir et l'enjambe."
    - "{fighter} trace une ligne de plus du chemin du retour."
    - "Rien ne retient {fighter}, qui est soudain bien plus loin."
    - "{fighter} va d'ombre en ombre, sans passer par le milieu."
    - "L'air s'amincit autour de {fighter}, et nul ne s'y oppose."
  slips_past:
    - "Le sort éclate sur un mirage : {fighter} est déjà loin."
    - "{fighter} se fait fumée sous le coup, et le vent est bon."
    - "{fighter} chevauche le souffle de l'explosion vers la porte."
    - "Le maléfice claque des mâchoires juste derrière {fighter}."
    - "{fighter} laisse un reflet prendre le coup, et s'en va."
    - "Le feu court sur les dalles, et {fighter} court plus vite."
  clears_the_way:
    - "L'enchantement des lieux s'effrange là où {fighter} a frappé."
    - "{fighter} s'ouvre par le feu un bout de chemin."
    - "Dans l'éblouissement, {fighter} gagne quelques pas."
    - "Un sceau de moins se dresse devant {fighter}."
    - "{fighter} agrandit un peu la déchirure du filet."
    - "L'emprise adverse se relâche, et {fighter} en profite."
  got_away:
    - "Le portail se ferme d'un clin d'œil derrière {fighters}."
    - "De {fighters}, il ne reste qu'une odeur de pluie."
    - "Tous les miroirs magiques sont formels : plus de {fighters}."
  run_down:
    - "Le portail à demi ouvert s'éteint sur un mot de {fighters}."
    - "Tous les sentiers ramènent à {fighters}."
    - "Le cercle se ferme, et il est de la main de {fighters}."
  after_getaway:
    - "Qui s'échappe dit où le passage menait en vérité."
    - "Le camp poursuivant garde un cheveu, et dit ce qu'il peut encore en tirer."
    - "Qui s'échappe est libre, et nomme ce qui n'a pas franchi le passage."
  digs_in:
    - "Rien ne trouble {fighter}, qui ajoute un anneau au cercle."
    - "Aucun sort ne vient, et {fighter} dit un verset de plus."
    - "{fighter} allume encore une chandelle, et elle tient."
    - "Dans le calme, l'égide de {fighter} durcit comme du verre."
    - "{fighter} a le temps de repasser le trait de craie."
    - "Rien n'éprouve {fighter}, et les astres avancent."
  holds_firm:
    - "Le sort se brise sur {fighter} comme la vague sur l'écueil."
    - "L'égide de {fighter} tinte, et tient."
    - "{fighter} envoie l'éclair en terre sans sauter un mot."
    - "Les flammes se couchent, mais {fighter} les garde en vie."
    - "{fighter} donne l'attaque en pâture au cercle."
    - "Pas un grain de sel ne bouge aux pieds de {fighter}."
  buys_time:
    - "{fighter} gâte le prochain sort avant qu'il commence."
    - "Les ténèbres reculent d'un pas devant {fighter}."
    - "{fighter} donne à l'ennemi un incendie à éteindre."
    - "Voilà quelques grains de sablier gagnés pour {fighter}."
    - "Le siège perd sa cadence face à {fighter}."
    - "{fighter} chasse le froid loin du seuil."
  held_out:
    - "Le dernier mot est dit, et le cercle de {fighters} est intact."
    - "Le coq chante pour {fighters}, et l'assaut se dissout."
    - "Minuit sonne, et plus rien ne peut atteindre {fighters}."
  overrun:
    - "Les chandelles s'éteignent une à une devant {fighters}."
    - "Le cercle s'ouvre sous le talon de {fighters}."
    - "Le rituel meurt au dernier verset, par la faute de {fighters}."
  after_holding_out:
    - "L'œuvre est accomplie. La défense dit ce qui a changé."
    - "Le camp assaillant se retire, et nomme le présage de son retour."
    - "L'égide a tenu. La défense dit ce qu'elle a tari en ces lieux."

  blinds:
    - "{fighter} et {foe} enterrent une rune, et feignent poliment de n'en rien faire."
    - "{fighter}, qui étudia {school}, salue {foe}. Les sorts couvent déjà."
    - "Le cercle se ferme sur {fighter}, sur {foe} et sur leurs pactes secrets."
  rock_bid:
    - "Des cailloux s'élèvent et tournent autour de {fighter}."
    - "{fighter} fredonne une note que la roche connaît."
    - "{fighter} esquisse un coup de {weapon}, et il pleut du gravier."
    - "{fighter} dit quelque chose de lent dans la langue des menhirs."
    - "Le sol ploie sous le poids soudain de {fighter}."
    - "Loin sous {foe}, quelque chose de lourd se retourne."
  paper_bid:
    - "Des pousses vertes lèvent dans les pas de {fighter}."
    - "{fighter} sème des graines, comme par mégarde."
    - "Un coup de {weapon} de {fighter}, et l'air sent l'églantine."
    - "L'ombre de {fighter} se couvre d'épines."
    - "Une vrille s'intéresse à la cheville de {foe}."
    - "{fighter} souffle aux racines que c'est le printemps."
  scissors_bid:
    - "Les mots de {fighter} fument sur les bords."
    - "{fighter} ébauche un coup de {weapon}, et l'air tremble de chaleur."
    - "{fighter} regarde {foe} comme on regarde du petit bois."
    - "La rosée part en vapeur autour de {fighter}."
    - "{fighter} appelle le feu par son petit nom."
    - "Une salamandre s'éveille sur l'épaule de {fighter}."
  split_bid:
    - "{fighter} chante {shape}, mais trace le signe {other_shape}."
    - "Des runes tournent autour de {fighter} : {shape} et {other_shape}."
    - "{fighter} tresse {shape} avec {other_shape}."
    - "À l'appel de {fighter}, {shape} et {other_shape} frémissent."
    - "{fighter} projette une ombre de {shape} et une autre de {other_shape}."
    - "{fighter} fait des promesses à {shape} comme à {other_shape}."
  fold:
    - "{fighter} se méfie des présages et découd son sort."
    - "{fighter} rompt l'incantation, et du bon mana part en brume."
    - "{fighter} renvoie les éléments chez eux, avec ses excuses."
    - "{fighter} goûte dans l'air la magie de {foe}, et s'abstient."
    - "Mauvaise lune. {fighter} laisse mourir le sort."
    - "{fighter} efface sa rune avant qu'on l'éprouve."
  throw:
    - "Les chants s'achèvent : {shape} pour {fighter}, {foe_shape} pour {foe}."
    - "{fighter} déchaîne {shape}, et {foe} invoque {foe_shape}."
    - "L'air se déchire : {shape} de {fighter} contre {foe_shape} de {foe}."
    - "« {shape} ! » lance {fighter}. « {foe_shape} ! » répond {foe}."
    - "À {fighter} obéit {shape}. À {foe} obéit {foe_shape}."
    - "Les runes flamboient : {shape} chez {fighter}, {foe_shape} chez {foe}."
  last_throw:
    - "Le cercle se fend. {fighter} appelle {shape}, {foe} appelle {foe_shape}."
    - "Sous d'étranges étoiles, {fighter} ose {shape}, et {foe} ose {foe_shape}."
    - "Un ultime sort : {shape} pour {fighter}, {foe_shape} pour {foe}."
  rock_wins:
    - "{fighter} laisse tomber une colline sur le feu de {foe}."
    - "Le brasier de {foe} ne fait que tiédir le rocher de {fighter}."
    - "Sur un mot de {fighter}, le gravier étouffe le feu de {foe}."
    - "Le granit ne brûle pas, et {fighter} le démontre sur {foe}."
    - "{fighter} mure la flamme de {foe} dans un tombeau d'ardoise."
    - "{foe} envoie une fournaise. {fighter} pose un dolmen dessus."
  paper_wins:
    - "Les racines de {fighter} trouvent la faille du granit de {foe}."
    - "{foe} dresse une tour, et les épines de {fighter} en font une ruine."
    - "En un souffle, les ronces de {fighter} fendent le roc de {foe}."
    - "Le lierre jaillit de {fighter} et descelle le mur de {foe}."
    - "Le rocher de {foe} roule dans la haie de {fighter}, et n'en sort plus."
    - "Des roses percent la pierre de {foe}, toutes fidèles à {fighter}."
  scissors_wins:
    - "{foe} fait pousser un hallier, et {fighter} remercie pour les fagots."
    - "Le feu de {fighter} remonte les lianes jusqu'à {foe}."
    - "Les épines de {foe} parviennent à {fighter} en cendre tiède."
    - "Une flammèche de {fighter}, et une haie ardente cerne {foe}."
    - "Les ronces de {foe} se dressent, et {fighter} en fait des torches."
    - "{fighter} allume un feu de la Saint-Jean dans le jardin de {foe}."
  stake_wins:
    - "Entre {fighter} et {foe}, {shape} choisit d'obéir à {fighter}."
    - "Le sort de {fighter} avale celui de {foe}, et a encore faim."
    - "{foe} connaît le sort, mais {fighter} l'a mieux nourri."
    - "{fighter} dit le mot plus fort, et {shape} trahit {foe}."
    - "Même formule, mais {fighter} sait un couplet que {foe} ignore."
    - "{foe} appelle {shape} à l'aide. {fighter} a payé d'avance."
  tie:
    - "On appelle {shape} de tous côtés, et {shape} n'écoute personne."
    - "Les sorts s'annulent avec un bruit de bouchon."
    - "{fighter} et {foe} ont manifestement lu le même grimoire."
  final_blow:
    - "Le sort de {shape} de {fighter} traverse la dernière égide de {foe}."
    - "{fighter} terrasse {foe}. La vallée voisine croit voir l'aurore."
    - "Sur un mot de {fighter}, les charmes de {foe} s'éteignent un à un."
    - "{fighter} prononce le vrai nom de {foe}, et le conte est fini."
    - "Le cercle entier se retourne contre {foe}, aux ordres de {fighter}."
    - "{foe} n'a plus de contre-sort, et {fighter} referme le grimoire."
  spent:
    - "Les mots ne sont plus que des mots, et {fighter} s'affaisse."
    - "Une dernière étincelle tombe de {fighter}, qui la suit."
    - "À court de mana, {fighter} s'affale comme une robe vide."
    - "{fighter} appelle encore, et seul le sol répond."
    - "La magie réclame son dû, et {fighter} s'effondre."
    - "Au bout de sa mèche, {fighter} vacille et tombe."
  both_spent:
    - "{fighter} et {foe} gisent dans le même cratère, sans une étincelle."
    - "La lumière de {fighter} et celle de {foe} s'éteignent ensemble."
    - "À terre, {fighter} et {foe} n'ont plus que des jurons ordinaires."
