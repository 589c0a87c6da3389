export default {
  'einstein.home.heading': '{name}',
  'einstein.home.text': 'Ingo Althöfers flottes Würfelrennen, in dem schneller wird, wer Steine verliert.',
  'einstein.home.rules': 'In einer Minute gelernt.',
  'einstein.home.play': 'EinStein spielen',
  'einstein.home.strong': 'Gegen den starken Computer',
  'einstein.home.series': 'Auf vier Siege gegen den Computer',
  'einstein.home.analysis': 'Analysebrett',

  'einstein.engine.name': 'Gegen den Computer',
  'einstein.engine.description': 'Das ganze Spiel auf 5×5, von leicht bis stark. Dein Gegner denkt in CSS.',
  'einstein.twoPlayer.name': 'Zu zweit',
  'einstein.twoPlayer.description':
    'Das ganze Spiel an einem Bildschirm oder per Link. Mit Tipps wird es zum Analysebrett.',
  'einstein.match.name': 'Match mit Uhr',
  'einstein.match.description': 'Zu zweit auf vier Siege, drei Minuten pro Seite.',
  'einstein.endgames.name': 'Endspielaufgaben',
  'einstein.endgames.title': 'EinStein-Endspiele',
  'einstein.endgames.description': 'Stellungen, in denen der naheliegende Zug falsch ist, mit exakten Chancen.',
  'einstein.3x3.name': 'Kleines Brett, 3×3',
  'einstein.3x3.title': 'EinStein 3×3',
  'einstein.3x3.description': 'Eine Minutenpartie mit Rot gegen einen Computer, der die exakten Chancen kennt.',
  'einstein.4x4.name': 'Duell, 4×4',
  'einstein.4x4.title': 'EinStein 4×4',
  'einstein.4x4.description': 'Je zwei Steine, gegen einen Computer, der die exakten Chancen kennt.',

  'einstein.rules.title': 'So geht EinStein',
  'einstein.rules.description': 'Die Regeln von EinStein würfelt nicht!, in Bildern.',
  'einstein.rules.lead':
    '{name} ist ein Wettlauf für zwei, erfunden von Ingo Althöfer. Der Würfel bestimmt, welcher Stein zieht, und du bestimmst, wohin.',
  'einstein.rules.setUp.heading': 'Aufbau',
  'einstein.rules.setUp':
    'Jede Seite hat sechs Steine mit den Zahlen 1 bis 6 und stellt sie beliebig in der eigenen Ecke auf. Die roten Steine sind rund und wollen nach unten rechts. Die blauen sind eckig und wollen nach oben links.',
  'einstein.rules.setUp.picture': 'Eine von vielen Startstellungen.',
  'einstein.rules.move.heading': 'Würfeln und ziehen',
  'einstein.rules.move':
    'Würfle und zieh den Stein mit dieser Zahl ein Feld auf dein Ziel zu: waagerecht, senkrecht oder diagonal. Rückwärts ziehen und aussetzen darfst du nicht.',
  'einstein.rules.move.picture': 'Rot hat eine 3 gewürfelt und drei Felder zur Wahl.',
  'einstein.rules.capture': 'Ein Stein, der dort steht, wird geschlagen, auch ein eigener.',
  'einstein.rules.capture.picture': 'Hier kann die 3 die blaue 2 oder die eigene 5 schlagen.',
  'einstein.rules.gone.heading': 'Wenn der Stein fehlt',
  'einstein.rules.gone':
    'Zieh die nächstkleinere oder die nächstgrößere Zahl, die du noch hast, egal wie weit sie entfernt ist. Jeder verlorene Stein gibt den anderen also mehr Würfe, und einen eigenen zu schlagen ist oft der beste Zug.',
  'einstein.rules.gone.picture': 'Rot hat eine 4 gewürfelt, aber weder 3 noch 4. Es zieht die 2 oder die 5.',
  'einstein.rules.win.heading': 'Gewinnen',
  'einstein.rules.win':
    'Erreiche zuerst mit einem Stein die gegenüberliegende Ecke, oder schlag alle gegnerischen Steine. Ein Unentschieden gibt es nicht.',
  'einstein.rules.win.corner': 'Rot hat die Ecke erreicht.',
  'einstein.rules.win.lastStone': 'Blau hat alle roten Steine geschlagen.',
  'einstein.rules.smallBoards':
    'Auf den kleineren Brettern gibt es weniger Steine, aber dieselben Regeln und denselben sechsseitigen Würfel.',

  'ticTacToe.home.text': 'Drei in einer Reihe gewinnen.',
  'ticTacToe.home.rules': 'Die Regeln und der eine Trick.',
  'ticTacToe.home.play': 'Tic-Tac-Toe spielen',

  'ticTacToe.engine.name': 'Perfekter Computer',
  'ticTacToe.engine.title': 'Tic-Tac-Toe, perfekter Computer',
  'ticTacToe.engine.description': 'Du bist X und beginnst. Mehr als ein Unentschieden ist nicht drin.',
  'ticTacToe.engineFirst.name': 'Computer beginnt',
  'ticTacToe.engineFirst.title': 'Tic-Tac-Toe, Computer beginnt',
  'ticTacToe.engineFirst.description': 'Du bist O. Ein Fehler, und er gewinnt.',
  'ticTacToe.easy.name': 'Leichter Computer',
  'ticTacToe.easy.title': 'Tic-Tac-Toe, leichter Computer',
  'ticTacToe.easy.description': 'Er spielt vernünftig, ist aber zu schlagen.',
  'ticTacToe.twoPlayer.name': 'Zu zweit',
  'ticTacToe.twoPlayer.title': 'Tic-Tac-Toe zu zweit',
  'ticTacToe.twoPlayer.description': 'Teilt euch einen Bildschirm oder schickt euch nach jedem Zug die Adresse.',

  'ticTacToe.rules.title': 'So geht Tic-Tac-Toe',
  'ticTacToe.rules.description': 'Die Regeln von Tic-Tac-Toe und der Weg zum Sieg, in Bildern.',
  'ticTacToe.rules.lead':
    'X und O markieren abwechselnd ein freies Feld, X beginnt. Wer zuerst drei in einer Zeile, Spalte oder Diagonale hat, gewinnt. Ist das Brett vorher voll, endet die Partie unentschieden.',
  'ticTacToe.rules.win': 'X gewinnt auf einer Diagonale.',
  'ticTacToe.rules.draw': 'Ein Unentschieden.',
  'ticTacToe.rules.fork.heading': 'Der eine Trick',
  'ticTacToe.rules.fork':
    'Eine einzelne Drohung wird abgewehrt, also stell mit einem Zug zwei auf. Das ist eine Gabel. Der leichte Computer fällt darauf herein, der perfekte nie. Schalte am Brett die Tipps ein, um zu sehen, wohin jeder Zug führt.',
  'ticTacToe.rules.fork.picture': 'X droht in der linken Spalte und in der unteren Zeile. O kann nur eines verhindern.',
  'ticTacToe.rules.fork.short':
    'Eine einzelne Drohung wird abgewehrt, also stell mit einem Zug zwei auf. Das ist eine Gabel. Schalte am Brett die Tipps ein, um zu sehen, wohin jeder Zug führt.',
};
