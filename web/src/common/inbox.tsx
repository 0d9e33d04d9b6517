// Held messages at a router, and transactions at an aggregator.
import type { Approval, Signer } from '@autonome/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

import { date, plain, tokens } from './format.js';
import { useAction, useList } from './load.js';
import { Card, Code, Facts, Hash, Listed, Mark, Problem } from './ui.js';
import { connect, same } from './wallet.js';

type Vote = (approval: Approval, person: Signer) => Promise<Approval>;

interface Desk {
  approve: Vote;
  reject: Vote;
}

export function Inbox(props: { list: () => AsyncIterable<Approval>; desk: Desk }): VNode {
  const listing = useList(props.list, '', 10);
  // What the reader has voted on stays in view, with its outcome.
  const [voted, setVoted] = useState<Approval[]>([]);
  const value = listing.value && [...voted.filter((done) => !listing.value?.some(({ id }) => id === done.id)), ...listing.value];
  const record = (result: Approval): void => {
    setVoted((was) => [result, ...was.filter(({ id }) => id !== result.id)]);
    listing.reload();
  };
  return (
    <Listed of={{ ...listing, value }} empty="Nothing waits for a decision.">
      {(cases): VNode[] => cases.map((c) => <Case key={c.id} approval={voted.find(({ id, decision }) => id === c.id && decision !== 'pending') ?? c} desk={props.desk} onVote={record} />)}
    </Listed>
  );
}

function Case({ approval, desk, onVote }: { approval: Approval; desk: Desk; onVote: (result: Approval) => void }): VNode {
  const action = useAction();
  const vote = (choice: keyof Desk): void => {
    action.run(async () => {
      const wallet = await connect();
      if (!approval.humans.some((human) => same(human, wallet.address))) throw new Error(`Your wallet's account ${wallet.address} has no vote on this.`);
      onVote(await desk[choice](approval, wallet));
    });
  };
  const { transaction, message, ballots } = approval;
  const [tone, label] = ({ allow: ['up', 'Allowed'], deny: ['down', 'Denied'], pending: ['wait', 'Waiting'] } as const)[approval.decision];
  const voteOf = (human: string): VNode => {
    const cast = approval.votes?.[approval.voters.findIndex((voter) => same(voter, human))];
    return <Mark bare tone={cast ? (cast.approve ? 'up' : 'down') : 'wait'}>{cast ? (cast.approve ? 'approved' : 'rejected') : 'has not voted'}</Mark>;
  };
  return (
    <Card title={plain(approval.summary)} tools={<span role="status"><Mark tone={tone}>{label}</Mark></span>}>
      {/* The ballot's own text: parsing it would round large numbers. */}
      {message && ballots && <Code label="the message">{plain(String(ballots.approve.message.content))}</Code>}
      <Facts rows={[
        ['Agent', transaction?.agent],
        ['From', transaction && <code>{transaction.account}</code>],
        ['To', transaction && <code>{transaction.to}</code>],
        ['Value', transaction && `${tokens(transaction.value)} ether (${transaction.value} wei)`],
        ['Data', transaction && transaction.data !== '0x' && <Code label="the call's data">{transaction.data}</Code>],
        ['Expires', date(transaction?.deadline ?? message?.deadline ?? 0)],
        ['People', approval.humans.length > 0 && <ul>{approval.humans.map((human) => <li key={human}><Hash value={human} /> {voteOf(human)}</li>)}</ul>],
        ['Policy', <ul key="reasons">{approval.reasons.map((reason) => <li key={reason}>{plain(reason)}</li>)}</ul>],
      ]} />
      <Problem error={action.error} />
      {ballots && approval.humans.length > 0 && (
        <div class="row">
          <button class="primary" aria-disabled={action.busy} onClick={(): void => { vote('approve'); }}>Approve</button>
          <button aria-disabled={action.busy} onClick={(): void => { vote('reject'); }}>Reject</button>
          <small>{action.busy ? 'Look at your wallet.' : 'Your wallet shows the same fields. Signing costs no gas.'}</small>
        </div>
      )}
    </Card>
  );
}
