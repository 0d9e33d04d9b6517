import type { CARClient, Message } from '@autonome/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

import { date, json, plain, plural } from '../common/format.js';
import { useAction, useList, type Listing } from '../common/load.js';
import { Link, usePlace } from '../common/place.js';
import { Card, Code, Facts, Heading, Listed, Mark, Problem, type Tone } from '../common/ui.js';
import type { Session } from './session.js';

const states: Record<Message['state'], [Tone, string]> = { delivered: ['up', 'Delivered'], failed: ['down', 'Failed'], queued: ['wait', 'Queued'], held: ['wait', 'Held'] };

export function History({ id, ...session }: Session & { id: string }): VNode {
  const { conversation } = usePlace();
  const listing = useList((limit) => session.client.history(id, { conversation, order: 'newest', limit }), conversation, 10);
  return (
    <Card title={conversation ? `Conversation ${plain(conversation)}` : 'Messages'} tools={conversation && <Link to={{ agent: id }}>All messages</Link>}>
      <Messages of={listing} empty="It has sent and received none." {...session} />
    </Card>
  );
}

export function DeadLettersPage(session: Session): VNode {
  const { client, me } = session;
  const listing = useList((limit) => (me.agent ? client.history(me.agent, { dead: true, order: 'newest', limit }) : client.deadLetters()));
  return (
    <>
      <Heading title="Dead letters">Messages that failed for good. Their senders were refunded.</Heading>
      <Card title="By sender"><Messages of={listing} empty="There are none." {...session} /></Card>
    </>
  );
}

function Messages({ of, empty, ...session }: Session & { of: Listing<Message>; empty: string }): VNode {
  return <Listed of={of} empty={empty}>{(messages): VNode => <ul class="messages">{messages.map((m) => <Entry key={m.id} m={m} onChange={of.reload} {...session} />)}</ul>}</Listed>;
}

function Entry({ m, onChange, client, me }: Session & { m: Message; onChange: () => void }): VNode {
  const [open, setOpen] = useState(false);
  const action = useAction();
  const button = (label: string, method: keyof Pick<CARClient, 'replayMessage' | 'cancelMessage'>): VNode => (
    <div class="row"><button aria-disabled={action.busy} onClick={(): void => { action.run(() => client[method](m.id).then(onChange)); }}>{label}</button></div>
  );
  const mine = me.admin || me.agent === m.from;
  return (
    <li>
      <details onToggle={(event): void => { setOpen(event.currentTarget.open); }}>
        <summary>
          <span class="row">
            <Mark tone={states[m.state][0]}>{states[m.state][1]}</Mark>
            <span class="wrap"><b>{m.from}</b> to <b>{m.target}</b></span>
            {m.error && <small>{plain(m.error.code)}</small>}
            <time class="soft" dateTime={m.createdAt}>{date(m.createdAt)}</time>
          </span>
        </summary>
        {open && (
          <div>
            <Facts rows={[
              ['Content', <Code key="content" label="the content">{json(m.content)}</Code>],
              ['Response', m.response !== undefined && <Code label="the response">{json(m.response)}</Code>],
              ['Error', m.error && plain(m.error.message)],
              ['Conversation', <Link key="conversation" to={{ agent: me.agent ?? m.from, conversation: m.conversation }}>{plain(m.conversation)}</Link>],
              ['Cost', plural(m.cost, 'credit')], ['Attempts', m.attempts], ['Id', <code key="id">{m.id}</code>],
            ]} />
            <Problem error={action.error} />
            {mine && m.state === 'failed' && button(`Replay for ${plural(m.cost, 'credit')}`, 'replayMessage')}
            {mine && (m.state === 'queued' || m.state === 'held') && button('Cancel it', 'cancelMessage')}
          </div>
        )}
      </details>
    </li>
  );
}
