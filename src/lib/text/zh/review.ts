export default {
  'review.hinted': '{move}，胜率约{chance}',
  'review.legend': '胜率为估计值，★ 是最佳着法。',
};
