/** The lessons. */
export default {} as const;
