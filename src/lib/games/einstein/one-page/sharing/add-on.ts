/** Open, Set up, Share and Record: what gives the one-page game an address. `docs/sharing.md` explains it. */
import { pageLink } from '../../../../page/addresses.ts';
import { MOST_PLIES } from '../hosted.ts';
import type { AddOn, Machine } from '../table.ts';
import { editorRules, withEditor } from './editor.ts';
import { panelRules, shareControl, sharePanel } from './share-panel.ts';
import { transcriptRules, turnAttributes } from './transcript.ts';

/** A match starts from the opening, and a single file from its writer's position. */
const takesAnyStart = ({ placers, isTimed }: Machine): boolean => placers.length > 0 && !isTimed;

export const SHARING: AddOn = {
  markup: (table, page) => ({
    around: (game) =>
      page && takesAnyStart(table)
        ? withEditor(table.words, pageLink(page.site.hosting, page.path, page.path), game)
        : game,
    turnAttributes,
    innermost: sharePanel(table, page),
    option: shareControl(table.words),
  }),
  rules: (machine) => [
    ...transcriptRules(MOST_PLIES + 1),
    ...panelRules(),
    ...(takesAnyStart(machine) ? editorRules() : []),
  ],
};
