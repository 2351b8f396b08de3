import { t } from '../i18n';
import type { Context, Page } from '../page';
import { panel } from '../panel';
import { type Button, fieldBlock, textBlock } from '../toolkit/blocks';

export function backButton(back: () => void): Button {
  return { name: 'back', text: t('menu.back'), onPress: back };
}

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  /** Whether a yes ends a run. */
  readonly grave?: true;
}

/** A question with a safe way out, which has the focus. */
export function questionPage(
  context: Context,
  { title, text, yes, grave }: Question,
  confirm: () => void,
  cancel: () => void,
): Page {
  return panel(context, {
    name: 'question',
    title,
    blocks: [textBlock('question-text', text)],
    footer: [
      { name: 'cancel', text: t('menu.cancel'), onPress: cancel },
      { name: 'confirm', text: yes, onPress: confirm, tone: grave ? 'danger' : 'primary' },
    ],
    focus: 'cancel',
    keys: { back: cancel },
  });
}

export function messagePage(context: Context, title: string, lines: readonly string[], close: () => void): Page {
  const blocks = lines.map((line, i) => textBlock(`message-text-${i + 1}`, line));
  return panel(context, { name: 'message', title, blocks, footer: [backButton(close)], focus: 'back', keys: { back: close } });
}

export function linkPage(context: Context, link: string, close: () => void): Page {
  const field = { name: 'link-field', label: t('menu.copyLink'), value: link, onInput: () => {} };
  return panel(context, {
    name: 'link',
    title: t('menu.copyLink'),
    blocks: [fieldBlock(field.name)],
    field,
    footer: [backButton(close)],
    focus: field.name,
    keys: { back: close },
  });
}
