import { expect, test } from 'vitest';
import { Messages } from '../../../src/app/messages.ts';

const messagesWith = (writeClipboard) => new Messages({ time: { later: () => () => {} }, writeClipboard });

test.each([
  ['http://127.0.0.1:8080/#alg=R', 'computer'],
  ['http://localhost/cube/', 'computer'],
  ['http://[::1]:8080/', 'computer'],
  ['https://192.168.0.12:8081/#alg=R', 'network'],
  ['https://10.1.2.3:8081/', 'network'],
  ['https://172.31.0.2:8081/', 'network'],
  ['https://100.100.1.2:8081/', 'network'],
  ['https://[fd00::2]:8081/', 'network'],
  ['https://laptop.local:8081/', 'network'],
  ['http://laptop:8000/', 'network'],
  ['https://172.32.0.2/', undefined],
  ['https://10.1.2.3.example.org/', undefined],
  ['https://localhost.example.org/', undefined],
  ['https://example.org/a.localhost/', undefined],
])('sharing %s says how far it works, also when it must be copied by hand', async (link, reach) => {
  const copied = [];
  const messages = messagesWith((text) => copied.push(text));
  await messages.copyLink(link);
  expect(copied).toEqual([link]);
  expect(/only on this (\w+)/.exec(messages.toast.value('en'))?.[1]).toBe(reach);
  const refused = messagesWith(() => Promise.reject(new Error('Not allowed')));
  await refused.copyLink(link);
  expect(refused.sheet.value).toEqual({ name: 'copy', text: link, reach });
});
