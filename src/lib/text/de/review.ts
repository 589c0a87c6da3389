export default {
  'review.hinted': '{move}, etwa {chance}',
  'review.legend': 'Chancen sind geschätzt. ★ ist der beste Zug.',
};
