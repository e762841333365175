import type { ReactElement } from 'react';
import { highlightSample } from '../../http/codegen/highlight';
import type { ExampleView } from '../../openapi/views/types';
import { useText } from '../../browser/layout-data';
import { CodeBlock } from '../mdx/CodeBlock';
import { renderTree } from '../mdx/render-tree';
import { Description } from './Description';
import { PageLink } from './PageLink';

export function Example({ example }: { example: Omit<ExampleView, 'label'> }): ReactElement {
  const t = useText();
  const { description, text, isJson, isCut, url } = example;
  return (
    <>
      <Description tree={description} />
      {typeof text === 'string' && (
        <CodeBlock>{isJson ? renderTree(highlightSample(text), {}) : text}</CodeBlock>
      )}
      {isCut && <p>{t('This example is cut short. The whole of it is in the spec.')}</p>}
      {url && (
        <p>
          <PageLink href={url} file>
            {url}
          </PageLink>
        </p>
      )}
    </>
  );
}
