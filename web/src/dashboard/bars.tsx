import type { Figure } from '@autonome/sdk';
import type { VNode } from 'preact';

import { date, duration, percent } from '../common/format.js';

export const uptimeOf = (figure: Figure): string => percent(figure.up, figure.up + figure.down);

function describe(seconds: Record<string, number>): string {
  return Object.entries(seconds).filter(([, n]) => n > 0).map(([status, n]) => `${duration(n)} ${status}`).join(', ') || 'not registered';
}

export function Bars({ figure, small }: { figure: Figure; small?: boolean }): VNode {
  const { from, step, seconds } = figure.bars;
  return (
    <div class={small ? 'bars small' : 'bars'} role="img" aria-label={`${figure.period}: ${describe({ up: figure.up, down: figure.down, unknown: figure.unknown })}`}>
      {seconds.map(([unknown, up, down], i) => (
        <span key={i} title={`${date(from + i * step)}: ${describe({ up, down, unknown })}`}>
          {Object.entries({ unknown, up, down }).map(([status, n]) => n > 0 && <i key={status} class={status} style={{ flexGrow: n }} />)}
        </span>
      ))}
    </div>
  );
}

export function Key({ figure }: { figure: Figure }): VNode {
  return (
    <span class="row">
      {(['up', 'down', 'unknown'] as const).map((status) => <small key={status} class="key"><i class={status} />{duration(figure[status])} {status}</small>)}
    </span>
  );
}
