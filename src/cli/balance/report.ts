import { isBossRoom, ROOMS_PER_SECTOR, stopAt } from '../../sim/core/sector';
import type { TargetRow } from './rows';
import { type Estimate, groupBy, medianOf, percentOf } from './statistics';
import { didWin } from './targets';
import type { TrialResult } from './trial';

export interface Plot {
  title: string;
  unit: string;
  bars: (Estimate & { label: string })[];
}

function roomName(depth: number): string {
  const stop = stopAt(depth);
  return `sector ${stop.sector}, ${isBossRoom(stop) ? 'boss' : `room ${stop.room}`}`;
}

const tally = ({ length }: readonly unknown[]): Estimate => ({ value: length, low: length, high: length, count: length });
const byDepth = (a: { depth: number }, b: { depth: number }): number => a.depth - b.depth;

function plot<T>(
  title: string,
  unit: string,
  items: readonly T[],
  labelOf: (item: T) => unknown,
  measure: (items: T[]) => Estimate,
): Plot {
  return { title, unit, bars: groupBy(items, labelOf).map(([label, group]) => ({ label: String(label), ...measure(group) })) };
}

function ranked(unsorted: Plot): Plot {
  return { ...unsorted, bars: unsorted.bars.toSorted((a, b) => b.value - a.value) };
}

export function plotsOf(results: readonly TrialResult[]): Plot[] {
  const contracts = results.filter((result) => result.group === 'contracts');
  const weapons = results.filter((result) => result.group === 'weapons');
  const regular = [...contracts, ...weapons].filter((result) => result.bot === 'regular');
  const deaths = regular.filter((result) => result.killer !== null).sort(byDepth);
  const fights = regular.flatMap((result) => result.fights).sort(byDepth);
  const wins = (runs: TrialResult[]): Estimate => percentOf(runs, didWin);
  const time = (group: TrialResult['fights']): Estimate => medianOf(group.map((fight) => fight.seconds));
  // Only the first sector's cards count: later ones are taken by survivors alone, which would flatter them.
  const picks = regular.flatMap((result) =>
    [...new Set(result.cards.slice(0, ROOMS_PER_SECTOR))].map((card) => ({ ...result, card })),
  );
  return [
    plot('Contracts won, by bot', '%', contracts, (result) => result.bot, wins),
    ranked(plot('Contracts won by regular, by starting weapon', '%', weapons, (result) => result.weapon, wins)),
    ranked(plot('Deaths of regular, by cause', '', deaths, (result) => result.killer, tally)),
    plot(
      'Median time per boss, regular',
      's',
      fights.filter((fight) => fight.boss),
      (fight) => `${fight.boss}, sector ${stopAt(fight.depth).sector}`,
      time,
    ),
    plot('Deaths of regular, by room', '', deaths, (result) => roomName(result.depth), tally),
    plot(
      'Median time per room, regular',
      's',
      fights.filter((fight) => !fight.boss),
      (fight) => roomName(fight.depth),
      time,
    ),
    ranked(plot('Contracts won by regular, by card taken in sector 1', '%', picks, (pick) => pick.card, wins)),
  ].filter(({ bars }) => bars.length > 0);
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

function drawPlot({ title, unit, bars }: Plot): string {
  const top = unit === '%' ? 100 : Math.max(...bars.map((bar) => bar.high));
  const x = (value: number): number => 140 + Math.round((value / top) * 270);
  const rows = bars.map(
    (bar, i) => `<g transform="translate(0 ${i * 20})"><text x="132" y="13" text-anchor="end">${escapeHtml(bar.label)}</text>
<rect x="140" y="2" width="${x(bar.value) - 140}" height="14"/><path d="M${x(bar.low)} 9H${x(bar.high)}"/>
<text x="418" y="13">${bar.value.toFixed(0)} ${unit}${unit ? ` (n=${bar.count})` : ''}</text></g>`,
  );
  return `<section><h2>${title}</h2><svg role="img" aria-label="${title}" viewBox="0 0 520 ${bars.length * 20}">${rows.join('')}</svg></section>`;
}

export function renderHtml(seeds: string, targets: readonly TargetRow[], plots: readonly Plot[]): string {
  const rows = targets.map(
    (row) => `<tr><td>${row.name}<td>${row.target}<td>${row.measured}<td class="${row.met ? 'met">met' : 'missed">MISSED'}`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Tenth Gate balance</title>
<style>body{font:15px system-ui;background:#0c1118;color:#dce6f0;max-width:1120px;margin:auto;padding:20px}h2{font-size:16px}
table{border-collapse:collapse}td,th{padding:4px 24px 4px 0;text-align:left;border-bottom:1px solid #263140}.met{color:#5be39a}.missed{color:#ff6b6b}
main{columns:500px}section{break-inside:avoid;padding-top:8px}text{fill:#dce6f0;font-size:12px}rect{fill:#2f86b3}path{stroke:#ffc24b;stroke-width:2}</style>
<h1>Tenth Gate balance</h1><p>Bot results on seeds ${escapeHtml(seeds)}. Brackets and yellow lines are 95 % confidence intervals.</p>
<table><tr><th>Measure<th>Target<th>Result<th>${rows.join('')}</table><main>${plots.map(drawPlot).join('')}</main></html>`;
}
