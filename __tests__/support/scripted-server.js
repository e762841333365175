import { createLoopbackServer } from './loopback';

/**
 * A loopback server for the tests of one file. It records `requests`, and sends what `server.respond(request,
 * response)` returns: `[status, body, headers]`, or nothing if that writes the response itself.
 */
export function createScriptedServer(defaultResponder) {
  const scripted = createLoopbackServer((sent, response) => {
    const request = { ...sent, call: `${sent.method} ${sent.url}` };
    scripted.requests.push(request);
    const [status, body, extra] = scripted.respond(request, response) ?? [];
    if (!status) return;
    response.writeHead(status, { 'Content-Type': 'application/json', ...extra });
    response.end(typeof body === 'object' ? JSON.stringify(body) : body);
  }, defaultResponder);
  scripted.calls = () => scripted.requests.map(({ call }) => call);
  return scripted;
}
