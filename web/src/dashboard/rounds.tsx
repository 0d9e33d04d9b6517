import type { Round } from '@autonome/sdk';
import type { VNode } from 'preact';

import { count, date, duration, plain, plural, share } from '../common/format.js';
import { useList, useLoad } from '../common/load.js';
import { go, Link } from '../common/place.js';
import { Card, Empty, Facts, Hash, Heading, Listed, Loaded, Mark, Table, type Tone } from '../common/ui.js';
import { OnChain, pulse, useNetwork } from './network.js';

const outcomes: Record<Round['outcome'], [Tone, string, string]> = {
  landed: ['up', 'Landed', 'Its report is on the chain.'],
  confirmed: ['wait', 'Signed', 'Its report was signed, and has not been seen to land.'],
  quiet: ['unknown', 'No change', 'Nothing had changed, so no report was sent.'],
  missed: ['down', 'Missed', 'Less than two thirds of the stake took part.'],
  standby: ['unknown', 'No report', 'Another aggregator led, and no report has landed.'],
  failed: ['down', 'Failed', 'This aggregator could not finish it.'],
};

const Outcome = ({ round }: { round: Round }): VNode => <Mark tone={outcomes[round.outcome][0]}>{outcomes[round.outcome][1]}</Mark>;

export function RoundsPage(): VNode {
  return (
    <>
      <Heading title="Rounds">One begins every {duration(useNetwork().network.round_seconds)}. Its report carries only the statuses that changed.</Heading>
      <Card title="The latest" tools={<a href={pulse.url('/rounds.csv')}>Export CSV</a>}>
        <Listed of={useList((limit) => pulse.rounds({ limit }))} empty="No round has ended yet.">
          {(rounds): VNode => (
            <Table label="Rounds" headings={['Round', '[Began]', 'Outcome', 'Signed by#', 'Changes#', '[Gas#]', '[Transaction]']}>
              {rounds.map((r) => (
                <tr key={r.round}>
                  <td><Link class="name" to={{ round: r.round }}>{count(r.round)}</Link></td>
                  <td class="wide">{date(r.began_at)}</td>
                  <td><Outcome round={r} /></td>
                  <td class="number">{r.digest ? share(r.share) : '–'}</td>
                  <td class="number">{r.digest ? count(r.changes) : '–'}</td>
                  <td class="number wide">{r.gas_used ? count(r.gas_used) : '–'}</td>
                  <td class="wide">{r.transactions[0] ? <OnChain kind="tx" value={r.transactions[0]} /> : '–'}</td>
                </tr>
              ))}
            </Table>
          )}
        </Listed>
      </Card>
    </>
  );
}

export function RoundPage({ number }: { number: number }): VNode {
  const loading = useLoad(() => pulse.round(number));
  const round = loading.value;
  const part = (took: boolean): VNode => <Mark bare tone={took ? 'up' : 'down'}>{took ? 'Yes' : 'No'}</Mark>;
  return (
    <>
      <Heading title={`Round ${count(number)}`} beside={round && <Outcome round={round} />}>
        {round && `It began on ${date(round.began_at)}. ${outcomes[round.outcome][2]} ${plain(round.reason ?? '')}`}
      </Heading>
      <Loaded of={loading}>
        {(r): VNode | undefined => r.digest && <>
          <div class="columns">
            <Card title="Report">
              <Facts rows={[
                ['Digest', <Hash key="digest" value={r.digest} />],
                ['Signed by', `${share(r.share)} of the stake`],
                ['Gas', r.gas_used && count(r.gas_used)],
                ['Transactions', <ul key="transactions">{r.transactions.map((hash) => <li key={hash}><OnChain kind="tx" value={hash} /></li>)}</ul>],
              ]} />
              <form class="row" onSubmit={(event): void => {
                event.preventDefault();
                go({ page: 'evidence', round: number, agent: new FormData(event.currentTarget).get('agent') as string });
              }}>
                <input name="agent" type="number" min="1" required aria-label="An agent's id" placeholder="An agent's id" />
                <button>Open its evidence</button>
              </form>
            </Card>
            <Card title={plural(r.changes, 'change')} tools={r.changes > r.changed.length && <small>The first {r.changed.length}</small>}>
              {r.changes === 0 ? <Empty>Every status stayed as it was.</Empty> : (
                <Table label="Changes" headings={['Agent', 'Became', 'Proof']}>
                  {r.changed.map(({ agent, name, status }) => (
                    <tr key={agent}>
                      <td class="wrap"><Link class="name" to={{ agent }}>{name || `Agent ${String(agent)}`}</Link></td>
                      <td><Mark tone={status} /></td>
                      <td><Link to={{ page: 'evidence', agent, round: number }}>Evidence</Link></td>
                    </tr>
                  ))}
                </Table>
              )}
            </Card>
          </div>
          <Card title="Signers">
            <Table label="Signers" headings={['Operator', 'Stake#', 'Voted', 'Signed']}>
              {r.operators.map((o) => (
                <tr key={o.address}><td><OnChain kind="address" value={o.address} /></td><td class="number">{share(o.share)}</td><td>{part(o.observed)}</td><td>{part(o.confirmed)}</td></tr>
              ))}
            </Table>
          </Card>
        </>}
      </Loaded>
    </>
  );
}
