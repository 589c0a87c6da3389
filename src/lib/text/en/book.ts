/** The puzzle book. */
export default {
  'book.name': 'Puzzle book',
  'book.title': 'Einstein puzzle book',
  'book.description':
    'Find the best move in positions from played games, by theme and from easy to hard, each with its reason.',
  'book.count': '{count} {count|one:puzzle|other:puzzles}',
  'book.method':
    'The games were played by the computer. A puzzle is graded by what its most tempting wrong move costs: easy from {easy} points of winning chance, medium from {medium}, and hard below that. Chances are exact unless a puzzle says that they are estimated.',
  'book.setTitle': '{theme}: Einstein puzzles',
  // {grade} is Easy, Medium or Hard.
  'book.puzzle': 'Puzzle {number} of {count} · {grade}',
  'book.skip': 'Skip this puzzle',
  'book.finish': 'See your score',
  'book.end': 'End of the set',
  // The reader's score stands in {score}.
  'book.score': 'Right at the first try: {score} of {count}',
  'book.scoreNote': 'The count starts again when this page is loaded anew, so Play on opens a new tab.',
  'book.nextSet': 'Next set: {theme}',
  'book.again': 'Start this set again',
  'book.lesson': 'Read the lesson',
  'book.allSets': 'All sets',
  'book.back': 'Back to the set',

  // A theme's name, and what to look for. That is also the hint.
  'book.which-stone': 'Which stone moves',
  'book.which-stone.idea': 'The rolled stone is gone, so two others may move. Look at both.',
  'book.counting-faces': 'Counting faces',
  'book.counting-faces.idea': 'Count the faces of the die on which your best stone can be taken.',
  'book.losing-makes-faster': 'Losing makes you faster',
  'book.losing-makes-faster.idea': 'Before you take a stone, see which stone would get its faces.',
  'book.take-your-own': 'Taking your own',
  'book.take-your-own.idea': 'With one stone fewer, another of yours moves more often.',
  'book.race': 'The race',
  'book.race.idea': 'Weigh each stone’s steps to the goal against the faces that move it.',
  'book.guard-corner': 'Guarding your corner',
  'book.guard-corner.idea': 'Find the stone that threatens your corner, and see what can stop it.',
  'book.last-stone': 'The last stone',
  'book.last-stone.idea': 'Whoever loses their last stone loses the game.',
  // The hint where a stone is offered, and not spared.
  'book.hint.offer': 'A stone can be worth losing. See which of yours would get its faces.',

  // Reasons for the best move. {other} is the tempting move, such as "3 to c3", and {rival} is Red or Blue.
  'book.why.choice': 'With no {roll} left you have a choice: move your {stone}, not your {spared}.',
  'book.why.lastStone': 'After {other}, {rival} could take your last stone on {faces} {faces|one:face|other:faces}.',
  'book.why.corner': 'After {other}, {rival} could step into your corner on {faces} {faces|one:face|other:faces}.',
  'book.why.reach':
    'After {other}, {rival} could take your runner, the {stone}, on {faces} {faces|one:face|other:faces}.',
  // One of these two follows each of the three above.
  'book.why.nowNone': 'Now no face allows that.',
  'book.why.nowFewer': 'Now only {faces} {faces|one:face allows|other:faces allow} that.',
  // Or this, where the best move changes the runner.
  'book.why.newRunner': 'Now your {stone} is the runner, and can be taken on {faces} {faces|one:face|other:faces}.',
  'book.why.guard':
    'If {rival}’s {stone} comes within one step of your corner, you can take it on at least {faces} {faces|one:face|other:faces}.',
  // One of these two follows that.
  'book.why.unguarded': 'After {other}, it could get there out of your reach.',
  'book.why.lessGuarded': 'After {other}, it could leave you only {faces} {faces|one:face|other:faces}.',
  'book.why.takeOwn': 'With your own {victim} gone, your {stone} moves on {faces} faces instead of {before}.',
  'book.why.speedsUp':
    'Taking {rival}’s {victim} would make {rival} faster: {rival}’s {stone} would move on {faces} faces instead of {before}.',
  'book.why.takesRunner':
    'This takes {rival}’s {stone}, which was {steps} {steps|one:step|other:steps} from your corner and moved on {faces} {faces|one:face|other:faces}.',
  'book.why.offer': 'If {rival} takes your {victim} there, your {stone} moves on {faces} faces instead of {before}.',
  'book.why.twoRolls':
    'Left alone, you now reach the goal within two turns on {ways} of the 36 pairs of rolls. After {other}, it would be {otherwise}.',
  'book.why.race':
    'Your {stone} now has {steps} {steps|one:step|other:steps} to go and moves on {faces} {faces|one:face|other:faces}: about {turns} {turns|one:turn|other:turns} if nothing is taken. After {other}, your quickest stone would need about {otherwise}.',
} as const;
