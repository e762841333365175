import { spawnSync } from 'node:child_process';
import { writeFiles } from '../support/directories';
import { expectEveryRequest, OPERATION_NAMES, writeSamples } from '../support/sample-requests';

// .ci/install-languages installs these programs.

test.each([
  ['PHP', 'php', 'php'],
  ['Ruby', 'ruby', 'rb'],
])('%s samples send exactly what the spec describes', async (language, command, extension) => {
  const { run } = await writeSamples(language, (name, sample) => [`send_${name}.${extension}`, sample]);
  for (const name of OPERATION_NAMES) {
    const { stdout, stderr } = await run(command, `send_${name}.${extension}`);
    expect([stdout.slice(0, 4), stderr]).toEqual(['201 ', '']);
  }
  await expectEveryRequest();
});

test('Go samples send exactly what the spec describes', async () => {
  const { cwd, run } = await writeSamples('Go', (name, sample) => [`send_${name}/main.go`, sample]);
  writeFiles(cwd, { 'go.mod': 'module samples\n\ngo 1.16\n' });
  await run('go', 'build', '-o', 'bin/', './...');
  for (const name of OPERATION_NAMES) await run(`${cwd}/bin/send_${name}`);
  await expectEveryRequest();
}, 120_000);

const CSHARP_TITLE = 'C# samples send exactly what the spec describes';

const PROJECT = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <ImplicitUsings>enable</ImplicitUsings>
    <UseAppHost>false</UseAppHost>
    <NuGetAudit>false</NuGetAudit>
  </PropertyGroup>
</Project>`;

if (!spawnSync('dotnet', ['--list-sdks']).error) {
  // A project may have one file of top-level statements, so each sample's statements become a method.
  test(
    CSHARP_TITLE,
    async () => {
      const wrapInClass = (name, sample) =>
        `${sample.replace(/^(?=using var client)/m, `class Send_${name} { public static async Task Run() {\n`)}\n} }`;
      const { cwd, run } = await writeSamples('C#', (name, sample) => [
        `${name}.cs`,
        wrapInClass(name, sample),
      ]);
      writeFiles(cwd, {
        'All.cs': OPERATION_NAMES.map((name) => `await Send_${name}.Run();`).join('\n'),
        'samples.csproj': PROJECT,
        'nuget.config': '<configuration><packageSources><clear /></packageSources></configuration>',
      });
      await run('dotnet', 'build', '--disable-build-servers', '-o', 'out');
      await run('dotnet', 'out/samples.dll');
      await expectEveryRequest();
    },
    120_000,
  );
} else {
  console.warn('Skipped running the C# samples: dotnet is not installed.');
  test.todo(CSHARP_TITLE);
}
