import { basename, join } from 'node:path';
import { runRefbook } from '../support/command';
import { createTempDirectory } from '../support/directories';

const createOpenApi3Spec = (limit, extra) => `openapi: 3.0.3
info: { title: A, version: '1' }
paths:
  /a:
    post:
      parameters:${extra ? '\n        - { name: gone, in: query }' : ' []'}
      requestBody:
        content:
          application/json:
            schema: { $ref: 'kiln-${limit}.yaml' }
      responses: {}
`;
const createKilnSpec = (limit) =>
  `type: object\nproperties:\n  heat:\n    type: integer\n    maximum: ${limit}\n`;
const createSwaggerSpec = (limit) => `swagger: '2.0'
info: { title: A, version: '1' }
paths:
  /a:
    get:
      parameters:
        - name: heat
          in: query
          type: integer
          maximum: ${limit}
      responses:
        200: { description: Fine., schema: { $ref: '#/definitions/Kiln' } }
definitions:
  Kiln:
    type: integer
    minimum: ${limit}
`;
const cwd = createTempDirectory({
  'old.yaml': createOpenApi3Spec(9, true),
  'new.yaml': createOpenApi3Spec(5),
  'kiln-9.yaml': createKilnSpec(9),
  'kiln-5.yaml': createKilnSpec(5),
  'old2.yaml': createSwaggerSpec(9),
  'new2.yaml': createSwaggerSpec(5),
});

test.each([
  ['old.yaml', 'new.yaml', ['old.yaml:7', 'kiln-5.yaml:5']],
  ['old2.yaml', 'new2.yaml', ['new2.yaml:10', 'new2.yaml:16']],
])('each change from %s to %s has its file and line', async (before, after, locations) => {
  const { stdout } = await runRefbook(['diff', join(cwd, before), join(cwd, after), '--json']);
  expect(JSON.parse(stdout).changes.map(({ file, line }) => `${basename(file)}:${line}`)).toEqual(locations);
});

test('under GitHub Actions, each breaking change is annotated in the new spec', async () => {
  const env = { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: cwd, GITHUB_STEP_SUMMARY: join(cwd, 'summary.md') };
  const { stdout } = await runRefbook(
    ['diff', join(cwd, 'old.yaml'), join(cwd, 'new.yaml'), '--fail-on-breaking'],
    env,
  );
  expect(stdout.match(/^::\w+ file=.*?line=\d+/gm)).toEqual([
    '::error file=new.yaml,line=6',
    '::error file=kiln-5.yaml,line=5',
  ]);
});
