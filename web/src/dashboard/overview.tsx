import type { AgentQuery, PulseAgent } from '@autonome/sdk';
import type { VNode } from 'preact';

import { count, duration, plain, plural, share } from '../common/format.js';
import { useLoad } from '../common/load.js';
import { go, Link, usePlace } from '../common/place.js';
import { Attested, Card, Choices, Code, Empty, Heading, Loaded, Mark, Search, Stat, Table } from '../common/ui.js';
import { Bars, uptimeOf } from './bars.js';
import { OnChain, pulse, Since, useNetwork } from './network.js';

const pageSize = 25;

export function OverviewPage(): VNode {
  const { up, down, unknown, report, network, incident_count: incidents } = useNetwork();
  const { status } = usePlace();
  const total = up + down + unknown;
  const title = total === 0 ? 'No agents yet' : up === total ? (total === 1 ? 'The one agent is up' : `All ${count(total)} agents are up`) : `${count(up)} of ${plural(total, 'agent')} up`;
  return (
    <>
      <Heading title={title}>
        Restaked operators probe each agent every {duration(network.round_seconds)} and sign what they saw. Contract <OnChain kind="address" value={network.pulse} /> on
        chain {network.chain_id} holds the result.
      </Heading>
      <div class="stats">
        {([['up', up], ['down', down], ['unknown', unknown]] as const).map(([tone, n]) => (
          <Stat key={tone} label={<Mark bare tone={tone} />} note={total > 0 && share(n / total)} to={{ status: status === tone ? '' : tone, skip: 0 }} within current={status === tone}>
            {count(n)}
          </Stat>
        ))}
        <Stat label="Last report" note={report ? `Round ${count(report.round)}` : 'None has landed'} to={report ? { round: report.round } : { page: 'rounds' }}>
          {report ? <><Since time={report.observed_at} /> ago</> : '–'}
        </Stat>
        <Stat label="Stake that signed it" note="Two thirds must" to={{ page: 'operators' }}>{report ? share(report.share) : '–'}</Stat>
      </div>
      {incidents > 0 && <Incidents />}
      {total > 0 ? <Agents /> : <Empty>Register one, and it appears here within two rounds.<Code label="the command">autonome agent add --name mine --url https://example.com/health</Code></Empty>}
    </>
  );
}

const Name = ({ agent }: { agent: PulseAgent }): VNode => <><Link class="name" to={{ agent: agent.id }}>{agent.name}</Link> <span class="soft">#{agent.id}</span></>;

function Incidents(): VNode {
  const { incidents, incident_count: total } = useNetwork();
  return (
    <Card title={plural(total, 'current incident')} tools={total > incidents.length && <Link to={{ status: 'incident', sort: '-since', skip: 0 }} within>List them all below</Link>}>
      <Table label="Current incidents" headings={['Agent', '[Status]', 'Reason', 'For#']}>
        {incidents.map((agent) => (
          <tr key={agent.id}>
            <td class="wrap"><Name agent={agent} /></td>
            <td class="wide">{agent.status === 'up' ? <Mark tone="wait">Not attested</Mark> : <Mark tone={agent.status} />}</td>
            <td class="wrap">{plain(agent.reason ?? '')}</td>
            <td class="number">{agent.status === 'up' ? '–' : <Since time={agent.since} />}</td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}

function Agents(): VNode {
  const place = usePlace();
  const query = { q: place.q, status: place.status, sort: place.sort } as AgentQuery;
  const skip = Number(place.skip) || 0;
  const page = useLoad(() => pulse.agentPage({ ...query, cursor: skip, limit: pageSize, day: true }), location.search);
  const heading = (label: string, key: string, style = ''): VNode => {
    const order = place.sort === key ? 'ascending' : place.sort === `-${key}` ? 'descending' : undefined;
    // The longest time comes from the earliest start.
    const rising = (order === 'ascending') !== (key === 'since');
    return (
      <th key={key} scope="col" class={style} aria-sort={order && (rising ? 'ascending' : 'descending')}>
        <Link to={{ sort: order === 'ascending' ? `-${key}` : key, skip: 0 }} within>{label}<span aria-hidden="true">{order ? (rising ? ' ↑' : ' ↓') : ''}</span></Link>
      </th>
    );
  };
  const turn = (label: string, to: number, possible: boolean): VNode => (
    <button aria-disabled={!possible} onClick={(): void => { if (possible) go({ skip: Math.max(0, to) }, true); }}>{label}</button>
  );
  return (
    <Card title="Agents" id="agents" tools={<a href={pulse.url('/agents.csv', query)}>Export CSV</a>}>
      <div class="row">
        <Search value={place.q ?? ''} hint="Search by name, id or owner" />
        <Choices label="Filter" name="status" value={place.status ?? ''} also={{ skip: 0 }}
          of={{ '': 'All', up: 'Up', down: 'Down', unknown: 'Unknown', attested: 'Attested', incident: 'Incidents' }} />
      </div>
      <Loaded of={page}>
        {({ agents, total }): VNode => (agents.length === 0 ? <Empty>No agent matches. <Link to={{}}>Show all</Link></Empty> : <>
          <Table label="Agents" headings={[heading('Agent', 'name'), heading('Status', 'status'), heading('For', 'since', 'number wide'), '[Last 24 hours]', heading('Uptime', 'uptime', 'number')]}>
            {agents.map((agent) => (
              <tr key={agent.id}>
                <td class="wrap"><Name agent={agent} />{agent.reason && <small>{plain(agent.reason)}</small>}</td>
                <td><span class="row"><Mark tone={agent.status} /><Attested {...agent} /></span></td>
                <td class="number wide"><Since time={agent.since} /></td>
                <td class="wide">{agent.day && <Bars figure={agent.day} small />}</td>
                <td class="number">{agent.day && uptimeOf(agent.day)}</td>
              </tr>
            ))}
          </Table>
          {total > pageSize && (
            <div class="row spread">
              <small>{count(skip + 1)} to {count(skip + agents.length)} of {count(total)}</small>
              <span class="row">{turn('Previous', skip - pageSize, skip > 0)}{turn('Next', skip + pageSize, skip + pageSize < total)}</span>
            </div>
          )}
        </>)}
      </Loaded>
    </Card>
  );
}
