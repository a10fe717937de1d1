name: brawl
language: de
about: Fäuste, Mobiliar und ein hilfsbereites Publikum, im Wirtshaus oder dahinter.
bodily_harm: true

words:
  light: Watsche
  heavy: Wumms
  defend: Block
  counter: Beinchen
  evade: Ducken
  escape: Türmen
  protect: Einmischen
  health: Leben
  pressure: Rage
  weapon: Faust
  round: Runde
  rock: Kinnhaken
  paper: Stuhl
  scissors: Rempler
  fold: Kneifen
  tokens: Mumm
  exchange: Gang
  and: und
  clean_win: Ohne Schramme
  costly_win: Grün und blau
  narrow_win: Gerade noch so

icons:
  light: 👊
  heavy: 🥊
  defend: 💪
  counter: 🦶
  evade: 💨
  clash: 💥

weapons:
  sword: Faust
  club: Stuhlbein
  dagger: Flasche
  spear: Besen
  shield: Tablett
  maul: Sitzbank
  rapier: Spazierstock
  flail: Sparstrumpf
  unarmed: Pranke
  bare hands: Pranke
  fists: Faust

schools:
  - den Fischweibern
  - den Kirmesboxern
  - der Nachtschicht
  - den Leichtmatrosen
  - den Bierkutschern
  - den Zechprellern
  - den Möbelpackern
  - der buckligen Verwandtschaft
  - den Stammgästen der Krummen Gans
  - den Kohlenschleppern
  - den Viehtreibern
  - den Chorknaben

lines:
  opening:
    - "Ein Bier kippt um, und schon heißt es: {fighters} gegen {foes}."
    - "Der Wirt mustert {fighters}, dann {foes}, und hängt den Spiegel ab."
    - "Den Grund weiß morgen niemand mehr. Nur: {fighters} gegen {foes}."
    - "Die Fiedel verstummt. Die Hocker rücken von {fighters} und {foes} ab."
    - "Es war so ein netter Abend, bis zum Treffen von {fighters} und {foes}."
    - "Wetten, bitte: am Ofen {fighters}, an der Tür {foes}."
  arrival:
    - "{fighter} leert den Krug und krempelt die Ärmel hoch."
    - "Gerade ist jemand auf den Hut von {fighter} getreten."
    - "{fighter} fragt, ob das eine geschlossene Gesellschaft ist, und legt los."
  removal:
    - "{fighter} wird am Ohr hinausgeführt."
    - "Eine große Hand findet den Kragen von {fighter}, und das war es."
    - "{fighter} hat Hausverbot, ab sofort."
  yield:
    - "{fighter} schwenkt ein beinahe weißes Geschirrtuch."
    - "Bei näherer Betrachtung möchte {fighter} lieber einen ausgeben."
    - "{fighter} gibt auf, solange die Zähne noch zum Sprechen reichen."
    - "Ist ja gut, ist ja gut. {fighter} hat genug."
    - "{fighter} kriecht unter den Tisch und kapituliert."
    - "War doch nur Spaß, findet {fighter} und gibt klein bei."
  out_of_time:
    - "Sperrstunde, und {fighter} krempelt immer noch am Ärmel."
    - "Der Saal zählt {fighter} aus, zur Sicherheit gleich noch einmal."
    - "{fighter} kommt sofort. Nur noch dieses Bier. Und das nächste."
  rout:
    - "Für {fighters} ist es plötzlich höchste Zeit fürs Bett."
    - "Eigentlich ging das {fighters} ja nie etwas an."
    - "Ohne diesen Rückhalt vergeht {fighters} die Rauflust."
  victory:
    - "{fighter} findet das letzte volle Glas und nimmt es als Pokal."
    - "Wie sich zeigt, waren alle von Anfang an für {fighter}."
    - "{fighter} bekommt den Sieg und gleich danach die Rechnung."
    - "{fighter} gewinnt den guten Platz am Ofen."
    - "Der Wirt kreidet den Sieg von {fighter} an, falsch geschrieben."
    - "Hoch soll {fighter} leben, und Vorsicht mit den Scherben."
  group_victory:
    - "{fighters} stellen einen Tisch wieder auf und bestellen."
    - "{fighters} ziehen Arm in Arm ab und singen verschiedene Lieder."
    - "{fighters} haben gewonnen und lebenslang Hausverbot."
  no_winner:
    - "Die Wetten sind hinfällig, und der Mann mit der Kasse ist weg."
    - "Gewonnen hat nur der Tischler."
    - "Der Schrubber kommt, der Rest wird auf nächste Woche vertagt."
  after_clean_win:
    - "Wer gewinnt, hat recht. Wer verliert, zahlt auch noch den Schaden."
    - "Wer gewinnt, hat recht und bei der Gegenseite einen Gefallen gut."
    - "Wer gewinnt, hat recht und darf der Gegenseite einmal in die Tasche greifen."
  after_costly_win:
    - "Wer gewinnt, hat recht und sagt, was morgen noch wehtut."
    - "Wer gewinnt, hat recht und nennt jemanden im Saal, der das übel nimmt."
    - "Wer gewinnt, hat recht und sagt, was jetzt auf dem Deckel steht."
  after_narrow_win:
    - "Wer gewinnt, hat recht. Wer verliert, sagt aber, was der Stammtisch davon behält."
    - "Wer gewinnt, hat recht. Wer verliert, lässt aber eine Sache mitgehen."
    - "Wer gewinnt, hat recht. Wer verliert, nennt aber den Tag der Revanche."
  after_win:
    - "Wer gewinnt, hat recht. Wer verliert, sagt, was es an Geld oder Stolz kostet."
    - "Wer gewinnt, hat recht. Wer verliert, sagt, wer alles zugeschaut hat."
    - "Wer gewinnt, hat recht. Die andere Seite sagt, wo sie aufwacht."

  read:
    - "{fighter} hat einen Vetter, der das auch immer macht."
    - "Die erste Reihe zuckt zu früh, und {fighter} versteht den Wink."
    - "Der Saal brüllt einen Tipp, und {fighter} hört ausnahmsweise zu."
    - "{fighter} sieht den ganzen Plan im Spiegel hinterm Tresen."
    - "Unauffällig wie ein Bierwagen. {fighter} weiß, was kommt."
    - "{fighter} merkt, wohin die Wetten laufen."
  rethink:
    - "{fighter} denkt noch einmal nach, ein Rekord für diesen Abend."
    - "Ein Hopser, ein Fluch, und {fighter} sattelt um."
    - "{fighter} tut, als wäre das von Anfang an so geplant gewesen."
    - "Moment mal. {fighter} hat eine Idee."
    - "{fighter} schlittert durchs Sägemehl und macht dann eben das andere."
    - "Zum Jammer der Wettenden überlegt {fighter} es sich anders."
  light_hit:
    - "„Trau dich doch“, sagt {foe}. {fighter} hat sich schon getraut."
    - "Eine Schelle von {fighter} wischt {foe} das schlaue Grinsen weg."
    - "{foe} stellt ein Bein. {fighter} steigt drüber und langt zu."
    - "{fighter} haut {foe} per {weapon} mitten in den schönen Plan."
    - "{foe} schaut auf die Füße. Oben kommt {fighter}, {weapon} voran."
    - "{fighter} fragt {foe} etwas und haut während der Antwort zu."
  heavy_hit:
    - "{foe} versteckt sich hinter einem Hocker. {fighter} trifft beides."
    - "{fighter} haut so fest auf die Deckung, dass die Deckung {foe} haut."
    - "{foe} macht sich klein, und {fighter} verdrischt das ganze Paket."
    - "{fighter} holt bis in den Keller aus, und {foe} kriegt alles ab."
    - "Einmal {weapon} von {fighter}, und {foe} hängt im Wandregal."
    - "{foe} blockt. {fighter} merkt es gar nicht. Die Krüge hüpfen."
  counter_hit:
    - "{fighter} schiebt {foe} einen Hocker in den Anlauf."
    - "{foe} kommt brüllend an, und {fighter} steuert einen Türpfosten bei."
    - "{fighter} tritt beiseite, und {foe} lernt ein Fass kennen."
    - "{foe} holt aus und stolpert. {fighter} hilft mit {weapon} und Freude nach."
    - "Ein gewaltiger Schwinger, und {fighter} lässt {foe} hinterherfliegen."
    - "{foe} stürmt los. {fighter} zieht am Teppich."
  glancing_hit:
    - "{fighter} erwischt ein Stück von {foe}, aber kein großes."
    - "{fighter} erwischt per {weapon} noch den letzten Zipfel von {foe}."
    - "{fighter} hilft {foe} mit einem Klaps auf die Sprünge."
    - "{fighter} zieht {foe} mit {weapon} und Schwung einen neuen Scheitel."
    - "{foe} duckt sich unter dem meisten weg. {fighter} liefert den Rest."
    - "Nur ein Wischer für {foe}, aber {fighter} führt Strichliste."
  open_hit:
    - "Der Saal schubst {foe} freundlich zurück zu {fighter}. Rums."
    - "{foe} bittet um eine Pause. {fighter} hat nur {weapon} im Angebot."
    - "{fighter} schickt {foe} den Tresen entlang, durch alle Gläser."
    - "{fighter} rückt {foe} den Kragen zurecht und langt dann hin."
    - "Fein ist das nicht, aber {fighter} vermöbelt {foe} trotzdem."
    - "{foe} torkelt heran, und {fighter} kann nicht widerstehen."
  blindside:
    - "„Hinter dir!“, brüllt der Saal. {fighter} hat {foe} schon erwischt."
    - "{fighter} unterbricht per {weapon} die andere Rauferei von {foe}."
    - "Vom Tisch herab schaut {fighter} bei {foe} vorbei."
    - "{fighter} tippt {foe} auf die Schulter und wartet das Umdrehen ab. Peng."
    - "{foe} hat nichts bestellt, aber {fighter} serviert einmal {weapon}."
    - "{fighter} taucht hinterm Tresen auf, und {foe} kriegt eins drüber."
  harmless_hit:
    - "{fighter} trifft, und {foe} fragt, wann es denn losgeht."
    - "{fighter} trifft und heilt {foe} vom Schluckauf."
    - "{fighter} gibt alles, und {foe} schaut ehrlich besorgt."
    - "{fighter} klopft {foe} per {weapon} die Jacke aus."
  block:
    - "{foe} haut zu, {fighter} hebt einen Topfdeckel. Es klingt hübsch."
    - "{foe} flitzt heran, und {fighter} macht eine Tür dazwischen auf."
    - "{fighter} besteht nur aus Ellbogen, und {foe} findet einen."
    - "{fighter} hält {foe} ein Brot von vorletzter Woche entgegen."
    - "{fighter} hält {foe} am langen Arm und lässt zappeln."
    - "{foe} langt nach {fighter} und verbeult einen Humpen."
  clash:
    - "{fighter} und {foe} packen denselben Hocker und teilen ihn gerecht."
    - "Eng umschlungen walzen {fighter} und {foe} gegen die Wand."
    - "{fighter} und {foe} schlagen zu, und es trifft einen fremden Knödel."
    - "{fighter} und {foe} rollen unter den Tisch und drüben wieder heraus."
    - "Viel Lärm von {fighter} und {foe}, und kein einziges Veilchen."
    - "{fighter} und {foe} stürmen los und klemmen in derselben Tür."
  standoff:
    - "„Komm doch her“, sagt {fighter}. „Komm du doch“, sagt {foe}."
    - "{fighter} und {foe} umrunden einen Tisch, dann andersherum."
    - "„Haltet mich zurück!“, rufen {fighter} und {foe}. Niemand mag."
    - "Die Kellnerin trägt einen Arm voll Bier zwischen {fighter} und {foe} durch."
    - "{fighter} stiert. {foe} stiert. Jemand bestellt derweil Suppe."
    - "Die Katze setzt sich zwischen {fighter} und {foe} und putzt sich."
  idle_guard:
    - "{fighter} verteidigt sich tapfer gegen das Schnaufen von {foe}."
    - "Der Saal fleht {fighter} an, sich {foe} doch mal anzusehen."
    - "{foe} schwankt, und {fighter} hält es für Beinarbeit."
  lull:
    - "Ein Teller eiert über die Dielen und lässt sich Zeit."
    - "Der Wirtshausdackel spaziert mitten durch die Rauferei."
    - "In der Pause fragt jemand, ob die Küche noch offen hat."
  evade:
    - "{fighter} verschwindet unter einem Tisch."
    - "{fighter} tritt flink hinter einen sehr breiten Fremden."
    - "{fighter} setzt über den Tresen, dass die Krüge fliegen."
    - "{fighter} nimmt den Kronleuchter zur anderen Saalseite."
    - "Eine Bierlache trägt {fighter} aus der Gefahr."
    - "{fighter} reiht sich in eine Polonaise ein und ist weg."
  failed_evade:
    - "{fighter} taucht in die Menge und wird zurückgereicht."
    - "{fighter} drückt kräftig gegen eine Tür, auf der „Ziehen“ steht."
    - "Unter der Bank ist etwas weniger Platz, als {fighter} braucht."
    - "{fighter} versteckt sich hinterm Hutständer. Es reicht nicht."
    - "Der Kronleuchter kommt herunter, samt {fighter}."
    - "{fighter} täuscht links an, dann rechts, und steht wie zuvor."
  miss:
    - "{fighter} verfehlt {foe} und streckt die Garderobe nieder."
    - "{fighter} erteilt dem leeren Stuhl von {foe} eine Lektion."
    - "{fighter} zielt auf {foe} und erwischt das Sauerkraut."
    - "{fighter} geht auf {foe} los und muss sich bei einem Fremden entschuldigen."
    - "{foe} ist weg, und {fighter} hat soeben ein Fass angestochen."
    - "„Ooooh“, macht der Saal. {fighter} hat {foe} weit verfehlt."
  out_of_reach:
    - "Zwischen {fighter} und {foe} sitzt eine ganze Hochzeitsgesellschaft."
    - "{fighter} will zu {foe} und bleibt in der Schlange am Tresen stecken."
    - "{fighter} brüllt quer durch den Saal. {foe} winkt."
  wasted:
    - "{fighter} hatte für {foe} noch was Schönes und weiß nicht, wohin damit."
    - "Jemand erklärt {fighter}, dass {foe} schon bedient ist."
    - "{fighter} holt zu spät gegen {foe} aus und kratzt sich dann am Kopf."
  cut_short:
    - "{fighter} wird ewig erzählen, der nächste Schlag hätte gesessen."
    - "So viel zum Anlauf von {fighter}."
    - "{fighter} war erst bei der Drohung."
  withdraw:
    - "{fighter} taucht am anderen Saalende auf, mit einem fremden Bier."
    - "{fighter} hat jetzt allerhand Mobiliar vor sich."
    - "Die Menge schließt sich hinter {fighter} wie Grießbrei."
    - "{fighter} schafft die halbe Treppe und macht Brotzeit."
    - "Nach und nach gerät {fighter} ziemlich nah an die Tür."
    - "Falls jemand fragt: {fighter} ist da hinten."
  escape:
    - "{fighter} geht durchs Fenster, ohne es zu öffnen."
    - "Geschepper in der Küche, Gebell im Hof, und weg ist {fighter}."
    - "{fighter} ist fort und hat nicht bezahlt."
  stagger:
    - "{fighter} tritt in einen Eimer, und das bringt das Fass zum Überlaufen."
    - "Puterrot und prustend klammert sich {fighter} ans Mobiliar."
    - "Irgendwie steckt {fighter} plötzlich unter einem Tischtuch."
    - "Der Saal dreht sich, und {fighter} versucht mitzukommen."
    - "Vor lauter Wut weiß {fighter} nicht mehr, wo vorne ist."
    - "Jemand hat den Fußboden verstellt, und {fighter} torkelt."
  fall:
    - "Der letzte heile Tisch bremst den Sturz von {fighter}."
    - "{fighter} will noch etwas klarstellen und kippt um."
    - "{fighter} geht auf die Bretter, und jemand holt ein Kissen."
    - "Baum fällt! Die Stammgäste machen Platz für {fighter}."
    - "{fighter} rutscht unter den Tisch und bleibt über Nacht."
    - "Feierabend: {fighter} plumpst hin wie ein Mehlsack."
  beaten:
    - "„Jetzt langt es“, sagt die Wirtin, und {fighter} muss ihr recht geben."
    - "{fighter} zählt die Beulen und möchte nicht weiterzählen."
    - "{fighter} zieht sich mit einem kalten Schnitzel auf dem Auge zurück."
    - "Geld wechselt die Taschen. {fighter} hat verloren."
    - "Freunde schleppen {fighter} ab, besiegt und immer noch schimpfend."
    - "{fighter} ist raus und gibt den Dielen die Schuld."
  face_many:
    - "{fighter} fertigt {foes} in einem Aufwasch ab, so der Plan."
    - "Die schlechte Laune von {fighter} reicht locker für {foes}."
    - "Brüllend geht {fighter} als Windmühle auf {foes} los."
  step_in:
    - "Außer {fighter} haut hier niemand {ally}. Das erfährt jetzt auch {foe}."
    - "„Halt mal mein Bier“, sagt {fighter} zu {ally} und tritt vor {foe}."
    - "{foe} bestellt {ally} und bekommt {fighter} serviert."
  harry:
    - "{fighter} kippt {foe} die Soleier vor die Füße."
    - "Von hinten erörtert {fighter} den Stammbaum von {foe}."
    - "{fighter} schnippt von der Treppe aus Bierdeckel nach {foe}."
    - "Ein nasser Lappen segelt an {foe} vorbei. {fighter} pfeift unschuldig."
    - "{fighter} rollt leere Fässer in Richtung {foe}."
    - "{foe} könnte sich konzentrieren, wenn {fighter} nicht jodeln würde."
  pressed:
    - "Wohin {fighter} sich auch dreht, da ist ein Ellbogen."
    - "Man steht schon Schlange, um {fighter} zu hauen."
    - "{fighter} geht allmählich die Wand zum Entlangdrücken aus."
    - "Um {fighter} herum wird es sehr gesellig."
    - "{fighter} hätte die Herrschaften gern einzeln, bitte."
    - "Von allen Seiten geschubst, beginnt {fighter} zu kochen."
  skill:
    - "Die Stammgäste retten die Gläser, denn {fighter} packt aus: {skill}."
    - "Dafür hat {fighter} im ganzen Viertel Hausverbot: {skill}."
    - "Mit Grüßen von {school} überreicht {fighter} an {foe}: {skill}."
  brutal:
    - "{fighter} hört auf zu grinsen, und die erste Reihe rückt ab."
    - "Was {fighter} jetzt vorhat, mag selbst die Mutter des Wirts nicht sehen."
    - "{fighter} fällt wieder ein, wessen Bier das war."
  rattle:
    - "Die Quote für {foe} fällt, und zwar lautstark."
    - "Jemand lacht, und {foe} bekommt rote Ohren."
    - "{foe} sieht sich nach Freunden um. Die schauen in ihr Bier."
  steady:
    - "{fighter} leiht sich ein vorbeikommendes Helles, und es geht wieder."
    - "Einmal schniefen, Gürtel hoch, und {fighter} ist wieder da."
    - "Jemand fächelt {fighter} mit der Speisekarte Luft zu."
  daze:
    - "{foe} droht einem Mantel am Haken Prügel an."
    - "{foe} hört Glocken und fragt, wer heiratet."
    - "Das Spülwasser landet auf {foe}. Die Sicht ist dahin."
  stun:
    - "{foe} lächelt selig die Wand an."
    - "Ein Schinken fällt vom Balken, und {foe} denkt darüber nach."
    - "Bei {foe} brennt Licht, aber niemand ist zu Hause."
  poison:
    - "Im Gerangel schluckt {foe} etwas vom Selbstgebrannten."
    - "{foe} will gar nicht wissen, worin {fighter} sich gewälzt hat."
    - "In {foe} macht etwas knack und verspricht, schlimmer zu werden."
  poison_works:
    - "{fighter} nimmt die Farbe der Erbsensuppe an."
    - "Im Inneren von {fighter} legt wieder etwas Beschwerde ein."
    - "{fighter} stöhnt, ganz ohne fremde Hilfe."
  disarm:
    - "{fighter} klemmt {foe} samt {foe_weapon} ins Treppengeländer."
    - "{fighter} wickelt {foe} samt {foe_weapon} in den Vorhang."
    - "Dank {fighter} steckt {foe} mit {foe_weapon} und Ärmel im Gurkenfass."
  drain:
    - "{fighter} trinkt das Bier von {foe} aus und ist wie neu."
    - "Je schlechter {foe} aussieht, desto besser geht es {fighter}."
    - "{fighter} kommt kauend zurück, mit der Wurst von {foe}."
  armour:
    - "{fighter} schiebt sich ein Backblech unters Hemd."
    - "{fighter} setzt einen Kochtopf auf, mit Würde."
    - "{fighter} stopft ein Kissen dorthin, wo es am meisten nützt."
  focus:
    - "Auf einen Schlag ist {fighter} entsetzlich nüchtern."
    - "{fighter} kneift ein Auge zu und sieht {foe} nur noch einmal."
    - "Ein alter Stammgast steckt {fighter} die Marotten von {foe}."
  riposte:
    - "{fighter} gibt {foe} das Wechselgeld heraus, mit Trinkgeld."
    - "Wo {foe} schon mal da ist, schenkt {fighter} gleich kräftig ein."
    - "{foe} war dran, jetzt ist {fighter} dran. Patsch."

  runs_free:
    - "Niemand schaut hin, also schlendert {fighter} Richtung Tür."
    - "{fighter} krabbelt unbehelligt den ganzen Tresen entlang."
    - "{fighter} schnappt sich eine Schürze und geht als Personal durch."
    - "Alle sind beschäftigt, und {fighter} gewinnt ein paar Tische."
    - "{fighter} ist der Küche plötzlich sehr viel näher."
    - "Für {fighter} ist gerade keine Faust frei. Das trifft sich gut."
  slips_past:
    - "Der Schwinger segelt über {fighter} hinweg. Zum Bewundern fehlt die Zeit."
    - "{fighter} schlüpft zwischen fremden Beinen durch und weiter."
    - "Jemand hält die Jacke von {fighter} fest, und sonst nichts."
    - "{fighter} duckt sich, und ein Fremder kriegt es ab."
    - "{fighter} rutscht auf Bierschaum unter dem Schlag durch."
    - "Wo {fighter} eben noch war, zerplatzt ein Hocker."
  clears_the_way:
    - "Das räumt ein Stück Diele frei, und {fighter} nimmt es."
    - "{fighter} rempelt sich einen Tisch näher an die Straße."
    - "Nach dieser Vorführung macht man {fighter} gern Platz."
    - "{fighter} bekommt schon die letzte Bank zu fassen."
    - "Zwischen {fighter} und der frischen Luft steht ein Hindernis weniger."
    - "{fighter} macht ein Loch ins Gewühl und lehnt sich hinein."
  got_away:
    - "Hinter {fighters} pendelt noch die Schwingtür."
    - "Die Rechnung liegt noch da, von {fighters} fehlt jede Spur."
    - "Ein Fenster, ein Rumpeln im Hof, und das war das Letzte von {fighters}."
  run_down:
    - "So nah an der Tür, und dann der Griff von {fighters} am Kragen."
    - "Hier geht niemand, auf Anordnung von {fighters}."
    - "Der Ausgang erweist sich als von {fighters} verstopft."
  after_getaway:
    - "Wer draußen ist, ist fein raus und sagt, was auf dem Tisch liegen blieb."
    - "Wer draußen ist, nennt das Lokal, das künftig besser zu meiden ist."
    - "Wer drinnen blieb, sagt, was die Wache zu hören bekommt."
  digs_in:
    - "In aller Ruhe legt {fighter} noch eine Bank auf den Stapel."
    - "{fighter} lehnt an der Tür und hat Zeit für einen Schluck."
    - "Niemand hat Lust, also kippt {fighter} den nächsten Tisch um."
    - "{fighter} steht einfach da und lässt die Kuckucksuhr arbeiten."
    - "{fighter} rollt ein Fass in die Lücke."
    - "Keine Kundschaft. {fighter} macht es sich gemütlich."
  holds_firm:
    - "Das prallt ab. {fighter} geht nirgendwohin."
    - "{fighter} hält ein Brotzeitbrett dazwischen und behält es gleich."
    - "{fighter} füllt den Türrahmen aus und bleibt dabei."
    - "Der Schubser kommt an, und {fighter} verweigert die Annahme."
    - "{fighter} saugt das auf wie ein Bierfilz."
    - "Jemand pustet auf die Knöchel, und {fighter} hat noch immer die Treppe."
  buys_time:
    - "Die Schlange vor {fighter} wird etwas kürzer."
    - "Der Saal hat etwas zu bereden, und {fighter} hat Pause."
    - "{fighter} gewinnt Szenenapplaus und ein Weilchen Ruhe."
    - "Wer bei {fighter} dran wäre, lässt gern jemanden vor."
    - "{fighter} erobert das gute Ende des Tresens zurück."
    - "Alle halten inne und sagen „Autsch“. Das passt {fighter} gut."
  held_out:
    - "Trillerpfeifen auf der Gasse, und die Ecke gehört noch immer {fighters}."
    - "Der Wirt läutet zur Sperrstunde, und niemand hat {fighters} umgeworfen."
    - "Die Meute bekommt Durst und lässt von {fighters} ab."
  overrun:
    - "Das Mobiliar gibt nach, und herein kommen die Stiefel von {fighters}."
    - "Die Ecke hat eine neue Geschäftsführung: {fighters}."
    - "Die Wache kommt gerade recht, um über das Werk von {fighters} zu steigen."
  after_holding_out:
    - "Wer standhielt, behält die Ecke und sagt, wer die Möbel bezahlt."
    - "Man wird getrennt. Wer standhielt, sagt, wem die Wache glaubt."
    - "Die anderen geben für heute auf und nennen den Abend, an dem sie wiederkommen."

  blinds:
    - "„Nicht beißen“, sagt {fighter}. {foe} stimmt etwas zu schnell zu."
    - "{fighter} und {foe} geben die Jacken einem Fremden. Der geht."
    - "{fighter} hat einen Plan, {foe} hat einen Plan, der Wirt rechnet schon."
  rock_bid:
    - "{fighter} lässt einen Knöchel nach dem anderen knacken."
    - "Ganz langsam steckt {fighter} den Ring an die andere Hand."
    - "{fighter} zeigt {foe} eine Faust, von allen Seiten."
    - "{fighter} wickelt sich ein Spültuch um die Knöchel."
    - "{fighter} fragt, ob {foe} an diesem Kinn sehr hängt."
    - "{fighter} knackt eine Walnuss, mit der Faust."
  paper_bid:
    - "{fighter} fragt, ob dieser Stuhl noch frei ist."
    - "Eine Hand von {fighter} wandert zur nächsten Lehne."
    - "{fighter} wiegt einen Hocker, runzelt die Stirn und nimmt einen größeren."
    - "{fighter} hebt behutsam einen Greis von dessen Stuhl."
    - "{fighter} fragt den Wirt, ob das Eiche ist."
    - "{fighter} angelt mit dem Fuß nach dem Mobiliar."
  scissors_bid:
    - "{fighter} geht ein paar Schritte zurück, dann noch ein paar."
    - "Mit gesenktem Kopf scharrt {fighter} im Sägemehl."
    - "{fighter} betrachtet {foe}, dann das Fenster hinter {foe}."
    - "Auf einen Wink von {fighter} bildet der Saal eine Gasse."
    - "{fighter} geht in die Hocke wie beim Ferkelfangen."
    - "Die Schulter von {fighter} zielt auf das Abendessen von {foe}."
  split_bid:
    - "Der Stammtisch rät {fighter} zu {shape}, der Tresen zu {other_shape}."
    - "{fighter} lässt {foe} die Wahl: {shape} oder {other_shape}?"
    - "Die Wetten bei {fighter} stehen gleich für {shape} und {other_shape}."
    - "{fighter} probt {shape}, dann {other_shape}, und mag beides."
    - "{fighter} verspricht {shape} als Hauptgang und {other_shape} zum Nachtisch."
    - "Kopf {shape}, Zahl {other_shape}. {fighter} wirft und verliert die Münze."
  fold:
    - "{fighter} entdeckt einen dringenden Schnürsenkel."
    - "Unter lautem Gegacker verzieht sich {fighter} hinter einen Tisch."
    - "{fighter} hat sich nur gestreckt und geht zum Beweis ein Stück weg."
    - "Angeblich hat da hinten jemand nach {fighter} gerufen."
    - "{fighter} überlässt {foe} dieses Stück Boden. Es klebt sowieso."
    - "{fighter} sieht sich {foe} genauer an und setzt einmal aus."
  throw:
    - "Der Saal johlt: {shape} von {fighter}, {foe_shape} von {foe}."
    - "Ein Glas fällt. {fighter} versucht es mit {shape}, {foe} mit {foe_shape}."
    - "Gläser festhalten: {fighter} mit {shape}, {foe} mit {foe_shape}!"
    - "Auf sie mit Gebrüll! {fighter} kommt mit {shape}, {foe} mit {foe_shape}."
    - "Einmal {shape} von {fighter}, einmal {foe_shape} von {foe}, kommt sofort."
    - "Der Hund geht lieber. Es gibt {shape} von {fighter} und {foe_shape} von {foe}."
  last_throw:
    - "Letzte Bestellung: {fighter} nimmt {shape}, {foe} nimmt {foe_shape}."
    - "Bei {fighter} reicht es noch für {shape}, bei {foe} für {foe_shape}."
    - "Nichts geht mehr: {fighter} mit {shape}, {foe} mit {foe_shape}."
  rock_wins:
    - "Ein Kinnhaken von {fighter} richtet {foe} wieder auf."
    - "{foe} liefert das Tempo, {fighter} den plötzlichen Halt."
    - "{foe} stürmt los, und {fighter} hat eine Faust im Weg stehen lassen."
    - "{foe} kommt angerauscht, und {fighter} stempelt die Fahrkarte."
    - "Der Rempler läuft gut, bis {foe} die Rechte von {fighter} erreicht."
    - "Ein Haken von {fighter}, und {foe} nimmt den Anlauf rückwärts."
  paper_wins:
    - "{foe} boxt gegen Eiche, und {fighter} reicht den Rest des Stuhls nach."
    - "{fighter} bietet {foe} einen Sitzplatz an, von oben."
    - "{foe} bringt eine Faust mit, {fighter} die Bestuhlung."
    - "{fighter} zerlegt einen Hocker an {foe}. Der Wirt schreibt ihn an."
    - "Ein Stuhl reicht weiter als ein Arm, wie {fighter} an {foe} vorführt."
    - "{foe} holt noch aus, da kommt die Möbellieferung von {fighter}."
  scissors_wins:
    - "{foe} stemmt den Stuhl hoch, und {fighter} kommt untendurch."
    - "{fighter} befördert {foe} samt Stuhl in die Speisekammer."
    - "Der Stuhl bleibt in der Luft. {foe} reist mit {fighter} ab."
    - "{foe} sucht noch einen Hocker aus, da pflügt {fighter} heran."
    - "{fighter} rammt {foe} in die Anrichte. Kein Teller überlebt."
    - "Mit Stuhl weicht es sich schlecht aus, und {fighter} räumt {foe} ab."
  stake_wins:
    - "Beide kommen mit {shape}, aber {fighter} meint es ernster als {foe}."
    - "{foe} macht das ordentlich. {fighter} macht es mit altem Groll."
    - "Gleiche Schnapsidee, aber {fighter} übertrumpft {foe}."
    - "{fighter} und {foe} krachen zusammen, und nur {foe} prallt ab."
    - "Derselbe Trick, aber {fighter} hat mehr Knödel gegessen als {foe}."
    - "In der Disziplin {shape} wertet der Saal {fighter} klar vor {foe}."
  tie:
    - "{fighter} und {foe} prallen auseinander und sagen dasselbe Wort."
    - "Hüben {shape}, drüben {shape}, und Beulen im Partnerlook."
    - "Beide landen auf dem Hosenboden, und der Saal wertet unentschieden."
  final_blow:
    - "{foe} steht irgendwie noch. {fighter} beugt sich vor und pustet."
    - "{fighter} erledigt {foe} per {shape}, und die Geschichte wird noch wachsen."
    - "{fighter} wartet, bis das Regal auf {foe} gelandet ist, Krug für Krug."
    - "{fighter} spendiert {foe} noch einen Absacker."
    - "Ruß rieselt aus dem Kamin, als {fighter} mit {foe} abrechnet."
    - "Man hört es bis zum Kirchplatz: {fighter} hat {foe} erledigt."
  spent:
    - "{fighter} behauptet zu gewinnen und legt sich zum Beweis hin."
    - "Das Sägemehl sieht bequem aus, und {fighter} probiert es."
    - "{fighter} lehnt sich an den Tresen. Der steht woanders."
    - "{fighter} setzt sich nur ganz kurz und beginnt zu schnarchen."
    - "Ohne Mumm klappt {fighter} zusammen wie eine Bierbank."
    - "Jemand hängt ein Handtuch über das, was von {fighter} übrig ist."
  both_spent:
    - "{fighter} und {foe} stützen einander, bis beide es lassen."
    - "Eine Schubkarre bringt {fighter} und {foe} nach Hause."
    - "Der Wirt fegt um {fighter} und {foe} herum und löscht das Licht."
