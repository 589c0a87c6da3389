/** Chances and the review in the one-page game, which also uses the `replay.*` messages. */
export default {} as const;
