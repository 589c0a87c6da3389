/** Adds the built site's boards to the list of addresses that must never disappear. It removes none. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { filesIn, isBoardFile, siteFolder } from './built-site.ts';

const PIN = 'tests/fixtures/published-boards.txt.gz';

const pinned = existsSync(PIN) ? gunzipSync(readFileSync(PIN)).toString().trim().split('\n') : [];
const boards = [...new Set([...pinned, ...filesIn(siteFolder).filter(isBoardFile)])].sort();
writeFileSync(PIN, gzipSync(`${boards.join('\n')}\n`, { level: 9 }));
console.log(`${PIN} holds ${boards.length} addresses, ${boards.length - pinned.length} of them new.`);
