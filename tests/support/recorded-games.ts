import { readFileSync } from 'node:fs';

/** OpenSpiel's games: see `tests/fixtures/README.md`. */
export const recordedGames = readFileSync(new URL('../fixtures/openspiel-games.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
