#!/usr/bin/env node
import { balance } from './balance/balance';
import { UsageError } from './flags';
import { serve } from './serve';
import { simulate } from './simulate';
import { verify } from './verify';

const HELP = `Usage:
  tenth-gate [--port N] [--host [ADDRESS]]
      Serves the game. --host opens it to the network and shows a QR code.
  tenth-gate simulate [--seed TEXT] [--bot idle|novice|regular|expert|random]
      [--sector N] [--room N] [--boss TURRET|CHASER|CARRIER] [--sectors N] [--max-ticks N]
      [--frame standard|light|heavy] [--weapon ID] [--threat N] [--invulnerable] [--events] [--record FILE]
      Lets a bot play, and prints a summary or one JSON event a line.
  tenth-gate verify FILE
      Replays a recording. Exit status 1 names the first room that diverges.
  tenth-gate balance [--seeds N] [--seed-prefix TEXT] [--only contracts|bosses|weapons|random] [--workers N] [--out PATH]
      Measures the balance targets, and writes PATH.json and PATH.html.`;

const COMMANDS = new Map(Object.entries({ serve, simulate, verify, balance }));

async function run(args: string[]): Promise<number> {
  const [name = '-', ...rest] = args;
  if (name === 'help' || args.includes('--help') || args.includes('-h')) {
    console.log(HELP);
    return 0;
  }
  if (name.startsWith('-')) return serve(args);
  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(`unknown command ${JSON.stringify(name)}; use ${[...COMMANDS.keys()].join(', ')} or --help`);
  return command(rest);
}

// A reader that has seen enough, as `head` does, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  throw error;
});

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`tenth-gate: ${error.message}`);
  process.exitCode = 2;
}
