import type { ScreenStack } from '../../ui/screenStack';
import { linkPage, messagePage, type Question, questionPage } from '../../ui/screens/dialog';

/** Questions and messages. Each closes itself, and is worded when it is drawn, in the language of that moment. */
export class Dialogs {
  constructor(private readonly screens: ScreenStack) {}

  ask(question: () => Question, confirm: () => void, cancel = (): void => {}, byItself = false): void {
    const answer = (then: () => void) => (): void => {
      this.screens.close();
      then();
    };
    this.screens.open((context) => questionPage(context, question(), answer(confirm), answer(cancel)), byItself);
  }

  tell(title: () => string, lines: () => readonly string[], then = this.screens.close, byItself = false): void {
    this.screens.open((context) => messagePage(context, title(), lines(), then), byItself);
  }

  showLink(link: string): void {
    this.screens.open((context) => linkPage(context, link, this.screens.close));
  }
}
