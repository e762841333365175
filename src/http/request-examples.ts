import type { RequestForm } from './request-form';

/** One of the spec's examples, as `createDefaultInput` takes it. */
export type ExampleIndex = [bodyIndex: number, exampleIndex: number, preset?: number];

/** What a reader can choose: each example of a body, then those of parameters that go with no body's. */
export function listRequestExamples(
  { bodies, presets = [] }: RequestForm,
  firstLabel: string,
  allFieldsLabel = 'All fields',
): { label: string; exampleIndex: ExampleIndex }[] {
  const bodyExamples = bodies.flatMap(({ examples, type }, index) =>
    examples.map(({ label, preset, hasAllFields }, position) => {
      const name = hasAllFields ? allFieldsLabel : label === type ? undefined : label;
      const qualifiedName = name === undefined ? type : `${name} (${type})`;
      return {
        label: bodies.length > 1 ? qualifiedName : (name ?? firstLabel),
        exampleIndex: [index, position] as ExampleIndex,
        preset,
      };
    }),
  );
  const parameterExamples = presets
    .map(({ label }, preset) => ({ label, exampleIndex: [0, 0, preset] as ExampleIndex }))
    .filter((_, preset) => bodyExamples.every((example) => example.preset !== preset));
  return [
    ...(bodyExamples.length > 0
      ? bodyExamples
      : [{ label: firstLabel, exampleIndex: [0, 0] as ExampleIndex }]),
    ...parameterExamples,
  ];
}
