import { createLoopbackServer } from './loopback';

/**
 * A loopback server for the tests of one file. It records `requests`, and allows other origins except under
 * /no-cors. It returns 201 with JSON, unless a test sets `respond(response, request)`.
 */
export function createRecordingServer() {
  const recorder = createLoopbackServer((request, response) => {
    const { method, url } = request;
    for (const name of url.startsWith('/no-cors')
      ? []
      : ['Allow-Origin', 'Allow-Headers', 'Expose-Headers']) {
      response.setHeader(`Access-Control-${name}`, name === 'Allow-Headers' ? '*, Authorization' : '*');
    }
    if (method !== 'OPTIONS') recorder.requests.push(request);
    if (method !== 'OPTIONS' && recorder.respond) return recorder.respond(response, request);
    response.writeHead(201, { 'Content-Type': 'application/json', 'X-Trace': 'abc' });
    response.end('{"id":12345678901234567890}');
  });
  return recorder;
}

/** The parts of a recorded multipart request. A file is its name, type and bytes. */
export async function parseMultipartParts({ headers, body }) {
  const form = await new Response(body, { headers: { 'Content-Type': headers['content-type'] } }).formData();
  const readPart = async (part) =>
    typeof part === 'string' ? part : [part.name, part.type, [...new Uint8Array(await part.arrayBuffer())]];
  return Promise.all([...form].map(async ([name, part]) => [name, await readPart(part)]));
}
