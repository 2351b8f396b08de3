import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { renderUnicodeCompact } from 'uqr';
import { Flags, UsageError } from './flags';

const DEFAULT_PORT = 4310;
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

export async function serve(args: string[]): Promise<number> {
  const flags = new Flags(args, { port: 'value', host: 'optional' });
  const wantedPort = flags.whole('port', 0, 65535) ?? DEFAULT_PORT;
  const host = flags.has('host') ? flags.text('host') || '0.0.0.0' : LOOPBACK;
  const site = fileURLToPath(new URL('../dist', import.meta.url));
  if (!existsSync(`${site}/index.html`)) throw new UsageError('the game is not built yet; run npm start');
  const files = sirv(site, {
    gzip: true,
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.includes('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  const { address, port } = await listen(createServer(files), wantedPort, host);
  const urlOf = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  console.log(`Tenth Gate is at ${urlOf(address === '0.0.0.0' || address === '::' ? LOOPBACK : address)}`);
  const urls = addressesForPhones(address).map(urlOf);
  if (urls[0]) console.log(`On a phone on the same network, open ${urls.join(' or ')}\n${renderUnicodeCompact(urls[0])}`);
  else if (flags.has('host') && host === '0.0.0.0') console.log('This computer is on no network, so a phone cannot reach it.');
  else console.log('To play on a phone on the same network, add --host (from a clone: npm start -- --host).');
  return 0;
}
