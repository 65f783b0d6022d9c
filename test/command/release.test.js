// What earlier releases printed, the command must go on printing.
import { describe, expect, test } from 'vitest';
import { cubist } from '../support/command.js';
import { casePath, cases } from '../support/cubes.js';
import { RELEASES } from '../support/releases.js';

describe.each(RELEASES)('release $commit', ({ folder, sessions }) => {
  test.each(cases(`${folder}/commands.json`))('cubist $args', ({ args, input, ...wanted }) => {
    const { status, stdout } = cubist(args, input);
    expect(status).toBe(wanted.status);
    if (wanted.fields) expect(JSON.parse(stdout)).toMatchObject(wanted.fields);
    else if (wanted.matches) expect(stdout).toMatch(new RegExp(wanted.matches));
    else expect(stdout).toBe(wanted.output);
  });

  test('its backup is read whole', () => {
    const { stdout } = cubist(['stats', casePath(`${folder}/backup.json`), '--json']);
    expect(JSON.parse(stdout).sessions).toMatchObject(sessions);
  });
});
