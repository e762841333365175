import { spawnSync } from 'node:child_process';
import { writeFiles } from '../../../support/directories';
import { expectEveryRequest, OPERATION_NAMES, writeSamples } from '../../../support/sample-requests';

test.each([
  ['curl', 'sh', 'sh'],
  ['JavaScript', process.execPath, 'mjs'],
  ['Python', 'python3', 'py'],
])('%s samples send exactly what the spec describes', async (language, command, extension) => {
  const { run } = await writeSamples(language, (name, sample) => [`send_${name}.${extension}`, sample]);
  for (const name of OPERATION_NAMES) await run(command, `send_${name}.${extension}`);
  await expectEveryRequest();
});

const JAVA_TITLE = 'Java samples send exactly what the spec describes';

if (spawnSync('javac', ['-version']).status === 0) {
  // One compiler run and one JVM for them all: each sample gets a package.
  test(JAVA_TITLE, async () => {
    const { cwd, run } = await writeSamples('Java', (name, sample) => [
      `${name}/Main.java`,
      `package ${name};\n${sample}`,
    ]);
    const calls = OPERATION_NAMES.map((name) => `${name}.Main.main(args);`).join(' ');
    writeFiles(cwd, {
      'All.java': `class All { public static void main(String[] args) throws Exception { ${calls} } }`,
    });
    await run('javac', 'All.java');
    await run('java', '-cp', '.', 'All');
    await expectEveryRequest();
  });
} else {
  console.warn('Skipped running the Java samples: javac is not installed.');
  test.todo(JAVA_TITLE);
}
