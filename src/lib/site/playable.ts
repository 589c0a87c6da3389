import { StillplayError } from '../game/errors.ts';
import type { AnyGame } from '../game/types.ts';
import { type GamePosition, readEngineSide, readPosition } from '../games/read-position.ts';
import type { Html } from '../markup/html.ts';
import { rootedAddress } from './addresses.ts';
import { embedPosition } from './embed.ts';
import type { Plan } from './plan.ts';
import { frameMarkup } from './snippet.ts';
import type { Site } from './types.ts';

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
export function playableFrame({ site, plan, ownGames, addEmbed }: PlayableContext, request: PlayableRequest): Html {
  const position = request.game
    ? readOwnPosition(ownGames, request.game, request.position)
    : readPosition(request.position);
  const engine = readEngineSide(position.game, [position.state], request.engine);
  const title = request.title ?? position.game.title;

  const page = plan.findPage(position, engine);
  if (page) return frameMarkup({ title, src: rootedAddress(site.hosting, page) });
  const { document } = embedPosition({ position, engine, title, styles: site.styles });
  const file = addEmbed(position.game.name(position.state), document);
  return frameMarkup({ title, src: site.hosting.root + file });
}
