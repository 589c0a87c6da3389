import type { Site } from '../site/site.ts';

/** The style sheet of board pages and single files. */
export const boardsSheet = ({ styles }: Pick<Site, 'styles' | 'words'>): string => styles.boards;
