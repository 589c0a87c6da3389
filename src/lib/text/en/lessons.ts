/** The lessons. Their counts of steps and faces are held to the positions by `lessons.test.ts`. */
export default {
  'lesson.name': 'Lessons',
  'lesson.title': 'Learn Einstein',
  'lesson.description': 'From the rules to strong play, in eight lessons of five minutes each.',
  'lesson.intro':
    'You play Red throughout, and head for the bottom right. Each lesson shows one idea and lets you try it. A position’s chances are exact, and assume best play from there on.',
  'lesson.rules': 'New to the game? Read the rules first.',
  'lesson.number': 'Lesson {number} of {count}',
  'lesson.best': 'Best: {move}. {side} wins {chance}.',
  'lesson.other': 'Worse: {move}. {side} wins {chance}.',
  'lesson.try': 'Try it',
  'lesson.remember': 'Remember',
  'lesson.onward': 'Go on',
  'lesson.next': 'Next: {title}',
  'lesson.all': 'All lessons',
  'lesson.puzzles': 'Solve puzzles',
  'lesson.play': 'Play the computer: {level}',

  'lesson.which.summary': 'When the rolled stone is gone, you may have a choice. Use it.',
  'lesson.which.1.heading': 'The die picks the stone',
  'lesson.which.1':
    'If the stone that you rolled is on the board, it has to move: right, down or diagonally. If it is gone, a neighbour in number stands in for it, either the next lower or the next higher one that you still have.',
  'lesson.which.1.a': 'Rolled 2: the 2 has to move.',
  'lesson.which.1.b': 'Rolled 4: the 2 or the 5, as you like.',
  'lesson.which.1.c': 'Rolled 6: only the 5. The numbers do not wrap round.',
  'lesson.which.2.heading': 'Only one stone has to arrive',
  'lesson.which.2':
    'Red has rolled a 4. The 2 is four steps from the goal, and the 5 only two. It feels tidy to bring up the straggler, but nobody gets a prize for second place.',
  'lesson.which.2.after':
    'On d2 the 5 is one step from winning, and four of the die’s six faces move it. The stone that you mean to bring home is your runner.',
  'lesson.which.try.1':
    'Blue is two steps from your corner, so you get just one more roll. From d2 the 5 wins on four faces: 3, 4, 5 and 6.',
  'lesson.which.try.2':
    'This time the runner has to wait. Blue’s 5 was one step from your corner and moved on five faces, so your 3 takes it.',
  'lesson.which.rule': 'When you have a choice, look at both stones. Move the runner, unless something is more urgent.',

  'lesson.faces.summary': 'How often a stone moves, and how often it strikes, is a count from one to six.',
  'lesson.faces.1.heading': 'Every stone has its faces',
  'lesson.faces.1':
    'A stone moves on its own number, and on every missing number above and below it, as far as your next stone. Those are its faces. Each is one chance in six, and a gap counts for the stones on both sides of it.',
  'lesson.faces.1.a': 'The 2 moves on 2, 3, 4 and 5. The 1 has only its own face.',
  'lesson.faces.1.b': 'Evenly spread numbers share the die more evenly.',
  'lesson.faces.2.heading': 'Count Blue’s faces too',
  'lesson.faces.2':
    'Blue takes to the left, upwards, and on the diagonal between. Before you step into its reach, count the faces on which it could take you. Here Blue’s 2 has five faces and its 1 has only one.',
  'lesson.faces.2.a': 'How often Blue would take the 3 on each of its squares.',
  'lesson.faces.2.after':
    'The two squares look alike: both are attacked, and both are two steps from the goal. Only the count tells them apart.',
  'lesson.faces.try.1':
    'The same squares, but other numbers. Blue’s 5 has five faces and attacks c2. Its 6 has one face, so d3 is the safest square.',
  'lesson.faces.try.2':
    'Blue’s only stone has all six faces, and would take the 5 on c2 or d2 for certain. On d3 it is out of reach.',
  'lesson.faces.rule': 'Do not ask whether a square is attacked. Ask on how many faces.',

  'lesson.losing.summary': 'A stone that is taken leaves its faces to the others. That makes many captures a gift.',
  'lesson.losing.1.heading': 'You never lose a roll',
  'lesson.losing.1':
    'However many stones you have, you move once a turn. With all six, your moves are scattered among them, and most are wasted on stones that will never arrive. With fewer, the same moves go to the ones that are left. Watch the 3.',
  'lesson.losing.1.a': 'Six stones: one face.',
  'lesson.losing.1.b': 'No 4 or 5: three faces.',
  'lesson.losing.1.c': 'Alone: all six.',
  'lesson.losing.2.heading': 'So think before you take',
  'lesson.losing.2':
    'Blue’s 1 is one step from winning, but it has only one face. Red has rolled a 3, and can take Blue’s 2 on the way to the goal.',
  'lesson.losing.2.after':
    'Without the 2, Blue’s 1 would move on five faces. That harmless 2 is all that keeps Blue slow, so leave it where it is.',
  'lesson.losing.try.1':
    'Both captures bring you within a step of the goal. But without the 5, Blue’s 6 would have five faces. Take the 1, and it keeps only one.',
  'lesson.losing.try.2':
    'Either capture leaves Blue one stone with all six faces. So leave it the slower one: the 3 needs four steps, and the 2 only three.',
  'lesson.losing.rule': 'Take the stone that is dangerous. Spare the ones that use up its rolls.',

  'lesson.own.summary': 'You may take your own stones, and strong players often do.',
  'lesson.own.1.heading': 'Buy faces for your runner',
  'lesson.own.1':
    'Red’s 3 is one step from the goal, with three faces. Blue is two steps from winning, so Red gets one more roll. But this roll is a 6, which seems to be of no use at all.',
  'lesson.own.1.after':
    'With the 2 gone, the 3 moves on five faces. The 6 could not run for it, but it could clear the die for it.',
  'lesson.own.2.heading': 'When not to',
  'lesson.own.2':
    'Here Red has rolled a 1. Taking the 3 would give the 1 all six faces, and bring it a step nearer too. But look at what stands next to c3.',
  'lesson.own.2.after':
    'Blue would take Red’s only stone, and win. A sacrifice pays when the faces go to a stone that is both well ahead and safe.',
  'lesson.own.try.1': 'Your 2 is one step from the goal. With the 4 gone, it moves on five faces instead of three.',
  'lesson.own.try.2':
    'Your own 5 is no reason to leave the diagonal. The 2 gains a step and a face: five instead of four.',
  'lesson.own.rule': 'When a roll misses your runner, see whether it can take the runner’s neighbour in number.',

  'lesson.race.summary': 'Steps and faces together say who will arrive first.',
  'lesson.race.1.heading': 'Count the steps',
  'lesson.race.1':
    'Count the columns and the rows that a stone has still to cross. The larger number is its distance. A diagonal move always gains a step. A straight move gains one only if it shortens the longer way.',
  'lesson.race.1.a': 'Red’s steps to the goal, from every square.',
  'lesson.race.1.after': 'From d2 the 3 needs one step. From d3 it needs two, just as it did before the move.',
  'lesson.race.2.heading': 'Turn steps into turns',
  'lesson.race.2':
    'A near stone that seldom moves is a slow stone. On average, and if nothing is taken, a stone needs 6 × steps ÷ faces turns.',
  'lesson.race.2.a':
    'Turns needed. The 1 has one step and one face. The 2 has two steps and four faces, and is twice as quick.',
  'lesson.race.2.after':
    'So the front stone is not always the runner. Do the same sum for Blue. If you are ahead, run and keep out of reach. If you are behind, look for a capture.',
  'lesson.race.try.1':
    'Either stone can get within a step of the goal, and Blue leaves you one more roll. The 3 then wins on five faces, and the 1 on only two.',
  'lesson.race.try.2':
    'On d2 the 4 has one step and three faces: two turns. On c2 the 2 would have two steps and three faces: four turns.',
  'lesson.race.rule': 'Your runner is the stone that needs the fewest turns, not the fewest steps.',

  'lesson.guard.summary': 'A stone that stays at home can win a race that you have lost.',
  'lesson.guard.1.heading': 'Your corner has three doors',
  'lesson.guard.1':
    'Blue can enter your corner only from b5, b4 or a4, and a stone on a5 attacks all three. It does not block: Blue wins by landing on it. It guards by taking whatever comes to a door, provided that you roll one of its faces.',
  'lesson.guard.1.a': 'The guard on a5 covers every door.',
  'lesson.guard.2.heading': 'Keep the guard at home',
  'lesson.guard.2':
    'Red has rolled a 3. Blue needs two steps and Red’s 5 needs three, so the race is lost. Should the 2 go out to meet Blue?',
  'lesson.guard.2.after':
    'At home the 2 takes Blue at any door, on four faces. From b5 it can no longer reach a4, and Blue walks round it. A stone cannot go back, so spend spare rolls on another one.',
  'lesson.guard.try.1':
    'Blue’s 3 was two steps from your corner with five faces, and you have nobody at home. Take it while it is in reach.',
  'lesson.guard.try.2':
    'You cannot win the race, so spend the roll on the 2. The 6 stays at home, and takes Blue at any door on four faces.',
  'lesson.guard.rule':
    'When you are behind in the race, leave your guard where it is. It needs faces just as a runner does.',

  'lesson.last.summary': 'A stone on its own is as fast as can be, and one capture from defeat.',
  'lesson.last.1.heading': 'Fast and fragile',
  'lesson.last.1':
    'A last stone has all six faces. It moves every turn, and whatever steps into its reach can be taken for certain. But whoever loses it has lost the game, however near the goal it was.',
  'lesson.last.1.a': 'Blue’s last stone reaches these squares on any roll.',
  'lesson.last.2.heading': 'Go round',
  'lesson.last.2': 'Both sides are down to one stone, and Red is to move. The diagonal is the shortest way, as ever.',
  'lesson.last.2.after':
    'It also loses at once. On d3 the 3 is out of reach, and needs two steps to Blue’s four. When you lead, you can afford a step for safety.',
  'lesson.last.try.1':
    'It works both ways. Blue has one stone left, so taking it ends the game. Every other move loses.',
  'lesson.last.try.2':
    'Blue could take your last stone on four faces on c5, and on all six on c4. Only b4 is out of reach.',
  'lesson.last.rule': 'With one stone, safety comes before speed. Think twice before you take your last but one.',

  'lesson.layout.title': 'Choosing a layout',
  'lesson.layout.summary': 'Which stone starts where, and how much that matters.',
  'lesson.layout.1.heading': 'The best',
  'lesson.layout.1':
    'Six stones can be set up in {all} ways. A mirror image is just as good, which leaves {count}. So is a layout numbered backwards, with 6 for 1, so only one of each such pair is pictured. Under each is how often it wins against a random layout.',
  'lesson.layout.2.heading': 'The worst',
  'lesson.layout.2': 'Try one of each kind against the computer, and watch how often your front stones get to move.',
  'lesson.layout.3.heading': 'What they have in common',
  'lesson.layout.3':
    'The best keep the 1 or the 6 in the corner, and the other one beside it. The worst put both in the front row. With neither in front, a layout wins {none} on average; with one, {one}; with both, {both}.',
  'lesson.layout.3.after':
    'The likely reason is one that you know. A middle number inherits faces from both sides, and the 1 and the 6 from one side only. So middle numbers make the better runners.',
  'lesson.layout.4.heading': 'How much it matters',
  'lesson.layout.4':
    'Less than one bad move. The best layout wins {best} and the worst {worst}, and half of them lie between {low} and {high}. Each of the mistakes in these lessons costs more than that whole gap. But a good layout is free.',
  'lesson.layout.method':
    'These figures are estimates. The computer played both sides of {games} games for each layout, moving first in half of them, and the luck of each roll was subtracted. The margin is {margin} points either way, at 95% confidence, so the order of close neighbours means nothing.',
  'lesson.layout.ranking': 'The whole ranking',
  'lesson.layout.ranking.key': 'Each layout is given as the corner, its two neighbours, and the front row.',
  'lesson.layout.play': 'Play {layout}',
  'lesson.layout.rule': 'Put the 1 and the 6 at the back, and middle numbers in front.',

  'lesson.fork.name': 'Lesson: forks',
  'lesson.fork.title': 'Win tic-tac-toe with a fork',
  'lesson.fork.summary': 'Make two threats with one move, and never let it be done to you.',
  'lesson.fork.1.heading': 'One threat is not enough',
  'lesson.fork.1':
    'Two marks in a line whose third square is free are a threat, and anyone who is awake blocks it. A fork is a move that makes two threats at once. Only one of them can be blocked.',
  'lesson.fork.1.a': 'One threat. O blocks it.',
  'lesson.fork.1.b': 'A fork. O is lost.',
  'lesson.fork.2.heading': 'Find where two lines cross',
  'lesson.fork.2':
    'Look for the lines that hold one of your marks and none of the other side’s. A free square where two of them cross is a fork. Check first that you are not threatened yourself.',
  'lesson.fork.2.a': 'X’s two open lines cross at the bottom left.',
  'lesson.fork.3.heading': 'Stop a fork with a threat',
  'lesson.fork.3':
    'If the other side has two squares to fork on, you cannot take both. Make a threat of your own instead, so that they have to answer it. Just make sure that the block does not land on one of those squares.',
  'lesson.fork.try.1': 'The top left square makes two threats, along the top row and down the left column.',
  'lesson.fork.try.2':
    'You have to block the diagonal, and the block is itself a fork: the left column and the bottom row.',
  'lesson.fork.try.3':
    'An edge makes a threat that X must block, with no time for a fork. A corner would force X into the other corner, which is a fork.',
  'lesson.fork.rule': 'Win if you can, and block if you must. Otherwise look for a fork, yours first and then theirs.',
  'lesson.fork.play': 'Fork the easy engine',
} as const;
