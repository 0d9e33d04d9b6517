import type { VNode } from 'preact';

import { count, percent, plural, share, tokens } from '../common/format.js';
import { useLoad } from '../common/load.js';
import { Card, Heading, Loaded, Mark, Table } from '../common/ui.js';
import { OnChain, pulse } from './network.js';

export function OperatorsPage(): VNode {
  const loading = useLoad(async () => (await pulse.operators()).sort((a, b) => b.share - a.share));
  return (
    <>
      <Heading title="Operators">They stake on what they sign. One that signs two reports for a round is slashed.</Heading>
      <Card title={loading.value ? plural(loading.value.length, 'operator') : 'The table'} tools={<a href={pulse.url('/operators.csv')}>Export CSV</a>}>
        <Loaded of={loading}>
          {(operators): VNode => (
            <Table label="Operators" headings={['Operator', 'Last report', 'Stake#', 'Participation#', 'Agreement#', 'Rewards#', 'Slashes#']}>
              {operators.map((o) => (
                <tr key={o.address}>
                  <td><OnChain kind="address" value={o.address} /></td>
                  <td>{o.signing ? <Mark tone="up">Signed</Mark> : <Mark tone="wait">Absent</Mark>}</td>
                  <td class="number">{tokens(o.stake)}<small>{share(o.share)} of all</small></td>
                  <td class="number">{percent(o.confirmed, o.reports)}<small>of {plural(o.reports, 'report')}</small></td>
                  <td class="number">{percent(o.agreed, o.agreed + o.disagreed)}<small>{count(o.abstained)} abstained</small></td>
                  <td class="number">{o.earned === undefined ? '–' : `${tokens(o.earned)} ether`}</td>
                  <td class="number">
                    {o.slashes.length === 0 ? 'None' : <Mark tone="down">{o.slashes.length}</Mark>}
                    {o.slashes.slice(0, 3).map((slash) => <small key={slash.round}><OnChain kind="tx" value={slash.transaction} /></small>)}
                  </td>
                </tr>
              ))}
            </Table>
          )}
        </Loaded>
        <small>
          Participation is the reports that it signed, and agreement its verdicts that matched the result, both over 30 days. Rewards are all that was ever submitted
          for it and its stakers. Agreement is this aggregator's own count; the rest is from the chain.
        </small>
      </Card>
    </>
  );
}
