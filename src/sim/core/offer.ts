import type { Resource } from './build';

export type Card = {
  /** The chance that this draw had of showing this card. */
  readonly odds: number;
} & (
  | { readonly kind: 'basic'; readonly id: Resource }
  | { readonly kind: 'upgrade' | 'weapon' | 'system' | 'newRare' | 'upgradeWeapon' | 'overclock'; readonly id: string }
);

export interface Offer {
  readonly kind: 'room' | 'boss';
  readonly cards: readonly Card[];
  readonly rerolls: number;
}

export interface Award {
  readonly id: string;
  readonly outcome: 'added' | 'merged' | 'converted';
  /** Parts gained, by conversion or by scrapping. */
  readonly parts: number;
}
