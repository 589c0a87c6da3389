/** Open, Set up, Share and Record: what gives the one-page game an address. `docs/sharing.md` explains it. */
import { pageLink } from '../../../../page/addresses.ts';
import { MOST_PLIES } from '../hosted.ts';
import type { AddOn, SheetSetup } from '../setup.ts';
import { editorRules, withEditor } from './editor.ts';
import { panelRules, shareControl, sharePanel } from './share-panel.ts';
import { transcriptRules, turnAttributes } from './transcript.ts';

/** A match starts from the opening, and a single file from its writer's position. */
const takesAnyStart = ({ placers, isMatch }: SheetSetup): boolean => placers.length > 0 && !isMatch;

export const SHARING: AddOn = {
  markup: (setup, page) => ({
    around: (game) =>
      page && takesAnyStart(setup)
        ? withEditor(setup.words, pageLink(page.site.hosting, page.path, page.path), game)
        : game,
    turnAttributes,
    innermost: sharePanel(setup, page),
    option: shareControl(setup.words),
  }),
  rules: (setup) => [
    ...transcriptRules(MOST_PLIES + 1),
    ...panelRules(),
    ...(takesAnyStart(setup) ? editorRules() : []),
  ],
};
