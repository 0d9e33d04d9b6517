import type { Agent } from '@autonome/sdk';
import type { VNode } from 'preact';

import { count, date, plain } from '../common/format.js';
import { useAction, useList, useLoad } from '../common/load.js';
import { Link, usePlace } from '../common/place.js';
import { Attested, Card, Code, Facts, Heading, Listed, Loaded, Mark, Problem, Search, Stat, Table } from '../common/ui.js';
import { History } from './messages.js';
import type { Session } from './session.js';

const Standing = ({ agent: { pulse } }: { agent: Agent }): VNode | null => (pulse ? <span class="row"><Mark tone={pulse.status} /><Attested {...pulse} /></span> : null);

export function DirectoryPage({ client }: Session): VNode {
  const { q } = usePlace();
  return (
    <>
      <Heading title="Agents">All that can be reached through this router.</Heading>
      <Card title="Directory">
        <div class="row"><Search value={q ?? ''} hint="Search by id, name, description or skill" /></div>
        <Listed of={useList((limit) => client.findAgents({ q, limit }), q)} empty={q ? 'No agent matches.' : <>None is registered yet.<Code label="the command">autonome car agent add --help</Code></>}>
          {(agents): VNode => (
            <Table label="Agents" headings={['Agent', '[Protocol]', '[Skills]', '[Pulse]', 'Price#', 'Credits#']}>
              {agents.map((agent) => (
                <tr key={agent.id}>
                  <td class="wrap"><Link class="name" to={{ agent: agent.id }}>{agent.id}</Link><small>{plain(agent.description ?? agent.name ?? '').slice(0, 140)}</small></td>
                  <td class="wide">{agent.adapter}</td>
                  <td class="wrap wide">{plain((agent.skills ?? []).join(', ')).slice(0, 140) || '–'}</td>
                  <td class="wide">{agent.pulse ? <Standing agent={agent} /> : '–'}</td>
                  <td class="number">{count(agent.price ?? 0)}</td>
                  <td class="number">{agent.credits ? count(agent.credits.available) : '–'}</td>
                </tr>
              ))}
            </Table>
          )}
        </Listed>
      </Card>
    </>
  );
}

export function AgentPage({ id, ...session }: Session & { id: string }): VNode {
  const loading = useLoad(() => session.client.getAgent(id));
  const open = session.me.admin || session.me.agent === id;
  return (
    <>
      <Heading title={plain(id)} beside={loading.value && <Standing agent={loading.value} />}>{plain(loading.value?.description ?? '')}</Heading>
      <Loaded of={loading}>
        {(agent): VNode => <>
          {open && <Credits id={id} {...session} />}
          {open && <History id={id} {...session} />}
          <Card title="Profile">
            <Facts rows={[
              ['Name', plain(agent.name ?? '')], ['Protocol', agent.adapter], ['Endpoint', plain(agent.endpoint ?? '')], ['Skills', plain((agent.skills ?? []).join(', '))],
              ['Price', count(agent.price ?? 0)], ['Registered', date(agent.createdAt)], ['Policy', agent.policy && <Code label="the policy">{plain(agent.policy)}</Code>],
            ]} />
            {session.me.admin && <Grant id={id} {...session} />}
          </Card>
        </>}
      </Loaded>
    </>
  );
}

function Credits({ client, id }: Session & { id: string }): VNode {
  return (
    <Loaded of={useLoad(() => client.getCredits(id))}>
      {({ available, reserved, spent }): VNode => (
        <div class="stats"><Stat label="Credits">{count(available)}</Stat><Stat label="Reserved">{count(reserved)}</Stat><Stat label="Spent">{count(spent)}</Stat></div>
      )}
    </Loaded>
  );
}

function Grant({ client, id }: Session & { id: string }): VNode {
  const action = useAction();
  return (
    <form class="row" onSubmit={(event): void => {
      event.preventDefault();
      const form = event.currentTarget;
      action.run(async () => {
        await client.grantCredits(id, Number(new FormData(form).get('amount')));
        form.reset();
      });
    }}>
      <input name="amount" type="number" required aria-label="Credits to grant" placeholder="Credits; below zero takes them back" />
      <button aria-disabled={action.busy}>Grant credits</button>
      <Problem error={action.error} />
    </form>
  );
}

export function QueuesPage({ client }: Session): VNode {
  return (
    <>
      <Heading title="Queues">Messages that are not yet delivered, by agent.</Heading>
      <Card title="The longest">
        <Listed of={useLoad(() => client.queues())} empty="Every queue is empty.">
          {(queues): VNode => (
            <Table label="Queues" headings={['Agent', 'Waiting#', 'Delivering#', 'Held#']}>
              {queues.map((q) => (
                <tr key={q.agent}>
                  <td class="wrap"><Link class="name" to={{ agent: q.agent }}>{q.agent}</Link>{q.pausedUntil && <small>asked for a pause until {date(q.pausedUntil)}</small>}</td>
                  {[q.waiting, q.delivering, q.held].map((n, i) => <td key={i} class="number">{count(n)}</td>)}
                </tr>
              ))}
            </Table>
          )}
        </Listed>
      </Card>
    </>
  );
}
