import { iframeMarkup } from '../boards/iframe.ts';
import { StillplayError } from '../core/errors.ts';
import type { AnyGame } from '../core/types.ts';
import { type GamePosition, readEngineSide, readPosition } from '../games/read-position.ts';
import type { Html } from '../markup/html.ts';
import { rootedAddress } from '../site/addresses.ts';
import type { Plan } from '../site/plan.ts';
import type { Site } from '../site/site.ts';
import { embedPosition } from './embedding.ts';

export interface PlayableRequest {
  readonly position: string;
  readonly engine?: string | undefined;
  readonly title?: string | undefined;
  readonly game?: string | undefined;
}

function readOwnPosition(ownGames: readonly AnyGame[], id: string, text: string): GamePosition {
  const game = ownGames.find((candidate) => candidate.id === id);
  if (game) return { game, state: game.parse(text) };
  throw new StillplayError(
    'option',
    `No game has the id "${id}". Load it through the integration's "positions" option.`,
  );
}

export interface PlayableContext {
  readonly site: Site;
  readonly plan: Plan;
  readonly ownGames: readonly AnyGame[];
  /** Adds a self-contained file to the site, and gives its path from Stillplay's root. */
  addEmbed(name: string, document: string): string;
}

/** A frame that shows the site's own page for a position, or else a self-contained file made for it. */
export function playableIframe({ site, plan, ownGames, addEmbed }: PlayableContext, request: PlayableRequest): Html {
  const position = request.game
    ? readOwnPosition(ownGames, request.game, request.position)
    : readPosition(request.position);
  const engine = readEngineSide(position.game, [position.state], request.engine);
  const title = request.title ?? position.game.title;

  const page = plan.findPage(position, engine);
  if (page) return iframeMarkup({ title, src: rootedAddress(site.hosting, page) });
  const { document } = embedPosition({ position, engine, title, styles: site.styles, words: site.words });
  const file = addEmbed(position.game.name(position.state), document);
  return iframeMarkup({ title, src: site.hosting.root + file });
}
