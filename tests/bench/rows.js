const ms = (value) => `${value.toFixed(2)} ms`;
const times = (value) => `${value.toFixed(value < 1 ? 3 : 1)} ×`;
const ratio = (over, under) => `${times(over / under)} (${ms(over)} / ${ms(under)})`;
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
const row = (name, target, measured, met) => ({ name, target, measured, met });

/** The targets, each with what was measured and whether that meets it. */
export function rowsOf({ download, drawing, leaks, frames, pairs, ticks, garbage, roomChange, simulationSpeed }) {
  const heapRow = (name, key, from = leaks.first) => {
    const change = leaks.last[key] / from[key] - 1;
    const measured = `${(change * 100).toFixed(1)} % (from ${(from[key] / 1e6).toFixed(1)} MB)`;
    return row(name, 'within 10 %', measured, Math.abs(change) <= 0.1);
  };
  const grown = Object.keys(leaks.first.objects).filter((kind) => leaks.first.objects[kind] !== leaks.last.objects[kind]);
  const { rooms, bosses, swarm, swarmOf200, swarmOf2000, shaders } = drawing;
  const ratioRow = (name, limit, over, under) => row(name, `${limit} × or less`, ratio(over, under), over / under <= limit);
  return [
    row('download before the first room', '1.6 MB or less', `${(download.bytes / 1e6).toFixed(2)} MB`, download.bytes <= 1.6e6),
    row('requests before the first room', '40 or fewer', `${download.requests}`, download.requests <= 40),
    ratioRow('script, swarm over baseline, back to back', 0.08, ...pairs.unpaced),
    ratioRow('script, swarm over baseline, at 60 Hz', 0.08, ...pairs.paced),
    ratioRow('script, heaviest moment over swarm', 2, ...pairs.heaviest),
    ratioRow('script, a fight with a ghost over without', 1.5, ...pairs.ghost),
    row('draw calls: rooms, bosses, swarm', '80 or fewer', `${rooms}, ${bosses}, ${swarm}`, Math.max(rooms, bosses, swarm) <= 80),
    row('draw calls: 200 and 2,000 shots', 'the same', `${swarmOf200}, ${swarmOf2000}`, swarmOf200 === swarmOf2000),
    ratioRow('swarm tick over bare Havok step', 3, ticks.tickMs, ticks.havokMs),
    ratioRow('swarm tick over a tenth of the swarm', 12, ticks.tickMs, ticks.tenthTickMs),
    ratioRow('a save in room 1, 34 or 321, over the cheapest', 2, Math.max(...ticks.saveMs), Math.min(...ticks.saveMs)),
    row('shaders compiled in combat', '0', `${shaders}`, shaders === 0),
    ...['swarm', 'combat'].flatMap((scene) => [
      ratioRow(`99th percentile over median frame, ${scene}`, 2.5, frames[scene].paced.p99, frames[scene].paced.median),
      ratioRow(`the same by the thread's own clock, ${scene}`, 2.5, frames[scene].onThread.p99, frames[scene].onThread.median),
      row(
        `the same for one unchanging picture, ${scene}`,
        'none; a control',
        ratio(frames[scene].still.p99, frames[scene].still.median),
        null,
      ),
    ]),
    ...['median', 'worst'].map((which) =>
      ratioRow(`${which} room change over median combat frame`, 6, roomChange[which], frames.combat.paced.median),
    ),
    ...['swarm', 'combat'].map((scene) =>
      row(`garbage per frame, ${scene}`, 'under 20 KB', kilobytes(garbage[scene]), garbage[scene] < 20_000),
    ),
    row(`counts changed after ${leaks.rooms} rooms and 20 restarts`, 'none', grown.join(', ') || 'none', grown.length === 0),
    heapRow('heap after the same', 'heap'),
    heapRow('heap after the same, less compiled code', 'data'),
    heapRow('heap over the second half of those rooms', 'heap', leaks.middle),
    row('a contract by simulate', '200 × real time', `${simulationSpeed.toFixed(0)} ×`, simulationSpeed >= 200),
  ];
}
