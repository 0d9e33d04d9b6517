import type { AgentDetail, Period } from '@autonome/sdk';
import type { VNode } from 'preact';

import { count, date, duration, plain, plural, share } from '../common/format.js';
import { useList, useLoad } from '../common/load.js';
import { endpoint, Link, usePlace } from '../common/place.js';
import { Attested, Card, Code, Empty, Facts, Hash, Heading, Listed, Loaded, Mark, Notice, Stat, Table } from '../common/ui.js';
import { Bars, Key, uptimeOf } from './bars.js';
import { Chart } from './chart.js';
import { Ballot } from './evidence.js';
import { OnChain, pulse, Since, useNetwork } from './network.js';

const periods: Record<Period, string> = { '1h': '1 hour', '24h': '24 hours', '7d': '7 days', '30d': '30 days', '90d': '90 days' };

export function AgentPage({ id }: { id: number }): VNode {
  const loading = useLoad(() => pulse.agent(id));
  const asked = usePlace().period ?? '';
  const period = Object.hasOwn(periods, asked) ? (asked as Period) : '24h';
  const { report } = useNetwork();
  return (
    <>
      {!loading.value && <Heading title={`Agent ${String(id)}`} />}
      <Loaded of={loading}>
        {(agent): VNode => <>
          <div class="row spread">
            <Heading title={agent.name} beside={<span class="row" role="status"><Mark tone={agent.status} /><Attested {...agent} /></span>}>
              Agent {id} of <OnChain kind="address" value={agent.owner} /> has been {agent.status} for <Since time={agent.since} />.
            </Heading>
            {report && <Link class="button primary" to={{ page: 'evidence', agent: id, round: report.round }}>Open the evidence</Link>}
          </div>
          {agent.reason && <Notice tone={agent.status === 'up' ? 'wait' : agent.status}>{plain(agent.reason)}</Notice>}
          <Uptime id={id} period={period} />
          <Latency id={id} period={period} />
          <Incidents id={id} />
          <Votes agent={agent} />
          <div class="columns"><Registration agent={agent} /><Attestation agent={agent} /></div>
          <Snippets agent={agent} />
        </>}
      </Loaded>
    </>
  );
}

function Uptime({ id, period }: { id: number; period: Period }): VNode {
  return (
    <Loaded of={useLoad(() => pulse.uptime(id))}>
      {({ block, periods: figures }): VNode => <>
        <nav class="stats" aria-label="Period">
          {figures.map((f) => (
            <Stat key={f.period} label={periods[f.period]} to={{ period: f.period }} within current={f.period === period} note={f.unknown > 0 && `${duration(f.unknown)} unknown`}>{uptimeOf(f)}</Stat>
          ))}
        </nav>
        {figures.filter((f) => f.period === period).map((f) => (
          <Card key="uptime" title="Uptime" id="uptime" tools={<Key figure={f} />}>
            <div><Bars figure={f} /><div class="row spread"><small>{periods[period]} ago</small><small>now</small></div></div>
            <small>Unknown time counts as neither up nor down. To get these figures from the chain's logs: <code>autonome uptime --block {block} {id}</code></small>
          </Card>
        ))}
      </>}
    </Loaded>
  );
}

function Latency({ id, period }: { id: number; period: Period }): VNode {
  const loading = useLoad(() => pulse.latency(id, period), period);
  const sorted = (loading.value?.milliseconds ?? []).filter((ms) => ms !== null).sort((a, b) => a - b);
  return (
    <Card title="Latency" tools={sorted.length > 0 && <small>Median {sorted[sorted.length >> 1]} ms, slowest {sorted.at(-1)} ms. Operators do not sign this.</small>}>
      <Loaded of={loading}>
        {(latencies): VNode => (sorted.length > 0 ? <Chart latencies={latencies} /> : <Empty>None in this period. It is measured while the agent is up and is probed directly.</Empty>)}
      </Loaded>
    </Card>
  );
}

function Incidents({ id }: { id: number }): VNode {
  return (
    <Card title="Incidents" id="incidents" tools={<a href={pulse.url(`/agents/${String(id)}/history.csv`)}>Export CSV</a>}>
      <Listed of={useList((limit) => pulse.history(id, { incidents: true, limit }), '', 5)} empty="None is on record.">
        {(spans): VNode => (
          <Table label="Incidents" headings={['Status', 'Began', 'Lasted#', '[Reason]', '[Transaction]', '[Proof]']}>
            {spans.map((span) => {
              const status = <Mark tone={span.status} />;
              const to = { page: 'evidence', agent: id, round: span.round };
              return (
                <tr key={span.from}>
                  <td>{status}</td>
                  <td>{span.round ? <Link to={to}>{date(span.from)}</Link> : date(span.from)}</td>
                  <td class="number">{duration(span.to - span.from)}</td>
                  <td class="wrap wide">{plain(span.reason ?? '') || <span class="soft">–</span>}</td>
                  <td class="wide">{span.transaction && <OnChain kind="tx" value={span.transaction} />}</td>
                  <td class="wide">{span.round && <Link to={to}>Evidence</Link>}</td>
                </tr>
              );
            })}
          </Table>
        )}
      </Listed>
    </Card>
  );
}

function Votes({ agent }: { agent: AgentDetail }): VNode {
  const { report } = useNetwork();
  return (
    <Card title="How operators voted" tools={agent.round && <small>In round {count(agent.round)}</small>}>
      {agent.votes.length === 0 ? <Empty>No operator has voted on it in that round.</Empty> : (
        <Table label="Votes" headings={['Verdict', 'Stake#', 'Operators', '[Reason]']}>
          {agent.votes.map(({ operators, share: part, document }) => (
            <tr key={operators[0]}>
              <td><Ballot verdict={document.verdict} /></td>
              <td class="number">{share(part)}</td>
              <td class="wrap">
                <span class="row">
                  {operators.map((operator) => <Link key={operator} class="hash" to={{ page: 'evidence', agent: agent.id, round: report?.round, operator }}>{operator.slice(0, 8)}</Link>)}
                </span>
              </td>
              <td class="wrap wide">{document.reason === 'N/A' ? <span class="soft">–</span> : plain(document.reason)}</td>
            </tr>
          ))}
          {agent.silent.length > 0 && (
            <tr>
              <td><Mark tone="wait">No vote</Mark></td>
              <td class="number">{share(Math.max(0, agent.votes.reduce((rest, vote) => rest - vote.share, 1)))}</td>
              <td class="wrap"><span class="row">{agent.silent.map((operator) => <span key={operator} class="hash">{operator.slice(0, 8)}</span>)}</span></td>
              <td class="wide" />
            </tr>
          )}
        </Table>
      )}
    </Card>
  );
}

function Registration({ agent }: { agent: AgentDetail }): VNode {
  return (
    <Card title="Registration">
      <Facts rows={[['Version', agent.version], ['Paid until', agent.paid_until && date(agent.paid_until)]]} />
      <Code label="the probe">{plain(agent.probe)}</Code>
    </Card>
  );
}

function Attestation({ agent }: { agent: AgentDetail }): VNode {
  const { simulated } = useNetwork().network;
  const { enclave, receipts } = agent;
  const found = [...agent.votes].sort((a, b) => b.share - a.share)[0]?.document.attestation;
  return (
    <Card title="Attestation" tools={enclave && (agent.attested ? <Attested {...agent} /> : <Mark tone="wait">Not attested</Mark>)}>
      {!enclave ? <Empty>No enclave is registered, so nothing shows what code it runs.</Empty> : (
        <Facts rows={[
          ['Platform', simulated ? 'Simulated, which proves nothing' : 'Intel hardware'],
          ['Measurement', <Hash key="measurement" value={enclave.measurement} />],
          ['Key', <Hash key="key" value={enclave.key} />],
          ['TCB', found?.tcb_status && plain(found.tcb_status)],
          ['Registered', date(enclave.since)],
          ['Expires', date(enclave.expiry)],
          ['Receipts', receipts ? <>{plural(receipts.size, 'receipt')} anchored under <Hash value={receipts.root} /></> : 'None anchored through this aggregator'],
        ]} />
      )}
    </Card>
  );
}

function Snippets({ agent }: { agent: AgentDetail }): VNode {
  const { network } = useNetwork();
  const id = String(agent.id);
  const badge = pulse.url(`/agents/${id}/badge.svg`, { period: '30d' });
  const solidity = `IPulse pulse = IPulse(${network.pulse});\nrequire(pulse.isAlive(${id}), "the agent is not up");`;
  return (
    <Card title="Use it">
      <div><h3>Solidity</h3><Code label="the Solidity">{solidity}</Code></div>
      <div><h3>curl</h3><Code label="the curl command">{`curl ${pulse.url(`/agents/${id}`)}`}</Code></div>
      <div><h3>Badge</h3><Code label="the Markdown">{`[![${agent.name}](${badge})](${endpoint}?agent=${id})`}</Code></div>
      <div><img src={`${badge}&status=${agent.status}`} alt={`The badge of ${agent.name}`} height="20" /></div>
    </Card>
  );
}
