import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { renderUnicodeCompact } from 'uqr';
import { UsageError } from './usage';

const LOOPBACK = '127.0.0.1';

function listen(server: Server, port: number, host: string): Promise<AddressInfo> {
  return new Promise((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EADDRINUSE') reject(new UsageError(`port ${port} is already in use; choose another with --port`));
      else if (error.code === 'EACCES') reject(new UsageError(`--port ${port} needs more privileges; choose one above 1023`));
      else reject(new UsageError(`--host ${JSON.stringify(host)} is not an address of this computer (${error.code})`));
    });
    server.listen(port, host, () => resolve(server.address() as AddressInfo));
  });
}

function addressesForPhones(address: string): string[] {
  if (address === '::1' || address.startsWith('127.')) return [];
  if (address !== '0.0.0.0' && address !== '::') return [address];
  const all = Object.values(networkInterfaces()).flatMap((entries) => entries ?? []);
  return all.filter((entry) => entry.family === 'IPv4' && !entry.internal).map((entry) => entry.address);
}

function serveFiles(site: string): RequestListener {
  const files = sirv(site, {
    // It looks at the disk for each request, so that a rebuild while it runs is served as it is.
    dev: true,
    gzip: true,
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.includes('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  return (request, response) => {
    // A server may answer any range with the whole file. The game asks for none, and sirv throws on some.
    delete request.headers.range;
    // A file can still go between being found and being read.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    try {
      files(request, response);
    } catch {
      response.writeHead(404).end();
    }
  };
}

export async function serve(options: { readonly port: number; readonly host?: string | true }): Promise<void> {
  const host = options.host === undefined ? LOOPBACK : (options.host !== true && options.host) || '0.0.0.0';
  const site = fileURLToPath(new URL('../dist', import.meta.url));
  if (!existsSync(`${site}/index.html`)) throw new UsageError('the game is not built yet; run npm start');
  const { address, port } = await listen(createServer(serveFiles(site)), options.port, host);
  const urlOf = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  console.log(`Tenth Gate is at ${urlOf(address === '0.0.0.0' || address === '::' ? LOOPBACK : address)}`);
  const urls = addressesForPhones(address).map(urlOf);
  if (urls[0]) console.log(`On a phone on the same network, open ${urls.join(' or ')}\n${renderUnicodeCompact(urls[0])}`);
  else if (host === '0.0.0.0') console.log('This computer is on no network, so a phone cannot reach it.');
  else console.log('To play on a phone on the same network, add --host (from a clone: npm start -- --host).');
}
