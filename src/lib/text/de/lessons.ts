export default {
  'lesson.name': 'Lektionen',
  'lesson.title': 'EinStein lernen',
  'lesson.description': 'Von den Regeln zum starken Spiel, in acht Lektionen zu je fünf Minuten.',
  'lesson.intro':
    'Du spielst immer Rot und willst nach unten rechts. Jede Lektion zeigt eine Idee und lässt sie dich ausprobieren. Die Chancen einer Stellung sind exakt und gelten für bestes Spiel von da an.',
  'lesson.rules': 'Neu hier? Lies zuerst die Regeln.',
  'lesson.number': 'Lektion {number} von {count}',
  'lesson.best': 'Am besten: {move}. {side} gewinnt zu {chance}.',
  'lesson.other': 'Schlechter: {move}. {side} gewinnt zu {chance}.',
  'lesson.try': 'Probier es aus',
  'lesson.remember': 'Merke',
  'lesson.onward': 'So geht es weiter',
  'lesson.next': 'Weiter: {title}',
  'lesson.all': 'Alle Lektionen',
  'lesson.puzzles': 'Aufgaben lösen',
  'lesson.play': 'Gegen den Computer: {level}',

  'lesson.which.summary': 'Fehlt der gewürfelte Stein, hast du oft die Wahl. Nutze sie.',
  'lesson.which.1.heading': 'Der Würfel wählt den Stein',
  'lesson.which.1':
    'Steht der gewürfelte Stein auf dem Brett, muss er ziehen: nach rechts, nach unten oder diagonal. Fehlt er, springt eine Nachbarzahl ein, und zwar die nächstkleinere oder die nächstgrößere, die du noch hast.',
  'lesson.which.1.a': 'Wurf 2: Die 2 muss ziehen.',
  'lesson.which.1.b': 'Wurf 4: die 2 oder die 5, wie du willst.',
  'lesson.which.1.c': 'Wurf 6: nur die 5. Nach der 6 geht es nicht wieder von vorn los.',
  'lesson.which.2.heading': 'Nur ein Stein muss ankommen',
  'lesson.which.2':
    'Rot hat eine 4 gewürfelt. Die 2 ist vier Schritte vom Ziel entfernt, die 5 nur zwei. Den Nachzügler heranzuholen wirkt ordentlich, doch für den zweiten Platz gibt es nichts.',
  'lesson.which.2.after':
    'Auf d2 fehlt der 5 ein Schritt zum Sieg, und sie zieht bei vier der sechs Augenzahlen. Der Stein, den du ins Ziel bringen willst, ist dein Läufer.',
  'lesson.which.try.1':
    'Blau ist zwei Schritte vor deiner Ecke, du würfelst also nur noch einmal. Von d2 aus gewinnt die 5 bei vier Augenzahlen: 3, 4, 5 und 6.',
  'lesson.which.try.2':
    'Diesmal muss der Läufer warten. Die blaue 5 stand einen Schritt vor deiner Ecke und zog bei fünf Augenzahlen, also schlägt deine 3 sie.',
  'lesson.which.rule': 'Hast du die Wahl, sieh dir beide Steine an. Zieh den Läufer, wenn nichts dringender ist.',

  'lesson.faces.summary': 'Wie oft ein Stein zieht und wie oft er schlägt, lässt sich von eins bis sechs abzählen.',
  'lesson.faces.1.heading': 'Jeder Stein hat seine Augenzahlen',
  'lesson.faces.1':
    'Ein Stein zieht bei seiner eigenen Zahl und bei jeder fehlenden Zahl darüber und darunter, bis zu deinem nächsten Stein. Das sind seine Augenzahlen. Jede ist eine Chance von sechs, und eine Lücke zählt für die Steine auf beiden Seiten.',
  'lesson.faces.1.a': 'Die 2 zieht bei 2, 3, 4 und 5. Die 1 hat nur ihre eigene Zahl.',
  'lesson.faces.1.b': 'Gleichmäßig verteilte Zahlen teilen sich den Würfel gleichmäßiger.',
  'lesson.faces.2.heading': 'Zähle auch für Blau',
  'lesson.faces.2':
    'Blau schlägt nach links, nach oben und diagonal dazwischen. Bevor du in seine Reichweite ziehst, zähle, bei wie vielen Augenzahlen es dich schlagen könnte. Hier hat die blaue 2 fünf Augenzahlen, die blaue 1 nur eine.',
  'lesson.faces.2.a': 'Wie oft Blau die 3 auf jedem ihrer Felder schlagen würde.',
  'lesson.faces.2.after':
    'Die beiden Felder sehen gleich aus: Beide sind angegriffen, beide zwei Schritte vom Ziel entfernt. Erst das Zählen zeigt den Unterschied.',
  'lesson.faces.try.1':
    'Dieselben Felder, andere Zahlen. Die blaue 5 hat fünf Augenzahlen und greift c2 an. Die 6 hat nur eine, also ist d3 am sichersten.',
  'lesson.faces.try.2':
    'Der einzige blaue Stein hat alle sechs Augenzahlen und würde die 5 auf c2 oder d2 sicher schlagen. Auf d3 ist sie außer Reichweite.',
  'lesson.faces.rule': 'Frag nicht, ob ein Feld angegriffen ist. Frag, bei wie vielen Augenzahlen.',

  'lesson.losing.summary': 'Ein geschlagener Stein vererbt seine Augenzahlen. Darum ist manches Schlagen ein Geschenk.',
  'lesson.losing.1.heading': 'Ein Wurf geht nie verloren',
  'lesson.losing.1':
    'Egal, wie viele Steine du hast: Du ziehst einmal pro Runde. Mit allen sechs verteilen sich deine Züge, und die meisten gehen an Steine, die nie ankommen. Mit weniger Steinen bekommen die übrigen dieselben Züge. Achte auf die 3.',
  'lesson.losing.1.a': 'Sechs Steine: eine Augenzahl.',
  'lesson.losing.1.b': 'Ohne 4 und 5: drei.',
  'lesson.losing.1.c': 'Allein: alle sechs.',
  'lesson.losing.2.heading': 'Also erst denken, dann schlagen',
  'lesson.losing.2':
    'Der blauen 1 fehlt ein Schritt zum Sieg, doch sie hat nur eine Augenzahl. Rot hat eine 3 gewürfelt und kann auf dem Weg zum Ziel die blaue 2 schlagen.',
  'lesson.losing.2.after':
    'Ohne die 2 zöge die blaue 1 bei fünf Augenzahlen. Nur die harmlose 2 hält Blau auf, also lass sie stehen.',
  'lesson.losing.try.1':
    'Beide Schlagzüge bringen dich bis auf einen Schritt ans Ziel. Doch ohne die 5 hätte die blaue 6 fünf Augenzahlen. Schlägst du die 1, bleibt es bei einer.',
  'lesson.losing.try.2':
    'So oder so bleibt Blau ein Stein mit allen sechs Augenzahlen. Lass ihm also den langsameren: Die 3 braucht vier Schritte, die 2 nur drei.',
  'lesson.losing.rule': 'Schlag den Stein, der gefährlich ist. Verschone die, die ihm die Würfe wegnehmen.',

  'lesson.own.summary': 'Du darfst eigene Steine schlagen, und wer stark spielt, tut es oft.',
  'lesson.own.1.heading': 'Kauf deinem Läufer Augenzahlen',
  'lesson.own.1':
    'Die rote 3 steht einen Schritt vor dem Ziel und hat drei Augenzahlen. Blau fehlen zwei Schritte, Rot würfelt also noch einmal. Doch jetzt ist eine 6 gefallen, die gar nichts zu nützen scheint.',
  'lesson.own.1.after':
    'Ohne die 2 zieht die 3 bei fünf Augenzahlen. Laufen konnte die 6 nicht für sie, aber ihr den Würfel frei räumen.',
  'lesson.own.2.heading': 'Wann besser nicht',
  'lesson.own.2':
    'Hier hat Rot eine 1 gewürfelt. Die 3 zu schlagen, gäbe der 1 alle sechs Augenzahlen und brächte sie auch noch einen Schritt voran. Aber sieh, was neben c3 steht.',
  'lesson.own.2.after':
    'Blau würde den einzigen roten Stein schlagen und gewinnen. Ein Opfer lohnt sich, wenn die Augenzahlen an einen Stein gehen, der weit vorn und zugleich sicher steht.',
  'lesson.own.try.1':
    'Deine 2 steht einen Schritt vor dem Ziel. Ohne die 4 zieht sie bei fünf Augenzahlen statt bei drei.',
  'lesson.own.try.2':
    'Die eigene 5 ist kein Grund, die Diagonale zu meiden. Die 2 gewinnt einen Schritt und eine Augenzahl: fünf statt vier.',
  'lesson.own.rule': 'Trifft ein Wurf deinen Läufer nicht, sieh nach, ob du damit seine Nachbarzahl schlagen kannst.',

  'lesson.race.summary': 'Schritte und Augenzahlen zusammen verraten, wer zuerst ankommt.',
  'lesson.race.1.heading': 'Zähle die Schritte',
  'lesson.race.1':
    'Zähle die Spalten und die Reihen, die ein Stein noch vor sich hat. Die größere Zahl ist seine Entfernung. Ein diagonaler Zug gewinnt immer einen Schritt, ein gerader nur, wenn er den längeren Weg verkürzt.',
  'lesson.race.1.a': 'Die Schritte von Rot bis zum Ziel, von jedem Feld aus.',
  'lesson.race.1.after': 'Von d2 braucht die 3 einen Schritt. Von d3 braucht sie zwei, genau wie vor dem Zug.',
  'lesson.race.2.heading': 'Von Schritten zu Würfen',
  'lesson.race.2':
    'Ein naher Stein, der selten zieht, ist ein langsamer Stein. Wenn nichts geschlagen wird, braucht ein Stein im Mittel 6 × Schritte ÷ Augenzahlen Würfe.',
  'lesson.race.2.a':
    'Nötige Würfe. Die 1 hat einen Schritt und eine Augenzahl. Die 2 hat zwei Schritte und vier Augenzahlen und ist doppelt so schnell.',
  'lesson.race.2.after':
    'Der vorderste Stein ist also nicht immer der Läufer. Rechne genauso für Blau. Liegst du vorn, lauf und bleib außer Reichweite. Liegst du hinten, such nach einem Schlagzug.',
  'lesson.race.try.1':
    'Beide Steine können bis auf einen Schritt ans Ziel, und Blau lässt dir noch einen Wurf. Die 3 gewinnt dann bei fünf Augenzahlen, die 1 nur bei zwei.',
  'lesson.race.try.2':
    'Auf d2 hat die 4 einen Schritt und drei Augenzahlen: zwei Würfe. Auf c2 hätte die 2 zwei Schritte und drei Augenzahlen: vier Würfe.',
  'lesson.race.rule': 'Dein Läufer ist der Stein, der die wenigsten Würfe braucht, nicht die wenigsten Schritte.',

  'lesson.guard.summary': 'Ein Stein, der zu Hause bleibt, kann ein verlorenes Rennen noch gewinnen.',
  'lesson.guard.1.heading': 'Deine Ecke hat drei Türen',
  'lesson.guard.1':
    'Blau kommt nur über b5, b4 oder a4 in deine Ecke, und ein Stein auf a5 greift alle drei Felder an. Er versperrt nichts: Blau gewinnt, wenn es auf ihm landet. Er wacht, indem er schlägt, was an eine Tür kommt, sofern du eine seiner Augenzahlen würfelst.',
  'lesson.guard.1.a': 'Der Wächter auf a5 deckt jede Tür.',
  'lesson.guard.2.heading': 'Lass den Wächter zu Hause',
  'lesson.guard.2':
    'Rot hat eine 3 gewürfelt. Blau braucht zwei Schritte, die rote 5 drei: Das Rennen ist verloren. Soll die 2 Blau entgegengehen?',
  'lesson.guard.2.after':
    'Zu Hause schlägt die 2 Blau an jeder Tür, bei vier Augenzahlen. Von b5 aus erreicht sie a4 nicht mehr, und Blau läuft um sie herum. Kein Stein kann zurück, also gib freie Würfe einem anderen.',
  'lesson.guard.try.1':
    'Die blaue 3 stand zwei Schritte vor deiner Ecke, mit fünf Augenzahlen, und bei dir ist niemand zu Hause. Schlag sie, solange du sie erreichst.',
  'lesson.guard.try.2':
    'Das Rennen kannst du nicht gewinnen, also gib den Wurf der 2. Die 6 bleibt zu Hause und schlägt Blau an jeder Tür bei vier Augenzahlen.',
  'lesson.guard.rule':
    'Liegst du im Rennen hinten, lass deinen Wächter stehen. Er braucht Augenzahlen genauso wie ein Läufer.',

  'lesson.last.summary':
    'Ein einzelner Stein ist so schnell wie möglich und nur einen Schlagzug von der Niederlage entfernt.',
  'lesson.last.1.heading': 'Schnell und zerbrechlich',
  'lesson.last.1':
    'Ein letzter Stein hat alle sechs Augenzahlen. Er zieht in jeder Runde, und was in seine Reichweite kommt, kann er sicher schlagen. Doch wer ihn verliert, verliert die Partie, egal wie nah am Ziel er war.',
  'lesson.last.1.a': 'Der letzte blaue Stein erreicht diese Felder bei jedem Wurf.',
  'lesson.last.2.heading': 'Geh außen herum',
  'lesson.last.2':
    'Beide Seiten haben nur noch einen Stein, und Rot ist am Zug. Die Diagonale ist wie immer der kürzeste Weg.',
  'lesson.last.2.after':
    'Sie verliert aber sofort. Auf d3 ist die 3 außer Reichweite und braucht zwei Schritte, Blau vier. Wer vorn liegt, kann sich einen Schritt für die Sicherheit leisten.',
  'lesson.last.try.1':
    'Das gilt für beide. Blau hat nur noch einen Stein, ihn zu schlagen beendet also die Partie. Jeder andere Zug verliert.',
  'lesson.last.try.2':
    'Auf c5 könnte Blau deinen letzten Stein bei vier Augenzahlen schlagen, auf c4 bei allen sechs. Nur b4 ist außer Reichweite.',
  'lesson.last.rule':
    'Mit einem Stein geht Sicherheit vor Tempo. Überleg es dir gut, bevor du deinen vorletzten schlägst.',

  'lesson.layout.title': 'Die Aufstellung wählen',
  'lesson.layout.summary': 'Welcher Stein wo beginnt, und wie viel das ausmacht.',
  'lesson.layout.1.heading': 'Die besten',
  'lesson.layout.1':
    'Sechs Steine lassen sich auf {all} Arten aufstellen. Ein Spiegelbild ist genauso gut, es bleiben also {count}. Dasselbe gilt bei umgekehrter Nummerierung, mit 6 statt 1; darum ist von jedem solchen Paar nur eine abgebildet. Darunter steht, wie oft sie gegen eine zufällige Aufstellung gewinnt.',
  'lesson.layout.2.heading': 'Die schlechtesten',
  'lesson.layout.2':
    'Spiel von jeder Sorte eine gegen den Computer und achte darauf, wie oft deine vorderen Steine ziehen dürfen.',
  'lesson.layout.3.heading': 'Was sie gemeinsam haben',
  'lesson.layout.3':
    'Die besten haben die 1 oder die 6 in der Ecke und die andere daneben. Die schlechtesten stellen beide in die vordere Reihe. Steht keine der beiden vorn, gewinnt eine Aufstellung im Mittel zu {none}, mit einer zu {one}, mit beiden zu {both}.',
  'lesson.layout.3.after':
    'Den wahrscheinlichen Grund kennst du schon. Eine mittlere Zahl erbt Augenzahlen von beiden Seiten, die 1 und die 6 nur von einer. Mittlere Zahlen sind also die besseren Läufer.',
  'lesson.layout.4.heading': 'Wie viel es ausmacht',
  'lesson.layout.4':
    'Weniger als ein schlechter Zug. Die beste Aufstellung gewinnt zu {best}, die schlechteste zu {worst}, und die Hälfte liegt zwischen {low} und {high}. Jeder der Fehler in diesen Lektionen kostet mehr als diese ganze Spanne. Aber eine gute Aufstellung kostet nichts.',
  'lesson.layout.method':
    'Diese Zahlen sind Schätzungen. Der Computer hat je Aufstellung {games} Partien gegen sich selbst gespielt, die Hälfte davon mit dem ersten Zug, und das Glück jedes Wurfs wurde herausgerechnet. Die Fehlerspanne beträgt {margin} Punkte in jede Richtung, bei 95% Sicherheit; die Reihenfolge naher Nachbarn besagt also nichts.',
  'lesson.layout.ranking': 'Die ganze Rangliste',
  'lesson.layout.ranking.key': 'Jede Aufstellung nennt die Ecke, ihre zwei Nachbarfelder und die vordere Reihe.',
  'lesson.layout.play': '{layout} spielen',
  'lesson.layout.rule': 'Stell die 1 und die 6 nach hinten und mittlere Zahlen nach vorn.',

  'lesson.fork.name': 'Lektion: Gabeln',
  'lesson.fork.title': 'Tic-Tac-Toe mit einer Gabel gewinnen',
  'lesson.fork.summary': 'Stell mit einem Zug zwei Drohungen auf, und lass es nie mit dir machen.',
  'lesson.fork.1.heading': 'Eine Drohung reicht nicht',
  'lesson.fork.1':
    'Zwei Zeichen in einer Reihe, deren drittes Feld frei ist, sind eine Drohung, und wer aufpasst, wehrt sie ab. Eine Gabel ist ein Zug, der zwei Drohungen zugleich aufstellt. Nur eine davon lässt sich abwehren.',
  'lesson.fork.1.a': 'Eine Drohung. O wehrt sie ab.',
  'lesson.fork.1.b': 'Eine Gabel. O ist verloren.',
  'lesson.fork.2.heading': 'Such, wo sich zwei Reihen kreuzen',
  'lesson.fork.2':
    'Such die Reihen, in denen ein Zeichen von dir steht und keines vom Gegner. Ein freies Feld, auf dem sich zwei davon kreuzen, ist eine Gabel. Prüfe vorher, ob dir selbst etwas droht.',
  'lesson.fork.2.a': 'Die zwei offenen Reihen von X kreuzen sich unten links.',
  'lesson.fork.3.heading': 'Eine Drohung verhindert die Gabel',
  'lesson.fork.3':
    'Hat der Gegner zwei Felder für eine Gabel, kannst du nicht beide besetzen. Stell stattdessen selbst eine Drohung auf, die er abwehren muss. Achte nur darauf, dass die Abwehr nicht auf einem dieser Felder landet.',
  'lesson.fork.try.1': 'Das Feld oben links droht zweifach: in der oberen Zeile und in der linken Spalte.',
  'lesson.fork.try.2': 'Du musst die Diagonale sperren, und genau das ist eine Gabel: linke Spalte und untere Zeile.',
  'lesson.fork.try.3':
    'Ein Randfeld droht etwas, das X abwehren muss, und für eine Gabel bleibt keine Zeit. Eine Ecke zwänge X in die andere Ecke, und das ist eine Gabel.',
  'lesson.fork.rule':
    'Gewinne, wenn du kannst, und wehre ab, wenn du musst. Sonst such nach einer Gabel, erst für dich, dann für den Gegner.',
  'lesson.fork.play': 'Den leichten Computer mit einer Gabel schlagen',
};
