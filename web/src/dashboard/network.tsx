import { PulseClient, type Overview } from '@autonome/sdk';
import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';

import { duration } from '../common/format.js';
import { useInterval } from '../common/load.js';
import { endpoint } from '../common/place.js';
import { Hash } from '../common/ui.js';

export const pulse = new PulseClient({ endpoint, maxRetries: 1 });

/** The last overview, and how far the aggregator's clock is ahead of the reader's. */
export type Known = Overview & { skew: number };

export const Network = createContext<Known | undefined>(undefined);

export function useNetwork(): Known {
  const known = useContext(Network);
  if (!known) throw new Error('no overview has come yet');
  return known;
}

export function Since(props: { time: number }): VNode {
  useInterval(1000);
  return <>{duration(Date.now() / 1000 + useNetwork().skew - props.time)}</>;
}

export function OnChain(props: { kind: 'tx' | 'address'; value: string }): VNode {
  const { explorer } = useNetwork().network;
  return <Hash value={props.value} href={explorer && `${explorer}/${props.kind}/${props.value}`} />;
}
