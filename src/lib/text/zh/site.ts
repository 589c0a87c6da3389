export default {
  'language.name': '中文',

  'site.name': 'Stillplay',
  'site.rules': '规则',
  'site.home': '首页',
  'site.hostedTitle': '{title} · {host}',
  'site.language': '语言',
  'site.language.newTab': '将在新标签页中开始新对局，本局保留在这里。',

  'positions.twoPlayers': '双人{title}。',
  'positions.engine': '{title}：对手是执{side}、从不失误的电脑。',

  'home.title': 'Stillplay：不用 JavaScript 的棋类游戏',
  'home.description': '纯 HTML 和 CSS 做成的爱恩斯坦棋与井字棋。一步棋就是一个链接，浏览器不会收到任何脚本。',
  'home.heading': '纹丝不动的棋类游戏',
  'home.lead': '掷出骰子，让棋子奔向对角。规则、骰子和对手全都是纯 HTML 和 CSS：浏览器不会收到任何脚本。',
  'home.howItWorks': '这是怎么做到的？',

  'home.otherLanguage': '（英文）',
  'home.moreGames': '更多玩法',
  'home.play': '下棋',
  'home.play.text': '从温和的对手开始，无需安装，也不用注册。',
  'home.learn': '学习',
  'home.learn.text': '边读边下的短课，还有讲明道理的习题。',
  'home.learn.start': '开始上课',
  'home.write': '把棋局放进文章',
  'home.write.text': '棋图、习题、棋谱回放和可下的棋盘，一两行就能写出来。',
  'home.write.start': '查看示例文章',

  'menu.description': '{title}在本站的全部玩法，都不需要 JavaScript。',
  'menu.pick': '选择玩法',
  'menu.play': '开始对弈',

  'notFound.title': '没有这个棋盘 · Stillplay',
  'notFound.heading': '没有这个棋盘',
  'notFound.lead': '只有对局中可能出现的局面才有页面，而电脑会避开其中的大多数。请检查网址、退回一步，或重新开始。',
  'notFound.edition': '{game}：{name}',
};
