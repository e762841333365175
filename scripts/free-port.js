const { once } = require('node:events');
const { createServer } = require('node:net');

/**
 * A port that the system chose, for a program that cannot say which one it got.
 * @returns {Promise<number>}
 */
async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

module.exports = { findFreePort };
