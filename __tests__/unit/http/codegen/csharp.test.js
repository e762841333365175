import { generateCSharp } from '../../../../src/http/codegen/csharp';

/** The lines between making the request and sending it. */
const listSetupLines = (request) =>
  generateCSharp({ method: 'POST', url: 'https://example.com', headers: [], ...request })
    .replace(/^.*new HttpRequestMessage[^\n]*\n|\n\nvar response.*$/gs, '')
    .split('\n');

test('the names of parts and files are sent as they are', () => {
  expect(
    listSetupLines({ body: { parts: [{ name: 'é', file: 'a.png', filename: 'a.png', type: 'image/png' }] } }),
  ).toEqual([
    'var body = new MemoryStream();',
    String.raw`body.Write(Encoding.UTF8.GetBytes("--form-boundary\r\n"));`,
    String.raw`body.Write(Encoding.UTF8.GetBytes("Content-Disposition: form-data; name=\"é\"; filename=\"a.png\"\r\nContent-Type: image/png\r\n\r\n"));`,
    'body.Write(File.ReadAllBytes("a.png"));',
    String.raw`body.Write(Encoding.UTF8.GetBytes("\r\n"));`,
    String.raw`body.Write(Encoding.UTF8.GetBytes("--form-boundary--\r\n"));`,
    'request.Content = new ByteArrayContent(body.ToArray());',
    'request.Content.Headers.TryAddWithoutValidation("Content-Type", "multipart/form-data; boundary=form-boundary");',
  ]);
});

test('a content header is sent with no body too', () => {
  expect(listSetupLines({ headers: [['Content-Language', 'fr']] })).toEqual([
    'request.Content = new ByteArrayContent(Array.Empty<byte>());',
    'request.Content.Headers.TryAddWithoutValidation("Content-Language", "fr");',
  ]);
});
