export default {
  'book.name': 'Aufgabenbuch',
  'book.title': 'EinStein-Aufgabenbuch',
  'book.description':
    'Finde den besten Zug in Stellungen aus gespielten Partien: nach Themen, von leicht bis schwer und immer mit Begründung.',
  'book.count': '{count} {count|one:Aufgabe|other:Aufgaben}',
  'book.method':
    'Die Partien hat der Computer gespielt. Die Stufe einer Aufgabe richtet sich danach, was ihr verlockendster Fehlzug kostet: leicht ab {easy} Punkten Gewinnchance, mittel ab {medium}, darunter schwer. Die Chancen sind exakt, wenn die Aufgabe sie nicht als geschätzt ausweist.',
  'book.setTitle': '{theme}: EinStein-Aufgaben',
  'book.puzzle': 'Aufgabe {number} von {count} · {grade}',
  'book.skip': 'Aufgabe überspringen',
  'book.finish': 'Zum Ergebnis',
  'book.end': 'Ende der Serie',
  'book.score': 'Auf Anhieb richtig: {score} von {count}',
  'book.scoreNote':
    'Wird diese Seite neu geladen, beginnt die Zählung von vorn. Deshalb öffnet „Weiterspielen“ einen neuen Tab.',
  'book.nextSet': 'Nächste Serie: {theme}',
  'book.again': 'Serie neu beginnen',
  'book.lesson': 'Zur Lektion',
  'book.allSets': 'Alle Serien',
  'book.back': 'Zurück zur Serie',

  'book.which-stone': 'Welcher Stein zieht',
  'book.which-stone.idea': 'Der gewürfelte Stein fehlt, also dürfen zwei andere ziehen. Sieh dir beide an.',
  'book.counting-faces': 'Augenzahlen zählen',
  'book.counting-faces.idea': 'Zähle, bei wie vielen Augenzahlen dein bester Stein geschlagen werden kann.',
  'book.losing-makes-faster': 'Verlust macht schneller',
  'book.losing-makes-faster.idea': 'Bevor du schlägst, sieh nach, welcher Stein die Augenzahlen erben würde.',
  'book.take-your-own': 'Eigene Steine schlagen',
  'book.take-your-own.idea': 'Mit einem Stein weniger zieht ein anderer deiner Steine öfter.',
  'book.race': 'Das Wettrennen',
  'book.race.idea': 'Wäge bei jedem Stein die Schritte zum Ziel gegen die Augenzahlen ab, bei denen er zieht.',
  'book.guard-corner': 'Die Ecke bewachen',
  'book.guard-corner.idea': 'Finde den Stein, der deine Ecke bedroht, und sieh nach, was ihn aufhalten kann.',
  'book.last-stone': 'Der letzte Stein',
  'book.last-stone.idea': 'Wer seinen letzten Stein verliert, verliert die Partie.',
  'book.hint.offer': 'Ein Verlust kann sich lohnen. Sieh nach, welcher deiner Steine die Augenzahlen erben würde.',

  'book.why.choice': 'Weil deine {roll} fehlt, hast du die Wahl: Zieh deine {stone}, nicht deine {spared}.',
  'book.why.lastStone':
    'Nach dem Zug „{other}“ könnte {rival} deinen letzten Stein bei {faces} {faces|one:Augenzahl|other:Augenzahlen} schlagen.',
  'book.why.corner':
    'Nach dem Zug „{other}“ könnte {rival} bei {faces} {faces|one:Augenzahl|other:Augenzahlen} in deine Ecke ziehen.',
  'book.why.reach':
    'Nach dem Zug „{other}“ könnte {rival} deinen Läufer, die {stone}, bei {faces} {faces|one:Augenzahl|other:Augenzahlen} schlagen.',
  'book.why.nowNone': 'Jetzt geht das bei keiner.',
  'book.why.nowFewer': 'Jetzt geht das nur bei {faces} {faces|one:Augenzahl|other:Augenzahlen}.',
  'book.why.newRunner':
    'Jetzt ist deine {stone} der Läufer und kann bei {faces} {faces|one:Augenzahl|other:Augenzahlen} geschlagen werden.',
  'book.why.guard':
    'Kommt die {stone} von {rival} bis auf einen Schritt an deine Ecke heran, kannst du sie bei mindestens {faces} {faces|one:Augenzahl|other:Augenzahlen} schlagen.',
  'book.why.unguarded': 'Nach dem Zug „{other}“ käme sie dorthin, ohne dass du sie erreichst.',
  'book.why.lessGuarded':
    'Nach dem Zug „{other}“ könnte sie so ziehen, dass dir nur {faces} {faces|one:Augenzahl bleibt|other:Augenzahlen bleiben}.',
  'book.why.takeOwn': 'Ohne deine eigene {victim} zieht deine {stone} bei {faces} Augenzahlen statt bei {before}.',
  'book.why.speedsUp':
    'Die {victim} von {rival} zu schlagen, würde {rival} schneller machen: Die {stone} von {rival} zöge dann bei {faces} Augenzahlen statt bei {before}.',
  'book.why.takesRunner':
    'Das schlägt die {stone} von {rival}, die {steps} {steps|one:Schritt|other:Schritte} vor deiner Ecke stand und bei {faces} {faces|one:Augenzahl|other:Augenzahlen} zog.',
  'book.why.offer':
    'Schlägt {rival} dort deine {victim}, zieht deine {stone} bei {faces} Augenzahlen statt bei {before}.',
  'book.why.twoRolls':
    'Ungestört erreichst du das Ziel jetzt bei {ways} der 36 möglichen Wurfpaare in höchstens zwei Zügen. Nach dem Zug „{other}“ gelänge das bei {otherwise}.',
  'book.why.race':
    'Deine {stone} hat jetzt noch {steps} {steps|one:Schritt|other:Schritte} vor sich und zieht bei {faces} {faces|one:Augenzahl|other:Augenzahlen}: etwa {turns} {turns|one:Wurf|other:Würfe}, wenn nichts geschlagen wird. Nach dem Zug „{other}“ bräuchte dein schnellster Stein etwa {otherwise}.',
} as const;
