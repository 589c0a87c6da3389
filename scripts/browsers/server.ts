import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface Server {
  /** The full address of a file, given its path inside the folder. */
  address(file: string): string;
  /** Every path that has been asked for, in order. Empty it to start counting afresh. */
  readonly requests: string[];
  /** How long each answer is held back, as on a slow network. */
  delayMs: number;
  close(): Promise<void>;
}

/** Serves a folder on the loopback interface, cached as on GitHub Pages. The sub-path shows up any rooted link. */
export async function serve(folder: string, subPath = '/some/sub-path/'): Promise<Server> {
  const sendFile = sirv(folder, { dev: true, setHeaders: (reply) => reply.setHeader('Cache-Control', 'max-age=600') });
  const requests: string[] = [];
  const server = createServer((request, reply) => {
    const path = request.url ?? '';
    requests.push(path);
    if (!path.startsWith(subPath)) return void reply.writeHead(404).end();
    request.url = path.slice(subPath.length - 1);
    if (served.delayMs > 0) setTimeout(sendFile, served.delayMs, request, reply);
    else sendFile(request, reply);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const served: Server = {
    delayMs: 0,
    address: (file) => `http://127.0.0.1:${port}${subPath}${file}`,
    requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return served;
}
