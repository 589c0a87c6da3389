/** Open, Set up, Save and Send: what gives the one-page game an address. `docs/sharing.md` explains it. */
import { MOST_PLIES } from '../hosted.ts';
import type { AddOn, HostedPage, PageSetup, SheetSetup, Slots } from '../setup.ts';
import { betweenFriendsRules, inviteButton, sendButton } from './by-link.ts';
import { backToEditor, editorRules, withEditor } from './editor.ts';
import { shareControl, sharePanel, sharePanelRules, shareSwitch } from './share-panel.ts';
import { transcriptRules } from './transcript.ts';

/** A match starts from the opening, and a single file from its writer's position. */
const takesAnyStart = ({ placers, isMatch }: SheetSetup): boolean => placers.length > 0 && !isMatch;

function markup(setup: PageSetup, page?: HostedPage): Slots {
  const control = shareControl(setup.words, page);
  const always = { beforeTable: shareSwitch(), innermost: sharePanel(setup, page), option: control };
  if (!page || !takesAnyStart(setup)) return always;
  const send = (ply: number) => sendButton(setup, ply);
  return {
    ...always,
    ...(setup.engine === null && { beforeTable: [shareSwitch(), inviteButton(setup)], inView: send, ending: send }),
    around: (game) => withEditor(setup, page, game),
    option: [control, backToEditor(setup.words)],
  };
}

export const SHARING: AddOn = {
  markup,
  rules: (setup) => [
    ...transcriptRules(MOST_PLIES + 1),
    ...sharePanelRules(),
    ...(takesAnyStart(setup) ? [...editorRules(), ...(setup.engine === null ? betweenFriendsRules() : [])] : []),
  ],
};
