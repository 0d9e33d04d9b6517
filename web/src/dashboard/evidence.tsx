import type { Hex, Verdict } from '@autonome/sdk';
import type { VNode } from 'preact';

import { count, date, json, share } from '../common/format.js';
import { useLoad } from '../common/load.js';
import { Link, usePlace } from '../common/place.js';
import { Card, Code, Facts, Hash, Heading, Loaded, Mark } from '../common/ui.js';
import { OnChain, pulse } from './network.js';

export const Ballot = ({ verdict }: { verdict: Verdict }): VNode => (verdict === 'abstain' ? <Mark tone="unknown">Abstained</Mark> : <Mark tone={verdict} />);

export function EvidencePage({ id }: { id: number }): VNode {
  const place = usePlace();
  const loading = useLoad(async () => {
    const evidence = await pulse.evidence(id, { round: Number(place.round) || undefined, operator: place.operator as Hex | undefined });
    return { evidence, round: await pulse.round(evidence.report.round) };
  }, '', false);
  return (
    <>
      <Heading title="Evidence">
        From what an operator saw of <Link to={{ agent: id }}>{loading.value?.evidence.document.name ?? `agent ${String(id)}`}</Link> to a transaction on the chain.
      </Heading>
      <Loaded of={loading}>
        {({ evidence: { document, operator, signature }, round }): VNode => {
          const file = `agent-${String(id)}-round-${String(round.round)}.json`;
          return (
            <div class="columns">
              <Card title="1. An operator signed this document" tools={<Ballot verdict={document.verdict} />}>
                <Code label="the status document">{json(document)}</Code>
                <Facts rows={[['Operator', <OnChain key="operator" kind="address" value={operator} />], ['Signature', <Hash key="signature" value={signature} />]]} />
              </Card>
              <div class="columns">
                <Card title="2. A report took it to the chain">
                  <Facts rows={[
                    ['Round', <Link key="round" to={{ round: round.round }}>{count(round.round)}</Link>],
                    ['Observed', date(round.began_at)],
                    ['Signed by', round.digest ? `${share(round.share)} of the stake` : 'Two thirds of the stake, but it has not landed'],
                    ['Report', round.digest && <Hash value={round.digest} />],
                    ['Transaction', round.transactions[0] && <OnChain kind="tx" value={round.transactions[0]} />],
                  ]} />
                </Card>
                <Card title="3. Check it yourself">
                  <p>This page could lie. The command checks each signature, and asks your own RPC node for the report.</p>
                  <div class="row"><a class="button primary" href={pulse.url(`/agents/${String(id)}/evidence`, { round: round.round, operator })} download={file}>Download the evidence</a></div>
                  <Code label="the command">{`autonome verify --network network.json ${file}`}</Code>
                </Card>
              </div>
            </div>
          );
        }}
      </Loaded>
    </>
  );
}
