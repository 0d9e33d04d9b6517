import { CARError, type CARClient } from '@autonome/sdk';
import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';

import { Inbox } from '../common/inbox.js';
import { Tick, useInterval, useLoad } from '../common/load.js';
import { usePlace } from '../common/place.js';
import { Heading, Notice, Shell, Skeleton } from '../common/ui.js';
import { AgentPage, DirectoryPage, QueuesPage } from './agents.js';
import { DeadLettersPage } from './messages.js';
import { keep, open, SignIn, type Session } from './session.js';

const name = 'Autonome router';

function View({ session, page, agent }: { session: Session; page: string; agent?: string }): VNode {
  const { client } = session;
  if (page === 'approvals') {
    return (
      <>
        <Heading title="Approvals">Messages that their sender's policy holds. Nothing is sent or charged until they are allowed.</Heading>
        <Inbox list={(): ReturnType<CARClient['listApprovals']> => client.listApprovals()} desk={client} />
      </>
    );
  }
  if (agent) return <AgentPage key={agent} id={agent} {...session} />;
  if (page === 'queues') return <QueuesPage {...session} />;
  return page === 'dead' ? <DeadLettersPage {...session} /> : <DirectoryPage {...session} />;
}

function SignedIn({ token, onToken }: { token: string; onToken: (token: string) => void }): VNode {
  const place = usePlace();
  const { value: session, error } = useLoad(() => open(token));
  if (error instanceof CARError && error.status === 401) {
    return <Shell name={name} pages={[]} aside={null}><Notice tone="wait">Your sign-in has ended.</Notice><SignIn onToken={onToken} /></Shell>;
  }
  const me = session?.me;
  const page = me?.wallet ? 'approvals' : place.page ?? '';
  const pages = Object.entries(me?.wallet ? { Approvals: 'approvals' } : { Agents: '', Queues: 'queues', 'Dead letters': 'dead', Approvals: 'approvals' });
  return (
    <Shell name={name} pages={me ? pages.map(([label, to]) => [label, { page: to }, to === page]) : []} aside={<>
      <small class="wide">{me?.admin ? 'Admin' : me?.agent ?? me?.wallet?.slice(0, 8)}</small>
      <button onClick={(): void => { onToken(''); }}>Sign out</button>
    </>}>
      {error !== undefined && <Notice tone="wait">The router does not answer, so what you see may no longer hold. Trying again…</Notice>}
      {session ? <View session={session} page={page} agent={place.agent} /> : <><Heading title="Router" /><Skeleton /></>}
    </Shell>
  );
}

function Console(): VNode {
  const [token, setToken] = useState(keep.read);
  const tick = useInterval(2000);
  const onToken = (next: string): void => {
    keep.write(next);
    setToken(next);
  };
  if (!token) return <Shell name={name} pages={[]} aside={<a href="openapi.json">API</a>}><SignIn onToken={onToken} /></Shell>;
  return <Tick.Provider value={tick}><SignedIn key={token} token={token} onToken={onToken} /></Tick.Provider>;
}

render(<Console />, document.body);
