import { createBot } from '../../bots/bot';
import { CONTRACT_SECTORS } from '../../sim/core/sector';
import { createRun } from '../../sim/newRun';
import { joinSentences, t } from '../../ui/i18n';
import type { Question } from '../../ui/screens/dialog';
import { showSeed } from '../../ui/shownSeed';
import type { Parameters } from '../boot/parameters';
import type { Notices } from '../notices';
import { randomSeed, type Sessions } from '../sessions';
import type { Dialogs } from './dialogs';
import type { Launcher } from './launcher';
import { startSwarm } from './swarm';

interface Needs {
  readonly sessions: Sessions;
  readonly launcher: Pick<Launcher, 'startOrContinue'>;
  readonly dialogs: Dialogs;
  readonly notices: Notices;
}

const MAX_PROBLEMS_SHOWN = 3;

/** Starts the run that the page's address asks for, and names what is wrong or unknown in it. */
export function followLink(
  { sessions, launcher, notices, dialogs }: Needs,
  { run: options, practice, bot, swarm, problems, challenge }: Parameters,
): void {
  const words = (): string => joinSentences(problems.slice(0, MAX_PROBLEMS_SHOWN).map((problem) => problem()));
  if (problems.length > 0) notices.post(options || swarm ? 'link' : 'title', words, !options && !swarm);
  if (swarm) startSwarm(sessions);
  if (typeof challenge === 'string') {
    const seed = options?.seed;
    const [title, cause] = [(): string => t('challenge.title'), (): string => t(`challenge.${challenge}`)];
    const question = (): Question => ({
      title: title(),
      text: joinSentences([cause(), t('challenge.offerSeed', { seed: showSeed(seed ?? '') })]),
      yes: t('challenge.playSeed'),
    });
    if (seed) dialogs.ask(question, () => launcher.startOrContinue({ seed }));
    else dialogs.tell(title, () => [cause()]);
    return;
  }
  if (!options || swarm) return;
  const terms = { ...options, seed: options.seed ?? randomSeed() };
  if (!practice) {
    launcher.startOrContinue(terms, challenge);
    return;
  }
  sessions.start('practice', createRun(terms), { challenge });
  if (bot) sessions.current.bot = createBot(bot, Math.max(CONTRACT_SECTORS, terms.sector ?? 1));
}
