export default {
  'picture.titled': '{title}: {description}',
  'picture.roll': 'Der Würfel zeigt {roll}.',
  'picture.step': '{from} nach {to}',
  'picture.lastMove': 'Letzter Zug: {move}.',
  'picture.arrows': 'Pfeile: {moves}.',
  'picture.marks': 'Markiert: {squares}.',
  'picture.flipped': 'Von der anderen Seite gesehen.',

  'figure.seeDiagram': 'Das Diagramm im Artikel ansehen',
  'figure.play': 'Diese Stellung spielen',
  'figure.solvePuzzle': 'Die Aufgabe im Artikel lösen',
  'figure.stepThrough': 'Die Partie im Artikel nachspielen',
  'figure.points': '{whole},{tenth}',
};
