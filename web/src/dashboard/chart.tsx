import type { Latencies } from '@autonome/sdk';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';

import { date } from '../common/format.js';

const height = 180;

export function Chart({ latencies }: { latencies: Latencies }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const colour = (name: string) => (): string => getComputedStyle(element).getPropertyValue(name);
    const axis = { stroke: colour('--soft'), ticks: { show: false }, font: '12px system-ui, sans-serif' };
    const chart = new uPlot({
      width: element.clientWidth, height, cursor: { y: false, drag: { x: false } }, legend: { markers: { show: false } },
      scales: { y: { range: (_, __, most): uPlot.Range.MinMax => [0, most * 1.15] } },
      axes: [
        { ...axis, grid: { show: false }, size: 30, space: 90, values: [[86_400, '{MMM} {D}'], [60, '{HH}:{mm}'], [1, '{HH}:{mm}:{ss}']] },
        { ...axis, grid: { stroke: colour('--line'), width: 1 }, size: 62, values: (_, ticks): string[] => ticks.map((ms) => `${String(ms)} ms`) },
      ],
      series: [
        { label: 'Time', value: (_, time: number | null): string => (time === null ? '–' : date(time)) },
        { label: 'Latency', stroke: colour('--accent'), width: 1.5, points: { size: 4, fill: colour('--accent') }, value: (_, ms: number | null): string => (ms === null ? '–' : `${String(ms)} ms`) },
      ],
    }, [[], []], element);
    plot.current = chart;
    const resizer = new ResizeObserver(() => { chart.setSize({ width: element.clientWidth, height }); });
    resizer.observe(element);
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    scheme.onchange = (): void => { chart.redraw(); };
    return (): void => {
      scheme.onchange = null;
      resizer.disconnect();
      chart.destroy();
    };
  }, []);
  useEffect(() => { plot.current?.setData([latencies.times, latencies.milliseconds]); }, [latencies]);
  return <div class="chart" ref={frame} aria-hidden="true" />;
}
