import type { Hex, Signer } from '@autonome/sdk';

/** EIP-1193. */
interface Provider {
  request(call: { method: string; params?: unknown[] }): Promise<unknown>;
}

export interface Wallet extends Signer {
  address: Hex;
}

export const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Asks the browser's wallet for its current account. */
export async function connect(): Promise<Wallet> {
  const provider = (window as { ethereum?: Provider }).ethereum;
  if (!provider) throw new Error('This browser has no wallet. Install one, or vote with: autonome approval approve');
  const [address] = (await provider.request({ method: 'eth_requestAccounts' })) as Hex[];
  if (!address) throw new Error('The wallet gave no account.');
  return {
    address,
    async signTypedData(data): Promise<Hex> {
      // Wallets sign only for the chain that they are on.
      if (data.domain.chainId) await provider.request({ method: 'wallet_switchEthereumChain', params: [{ chainId: `0x${data.domain.chainId.toString(16)}` }] });
      const signature = (await provider.request({ method: 'eth_signTypedData_v4', params: [address, JSON.stringify(data)] })) as Hex;
      // Some hardware wallets count the last byte from 0.
      return signature.replace(/00$/, '1b').replace(/01$/, '1c') as Hex;
    },
  };
}
