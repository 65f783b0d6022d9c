// What release d23cc10 printed, it must go on printing.
import { expect, test } from 'vitest';
import { cubist } from '../support/command.js';
import { casePath, cases } from '../support/cubes.js';

test.each(cases('release/commands.json'))('cubist $args', ({ args, input, status, output, matches }) => {
  expect(cubist(args, input)).toMatchObject({
    status,
    stdout: matches ? expect.stringMatching(new RegExp(matches)) : output,
  });
});

test('its backup is read whole', () => {
  const { stdout } = cubist(['stats', casePath('release/backup.json'), '--json']);
  expect(JSON.parse(stdout).sessions).toMatchObject([{ count: 14, ao5: 21_110 }]);
});
