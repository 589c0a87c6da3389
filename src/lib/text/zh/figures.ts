export default {
  'picture.titled': '{title}：{description}',
  'picture.roll': '骰子点数为{roll}。',
  'picture.step': '{from}到{to}',
  'picture.lastMove': '上一步：{move}。',
  'picture.arrows': '箭头：{moves}。',
  'picture.marks': '标记：{squares}。',
  'picture.flipped': '从对面看的棋盘。',

  'figure.seeDiagram': '在文章中查看棋图',
  'figure.play': '下这个局面',
  'figure.solvePuzzle': '在文章中解这道题',
  'figure.stepThrough': '在文章中逐步回放这局棋',
  'figure.points': '{whole}.{tenth}',
};
