openapi: 3.1.0

info:
  title: '{product.name} API'
  version: '0.9.0'
  description: |
    The API before release 1.0, when it could only list documents and read their details. It knew no sites and no trash.

    > This is an example API for an invented platform. No service answers at these addresses.

servers:
  - url: https://api.example.com/v0

security:
  - bearerAuth: []

tags:
  - name: Documents
    description: Read the details of documents.

paths:
  /documents:
    get:
      operationId: GetDocuments
      tags: [Documents]
      summary: List documents
      description: Returns the newest documents, 50 to a page.
      parameters:
        - name: page
          in: query
          description: The number of the page, from 1.
          schema: { type: integer, minimum: 1, default: 1 }
      responses:
        '200':
          description: A page of documents.
          content:
            application/json:
              schema:
                type: object
                required: [documents]
                properties:
                  documents:
                    type: array
                    description: The documents on this page.
                    items: { $ref: '#/components/schemas/DocumentSummary' }
  /documents/{documentId}:
    get:
      operationId: GetDocument
      tags: [Documents]
      summary: Get a document
      parameters:
        - name: documentId
          in: path
          required: true
          description: The document's identifier.
          schema: { type: string, format: uuid }
      responses:
        '200':
          description: The document's details.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/DocumentSummary' }

components:
  securitySchemes:
    bearerAuth: { type: http, scheme: bearer }
  schemas:
    DocumentSummary:
      type: object
      description: What is known of one document.
      required: [documentId, path]
      properties:
        documentId: { type: string, format: uuid, description: The document's identifier. }
        path: { type: string, description: Its folder and file name., examples: [invoices/INV-1042.pdf] }
