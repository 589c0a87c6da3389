/** Playing the one-page game. */
export const ONE_PAGE = {} as const;
