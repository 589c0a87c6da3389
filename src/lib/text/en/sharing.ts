/** Opening, setting up and sharing a position of the one-page game. */
export const SHARING = {} as const;
