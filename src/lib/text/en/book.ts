/** The puzzle book, and the ranking of layouts. */
export default {} as const;
