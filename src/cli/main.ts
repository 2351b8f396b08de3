#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { BOT_NAMES } from '../bots/bot';
import { CATALOG, CONTRACT_OBJECTIVES, MAX_THREAT } from '../sim/catalog';
import { keysOf } from '../sim/core/math/lists';
import { MAX_START_SECTOR, ROOMS_PER_SECTOR } from '../sim/core/sector';
import { balance } from './balance/balance';
import { GROUPS } from './balance/trial';
import { printCatalog } from './catalog';
import { serve } from './serve';
import { simulate } from './simulate';
import { gearList, oneOf, printable, seedText, UsageError, wholeFrom } from './usage';
import { verify } from './verify';

const USAGE_STATUS = 2;

const program = new Command('tenth-gate')
  .description('Serves the game, unless another command is given.')
  .showSuggestionAfterError(false)
  .configureOutput({ outputError: () => {} })
  .exitOverride();

program
  .command('serve', { isDefault: true })
  .description('Serves the game on this computer.')
  .option('--port <N>', 'the port', wholeFrom(0, 65535), 4310)
  .option('--host [ADDRESS]', 'opens it to the network, and shows a QR code')
  .action(serve);
program
  .command('simulate')
  .description('Lets a bot play, and prints a summary or one JSON event a line.')
  .option('--seed <TEXT>', 'the seed', seedText, 'tenth-gate')
  .option('--bot <NAME>', BOT_NAMES.join(', '), oneOf(BOT_NAMES), 'expert')
  .option('--sector <N>', 'the sector to start in', wholeFrom(1, MAX_START_SECTOR))
  .option('--room <N>', 'the room to start in', wholeFrom(1, ROOMS_PER_SECTOR))
  .option('--boss <ID>', keysOf(CATALOG.bosses).join(', '), oneOf(keysOf(CATALOG.bosses)))
  .option('--frame <ID>', keysOf(CATALOG.frames).join(', '), oneOf(keysOf(CATALOG.frames)))
  .option('--weapon <ID>', 'the starting weapon', oneOf(keysOf(CATALOG.weapons)))
  .option('--system <ID>', 'the starting core system', oneOf(keysOf(CATALOG.systems)))
  .option('--objective <ID>', CONTRACT_OBJECTIVES.join(', '), oneOf(CONTRACT_OBJECTIVES))
  .option('--give <ID,ID>', 'weapons, upgrades and a core system to start with', gearList)
  .option('--threat <N>', 'the threat level', wholeFrom(0, MAX_THREAT))
  .option('--sectors <N>', 'stops after that sector', wholeFrom(1, MAX_START_SECTOR))
  .option('--max-ticks <N>', 'stops at that tick', wholeFrom(1, Number.MAX_SAFE_INTEGER))
  .option('--invulnerable', 'hits land, but hull stays above 0')
  .option('--events', 'prints one JSON event a line instead of the summary')
  .option('--record <FILE>', 'writes a recording')
  .action(simulate);
program
  .command('verify')
  .description('Replays a recording. Exit status 1 names the first room that diverges.')
  .argument('[FILE]')
  .action(verify);
program
  .command('balance')
  .description('Measures the balance targets, and writes PATH.json and PATH.html.')
  .option('--seeds <N>', 'how many seeds', wholeFrom(1, 10_000), 100)
  .option('--seed-prefix <TEXT>', 'plays the seeds TEXT-1 to TEXT-N', seedText, 'holdout')
  .option('--only <GROUP>', GROUPS.join(', '), oneOf(GROUPS))
  .option('--workers <N>', 'threads (default: one for each core)', wholeFrom(1, 256))
  .option('--out <PATH>', 'where the report goes', 'balance-report')
  .action(balance);
program.command('catalog').description('Prints all content as one JSON object.').action(printCatalog);
program.addHelpText('after', () => program.commands.map((command) => `\n${command.helpInformation()}`).join(''));

/** Commander would hand a mistyped command to the default one, and take a flag as the value of the flag before it. */
function checkWords(args: readonly string[]): void {
  const [name = '-'] = args;
  const names = program.commands.map((command) => command.name());
  if (!name.startsWith('-') && name !== 'help' && !names.includes(name)) {
    throw new UsageError(`unknown command ${JSON.stringify(name)}; use ${names.join(', ')} or --help`);
  }
  const valued = program.commands.flatMap(({ options }) => options.filter(({ required }) => required).map(({ long }) => long));
  const bare = args.find((arg, i) => valued.includes(arg) && (args[i + 1] ?? '--').startsWith('--'));
  if (bare && !args.includes('--help')) throw new UsageError(`${bare} needs a value`);
}

// A reader that has seen enough, as `head` does, is no error. The command still finishes its files.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  checkWords(process.argv.slice(2));
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UsageError || error instanceof CommanderError)) throw error;
  if (error instanceof UsageError || error.exitCode !== 0) {
    console.error(`tenth-gate: ${printable(error.message.replace(/^error: /, ''))}`);
    process.exitCode = USAGE_STATUS;
  }
}
