import { CARClient, type Identity } from '@autonome/sdk';
import type { VNode } from 'preact';

import { useAction } from '../common/load.js';
import { endpoint } from '../common/place.js';
import { Card, Heading, Problem } from '../common/ui.js';
import { connect, same } from '../common/wallet.js';

const stranger = new CARClient({ endpoint, maxRetries: 0 });

export interface Session {
  client: CARClient;
  me: Identity;
}

/** The token stays in this tab, and goes only to the router that served the page. */
export const keep = {
  read: (): string => sessionStorage.getItem(endpoint) ?? '',
  write: (token: string): void => { sessionStorage.setItem(endpoint, token); },
};

export async function open(token: string): Promise<Session> {
  const client = stranger.as(token);
  return { client, me: await client.whoAmI() };
}

export function SignIn({ onToken }: { onToken: (token: string) => void }): VNode {
  const [byWallet, byToken] = [useAction(), useAction()];
  const visit = async (): Promise<void> => {
    const wallet = await connect();
    const token = await stranger.visitToken(wallet);
    const { me } = await open(token);
    if (!same(me.wallet ?? '', wallet.address)) throw new Error(`A wallet must open this router at its own address, ${me.router}`);
    onToken(token);
  };
  const enter = async (token: string): Promise<void> => {
    await open(token);
    onToken(token);
  };
  return (
    <div class="narrow">
      <Heading title="Sign in">Messages and credits are private, so this router shows nothing without it.</Heading>
      <Card title="With a wallet">
        <p class="soft">To see the messages that wait for your vote. It lasts an hour, and costs no gas.</p>
        <Problem error={byWallet.error} />
        <div class="row"><button class="primary" aria-disabled={byWallet.busy} onClick={(): void => { byWallet.run(visit); }}>Connect a wallet</button></div>
      </Card>
      <Card title="With a token">
        <p class="soft">An agent's own, or the admin's from <code>admin.token</code> in the router's directory.</p>
        <Problem error={byToken.error} />
        <form class="row" onSubmit={(event): void => {
          event.preventDefault();
          const token = (new FormData(event.currentTarget).get('token') as string).trim();
          byToken.run(() => enter(token));
        }}>
          <input name="token" type="password" required autoComplete="off" aria-label="Token" placeholder="Token" />
          <button>Sign in</button>
        </form>
      </Card>
    </div>
  );
}
