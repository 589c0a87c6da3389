/** Serves `dist/` as a static host would, with the site's own 404 page. */
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const port = Number(process.env.PORT ?? 4321);

// Not "no-store", which would make the browser forget a one-page game on Back.
const sendFile = sirv('dist', { dev: true, setHeaders: (reply) => reply.setHeader('Cache-Control', 'no-cache') });

function sendNotFound(reply: ServerResponse): void {
  reply.writeHead(404, { 'Content-Type': 'text/html' }).end(readFileSync('dist/404.html'));
}

function respond(request: IncomingMessage, reply: ServerResponse): void {
  const path = (request.url ?? '').replace(/\?.*/, '');
  // A folder's index links relatively, so its address needs the closing slash.
  const isBareFolder = /^(\/[\w-]+)+$/.test(path) && existsSync(`dist${path}/index.html`);
  if (isBareFolder) reply.writeHead(302, { Location: `${path}/` }).end();
  // As on GitHub Pages: `x/` is not `x.html`, whose links would lead astray from there.
  else if (path.endsWith('/') && !existsSync(`dist${path}index.html`)) sendNotFound(reply);
  else sendFile(request, reply, () => sendNotFound(reply));
}

const server = createServer(respond)
  .on('error', ({ message }) => {
    console.error(`Cannot serve: ${message}. Choose another port, as in PORT=8080 npm start.`);
    process.exitCode = 1;
  })
  .listen(port, '127.0.0.1', () => {
    console.log(`Play at http://localhost:${(server.address() as AddressInfo).port}/ (Ctrl+C stops the server)`);
  });
