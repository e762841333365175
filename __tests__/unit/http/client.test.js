import { gzipSync } from 'node:zlib';
import { decodeBytes, encodeBytes } from '../../../src/http/bytes';
import { describeRequestFailure, ResponseTooLargeError, sendRequest } from '../../../src/http/client';
import { createLoopbackServer } from '../../support/loopback';

function createEchoServer() {
  const server = createLoopbackServer((request, response) => {
    server.requests.push(request);
    const isCompressed = request.headers['accept-encoding']?.includes('gzip');
    response.writeHead(200, isCompressed ? { 'Content-Encoding': 'gzip' } : {});
    response.end(isCompressed ? gzipSync(request.body) : request.body);
  });
  return server;
}

const server = createEchoServer();
const proxy = createEchoServer();
const originalEnvironment = process.env;
beforeEach(() => (process.env = {}));
afterAll(() => (process.env = originalEnvironment));

const send = (request, options) =>
  sendRequest(
    { method: 'POST', url: `${server.url}/a`, headers: [], ...request },
    { maxBytes: 1000, ...options },
  );

test('sendRequest sends the target unchanged, and adds only Host to a request with no body', async () => {
  await send({ url: `${server.url}/a/%2e?q="x"&b='{}'#fragment` });
  expect(server.requests).toMatchObject([{ url: `/a/%2e?q="x"&b='{}'` }]);
  expect(Object.keys(server.requests[0].headers)).toEqual(['host']);
});

test.each([[[137, 0, 13, 255, 195]], [[239, 187, 191, 97]], [[...Buffer.from('\uFDD1a\uFDD2 é 📀')]]])(
  'the bytes %j survive as a text body',
  async (bytes) => {
    const { body } = await send({ body: { text: decodeBytes(Uint8Array.from(bytes)) } });
    expect([...body]).toEqual(bytes);
  },
);

test('encodeBytes encodes text and escaped bytes in one string', () => {
  expect([...encodeBytes(`📀${decodeBytes(Uint8Array.of(255))}`)]).toEqual([240, 159, 147, 128, 255]);
});

test('maxBytes limits the decompressed response body', async () => {
  const { body } = await send({ body: { text: 'abc' } }, { decompress: true });
  expect(decodeBytes(body)).toBe('abc');
  await expect(send({ body: { text: 'a'.repeat(1001) } }, { decompress: true })).rejects.toThrow(
    ResponseTooLargeError,
  );
});

test('sendRequest uses HTTP_PROXY, also with no scheme, except for the hosts in NO_PROXY', async () => {
  process.env.HTTP_PROXY = proxy.url.replace('http://', '');
  await send({ body: { text: 'a' } });
  process.env.NO_PROXY = '127.0.0.1';
  await send({});
  expect(proxy.requests).toMatchObject([{ url: `${server.url}/a` }]);
  expect(server.requests).toMatchObject([{ url: '/a' }]);
});

test('a Host header does not make the proxy connect to another origin', async () => {
  process.env.HTTP_PROXY = proxy.url;
  await send({ headers: [['Host', new URL(proxy.url).host]] }).catch(() => {});
  expect(proxy.requests.filter(({ url }) => !url.startsWith(server.url))).toEqual([]);
});

test('describeRequestFailure does not quote an invalid header value', async () => {
  const message = await send({ headers: [['X-Key', 'zzsecret\n']] }).catch(describeRequestFailure);
  expect(message).toBe('A header or the method has a character that HTTP forbids, such as a line break.');
});
