/** A small API for the tests of `verify` and `mcp`, and a guide made of blocks. */
export const SHELF_SPEC = `openapi: 3.1.0
info: { title: Shelf API, version: 1.0.0 }
servers: [{ url: 'https://api.shelf.example/v1' }]
paths:
  /books:
    get:
      operationId: listBooks
      summary: List books
      tags: [Books]
      parameters: [{ name: limit, in: query, schema: { type: integer, maximum: 50 } }]
      responses:
        '200':
          description: The books.
          content: { application/json: { schema: { type: array, items: { $ref: '#/components/schemas/Book' } } } }
    post:
      operationId: addBook
      summary: Add a book
      tags: [Books]
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: '#/components/schemas/Book' } }
          multipart/form-data: {}
          application/x-www-form-urlencoded: {}
      responses:
        '201': { $ref: '#/components/responses/Book' }
        '409': { description: It is on the shelf already. }
  /books/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: getBook
      summary: Get a book
      tags: [Books]
      responses:
        '200': { $ref: '#/components/responses/Book' }
        '404': { description: There is none. }
    delete:
      operationId: removeBook
      summary: Remove a book
      tags: [Books]
      responses: { '204': { description: It is gone. } }
components:
  securitySchemes:
    key: { type: apiKey, in: header, name: Shelf-Pass-Card }
  responses:
    Book:
      description: The book.
      content: { application/json: { schema: { $ref: '#/components/schemas/Book' } } }
  schemas:
    Book:
      type: object
      required: [id, title]
      properties:
        id: { type: string, readOnly: true }
        title: { type: string, description: As on its spine. }
        state: { enum: [binding, shelved] }
`;

export const BOOK = { id: 'b-7001', title: 'Tides', state: 'shelved' };

export function getShelfResponse({ method, url }) {
  if (method === 'DELETE') return [204];
  if (method === 'POST') return [201, BOOK];
  if (/\/books(\?|$)/.test(url)) return [200, [BOOK]];
  return url.endsWith(`/${BOOK.id}`) ? [200, BOOK] : [404, { message: 'No such book.' }];
}

export const createFence = (info, ...lines) => `\`\`\`${info}\n${lines.join('\n')}\n\`\`\`\n`;
export const createBashFence = (...lines) => createFence('bash', ...lines);

/** Its first fence is on line 4. */
export const createShelfSite = (blocks, others = {}) => ({
  'openapi/api.yaml': SHELF_SPEC,
  'content/docs/guide.md': `---\nverify: true\n---\n${blocks.join('')}`,
  ...others,
});
