import { keysOf } from '../sim/core/math/lists';
import type { KeyBindings } from '../storage/settings';
import type { InputHost, Intent, Point } from './intent';

const AIMS = ['aimUp', 'aimLeft', 'aimDown', 'aimRight'] as const;
type Meaning = Intent | 'dash' | (typeof AIMS)[number];

const isIntent = (meaning: Meaning): meaning is Intent => meaning !== 'dash' && !AIMS.some((aim) => aim === meaning);

/** Keys that cannot be rebound. */
const RESERVED: Record<string, Meaning> = {
  Escape: 'back',
  Enter: 'accept',
  NumpadEnter: 'accept',
  Digit1: 'slot1',
  Digit2: 'slot2',
  Digit3: 'slot3',
  Digit4: 'slot4',
  F2: 'debug',
  F4: 'inspector',
};

/** Keys that work until a binding takes them. */
const SPARE: Record<string, keyof KeyBindings | Intent> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Space: 'accept',
  ShiftLeft: 'dash',
  ShiftRight: 'dash',
  Numpad1: 'slot1',
  Numpad2: 'slot2',
  Numpad3: 'slot3',
  Numpad4: 'slot4',
};

export function isBindable(code: string): boolean {
  return code !== '' && !(code in RESERVED) && !/^(Meta|Control|Alt|OS|Tab)/.test(code);
}

/** What a key does now, if that is something that can be taken from it. */
export function holderOf(keys: KeyBindings, code: string): keyof KeyBindings | undefined {
  return keysOf(keys).find((action) => keys[action] === code || (SPARE[code] === action && !Object.values(keys).includes(code)));
}

/** Binds a key. An action that had it gets the key that this one gave up, so none is left without. */
export function rebind(keys: KeyBindings, action: keyof KeyBindings, code: string): KeyBindings {
  const holder = keysOf(keys).find((other) => keys[other] === code) ?? action;
  return { ...keys, [holder]: keys[action], [action]: code };
}

/** Reads keys by their place on the keyboard, so that layout, Caps Lock and input methods change nothing. */
export class Keyboard {
  /** While set, gets the next key instead of the game. */
  capture: ((code: string) => void) | null = null;
  private readonly held = new Map<string, Meaning>();
  private readonly down = new Set<Meaning>();
  private readonly tapped = new Set<Meaning>();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly host: InputHost,
    private readonly bindings: () => KeyBindings,
  ) {
    window.addEventListener('keydown', (event) => this.press(event), true);
    window.addEventListener('keyup', (event) => this.lift(event), true);
  }

  /** Whether a dash key has gone down since the last `take`, even beside one that is held. */
  get dashTapped(): boolean {
    return this.tapped.has('dash');
  }

  /** Writes the held directions, and returns whether dash is down. A tap counts until this is called. */
  take(move: Point, aim: Point): boolean {
    move.x = this.axis('left', 'right');
    move.y = this.axis('up', 'down');
    aim.x = this.axis('aimLeft', 'aimRight');
    aim.y = this.axis('aimUp', 'aimDown');
    const dash = this.isDown('dash');
    if (this.tapped.size > 0) this.tapped.clear();
    return dash;
  }

  release(): void {
    this.held.clear();
    this.down.clear();
    this.tapped.clear();
  }

  private isDown(meaning: Meaning): boolean {
    return this.down.has(meaning) || this.tapped.has(meaning);
  }

  /** Of two opposite keys the later counts. Fingers overlap in a turn, and a dash with no direction would go where the mech aims. */
  private axis(less: Meaning, more: Meaning): number {
    if (!this.isDown(less) || !this.isDown(more)) return Number(this.isDown(more)) - Number(this.isDown(less));
    const order = [...this.held.values()];
    return Math.sign(order.lastIndexOf(more) - order.lastIndexOf(less));
  }

  private press(event: KeyboardEvent): void {
    const { code } = event;
    const keys = this.bindings();
    const meaning = RESERVED[code] ?? keysOf(keys).find((action) => keys[action] === code) ?? SPARE[code];
    // Typing in the inspector or the seed field is not for the mech.
    const elsewhere = event.target instanceof Element && event.target !== this.canvas && event.target !== document.body;
    if (elsewhere && meaning !== 'inspector') return;
    if (this.capture) {
      if (!event.ctrlKey && !event.metaKey) event.preventDefault();
      if (!event.repeat) this.capture(code);
      return;
    }
    if (event.ctrlKey || event.metaKey || event.altKey) {
      // The browser has the shortcut, but a key that is still down when the modifier goes up counts from then on.
      if (meaning && !event.repeat) this.held.set(code, meaning);
      return;
    }
    // Firefox would take a stray character as the start of a search, and the game would lose the keys.
    if (meaning || event.key.length === 1) event.preventDefault();
    if (event.repeat) return;
    this.host.useDevice('keyboard');
    if (!meaning) return;
    const steering = this.host.isSteering();
    if (steering || isIntent(meaning)) {
      this.held.set(code, meaning);
      this.down.add(meaning);
    }
    if (steering) this.tapped.add(meaning);
    const isForFights = meaning === 'system' || !isIntent(meaning);
    if (code === 'Space' && isForFights && !steering) this.host.intend('accept', code);
    else if (isIntent(meaning)) this.host.intend(meaning, code);
    else this.host.notePress(code);
  }

  private lift(event: KeyboardEvent): void {
    // macOS sends no key-up for keys let go while Command is down.
    if (event.key === 'Meta') this.held.clear();
    this.held.delete(event.code);
    this.host.letGo();
    this.down.clear();
    for (const meaning of this.held.values()) this.down.add(meaning);
  }
}
