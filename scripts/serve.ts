/** Serves `dist/` as a static host would, with the site's own 404 page. */
import { readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import sirv from 'sirv';

const port = Number(process.env.PORT ?? 4321);

// Not "no-store", which would make the browser forget a one-page game on Back.
const sendFile = sirv('dist', { dev: true, setHeaders: (reply) => reply.setHeader('Cache-Control', 'no-cache') });

function sendNotFound(reply: ServerResponse): void {
  reply.writeHead(404, { 'Content-Type': 'text/html' }).end(readFileSync('dist/404.html'));
}

createServer((request, reply) => sendFile(request, reply, () => sendNotFound(reply)))
  .on('error', ({ message }) => {
    console.error(`Cannot serve: ${message}. Choose another port, as in PORT=8080 npm start.`);
    process.exitCode = 1;
  })
  .listen(port, '127.0.0.1', () => console.log(`Play at http://localhost:${port}/ (Ctrl+C stops the server)`));
