/** A replay. A `{chance}` is a percentage, and `{points}` are points of percentage. */
export default {
  'replay.summary': '{title}: a game, move by move. It starts from this position. {position}',
  'replay.player': '{name} ({side})',
  'replay.moves': 'Moves',
  'replay.start': 'Start',
  // Buttons with an icon.
  'replay.first': 'First position',
  'replay.previous': 'Previous move',
  'replay.next': 'Next move',
  'replay.last': 'Last move',
  'replay.playFromHere': 'Play from here',
  'replay.move': '{side}: {move}.',
  'replay.rolledMove': '{side} rolls {roll}: {move}.',
  // Makes a sentence of "Red to move" or "Red wins".
  'replay.status': '{status}.',
  'replay.stopped': 'The record stops here. {side} won.',
  'replay.mistake': 'A mistake that costs {points} points. Better: {move}.',
  // The roll is not known.
  'replay.mistakeAtLeast': 'A mistake that costs at least {points} points. Better: {move}.',
  // In a game without a die.
  'replay.plainMistake': 'A mistake. Better: {move}.',
  'replay.chance': '{side}’s chance: {chance}.',
  'replay.estimatedChance': '{side}’s chance: about {chance}.',
  'replay.luck': 'Luck of {side}’s roll: {points}.',
  'replay.forcedWin': 'With best play, {side} wins.',
  'replay.forcedDraw': 'With best play, it is a draw.',
  'replay.graph': 'Graph of {side}’s chance of winning, from {first} at the start to {last} at the end.',
  // The table under the graph: its column heads, and the notes below it.
  'replay.account.side': 'Side',
  'replay.account.mistakes': 'Mistakes',
  'replay.account.lost': 'Lost by mistakes',
  'replay.account.luck': 'Gained by luck',
  'replay.account.atLeast': 'at least {points}',
  'replay.account.unknown': 'unknown',
  'replay.account.unit': 'In points of winning chance.',
  'replay.account.estimated': 'Early positions are estimated.',
  'replay.account.unknownRolls': 'Where a roll is unknown, luck is left out and only certain losses count.',
} as const;
