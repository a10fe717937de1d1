name: wuxia
language: fr
about: Écoles rivales, postures secrètes et dettes d'honneur, réglées par le qi.
bodily_harm: true

words:
  light: Dard
  heavy: Fracas
  defend: Parade
  counter: Renvoi
  evade: Envol
  escape: Disparaître
  protect: Abriter
  health: santé
  pressure: Trouble
  weapon: arme secrète
  round: Tour
  rock: Montagne
  paper: Grue
  scissors: Mante
  fold: S'effacer
  tokens: qi
  exchange: Passe
  and: et
  clean_win: Sans une ride
  costly_win: Victoire amère
  narrow_win: D'un cheveu

icons:
  light: 🐍
  heavy: 🐅
  defend: 🛡️
  counter: ☯️
  evade: 🍃
  clash: ⚔️

weapons:
  unarmed: paume
  bare hands: paume
  fists: paume

schools:
  - dans la secte du Prunier froid
  - dans le clan des Neuf Bacs
  - au temple de la Cloche fêlée
  - au pavillon des Pluies d'automne
  - dans la guilde du Boulier de fer
  - à l'école du Buffle endormi
  - dans l'escorte de la Lanterne rouge
  - au monastère des Nuées
  - dans la confrérie de la Gourde vide
  - à l'ermitage du Thé amer
  - dans la bande de la Carpe noire
  - au palais de la Lune veuve

lines:
  opening:
    - "L'aubergiste voit {fighters}, voit {foes}, et cache les bols."
    - "On loue les toits pour voir {fighters} affronter {foes}."
    - "Nul fleuve n'est assez large pour séparer {fighters} de {foes}."
    - "On verse le thé, mais pas d'excuses : {fighters} contre {foes}."
    - "Pour une sapèque, écoutez l'histoire de {fighters} et de {foes}."
    - "Une vieille dette échoit ce jour entre {fighters} et {foes}."
  arrival:
    - "Une tuile tinte, et {fighter} tombe du ciel en plein combat."
    - "Un chapeau de paille se relève : {fighter}, qui étudia {school}."
    - "{fighter} finit son thé, paie, et entre dans la danse."
  removal:
    - "Un pigeon apporte un message : on réclame {fighter} ailleurs."
    - "Le conteur garde {fighter} pour un autre chapitre."
    - "La brume passe et emporte {fighter}."
  yield:
    - "{fighter} s'incline très bas et remercie pour la leçon."
    - "Il est toujours un pic plus haut. {fighter} en convient."
    - "{fighter} se soumet, et reviendra quand ses cheveux auront blanchi."
    - "{fighter} se déclare simple élève et se retire."
    - "Mieux vaut plier que rompre : {fighter} cède."
    - "{fighter} verse le thé des excuses et renonce."
  out_of_time:
    - "L'encens tombe en cendres, et {fighter} n'a pas bougé."
    - "{fighter} atteint l'immobilité parfaite, et perd par forfait."
    - "Le gong appelle {fighter} une dernière fois, puis on le range."
  rout:
    - "L'arbre est tombé : plus d'ombre pour {fighters}."
    - "La vengeance de {fighters} attendra bien des hivers."
    - "Cette perte dénoue le serment qui liait {fighters}."
  victory:
    - "Ce soir, {school}, on allumera des pétards pour {fighter}."
    - "Toutes les maisons de thé content déjà la victoire de {fighter}."
    - "{fighter} a gagné. Son maître, {school}, hoche presque la tête."
    - "{fighter} triomphe. Dès l'aube, on fait la queue pour étudier {school}."
    - "{fighter} l'emporte, et paie les meubles, comme on l'enseigne {school}."
    - "Qui a vaincu ? Oh, juste {fighter}, humble disciple {school}."
  group_victory:
    - "{fighters} réclament du vin et se jurent fidélité."
    - "{fighters} saluent ensemble et laissent un taël pour les tables."
    - "{fighters} reprennent la route, un jour derrière leur renommée."
  no_winner:
    - "La querelle sera léguée en bon état aux petits-enfants."
    - "Chaque école repart avec sa version de l'histoire."
    - "Seul le marchand de tuiles y gagne quelque chose."
  after_clean_win:
    - "Le camp gagnant a gain de cause, et l'autre lui doit en outre un service."
    - "Le camp perdant s'incline, et répond sans mentir à une question."
    - "Qui gagne a gain de cause, et dit ce que l'école adverse doit reconnaître."
  after_costly_win:
    - "Qui gagne a gain de cause, et nomme la blessure interne qui va couver."
    - "Qui gagne s'impose, et dit quel secret de son style a été percé."
    - "Qui gagne a gain de cause, et dit qui viendra venger l'autre camp."
  after_narrow_win:
    - "Le camp gagnant s'impose, mais l'autre fixe le lieu et le jour de la revanche."
    - "Qui gagne s'impose, et accorde par respect une requête à l'autre camp."
    - "Le camp gagnant a gain de cause, mais l'autre dit quel égard lui est dû."
  after_win:
    - "Le camp gagnant a gain de cause, et l'autre nomme sa nouvelle dette."
    - "Le camp gagnant s'impose, et l'autre dit devant qui il perd la face."
    - "Le camp gagnant a gain de cause, et l'autre dit à qui il devra des comptes."

  read:
    - "Cette forme figure dans un rouleau que {fighter} a dû recopier."
    - "Un souffle pris trop tôt, et {fighter} peut nommer la technique."
    - "{fighter} entend l'intention avant que rien ne bouge."
    - "La flamme de la lanterne penche, et {fighter} sait pourquoi."
    - "Pour {fighter}, cette posture est une lettre décachetée."
    - "{fighter} sent de quel côté le qi s'amasse."
  rethink:
    - "Comme l'eau devant la pierre, {fighter} prend un autre chemin."
    - "Au milieu d'une forme, {fighter} est déjà dans la suivante."
    - "Un vieux sermon du maître revient, et {fighter} change de posture."
    - "Le vent a tourné, et {fighter} tourne avec."
    - "{fighter} saute à un autre passage du rouleau."
    - "Le Nuage change de forme : {fighter} recommence autrement."
  light_hit:
    - "{foe} attend un tigre, et {fighter} envoie une vipère."
    - "{fighter} touche {foe} trop légèrement pour prêter la moindre force."
    - "La Libellule frôle l'eau : coup de {weapon} de {fighter} sur {foe}."
    - "Le cercle de {foe} est à peine tracé que {fighter} frappe au travers."
    - "Entre une goutte de pluie et la suivante, {fighter} pique {foe}."
    - "{foe} a tout prévu, sauf ce vif coup de {weapon} de {fighter}."
  heavy_hit:
    - "{foe} arrête le coup de {weapon} de {fighter}, mais pas le qi qui suit."
    - "{fighter} frappe la garde de {foe}, et le mur derrière se lézarde."
    - "Le Tigre sort de l'antre : {fighter} déchire la garde de {foe}."
    - "{foe} prend racine. D'un coup de {weapon}, {fighter} fend l'écorce."
    - "{foe} barre la porte. {fighter} apporte le bélier."
    - "Un cri, un coup, et {fighter} fracasse la posture de {foe}."
  counter_hit:
    - "{fighter} emprunte la force de {foe} et la rend avec intérêts."
    - "Le Saule secoue la neige : {fighter} plie, puis cingle {foe}."
    - "{fighter} pivote à peine, et l'élan de {foe} finit dans un pilier."
    - "{foe} déchaîne un fleuve, et {fighter} le renvoie à sa source."
    - "{foe} enfonce une porte ouverte. {fighter} y attend, {weapon} en avant."
    - "Plus {foe} frappe fort, plus la réponse de {fighter} est lourde."
  glancing_hit:
    - "Le seul vent du coup de {weapon} de {fighter} marque {foe}."
    - "Cueillir la dernière plume : {fighter} atteint {foe} de justesse."
    - "{fighter} laisse sur {foe} un mince trait de pinceau."
    - "{foe} tarde à s'envoler, et {fighter} place un revers de {weapon}."
    - "{foe} échappe à l'orage, mais pas au dernier grêlon de {fighter}."
    - "{fighter} prélève un petit péage au passage de {foe}."
  open_hit:
    - "Toutes les portes de {foe} béent, et {fighter} entre par la grande."
    - "{fighter} a le temps d'annoncer la technique avant de frapper {foe}."
    - "{foe} sert de mannequin de bois aux coups de {weapon} de {fighter}."
    - "{fighter} fait sonner {foe} comme la cloche de midi."
    - "Prune mûre, branche basse : {fighter} cueille {foe} sans effort."
    - "{foe} n'a plus de posture, et {fighter} le signale rudement."
  blindside:
    - "Sans se présenter, {fighter} frappe {foe} d'un coup de {weapon}."
    - "{foe} regarde ailleurs quand {fighter} fond de l'avant-toit."
    - "{fighter} court le long du mur et frappe {foe} dans le dos."
    - "{foe} combat à l'est. {fighter} frappe de l'ouest, {weapon} en avant."
    - "Un paravent se déchire, et {fighter} atteint {foe} au travers."
    - "{foe} reçoit déjà un hôte, et {fighter} frappe sans invitation."
  harmless_hit:
    - "{foe} reçoit le coup de {weapon} de {fighter} comme un toit la pluie."
    - "{fighter} touche {foe} d'une forme parfaite, mais creuse."
    - "{fighter} manque d'un grain de riz le point vital de {foe}."
    - "{fighter} ne fait qu'épousseter la tunique de {foe}."
  block:
    - "{foe} frappe comme la grêle, et {fighter} se fait ombrelle."
    - "Verrouiller le temple : {fighter} laisse {foe} dehors."
    - "{fighter} arrête l'attaque de {foe} sans renverser son thé."
    - "Un petit cercle de {fighter} avale le coup rapide de {foe}."
    - "{foe} frappe à toutes les portes, et {fighter} est derrière chacune."
    - "{fighter} retourne son attaque à {foe}, sans l'avoir ouverte."
  clash:
    - "Qi contre qi entre {fighter} et {foe}. Les jarres de vin éclatent."
    - "{fighter} et {foe} se déchaînent, et seule une table en souffre."
    - "{fighter} et {foe} se croisent en plein ciel, et se posent sans mal."
    - "À chaque trait de {fighter} répond un trait de {foe}."
    - "{fighter} et {foe} se heurtent, et le poirier perd ses fleurs."
    - "Vague contre vague. {fighter} et {foe} glissent en arrière."
  standoff:
    - "{fighter} et {foe} livrent tout un combat en pensée."
    - "« Après vous », dit {fighter}. {foe} n'en fera rien."
    - "Un moineau se pose entre {fighter} et {foe}, et prend son temps."
    - "{fighter} tient une posture admirable. {foe} également."
    - "Le thé refroidit pendant que {fighter} et {foe} attendent."
    - "La neige commence à couvrir {fighter}, et {foe} aussi."
  idle_guard:
    - "{fighter} barre sa porte, mais {foe} ne peut venir y frapper."
    - "{fighter} offre à {foe} une garde sans défaut, qui ne sert à rien."
    - "Craignant la boxe de l'ivrogne, {fighter} laisse tituber {foe}."
  lull:
    - "Une jarre roule d'un bout à l'autre de la salle."
    - "L'aubergiste profite de la pause pour sortir son boulier."
    - "Seuls les carillons à vent ont encore quelque chose à dire."
  evade:
    - "{fighter} pose le pied sur l'air, et l'air y consent."
    - "L'Hirondelle rase l'étang : {fighter} glisse au loin."
    - "Un orteil touche le sol, et {fighter} s'envole."
    - "{fighter} gravit un pilier comme une grand-route."
    - "Un tourbillon de feuilles marque la place de {fighter}."
    - "Comme une fumée, {fighter} passe par-dessus la balustrade."
  failed_evade:
    - "{fighter} bondit vers le toit, et une tuile se dérobe."
    - "Le bambou refuse de porter {fighter}."
    - "{fighter} pense très fort à une plume, et pèse comme un buffle."
    - "{fighter} s'élance, et trouve le plafond bien bas."
    - "La Carpe franchit la cascade. {fighter}, pas aujourd'hui."
    - "Une corde à linge abrège le vol de {fighter}."
  miss:
    - "{fighter} inflige une sévère défaite à l'ombre de {foe}."
    - "Une lanterne reçoit ce que {fighter} destinait à {foe}."
    - "Un instant, {foe} se perche sur l'attaque de {fighter}."
    - "{fighter} fend un banc que {foe} vient de quitter."
    - "{fighter} frappe la lune dans l'étang. {foe} est là-haut."
    - "Forme parfaite de {fighter} : il n'y manque que {foe}."
  out_of_reach:
    - "{fighter} attaque, mais {foe} est à plusieurs toits de là."
    - "{fighter} atteindrait la lune plus aisément que {foe}."
    - "La tempête de {fighter} n'est plus qu'une brise en touchant {foe}."
  wasted:
    - "{fighter} apporte une leçon à {foe}, mais la classe est finie."
    - "La rancune de {fighter} envers {foe} devra patienter."
    - "{foe} ne combat plus, et l'honneur retient {fighter}."
  cut_short:
    - "{fighter} n'a eu que le temps de nommer sa technique."
    - "La forme secrète de {fighter} restera secrète."
    - "Le qi que {fighter} amassait se perd dans le vent."
  withdraw:
    - "Quelques bonds mettent l'étang aux lotus entre {fighter} et le péril."
    - "À la cime d'un bambou, {fighter} reprend haleine."
    - "{fighter} se pose sur le faîte d'un toit lointain."
    - "Toute une cour s'étend désormais devant {fighter}."
    - "{fighter} monte méditer au sommet de la pagode."
    - "La brume prête à {fighter} une bonne longueur d'avance."
  escape:
    - "La Cigale quitte sa mue : de {fighter}, il ne reste qu'une tunique."
    - "{fighter} s'en va par le lac, sans déranger le passeur."
    - "De tous les stratagèmes, {fighter} choisit le meilleur : partir."
  stagger:
    - "Le qi de {fighter} coule à rebours et emporte sa posture."
    - "Toutes les formes s'effacent de la mémoire de {fighter}."
    - "{fighter} titube, et ce n'est pas la boxe de l'ivrogne."
    - "La colère trouble l'étang, et {fighter} perd la forme."
    - "{fighter} tournoie comme une feuille dans le torrent."
    - "La racine lâche, et toutes les portes de {fighter} s'ouvrent."
  fall:
    - "{fighter} traverse une table, et ne va pas plus loin."
    - "La racine est tranchée : {fighter} tombe de tout son long."
    - "{fighter} prend le temps d'admirer la technique, puis bascule."
    - "Comme un cerf-volant au fil coupé, {fighter} revient à la terre."
    - "{fighter} reste debout, jusqu'à ce qu'une brise en décide."
    - "Les dalles de la cour accueillent {fighter}."
  beaten:
    - "Entre maîtres, une touche suffit : {fighter} salue et s'efface."
    - "{fighter} sait ce qu'aurait fait le coup suivant, et s'arrête."
    - "{fighter} n'a perdu que le combat, et un peu la face."
    - "Le gong résonne. {fighter} a trouvé son maître."
    - "Un ancien lève son éventail : c'est fini pour {fighter}."
    - "{fighter} devra raconter cette défaite {school}."
  face_many:
    - "Pour gagner du temps, {fighter} prie {foes} de venir ensemble."
    - "Le Balai nettoie la cour : {fighter} se tourne vers {foes}."
    - "{fighter} tourbillonne, avec des leçons pour {foes}."
  step_in:
    - "{foe} vole vers {ally}, et {fighter} se pose sur sa route."
    - "{fighter} reprend la dette de {ally}, et {foe} vient l'encaisser."
    - "D'un revers de manche, {fighter} écarte {ally} et accueille {foe}."
  harry:
    - "Du pied, {fighter} expédie tabouret sur tabouret vers {foe}."
    - "Depuis le côté, {fighter} corrige tout haut la posture de {foe}."
    - "{fighter} tourne autour de {foe} comme une guêpe au banquet."
    - "Des baguettes sifflent aux oreilles de {foe}, cadeau de {fighter}."
    - "{fighter} rôde autour de {foe}, toujours au bord du regard."
    - "Le Singe secoue la branche : {fighter} ne laisse nul repos à {foe}."
  pressed:
    - "La formation referme ses portes sur {fighter}."
    - "Où que {fighter} regarde, la soie bruisse dans son dos."
    - "{fighter} est une barque entre des courants contraires."
    - "Nord, sud, est, ouest : toutes les routes de {fighter} sont prises."
    - "Même le tigre se lasse de la meute, et {fighter} aussi."
    - "La cour rétrécit autour de {fighter}."
  skill:
    - "{fighter} annonce la technique, comme le veut la politesse : {skill} !"
    - "Un vieux mendiant s'étrangle. {fighter} connaît cela : {skill} !"
    - "{fighter} déroule un secret gardé {school} : {skill}."
  brutal:
    - "{fighter} récite la page que le maître avait arrachée."
    - "Devant l'intention meurtrière de {fighter}, les grillons se taisent."
    - "Le givre couvre les dalles autour de {fighter}."
  rattle:
    - "Une pierre tombe dans l'esprit paisible de {foe}."
    - "{foe} soupçonne son maître d'avoir omis un chapitre."
    - "{foe} vient de perdre la face, et le sait."
  steady:
    - "{fighter} fait descendre son souffle sous le nombril."
    - "Un vers d'un vieux soutra revient à {fighter}."
    - "La vase se dépose, et l'esprit de {fighter} redevient limpide."
  daze:
    - "Des lucioles d'or dansent devant les yeux de {foe}."
    - "{foe} entend les cloches du temple. Il n'y a pas de temple."
    - "Pour l'heure, {foe} confondrait un tigre et une théière."
  stun:
    - "{foe} se fige en plein geste, comme une statue de pagode."
    - "Un point est scellé, et {foe} ne peut plus ciller."
    - "Le qi de {foe} s'arrête, et tout le reste avec."
  poison:
    - "{fighter} signale que l'antidote pousse sur un pic très lointain."
    - "Trop tard, {foe} aperçoit l'aiguille fine comme un cheveu."
    - "Une ligne noire se met à ramper sur le bras de {foe}."
  poison_works:
    - "Le venin gagne un autre méridien de {fighter}."
    - "{fighter} veut chasser le poison par le souffle, et l'enfonce."
    - "{fighter} tousse, et cache ce qui tache sa manche."
  disarm:
    - "D'un ruban de soie, {fighter} prive {foe} de {foe_weapon}."
    - "Une tape précise, et {foe} doit combattre sans {foe_weapon}."
    - "{fighter} scelle un point, et {foe} oublie ses coups de {foe_weapon}."
  drain:
    - "{fighter} se sert chez {foe} comme à une théière pleine."
    - "Des années d'exercice de {foe} coulent vers {fighter}."
    - "{foe} vieillit d'un hiver, et {fighter} retrouve le printemps."
  armour:
    - "{fighter} inspire et revêt la Chemise de fer."
    - "La Cloche d'or descend sur {fighter} en bourdonnant."
    - "Le qi durcit comme une laque sur la peau de {fighter}."
  focus:
    - "Les yeux clos, {fighter} écoute le pouls de {foe}."
    - "{fighter} commence à voir les coutures du style de {foe}."
    - "L'esprit de {fighter} est un miroir où ne paraît que {foe}."
  riposte:
    - "Toute visite se rend, et {fighter} frappe chez {foe}."
    - "{foe} reçoit sa propre force, avec les compliments de {fighter}."
    - "Le Scorpion lève la queue : {fighter} pique {foe} en retour."

  runs_free:
    - "Nul ne se lève, et {fighter} court de toit en toit."
    - "{fighter} traverse l'étang sans réveiller une carpe."
    - "Sans obstacle, {fighter} n'est plus qu'un point au-dessus des bambous."
    - "{fighter} emprunte le vent pour un bout de chemin."
    - "Le mur est haut, mais personne n'en détourne {fighter}."
    - "{fighter} passe le portique suivant comme une hirondelle."
  slips_past:
    - "{fighter} prend appui sur le coup lui-même et rebondit plus loin."
    - "L'attaque emporte un ruban, et {fighter} gagne le toit."
    - "{fighter} plie comme le saule et s'envole comme sa feuille."
    - "Les tuiles éclatent sur les talons de {fighter}."
    - "{fighter} traverse l'assaut comme l'eau un panier."
    - "Le coup ne trouve que brume : {fighter} a passé le pont."
  clears_the_way:
    - "{fighter} force une porte de la formation."
    - "Le cercle ennemi s'élargit, et {fighter} avance d'autant."
    - "{fighter} conquiert une marche du sentier de montagne."
    - "Voilà {fighter} plus près du fleuve, d'une cour entière."
    - "{fighter} demande le passage, et en obtient un peu."
    - "La poussière de l'échange cache quelques pas de {fighter}."
  got_away:
    - "La brume se referme sur {fighters}. Au loin, une flûte."
    - "Le bac est au milieu du fleuve, avec {fighters} à bord."
    - "Vastes sont les rivières et les lacs : allez y chercher {fighters}."
  run_down:
    - "Devant, la falaise. Derrière, {fighters}."
    - "Le filet du Ciel est vaste, et le voici aux mains de {fighters}."
    - "Le pas le plus léger finit par se poser, aux pieds de {fighters}."
  after_getaway:
    - "Qui s'échappe nomme l'ermite ou l'auberge qui offre un abri."
    - "Le camp poursuivant prête un serment, et dit pour combien de temps."
    - "Qui s'échappe est libre, et dit ce qu'on en conte dans les maisons de thé."
  digs_in:
    - "Nul n'ose le pont, et {fighter} s'enfonce dans sa posture."
    - "{fighter} respire, et l'encens raccourcit d'un doigt."
    - "Sans rival, {fighter} prend racine comme un vieux pin."
    - "La neige s'amasse sur les épaules de {fighter}."
    - "{fighter} ferme les yeux, et personne ne vient pour autant."
    - "L'ombre du portique glisse sur les pieds de {fighter}."
  holds_firm:
    - "Le coup rencontre {fighter} comme l'œuf rencontre le roc."
    - "Les dalles se fendent, mais {fighter} ne bouge pas."
    - "{fighter} reçoit le choc et le confie à la terre."
    - "Pour tenir le col contre une armée, il suffit de {fighter}."
    - "{fighter} résonne comme la grande cloche, et ne bouge pas plus."
    - "Une manche de {fighter} frémit. C'est tout."
  buys_time:
    - "{fighter} renvoie l'assaut en bas de l'escalier. Tout est à regravir."
    - "En face, on s'arrête pour débattre du style de {fighter}."
    - "{fighter} trace une nouvelle ligne dans le sable, plus loin."
    - "Cela vaut à {fighter} un pouce d'encens."
    - "{fighter} disperse la formation, qui tarde à se refaire."
    - "Les tambours hésitent devant {fighter}."
  held_out:
    - "L'encens s'éteint, et la porte reste sous la garde de {fighters}."
    - "Derrière {fighters}, la cellule du maître s'ouvre enfin."
    - "Le gong sonne la retraite. Le col demeure à {fighters}."
  overrun:
    - "L'enseigne de l'école tombe aux pieds de {fighters}."
    - "L'encens brûle encore quand la porte cède devant {fighters}."
    - "La montagne a fini par bouger, sous la poussée de {fighters}."
  after_holding_out:
    - "La porte a tenu. La défense dit ce qui s'est accompli derrière."
    - "Le camp assaillant se retire, et fixe le jour de son retour."
    - "Le renom de la défense grandit. Elle dit qui en prend ombrage."

  blinds:
    - "{fighter} a appris {school}, {foe} {foe_school}. On se salue à peine."
    - "{fighter} salue {foe} comme on le fait {school}, sans en penser un mot."
    - "Tout maître a une forme secrète. {fighter} et {foe} l'ont volée."
    - "{fighter}, disciple {school}, implore une leçon. {foe} y consent."
    - "Un gong pour {fighter}, élève {school}, et {foe}, élève {foe_school}."
    - "La querelle est ancienne. {fighter} et {foe} ont de quoi y mettre fin."
  rock_bid:
    - "{fighter} descend en Cheval de fer, et une dalle se fend."
    - "Le Vieux Pic porte la neige : {fighter} cesse de bouger."
    - "{fighter} prend l'Assise de granit, qu'on enseigne {school}."
    - "{fighter} frappe du pied, et le thé tremble dans toutes les tasses."
    - "Le Pin agrippe la falaise : {fighter} invite {foe} à pousser."
    - "{fighter} expire, et semble peser autant qu'une pagode."
    - "Lentement, très bas, {fighter} prend la posture du Col fermé."
    - "Rassembler l'éboulis : le gravier rampe vers {fighter}."
  paper_bid:
    - "{fighter} se dresse sur une jambe : la Grue attend au gué."
    - "{fighter} marche du Pas des nuages, appris {school}."
    - "Un roseau ne plierait pas sous {fighter}."
    - "Le Bec au-dessus de la lune : {fighter} s'étire, {weapon} vers le ciel."
    - "{fighter} flotte autour de {foe} sans laisser d'empreinte."
    - "{fighter} ouvre grand les bras : Sécher les ailes blanches."
    - "La Plume quitte le nid : {fighter} ne touche plus terre."
    - "Du haut d'un poteau, {fighter} observe {foe} comme un poisson."
  scissors_bid:
    - "{fighter} sort les Crochets de jade, qu'on aiguise {school}."
    - "Un pétale passe devant {fighter}, et retombe en lanières."
    - "Brindille au vent : {fighter} oscille, mais pas son regard."
    - "{fighter} se replie en Mante en prière. Ce n'est pas une prière."
    - "{fighter} avance sans bruit : Guetter la cigale."
    - "La Faucille sous la feuille : {fighter} couve un coup de {weapon}."
    - "{fighter} penche la tête et compte les ouvertures de {foe}."
    - "Un claquement : chez {fighter}, la Mante arrête le char."
  split_bid:
    - "{fighter} se tient en {shape}, et projette une ombre de {other_shape}."
    - "La Barque change de rive : {fighter} coule de {shape} en {other_shape}."
    - "{fighter} présente {shape}, et garde {other_shape} dans sa manche."
    - "Moitié {shape}, moitié {other_shape} : le maître de {fighter} en pleurerait."
    - "{fighter} inspire en {shape} et expire en {other_shape}."
    - "Plutôt {shape} ou {other_shape} ? {fighter} laisse {foe} choisir son cadeau."
    - "{fighter} marie {shape} et {other_shape}, une hérésie {school}."
    - "La Lune et son reflet : {fighter} montre {shape} et {other_shape}."
  fold:
    - "{fighter} joue toute la passe en pensée, et recule."
    - "L'Hôte refuse le vin : {fighter} glisse hors de portée."
    - "{fighter} laisse filer son qi et admire le paysage."
    - "D'un saut périlleux arrière, {fighter} laisse la question ouverte."
    - "Le bambou se courbe, puis se redresse. {fighter} fera de même."
    - "{fighter} juge urgent de renouer sa ceinture."
  throw:
    - "Une feuille se pose. {fighter} jaillit en {shape}, {foe} en {foe_shape}."
    - "Les manches claquent : {shape} pour {fighter}, {foe_shape} pour {foe}."
    - "Les masques tombent. {fighter} est {shape}, {foe} est {foe_shape}."
    - "On court sur les murs, {fighter} en {shape}, {foe} en {foe_shape}."
    - "Un cri, et {fighter} lance le style {shape} sur le style {foe_shape} de {foe}."
    - "Un coup de tambour. {fighter} se fait {shape}, {foe} se fait {foe_shape}."
  last_throw:
    - "Le vent tombe. Une dernière fois, {fighter} est {shape}, et {foe} {foe_shape}."
    - "Pour l'honneur des maîtres : {fighter} en {shape}, {foe} en {foe_shape}."
    - "Au-dessus des pins, {fighter} risque tout en {shape}, {foe} en {foe_shape}."
    - "Le tonnerre, puis la fin : {shape} de {fighter}, {foe_shape} de {foe}."
    - "{fighter} oublie tout sauf {shape} ; {foe}, tout sauf {foe_shape}."
    - "L'encens meurt sur {fighter} en {shape} et {foe} en {foe_shape}."
  rock_wins:
    - "Le Rocher prend la route : {fighter} écrase la Mante de {foe}."
    - "{fighter} fait un seul pas, et la Mante de {foe} est dessous."
    - "Les crochets de {foe} ne trouvent que pierre. {fighter} fait le reste."
    - "{foe} tente une pluie de coups vifs. {fighter} en place un lent."
    - "{foe} crochète {fighter}, tire, et c'est {foe} qui décolle."
    - "Avalanche à midi : {fighter} dévale sur les crochets de {foe}."
  paper_wins:
    - "Rien ne déplace {foe}, alors {fighter} passe par-dessus et frappe."
    - "La Grue franchit le sommet : {fighter} s'abat sur {foe}."
    - "{foe} garde tout, sauf le ciel. {fighter} en tombe."
    - "Le roc de {foe} a une faille. {fighter} la trouve d'un coup de {weapon}."
    - "La Brume avale le pic : {fighter} enveloppe et déracine {foe}."
    - "{foe} s'épuise contre une plume, et {fighter} frappe par-derrière."
  scissors_wins:
    - "Tailler les rémiges : {fighter} cisaille la large garde de {foe}."
    - "{foe} prend son essor, et {fighter} crochète sa cheville en plein vol."
    - "{foe} se perche sur un roseau. {fighter} le fauche."
    - "Le bec plonge, le crochet se ferme, et {fighter} tient {foe}."
    - "Couper la soie : {fighter} frappe sous l'aile de {foe}."
    - "En bas, au milieu, en haut : {fighter} escalade la garde de {foe}."
  stake_wins:
    - "{foe} connaît la forme {shape}. {fighter} connaît la page d'après."
    - "Le style {shape} de {foe} est une belle copie. {fighter} a l'original."
    - "Un tigre de trop sur la colline : {fighter} en chasse {foe}."
    - "Même forme, mais le puits de {fighter} est plus profond que celui de {foe}."
    - "La vapeur monte, et le qi de {fighter} submerge celui de {foe}."
    - "{fighter} corrige le style {shape} de {foe}, avec fermeté."
  tie:
    - "Quand {shape} heurte {shape}, tous les volets de la rue claquent."
    - "{fighter} et {foe} reculent d'autant de pas. On a compté."
    - "Geste pour geste. Un maître a dû vendre ses leçons partout."
    - "Le qi de {fighter} et de {foe} ne fait que tiédir l'air."
    - "Aiguille contre aiguille, et les pointes s'émoussent."
  final_blow:
    - "{fighter} montre à {foe} la dernière page du rouleau {shape}."
    - "{fighter} se pose derrière {foe}. Un souffle, et le bambou tombe."
    - "{foe} ferme toutes ses portes. En {shape}, {fighter} les brise toutes."
    - "{fighter} touche encore {foe}, et le lac se dresse."
    - "Tous les ancêtres honorés {school} frappent {foe} avec {fighter}."
    - "La Fin de l'hiver : {fighter} terrasse {foe}, et les pruniers fleurissent."
  spent:
    - "{fighter} ébauche une posture, et tombe avec les feuilles."
    - "Le dernier qi quitte {fighter} en une buée blanche."
    - "Comme on l'apprend {school}, {fighter} tient un instant encore, puis tombe."
    - "{fighter} s'abat comme une bannière coupée de sa hampe."
    - "À court de qi, {fighter} s'incline devant {foe}, jusqu'à terre."
    - "{fighter} puise encore, trouve le puits à sec, et s'affaisse."
  both_spent:
    - "{fighter} attend que {foe} tombe, et inversement. Vœux exaucés."
    - "Plus d'huile dans les lampes : {fighter} et {foe} s'éteignent ensemble."
    - "À bout de formes, {fighter} et {foe} gisent là, et les oies passent."
    - "{fighter} et {foe} glissent dos à dos. Une voix réclame du vin."
    - "Sans plus de qi, {fighter} et {foe} saluent, et basculent ensemble."
