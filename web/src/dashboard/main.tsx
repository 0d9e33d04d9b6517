import { ApprovalClient } from '@autonome/sdk';
import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { date, duration } from '../common/format.js';
import { Inbox } from '../common/inbox.js';
import { Tick } from '../common/load.js';
import { endpoint, usePlace } from '../common/place.js';
import { Heading, Mark, Notice, Shell, Skeleton } from '../common/ui.js';
import { AgentPage } from './agent.js';
import { EvidencePage } from './evidence.js';
import { Network, pulse, useNetwork, type Known } from './network.js';
import { OperatorsPage } from './operators.js';
import { OverviewPage } from './overview.js';
import { RoundPage, RoundsPage } from './rounds.js';

/** Holds the stream only while the page is in view, since a browser has six connections for all of its tabs. */
function useStream(): { known?: Known; lost: boolean; tick: number } {
  const [state, setState] = useState<{ known?: Known; lost: boolean }>({ lost: false });
  const [tick, setTick] = useState(0);
  useEffect(() => {
    let stream = new AbortController();
    const follow = async (): Promise<void> => {
      stream.abort();
      if (document.hidden) return;
      stream = new AbortController();
      for await (const event of pulse.events({ signal: stream.signal })) {
        if (event.type === 'disconnected') setState((was) => ({ ...was, lost: true }));
        if (event.type !== 'overview') continue;
        setState({ known: { ...event.data, skew: event.data.now + 0.5 - Date.now() / 1000 }, lost: false });
        // So that all readers do not ask at once.
        setTimeout(() => { setTick((n) => n + 1); }, Math.random() * Math.min(3000, event.data.network.round_seconds * 100));
      }
    };
    document.addEventListener('visibilitychange', () => void follow());
    void follow();
  }, []);
  return { ...state, tick };
}

function ApprovalsPage(): VNode {
  const { network } = useNetwork();
  const desk = new ApprovalClient({ endpoint, chainId: network.chain_id, approvals: network.approvals });
  const routers = network.routers.filter((url) => /^https?:\/\//.test(url));
  return (
    <>
      <Heading title="Approvals">
        Transactions that wait for people. Messages wait at their router{routers.length > 0 && ': '}
        {routers.map((url, i) => <span key={url}>{i > 0 && ', '}<a href={url}>{url}</a></span>)}.
      </Heading>
      <Inbox list={(): ReturnType<ApprovalClient['list']> => desk.list({ pending: true })} desk={desk} />
    </>
  );
}

function Dashboard(): VNode {
  const place = usePlace();
  const { known, lost, tick } = useStream();
  const [agent, round] = [Number(place.agent), Number(place.round)];
  const page = agent ? '' : round ? 'rounds' : place.page ?? '';
  const view = (): VNode => {
    if (agent && place.page === 'evidence') return <EvidencePage id={agent} key={location.search} />;
    if (agent) return <AgentPage id={agent} key={agent} />;
    if (round) return <RoundPage number={round} key={round} />;
    return new Map([['operators', <OperatorsPage />], ['rounds', <RoundsPage />], ['approvals', <ApprovalsPage />]]).get(page) ?? <OverviewPage />;
  };
  const pages = Object.entries({ Agents: '', Operators: 'operators', Rounds: 'rounds', Approvals: 'approvals' });
  return (
    <Shell name="Autonome" pages={pages.map(([label, to]) => [label, { page: to }, to === page])} aside={<>
      <span role="status"><Mark bare tone={lost ? 'down' : known ? 'up' : 'wait'}>{lost ? 'Disconnected' : known ? 'Live' : 'Connecting'}</Mark></span>
      <a href="openapi.json">API</a>
    </>}>
      {lost && <Notice tone="wait">The aggregator does not answer. {known && `What you see is from ${date(known.now)}, and may no longer hold. `}Trying again…</Notice>}
      {!lost && known?.behind && <Notice tone="wait">This aggregator cannot read the chain. What you see is from block {known.block}.</Notice>}
      {!lost && known?.report && !known.live && (
        <Notice tone="wait">No report for over {duration(known.network.max_age_seconds)}, so every agent reads Unknown. This is the network's outage, and no agent's downtime.</Notice>
      )}
      {known ? <Network.Provider value={known}><Tick.Provider value={tick}>{view()}</Tick.Provider></Network.Provider> : <><Heading title="Agents" />{!lost && <Skeleton />}</>}
    </Shell>
  );
}

render(<Dashboard />, document.body);
