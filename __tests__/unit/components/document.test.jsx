import { lazy, Suspense } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { Helmet } from 'react-helmet';
import { deferAnalytics } from '../../../src/components/integrations/document';
import { renderBody } from '../../../src/components/layout/document';
import { listErrorMessages } from '../../../src/components/layout/ErrorBoundary';
import { wrapPage } from '../../../src/components/site-layout/Layout';

jest.mock('gatsby', () => ({ withPrefix: (path) => path }));

test("a site's custom Gatsby page gets no layout", () => {
  const page = <p>Mine</p>;
  expect(wrapPage(page, { data: { site: {} } })).toBe(page);
});

test('pages that are rendered concurrently keep their titles', async () => {
  const renderTitle = async (title) => {
    await renderBody(<Helmet title={title} />);
    return Helmet.renderStatic().title.toComponent()[0].props.children;
  };
  expect(await Promise.all(['One', 'Two'].map(renderTitle))).toEqual(['One', 'Two']);
});

test("with consent required, Google's script is only inside an inert template", () => {
  const url = 'https://www.googletagmanager.com/gtag/js?id=G-1';
  let head = [<link key="preconnect-google-gtag" rel="preconnect" href="https://www.googletagmanager.com" />];
  let body = [<script key="gatsby-plugin-google-gtag" async src={url} />];
  const page = {
    getHeadComponents: () => head,
    getPostBodyComponents: () => body,
    replaceHeadComponents: (nodes) => (head = nodes),
    replacePostBodyComponents: (nodes) => (body = nodes),
  };
  deferAnalytics(page, { trackingId: 'G-1' });
  const html = renderToStaticMarkup(
    <html>
      <head>{head}</head>
      <body>{body}</body>
    </html>,
  );
  const [template] = /<template.*<\/template>/.exec(html);
  expect(template).toContain(url);
  expect(html.replace(template, '')).not.toContain('googletagmanager');
});

test('long non-ASCII text is rendered intact', async () => {
  const text = '文書😀é'.repeat(5000);
  expect(await renderBody(<p>{text}</p>)).toBe(`<p>${text}</p>`);
});

test('a page that suspends is left to the streaming renderer', async () => {
  const Later = lazy(() => new Promise(() => {}));
  expect(
    await renderBody(
      <Suspense>
        <Later />
      </Suspense>,
    ),
  ).toBeUndefined();
});

test('listErrorMessages terminates on a circular cause, and accepts a value that is not an Error', () => {
  const loop = new Error('outer');
  loop.cause = new Error('inner', { cause: loop });
  expect(listErrorMessages(loop)).toEqual(['outer', 'inner']);
  expect(listErrorMessages(new Error('outer', { cause: 404 }))).toEqual(['outer', '404']);
});
