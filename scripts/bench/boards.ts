import { gzipSync } from 'node:zlib';
import { launch } from '../browsers/launch.ts';
import { serve } from '../browsers/server.ts';
import { filesIn, isBoardFile, readBuilt } from '../built-site.ts';
import { atMost, type Figure, median } from './figure.ts';

async function requestsPerMove(site: string): Promise<number> {
  const MOVES = 5;
  const [server, session] = await Promise.all([serve(site), launch('chromium')]);
  try {
    await session.goto(server.address('tic-tac-toe/two-player/123-456-789.html'));
    server.requests.length = 0;
    for (let marks = 1; marks <= MOVES; marks++) {
      await session.click('[data-moves] a');
      await session.waitFor(
        (count) => document.readyState === 'complete' && document.querySelectorAll('.stone').length === count,
        marks,
      );
    }
    return server.requests.length / MOVES;
  } finally {
    await session.close();
    await server.close();
  }
}

export async function benchBoards(site: string): Promise<Figure[]> {
  const files = filesIn(site);
  const gzipped = (file: string) => gzipSync(readBuilt(file, site)).length;
  const medianBoard = (game: string) =>
    median(files.filter((file) => file.startsWith(game) && isBoardFile(file)).map(gzipped));
  return [
    atMost('Files in the default site', files.length, 19_999),
    atMost('Median tic-tac-toe board, gzipped', medianBoard('tic-tac-toe'), 900, ' B'),
    atMost('Median Einstein board, gzipped', medianBoard('einstein'), 1400, ' B'),
    atMost("The board pages' style sheet, gzipped", gzipped('stillplay.css'), 6000, ' B'),
    atMost('Requests per move, once the style sheet is cached', await requestsPerMove(site), 1),
  ];
}
