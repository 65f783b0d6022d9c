import { expect, test } from 'vitest';
import { Messages } from '../../../src/app/messages.ts';

test.each([
  ['http://127.0.0.1:8080/#alg=R', true],
  ['http://localhost/cube/', true],
  ['http://[::1]:8080/', true],
  ['https://localhost.example.org/', false],
  ['https://example.org/a.localhost/', false],
])('sharing %s says whether it is for this computer only', async (link, isLocal) => {
  const copied = [];
  const messages = new Messages({
    time: { later: () => () => {} },
    writeClipboard: (text) => copied.push(text),
  });
  await messages.copyLink(link);
  expect(copied).toEqual([link]);
  expect(messages.toast.value('en').includes('only on this computer')).toBe(isLocal);
});
