name: blades
language: fr
about: Du fer, du jarret et du panache, de la ruelle au champ clos.
bodily_harm: true

words:
  light: Léger
  heavy: Lourd
  defend: Défense
  counter: Contre
  evade: Esquive
  escape: Fuite
  protect: Protéger
  health: santé
  pressure: Pression
  weapon: arme
  round: Tour
  rock: Parade
  paper: Feinte
  scissors: Estoc
  fold: Rompre
  tokens: vigueur
  exchange: Passe
  and: et
  clean_win: Victoire nette
  costly_win: Au prix du sang
  narrow_win: De justesse

icons:
  light: 🗡️
  heavy: 🔨
  defend: 🛡️
  counter: ↩️
  evade: 💨
  clash: ⚔️

weapons:
  unarmed: poing
  bare hands: poing
  fists: poing

schools:
  - à la vieille salle d'armes
  - dans les rangs du guet
  - dans les compagnies franches
  - sur les lices des tournois
  - dans les ruelles du port
  - dans les forts de la frontière
  - dans la garde du palais
  - chez les cadets de Gascogne
  - sur la route des caravanes
  - chez les clans des collines
  - aux galères
  - chez les comédiens ambulants

lines:
  opening:
    - "Trêve de paroles. D'un côté, {fighters} ; de l'autre, {foes}."
    - "Quelques pas d'herbe rase séparent encore {fighters} de {foes}."
    - "Le gant est jeté, le gant est relevé : {fighters} contre {foes}."
    - "Point d'excuses de {fighters}, pas davantage de {foes}. En garde !"
    - "Les badauds font cercle autour de {fighters} et de {foes}."
    - "Petit jour, pavé mouillé, derrière le couvent : {fighters} contre {foes}."
  arrival:
    - "Un bruit de bottes, et {fighter} se jette dans la mêlée."
    - "La partie change : voici {fighter}."
    - "{fighter} fend la foule et réclame sa part de la querelle."
  removal:
    - "{fighter} ne prend plus part à l'affaire."
    - "Le combat se poursuit sans {fighter}."
    - "Pour {fighter}, l'aventure s'arrête ici."
  yield:
    - "{fighter} demande quartier."
    - "Il suffit. {fighter} renonce au combat."
    - "{fighter} recule, salue et cède le terrain."
    - "L'honneur ou la peau ? {fighter} choisit la peau."
    - "La rage au cœur, {fighter} se rend."
    - "{fighter} devine la fin et crie merci."
  out_of_time:
    - "{fighter} hésite, et n'en finit pas d'hésiter."
    - "L'heure de {fighter} sonne, puis passe."
    - "Les témoins appellent {fighter}. Point de réponse."
  rout:
    - "Voilà qui ôte tout courage à {fighters}."
    - "Il ne reste à {fighters} aucune cause à défendre."
    - "Après une telle perte, c'en est assez pour {fighters}."
  victory:
    - "{fighter} souffle enfin. Le terrain est conquis."
    - "Tout est dit : la victoire revient à {fighter}."
    - "Le silence retombe, et {fighter} salue. Victoire !"
    - "Plus personne ne dispute le pré à {fighter}."
    - "Avant la nuit, toute la ville saura que {fighter} a gagné."
    - "La querelle est vidée, et à l'avantage de {fighter}."
  group_victory:
    - "{fighters} cherchent un autre adversaire, et n'en trouvent point."
    - "Quand la poussière retombe, {fighters} tiennent le terrain."
    - "{fighters} comptent leurs estafilades et fêtent la victoire."
  no_winner:
    - "Rien ne sera tranché aujourd'hui."
    - "Le tumulte s'éteint, la querelle demeure."
    - "Nul ne chantera de victoire ce soir."
  after_clean_win:
    - "Le camp gagnant emporte l'enjeu, et le camp perdant offre une concession de plus."
    - "Qui gagne obtient réparation, et peut exiger une chose encore."
    - "Qui gagne a le champ libre, et dicte le serment que prêtera l'autre camp."
  after_costly_win:
    - "Qui gagne emporte l'enjeu, et nomme une blessure ou une perte durable."
    - "Qui gagne obtient réparation, et dit ce qu'il a fallu briser ou dépenser."
    - "Qui gagne emporte l'enjeu, et dit qui entendra parler du sang versé."
  after_narrow_win:
    - "Le camp gagnant emporte l'enjeu, mais le camp perdant dit ce qu'il sauve."
    - "La victoire tient à un fil, et le camp perdant pose une condition."
    - "Qui gagne obtient réparation, mais doit une petite grâce à l'autre camp."
  after_win:
    - "Le camp gagnant emporte l'enjeu, et le camp perdant dit ce que coûte sa défaite."
    - "Le camp gagnant obtient réparation, et l'autre dit comment il porte l'affront."
    - "Le camp gagnant a le champ libre, et l'autre dit à quoi il renonce."

  read:
    - "{fighter} voit venir la manœuvre."
    - "Un pied qui se déplace, et {fighter} a tout compris."
    - "{fighter} observe, patiente, et sait."
    - "Un regard de trop livre le plan à {fighter}."
    - "Cette ruse-là, {fighter} la connaît de longue date."
    - "L'assaut a sa cadence, et {fighter} entend déjà le temps suivant."
  rethink:
    - "{fighter} change de dessein au milieu d'un pas."
    - "Au dernier instant, {fighter} se ravise."
    - "{fighter} change de ligne et tente autre chose."
    - "Non, pas cela. {fighter} a mieux à offrir."
    - "{fighter} commence un geste et en achève un autre."
    - "À bon entendeur : {fighter} renonce à sa première idée."
  light_hit:
    - "{fighter} touche et se retire avant que {foe} ne réponde."
    - "D'un petit coup de {weapon}, {fighter} prend {foe} de vitesse."
    - "{foe} guette un grand coup. {fighter} en place un petit."
    - "Un temps trop tard, {foe} découvre la vivacité de {fighter}."
    - "Sans élan ni préambule, {weapon} en avant, {fighter} touche {foe}."
    - "{foe} tend un piège, et {fighter} frappe avant qu'il se referme."
  heavy_hit:
    - "{foe} s'arc-boute, et {fighter} balaie sa garde."
    - "Sous le coup de {weapon} de {fighter}, la garde de {foe} plie."
    - "À grands coups de {weapon}, {fighter} enfonce la défense de {foe}."
    - "{fighter} y met tout son poids, et {foe} ne peut tenir."
    - "Belle garde, ma foi. {fighter} passe au travers et atteint {foe}."
    - "{foe} attend de pied ferme, et reçoit toute la fougue de {fighter}."
  counter_hit:
    - "{fighter} laisse venir {foe}, puis répond d'un coup de {weapon}."
    - "{foe} se découvre, et {fighter} frappe dans la brèche."
    - "{foe} charge et trouve {fighter}, {weapon} en avant."
    - "{fighter} se dérobe au grand coup, et {foe} en paie le prix."
    - "{fighter} n'attendait que cela. {foe} essuie la riposte."
    - "La fureur de {foe} passe à côté. Pas la réponse de {fighter}."
  glancing_hit:
    - "{fighter} accroche {foe} au passage."
    - "D'un revers de {weapon}, {fighter} atteint tout juste {foe}."
    - "{fighter} suit le mouvement et égratigne {foe}."
    - "{foe} se croit hors d'atteinte quand arrive le coup de {fighter}."
    - "La touche de {fighter} manque de netteté, mais {foe} la sent."
    - "{foe} se tord, et ne doit à {fighter} qu'une éraflure."
  open_hit:
    - "{fighter} choisit l'endroit et frappe. {foe} ne peut que regarder."
    - "{foe} n'a plus de garde, et {fighter} fait mouche."
    - "{foe} chancelle encore et ne voit pas venir {fighter}."
    - "{fighter} ajuste son chapeau, et frappe {foe} à loisir."
    - "Avant que {foe} se reprenne, {fighter} assène un coup de {weapon}."
    - "La courtoisie voudrait qu'on attende {foe}. {fighter} frappe."
  blindside:
    - "{foe} regarde ailleurs, et {fighter} en profite pour frapper."
    - "{foe} n'a plus de parade pour le coup de {weapon} de {fighter}."
    - "{fighter} prend {foe} de flanc, et touche."
    - "{foe} avait oublié {fighter}. Le rappel est cuisant."
    - "Pendant que {foe} a fort à faire, {fighter} place un coup de {weapon}."
    - "Coup de Jarnac ! {fighter} frappe {foe} par-derrière."
  harmless_hit:
    - "{fighter} porte un coup que {foe} sent à peine."
    - "{fighter} passe la garde, mais ne froisse que le col de {foe}."
    - "Une touche pour {fighter}, et pas une marque sur {foe}."
  block:
    - "{foe} s'élance, mais {fighter} est déjà là."
    - "{foe} cherche une ouverture. {fighter} n'en laisse aucune."
    - "{fighter} détourne sèchement l'attaque de {foe}."
    - "{fighter} arrête le coup, et {foe} en perd l'équilibre."
    - "C'est vif, mais pas assez : {fighter} ferme la ligne à {foe}."
    - "Tierce, quarte, prime : {fighter} refuse tout à {foe}."
  clash:
    - "{fighter} et {foe} frappent dans le même souffle."
    - "{fighter} et {foe} s'accrochent, forcent, puis se séparent."
    - "Coup contre coup, et ni {fighter} ni {foe} ne cède."
    - "{fighter} attaque, {foe} aussi, et les assauts s'annulent."
    - "Une mêlée furieuse, sans un accroc pour {fighter} ni pour {foe}."
    - "La poussière vole entre {fighter} et {foe}, mais rien ne porte."
  standoff:
    - "{fighter} et {foe} tournent en rond, à qui osera."
    - "{fighter} offre une ouverture. {foe} décline l'invitation."
    - "Un long moment, ni {fighter} ni {foe} ne bronche."
    - "{fighter} toise {foe}, qui toise en retour."
    - "Un pas à gauche pour {fighter}, un pas à droite pour {foe}. C'est tout."
    - "Un laquais crie à {fighter} et à {foe} de se décider."
  idle_guard:
    - "{fighter} attend un coup que {foe} n'est pas en état de porter."
    - "{fighter} reste en garde et laisse souffler {foe}."
    - "{fighter} flaire une ruse de {foe}, et patiente."
  lull:
    - "On n'entend plus que des souffles courts."
    - "Tous les bras sont de plomb."
    - "Le combat vacille et se suspend."
  evade:
    - "{fighter} se dégage d'un bond."
    - "{fighter} s'efface d'une volte."
    - "{fighter} plonge et roule sur l'épaule."
    - "Un pas de côté, et {fighter} a du champ."
    - "Dans un envol de cape, {fighter} passe derrière un pilier."
    - "{fighter} saute sur la margelle du puits, puis au-delà."
  failed_evade:
    - "{fighter} veut se dégager, et glisse."
    - "Il manque un demi-pas à {fighter}."
    - "{fighter} cherche du champ et n'en trouve point."
    - "Un pavé descellé gâte l'esquive de {fighter}."
    - "{fighter} recule, droit dans un mur."
    - "La volte ne trompe personne : {fighter} reste à portée."
  miss:
    - "{fighter} frappe là où était {foe}."
    - "{fighter} fond sur {foe} et ne pourfend que l'air."
    - "{foe} n'est plus là, et {fighter} malmène un poteau."
    - "Un instant plus tôt, {fighter} tenait {foe}."
    - "{fighter} manque {foe} de l'épaisseur d'un écu."
    - "Le coup est juste, mais {foe} n'a pas attendu {fighter}."
  out_of_reach:
    - "{fighter} ne peut rejoindre {foe} à temps."
    - "{fighter} se fend, mais {foe} est hors de mesure."
    - "Il y a trop de pré entre {fighter} et {foe}."
  wasted:
    - "{fighter} se tourne vers {foe} et trouve la besogne faite."
    - "{fighter} retient le coup promis à {foe}."
    - "{fighter} vient chercher {foe} un instant trop tard."
  cut_short:
    - "Le coup de {fighter} ne tombera jamais."
    - "La botte que {fighter} méditait reste inachevée."
    - "Un battement de cœur de plus, et {fighter} frappait."
  withdraw:
    - "{fighter} gagne du terrain, et un peu de souffle."
    - "{fighter} s'ouvre une voie de retraite."
    - "{fighter} rompt jusqu'à se mettre hors de portée."
    - "Pas à pas, {fighter} creuse la distance."
    - "{fighter} contourne une charrette et fait le point."
    - "Depuis la lisière du pré, {fighter} lorgne la route."
  escape:
    - "{fighter} tourne les talons et disparaît."
    - "Un mur, un cheval, un galop : adieu, {fighter}."
    - "De {fighter}, il ne reste qu'un bruit de bottes au loin."
  stagger:
    - "C'en est trop : {fighter} chancelle."
    - "La garde de {fighter} se défait."
    - "{fighter} trébuche, à bout de souffle."
    - "L'assaut dure trop, et {fighter} fléchit."
    - "{fighter} perd la cadence, puis l'équilibre."
    - "Le sol semble pencher, et {fighter} se découvre en grand."
  fall:
    - "{fighter} tombe et ne se relève pas."
    - "{fighter} fait un pas encore, et s'abat."
    - "{fighter} ploie, vacille et mord la poussière."
    - "Toute force quitte {fighter} d'un coup."
    - "C'est plus que {fighter} n'en peut souffrir. À terre !"
    - "{fighter} s'écroule, et son chapeau roule au ruisseau."
  beaten:
    - "Cette touche-là règle le sort de {fighter}."
    - "{fighter} tient encore debout, mais a perdu."
    - "{fighter} considère sa blessure et admet la défaite."
    - "Halte ! Aux termes du cartel, {fighter} a perdu."
    - "L'honneur est satisfait. {fighter} quitte le pré."
    - "{fighter} voudrait poursuivre, mais les témoins ont tranché."
  face_many:
    - "{fighter} tient tête à {foes} à la fois."
    - "D'une volte, {fighter} fait face à {foes}."
    - "Un seul grand moulinet de {fighter} s'adresse à {foes}."
  step_in:
    - "{fighter} se jette entre {foe} et {ally}."
    - "{foe} fond sur {ally} et trouve {fighter} en travers."
    - "D'un coup d'épaule, {fighter} écarte {ally} et reçoit {foe}."
  harry:
    - "{fighter} agace le flanc de {foe}."
    - "{fighter} serre {foe} de près, sans trouver où frapper."
    - "{fighter} oblige {foe} à regarder de côté."
    - "Feinte après feinte, {fighter} harcèle {foe}."
    - "{foe} doit songer à {fighter}, qui rôde dans son dos."
    - "Du bout de la botte, {fighter} envoie du gravier à {foe}."
  pressed:
    - "On cerne {fighter} de toutes parts."
    - "{fighter} ne peut veiller de tous côtés."
    - "Le cercle se resserre autour de {fighter}."
    - "Où que {fighter} se tourne, quelqu'un est derrière."
    - "Trop d'adversaires, et le terrain manque à {fighter}."
    - "On ne laisse à {fighter} ni place ni répit."
  skill:
    - "{fighter} a répété cela {school} : {skill}."
    - "Alors {fighter} montre à {foe} sa botte secrète : {skill}."
    - "Voici la signature de {fighter} : {skill}."
  brutal:
    - "{fighter} ne retient plus rien."
    - "Cette fois, {fighter} veut faire mal."
    - "Une lueur mauvaise passe dans l'œil de {fighter}."
  rattle:
    - "{foe} tressaille, et {fighter} le voit bien."
    - "Voilà qui ébranle la superbe de {foe}."
    - "{foe} blêmit et ravale un juron."
  steady:
    - "{fighter} retrouve la cadence."
    - "Le souffle de {fighter} s'apaise."
    - "{fighter} reprend ses appuis et se détend."
  daze:
    - "Un instant, {foe} voit {fighter} en double."
    - "{foe} cligne des yeux et perd le fil de l'assaut."
    - "Le pré tangue autour de {foe}."
  stun:
    - "Tout devient blanc pour {foe}."
    - "{foe} ne sait plus mettre un pied devant l'autre."
    - "{foe} oscille sur place, l'œil vide."
  poison:
    - "La plaie est mince, mais {foe} la sent brûler."
    - "Un froid suspect gagne les veines de {foe}."
    - "{fighter} laisse à {foe} un souvenir qui va s'envenimer."
  poison_works:
    - "Le poison chemine dans le sang de {fighter}."
    - "La blessure de {fighter} élance et noircit."
    - "{fighter} frissonne et faiblit."
  disarm:
    - "D'une torsion, {fighter} prive {foe} de {foe_weapon}."
    - "Un tour de main de {fighter}, et {foe} doit se passer de {foe_weapon}."
    - "Pour l'heure, plus de coups de {foe_weapon} à craindre de {foe}."
  drain:
    - "{fighter} puise des forces dans son coup."
    - "Ce que perd {foe}, {fighter} le boit."
    - "Les couleurs quittent {foe} et montent aux joues de {fighter}."
  armour:
    - "{fighter} se ramasse derrière sa garde."
    - "{fighter} présente à {foe} son flanc le mieux couvert."
    - "{fighter} enroule sa cape autour du bras et attend."
  focus:
    - "{fighter} a pris la mesure de {foe}."
    - "{fighter} ne quitte plus {foe} des yeux."
    - "Pour {fighter}, tout ralentit."
  riposte:
    - "{fighter} répond du tac au tac, et {foe} le sent passer."
    - "{fighter} laisse à {foe} un coup en guise d'adieu."
    - "{foe} s'avance trop, et {fighter} châtie l'imprudence."

  runs_free:
    - "Nul ne barre la route, et {fighter} prend sa course."
    - "{fighter} avise une issue sans garde et s'y engouffre."
    - "Personne n'inquiète {fighter}, qui gagne toute une ruelle."
    - "{fighter} franchit un muret avant qu'on se retourne."
    - "On oublie {fighter} un instant. C'est assez pour filer."
    - "{fighter} atteint le porche suivant sans coup férir."
  slips_past:
    - "{fighter} passe sous le fer et court toujours."
    - "Le coup ne trouve que la cape : {fighter} est déjà plus loin."
    - "D'une pirouette, {fighter} évite l'assaut et gagne une porte."
    - "Des étincelles jaillissent du mur que {fighter} vient de longer."
    - "{fighter} laisse passer la botte et part de l'autre côté."
    - "Un écart, et la route s'ouvre devant {fighter}."
  clears_the_way:
    - "{fighter} gagne un bout de chemin de vive force."
    - "Voilà qui rapproche {fighter} de la sortie."
    - "Le temps qu'on se ressaisisse en face, {fighter} s'éloigne un peu."
    - "{fighter} fait place nette et recule d'autant."
    - "Une brèche s'ouvre, et c'est l'œuvre de {fighter}."
    - "{fighter} se fraie un passage vers la poterne."
  got_away:
    - "Les pas de {fighters} s'éteignent, et la rue est déserte."
    - "Une herse retombe derrière {fighters}, et coupe court à la poursuite."
    - "Il ne reste de {fighters} qu'un lambeau de cape sur un clou."
  run_down:
    - "La course finit en impasse, avec {fighters} pour boucher l'issue."
    - "Plus de route, et nul moyen de contourner {fighters}."
    - "La dernière porte est close, et la clef aux mains de {fighters}."
  after_getaway:
    - "Qui s'échappe garde son bagage, et dit ce qu'il a fallu laisser."
    - "Les poursuivants sont semés pour l'heure. L'autre camp dit quelle piste demeure."
    - "Qui s'échappe nomme son refuge, et dit qui a tout vu."
  digs_in:
    - "Personne ne vient, et {fighter} tire une charrette en travers."
    - "{fighter} profite du calme pour assurer ses appuis."
    - "En toute quiétude, {fighter} cale un peu mieux la porte."
    - "{fighter} attend en garde, et les minutes passent."
    - "Nul ne défie {fighter} : autant de gagné."
    - "{fighter} monte la garde. Au loin, un clocher sonne le quart."
  holds_firm:
    - "{fighter} reçoit le choc sans céder un pouce."
    - "Le fer sonne, et {fighter} tient toujours le seuil."
    - "La ruée se brise sur {fighter}."
    - "{fighter} détourne le coup sans bouger d'une semelle."
    - "On ne passe pas, dit la garde de {fighter}."
    - "{fighter} rejette l'assaut au bas des marches."
  buys_time:
    - "{fighter} donne à réfléchir, et réfléchir prend du temps."
    - "L'étau se desserre un instant autour de {fighter}."
    - "{fighter} reprend une toise de terrain."
    - "On perd un moment en face, et {fighter} n'en voulait pas plus."
    - "{fighter} repousse le combat loin du seuil."
    - "On ne revient plus vers {fighter} qu'à pas comptés."
  held_out:
    - "Un cor sonne enfin, et la place est toujours à {fighters}."
    - "L'assaut reflue devant {fighters}."
    - "L'aube trouve {fighters} au même poste que la nuit."
  overrun:
    - "La barricade s'effondre devant {fighters}."
    - "Le seuil appartient désormais à {fighters}."
    - "Les renforts arrivent trop tard pour arrêter {fighters}."
  after_holding_out:
    - "Ce qu'on gardait est sauf. La défense dit qui arrive, et pour trouver quoi."
    - "Le camp assaillant lève le siège, et annonce sa prochaine tentative."
    - "La place a tenu. La défense dit ce qui fut détruit pour la garder."

  blinds:
    - "{fighter} et {foe} prennent leurs marques sans rien trahir."
    - "{fighter} salue, {foe} rend le salut. Les plans sont faits."
    - "{fighter} arpente le terrain. {foe} ôte ses gants."
  rock_bid:
    - "{fighter} ferme toutes les lignes et invite à l'attaque."
    - "{fighter} s'installe derrière une garde serrée."
    - "{fighter} se dresse comme une porte de citadelle."
    - "{fighter} ramène sa garde, {weapon} près du corps."
    - "{fighter} cède un demi-pas et attend la charge."
    - "Venez-y donc, dit toute la posture de {fighter}."
  paper_bid:
    - "{fighter} regarde en haut et se glisse en bas."
    - "{fighter} fait un appel du pied, pour voir ce que fera {foe}."
    - "{fighter} montre une ouverture un peu trop belle."
    - "{fighter} ébauche un coup et le laisse mourir."
    - "{fighter} ondoie de droite et de gauche, sans rien promettre."
    - "{fighter} esquisse un moulinet de {weapon}. Pour de bon ?"
  scissors_bid:
    - "{fighter} grignote un pouce de terrain, puis un autre."
    - "{fighter} mesure la distance d'un coup d'œil."
    - "{fighter} vise {foe}, {weapon} en ligne."
    - "{fighter} se ramasse comme un ressort."
    - "{fighter} se penche en avant, au mépris de toute garde."
    - "{fighter} étudie le plus court chemin jusqu'à {foe}."
  split_bid:
    - "{fighter} balance entre {shape} et {other_shape}."
    - "{fighter} tourne, et se ménage plus d'un chemin."
    - "De {fighter}, on peut attendre {shape} aussi bien que {other_shape}."
    - "{fighter} change de garde, puis en rechange."
    - "L'œil de {fighter} dit {shape}, mais ses pieds disent {other_shape}."
    - "Chez {fighter}, un soupçon de {shape}, puis une ombre de {other_shape}."
  fold:
    - "L'affaire déplaît à {fighter}, qui cède du terrain."
    - "{fighter} rompt et laisse le milieu du pré à {foe}."
    - "{fighter} sort de la mesure."
    - "Pas cette fois. {fighter} s'écarte de {foe}."
    - "{fighter} flaire le guet-apens et laisse passer l'occasion."
    - "Mieux vaut perdre du terrain que du sang : {fighter} recule."
  throw:
    - "On engage : {shape} pour {fighter}, {foe_shape} pour {foe}."
    - "D'un même élan, {fighter} tente {shape} et {foe} tente {foe_shape}."
    - "Les bottes crissent. {fighter} joue {shape}, {foe} joue {foe_shape}."
    - "Allez ! Côté {fighter}, {shape} ; côté {foe}, {foe_shape}."
    - "{fighter} se décide : {shape}. {foe} tenait sa réponse : {foe_shape}."
    - "Fini de tourner : {shape} de {fighter} contre {foe_shape} de {foe}."
  last_throw:
    - "Dernière passe : {shape} pour {fighter}, {foe_shape} pour {foe}."
    - "{fighter} joue son va-tout sur {shape}, et {foe} sur {foe_shape}."
    - "Les témoins se taisent : {shape} de {fighter}, {foe_shape} de {foe}."
  rock_wins:
    - "{foe} se fend, {fighter} écarte le coup et riposte."
    - "{foe} se rue sur une porte close, et {fighter} est derrière."
    - "{fighter} détourne l'estoc de {foe} et entre dans sa garde."
    - "{foe} vient vite et droit. {fighter} y comptait bien."
    - "Une petite parade de {fighter}, et {foe} n'a plus de défense."
    - "L'estoc de {foe} glisse à côté. La réponse de {fighter} porte."
  paper_wins:
    - "{foe} mord à l'appât, et {fighter} prend l'ouverture."
    - "{foe} pare le vide, et {fighter} porte le vrai coup."
    - "{fighter} attire en haut la garde de {foe}, et touche en bas."
    - "C'était un mensonge, et {foe} y a cru. {fighter} frappe."
    - "{foe} garde la gauche ; {fighter} rend donc visite à la droite."
    - "{fighter} trompe la parade de {foe} et place un coup de {weapon}."
  scissors_wins:
    - "{foe} finasse encore quand {fighter} arrive."
    - "Une ligne droite de {fighter} met fin aux arabesques de {foe}."
    - "{fighter} dédaigne les fioritures de {foe} et va droit au but."
    - "{foe} fait semblant d'attaquer. {fighter}, non."
    - "En pleine feinte, {foe} rencontre {fighter}, {weapon} en avant."
    - "Nulle malice chez {fighter}, rien que de la vitesse, et {foe} en pâtit."
  stake_wins:
    - "Même botte, mais {fighter} a plus d'heures de salle que {foe}."
    - "C'est {shape} contre {shape}, et {foe} plie devant {fighter}."
    - "{foe} rend geste pour geste, jusqu'à ce que {fighter} appuie."
    - "{fighter} devance {foe} d'un cheveu."
    - "En fait de {shape}, {foe} a du métier. {fighter} a du génie."
    - "L'idée est la même, et {fighter} la fait regretter à {foe}."
  tie:
    - "C'est {shape} pour {shape}, et nul ne gagne un pouce."
    - "{fighter} et {foe} se séparent sans le moindre avantage."
    - "{fighter} et {foe} semblent s'escrimer devant un miroir."
  final_blow:
    - "Cette fois {fighter} va jusqu'au bout, et {foe} n'a pas de réponse."
    - "Un dernier coup de {weapon} de {fighter}, et c'en est fait de {foe}."
    - "Depuis le salut, {fighter} menait {foe} à cet instant."
    - "{foe} voit venir l'ultime botte de {fighter}. Cela n'y change rien."
    - "À la fin de l'envoi, {fighter} touche {foe}."
    - "Sur ce coup de {shape}, {fighter} vide sa querelle avec {foe}."
  spent:
    - "À bout de forces, {fighter} s'affaisse devant {foe}."
    - "{fighter} veut se remettre en garde, et s'effondre."
    - "Le cœur y est encore, mais le bras de {fighter} ne suit plus."
    - "N'en pouvant plus, {fighter} roule dans la poussière."
    - "{fighter} met un genou en terre et ne se relève pas."
    - "Il n'y aura pas d'autre passe pour {fighter}, qui glisse au sol."
  both_spent:
    - "{fighter} et {foe} s'affaissent ensemble, sans force pour se haïr."
    - "Ni {fighter} ni {foe} ne peut se relever."
    - "{fighter} tombe, et {foe} s'écroule avant de pouvoir s'en réjouir."
