import { addressText, type Address } from '../../net/address';
import type { Member } from '../../net/protocol';
import type { Disconnect } from '../../net/room';
import { t } from '../../text/language';

function unreachableText(address: Address, code?: string): string {
  const values = { host: address.host, port: address.port, address: addressText(address) };
  if (code === 'ECONNREFUSED')
    return t(
      '{host} has refused the connection: nobody is hosting on port {port}. Ask your friend to host first, and check the address and the port.',
      values,
    );
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return t('No machine is known as {host}. Check the spelling, or use the address that the host shows.', values);
  if (code === undefined || code === 'ECONNRESET' || code === 'EPIPE')
    return t('{address} has hung up without an answer. Check the port, and try again.', values);
  return t(
    '{address} is unreachable. Check that you are both on the same network, and that the firewall of the host lets port {port} in.',
    values,
  );
}

/** What has happened, and what to do about it. */
export function disconnectText(disconnect: Disconnect, address: Address): string {
  switch (disconnect.reason) {
    case 'unreachable':
      return unreachableText(address, disconnect.code);
    case 'code':
      return t('The code is wrong. Ask your friend for the one that their screen shows.');
    case 'version': {
      const [ours, theirs] = [disconnect.ours, disconnect.theirs].map((each) =>
        t('{version} (protocol {protocol})', each),
      );
      return t('The host has Diskette {theirs}, and you have {ours}. Install the same version on both machines.', {
        ours,
        theirs,
      });
    }
    case 'full':
      return t('All seats are taken. Try again when the game is over, or when somebody has left.');
    case 'left':
      return t('The host has left.');
    case 'replaced':
      return t('The host has given your seat to the computer. Join again to take it back.');
    case 'mismatch':
      return t(
        'The machines no longer agree on the game, so it has ended. Each keeps its own replay of it, which helps to find the fault.',
      );
    case 'unplayable':
      return t('The game that the host has sent cannot be played: {fault}.', { fault: disconnect.fault });
    case 'protocol':
      return t('The host has sent something that the protocol does not allow in this game, so you have left it.');
    case 'rubbish':
      return t('{address} does not answer as Diskette does. Check the address and the port.', {
        address: addressText(address),
      });
  }
}

/** `code` is the system's name for the error. */
export function listeningText(code: string, { host = '', port = 0 }: Partial<Address>): string {
  if (code === 'EADDRINUSE')
    return t('Port {port} is in use. End the program that has it, or choose another with --port.', { port });
  if (code === 'EACCES') return t('Port {port} is not open to you. Choose one above 1023 with --port.', { port });
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(code))
    return t('{host} is no address of this machine. Give --bind one that is, or leave it out.', { host });
  return t('Port {port} cannot be opened ({code}). Try another with --port.', { port, code });
}

/** Why the game waits for a player, if it does. */
export function holdUpText({ presence }: Member, name: string): string | undefined {
  if (presence === 'paused') return t('{name} has paused the game.', { name });
  if (presence === 'loading') return t('{name} is getting the game.', { name });
  if (presence === 'dropped') return t('{name} has lost the connection.', { name });
  return presence === 'left' ? t('{name} has left.', { name }) : undefined;
}
