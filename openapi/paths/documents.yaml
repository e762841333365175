/documents:
  get:
    operationId: GetDocuments
    tags: [Documents]
    summary: List documents
    description: >-
      Returns a site's documents, newest first. To filter by tag or attribute, use [a
      search](api:DocumentSearch); to browse by path, [list a folder](api:GetFolderDocuments).


      Requires the `READ` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - name: status
        in: query
        description: 'Which documents to list: `ACTIVE` when omitted, or `DELETED` for the trash.'
        schema:
          $ref: '../schemas/documents.yaml#/DocumentStatus'
        example: ACTIVE
      - name: createdOn
        in: query
        description: Only documents added on this day, in UTC.
        schema:
          type: string
          format: date
        example: '2026-03-02'
      - name: contentType
        in: query
        description: Only documents of these media types. Repeat the parameter for each.
        style: form
        explode: true
        schema:
          type: array
          items:
            type: string
        example: [application/pdf, image/png]
      - $ref: '../components/parameters.yaml#/limitQuery'
      - $ref: '../components/parameters.yaml#/nextQuery'
    responses:
      '200':
        description: A page of documents.
        content:
          application/json:
            schema:
              type: object
              required: [documents, next]
              properties:
                documents:
                  type: array
                  description: The documents on this page.
                  items:
                    $ref: '../schemas/documents.yaml#/DocumentSummary'
                next:
                  $ref: '../schemas/common.yaml#/NextToken'
                  description: Pass this as `next` to get the following page. It is `null` on the last page.
            examples:
              pageWithMoreToFollow:
                summary: A page with more to follow
                value:
                  documents:
                    - documentId: 7c1f4b9e-2d63-4a58-9e07-b3a5d8c61f24
                      path: invoices/2026/INV-1042.pdf
                      contentType: application/pdf
                      contentLength: 48213
                      createdAt: '2026-03-02T09:15:00Z'
                  next: eyJwYWdlIjoyfQ
              noMatchingDocuments:
                summary: No matching documents
                value:
                  documents: []
                  next: null
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
  post:
    operationId: AddDocument
    tags: [Documents]
    summary: Add a document
    description: >-
      Stores a document of up to 4 MB together with its tags and attributes, then queues
      its actions and emits `document.created`. Nothing is stored if the attributes break
      the site schema or the path is taken. For larger files, [start an upload](api:AddDocumentUpload).


      Requires the `WRITE` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    requestBody:
      description: The document and its content.
      required: true
      content:
        application/json:
          schema:
            $ref: '../schemas/documents.yaml#/NewDocument'
          examples:
            pdfWithAttributesAndOcr:
              summary: A PDF with attributes and OCR
              value:
                path: invoices/2026/INV-1042.pdf
                contentType: application/pdf
                content: JVBERi0xLjcKJSVFT0YK
                encoding: BASE64
                classificationId: d0a63c85-7e19-4b72-93f5-2c8e1b4a67d0
                tags:
                  - key: status
                    values: [received]
                attributes:
                  - key: invoiceNumber
                    type: STRING
                    values: [INV-1042]
                  - key: amount
                    type: NUMBER
                    values: [1280.5]
                actions:
                  - type: OCR
            textNote:
              summary: A text note
              value:
                path: notes/welcome.txt
                content: Invoices are paid on Fridays.
            linkToExternalFile:
              summary: A link to an external file
              value:
                path: policies/Travel policy
                externalUrl: https://intranet.example.com/policies/travel
    responses:
      '201':
        description: The document was stored.
        headers:
          Location:
            $ref: '../components/headers.yaml#/Location'
        content:
          application/json:
            schema:
              $ref: '../schemas/documents.yaml#/Document'
            examples:
              storedPdf:
                summary: A stored PDF
                value:
                  documentId: 7c1f4b9e-2d63-4a58-9e07-b3a5d8c61f24
                  siteId: finance
                  path: invoices/2026/INV-1042.pdf
                  status: ACTIVE
                  contentType: application/pdf
                  contentLength: 48213
                  checksum: 89270a50341bb8e83734ee062603c63c219320ed4a40fb9fb8c2792358548e8a
                  externalUrl: null
                  classificationId: d0a63c85-7e19-4b72-93f5-2c8e1b4a67d0
                  version: 1
                  checkedOutBy: null
                  legalHold: false
                  createdAt: '2026-03-02T09:15:00Z'
                  createdBy: ap-clerk@example.com
                  updatedAt: '2026-03-02T09:16:05Z'
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '413':
        $ref: '../components/responses.yaml#/PayloadTooLarge'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/documents/{documentId}:
  parameters:
    - $ref: '../components/parameters.yaml#/documentId'
  get:
    operationId: GetDocument
    tags: [Documents]
    summary: Get a document
    description: >-
      Returns a document's record in any status, including `DELETED`. The file is not
      included: [get a download link](api:GetDocumentUrl) for that.


      Requires the `READ` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '200':
        description: The document's record.
        content:
          application/json:
            schema:
              $ref: '../schemas/documents.yaml#/Document'
            examples:
              activeDocument:
                summary: An active document
                value:
                  documentId: 7c1f4b9e-2d63-4a58-9e07-b3a5d8c61f24
                  siteId: finance
                  path: invoices/2026/INV-1042.pdf
                  status: ACTIVE
                  contentType: application/pdf
                  contentLength: 48213
                  checksum: 89270a50341bb8e83734ee062603c63c219320ed4a40fb9fb8c2792358548e8a
                  externalUrl: null
                  classificationId: d0a63c85-7e19-4b72-93f5-2c8e1b4a67d0
                  version: 1
                  checkedOutBy: null
                  legalHold: false
                  createdAt: '2026-03-02T09:15:00Z'
                  createdBy: ap-clerk@example.com
                  updatedAt: '2026-03-02T09:16:05Z'
              waitingForItsUpload:
                summary: Waiting for its upload
                value:
                  documentId: 7c1f4b9e-2d63-4a58-9e07-b3a5d8c61f24
                  siteId: finance
                  path: invoices/2026/INV-1042.pdf
                  status: PENDING_UPLOAD
                  contentType: application/pdf
                  contentLength: null
                  checksum: null
                  externalUrl: null
                  classificationId: d0a63c85-7e19-4b72-93f5-2c8e1b4a67d0
                  version: 1
                  checkedOutBy: null
                  legalHold: false
                  createdAt: '2026-03-02T09:15:00Z'
                  createdBy: ap-clerk@example.com
                  updatedAt: '2026-03-02T09:16:05Z'
              underLegalHold:
                summary: Under legal hold
                value:
                  documentId: 7c1f4b9e-2d63-4a58-9e07-b3a5d8c61f24
                  siteId: finance
                  path: invoices/2026/INV-1042.pdf
                  status: ACTIVE
                  contentType: application/pdf
                  contentLength: 48213
                  checksum: 89270a50341bb8e83734ee062603c63c219320ed4a40fb9fb8c2792358548e8a
                  externalUrl: null
                  classificationId: d0a63c85-7e19-4b72-93f5-2c8e1b4a67d0
                  version: 1
                  checkedOutBy: null
                  legalHold: true
                  createdAt: '2026-03-02T09:15:00Z'
                  createdBy: ap-clerk@example.com
                  updatedAt: '2026-03-02T09:16:05Z'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
  patch:
    operationId: UpdateDocument
    tags: [Documents]
    summary: Update a document
    description: >-
      Changes only the fields you send. A new `path` moves or renames the document without
      changing its identifier. New `content` replaces the file, and the old file is kept
      only if the `versioning` module is enabled.


      Requires the `WRITE` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    requestBody:
      description: The fields to change.
      required: true
      content:
        application/json:
          schema:
            type: object
            minProperties: 1
            properties:
              path:
                type: string
                description: The folders and file name. Missing folders are created.
                minLength: 1
                maxLength: 1024
                examples: [invoices/2026/INV-1042.pdf]
              contentType:
                type: string
                description: The media type. When omitted, it is inferred from the file extension.
                examples: [application/pdf]
              classificationId:
                type: string
                format: uuid
                description: A classification to validate the attributes against.
                examples: [d0a63c85-7e19-4b72-93f5-2c8e1b4a67d0]
              content:
                type: string
                description: New content, up to 4 MB once decoded.
                writeOnly: true
                examples: [JVBERi0xLjcKJSVFT0YK]
              encoding:
                $ref: '../schemas/documents.yaml#/Encoding'
                description: How `content` is written in JSON. Use `BASE64` for anything but text.
          examples:
            moveToAnotherFolder:
              summary: Move to another folder
              value:
                path: invoices/paid/INV-1042.pdf
            replaceContent:
              summary: Replace the content
              value:
                content: JVBERi0xLjcKJSVFT0YK
                encoding: BASE64
    responses:
      '200':
        description: The updated record.
        content:
          application/json:
            schema:
              $ref: '../schemas/documents.yaml#/Document'
            examples:
              afterMove:
                summary: After a move
                value:
                  documentId: 7c1f4b9e-2d63-4a58-9e07-b3a5d8c61f24
                  siteId: finance
                  path: invoices/paid/INV-1042.pdf
                  status: ACTIVE
                  contentType: application/pdf
                  contentLength: 48213
                  checksum: 89270a50341bb8e83734ee062603c63c219320ed4a40fb9fb8c2792358548e8a
                  externalUrl: null
                  classificationId: d0a63c85-7e19-4b72-93f5-2c8e1b4a67d0
                  version: 1
                  checkedOutBy: null
                  legalHold: false
                  createdAt: '2026-03-02T09:15:00Z'
                  createdBy: ap-clerk@example.com
                  updatedAt: '2026-03-02T09:16:05Z'
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '413':
        $ref: '../components/responses.yaml#/PayloadTooLarge'
      '423':
        $ref: '../components/responses.yaml#/DocumentLocked'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
  delete:
    operationId: DeleteDocument
    x-refbook-mock: { set: { status: DELETED } }
    tags: [Documents]
    summary: Delete a document
    description: >-
      Moves a document to the trash, which hides it from folders and searches and frees
      its path. You can [restore it](api:SetDocumentRestore) until the site's `trashRetentionDays`
      have passed, after which it is purged.


      Requires the `DELETE` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '204':
        description: The document is in the trash.
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '423':
        $ref: '../components/responses.yaml#/DocumentLocked'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/documents/{documentId}/purge:
  parameters:
    - $ref: '../components/parameters.yaml#/documentId'
  delete:
    operationId: PurgeDocument
    tags: [Documents]
    summary: Purge a document
    description: >-
      Permanently erases a document with all its versions, metadata, OCR text and published
      copy, whether or not it is in the trash. Only its activity records remain. **This
      cannot be undone.**


      Requires the `GOVERN` permission.
    x-since: '1.17.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '204':
        description: The document was erased.
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '423':
        $ref: '../components/responses.yaml#/DocumentLocked'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/documents/{documentId}/content:
  parameters:
    - $ref: '../components/parameters.yaml#/documentId'
  get:
    operationId: GetDocumentContent
    tags: [Documents]
    summary: Get a document's content
    description: >-
      Returns up to 4 MB of content inside JSON: text as it is, and anything else in Base64.
      For larger files, or to hand a file to a browser, [get a download link](api:GetDocumentUrl).


      Requires the `READ` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - $ref: '../components/parameters.yaml#/versionKeyQuery'
    responses:
      '200':
        description: The content.
        content:
          application/json:
            schema:
              type: object
              required: [contentType, encoding, content]
              properties:
                contentType:
                  type: string
                  description: The media type of the content.
                  examples: [text/plain]
                encoding:
                  $ref: '../schemas/documents.yaml#/Encoding'
                  description: How `content` is written in JSON. Use `BASE64` for anything but text.
                content:
                  type: string
                  description: The content, in that encoding.
                  examples: [Invoices are paid on Fridays.]
            examples:
              text:
                summary: Text
                value:
                  contentType: text/plain
                  encoding: UTF8
                  content: Invoices are paid on Fridays.
              binary:
                summary: Binary
                value:
                  contentType: application/pdf
                  encoding: BASE64
                  content: JVBERi0xLjcKJSVFT0YK
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '413':
        $ref: '../components/responses.yaml#/PayloadTooLarge'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/documents/{documentId}/url:
  parameters:
    - $ref: '../components/parameters.yaml#/documentId'
  get:
    operationId: GetDocumentUrl
    tags: [Documents]
    summary: Get a download link
    description: >-
      Creates a short-lived link to the file in storage. The link needs no credentials,
      supports range requests and cannot be revoked, so keep its lifetime short. The document
      must be `ACTIVE`.


      Requires the `READ` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - $ref: '../components/parameters.yaml#/versionKeyQuery'
      - $ref: '../components/parameters.yaml#/expiresInQuery'
      - name: disposition
        in: query
        description: Whether a browser should save the file or display it.
        schema:
          type: string
          enum: [attachment, inline]
          default: attachment
        example: attachment
    responses:
      '200':
        description: A link to the content.
        content:
          application/json:
            schema:
              $ref: '../schemas/documents.yaml#/DownloadLink'
            examples:
              linkThatLasts15Minutes:
                summary: A link that lasts 15 minutes
                value:
                  url: https://files.example.com/finance/7c1f4b9e-2d63-4a58-9e07-b3a5d8c61f24?signature=b82e07
                  expiresAt: '2026-03-02T09:30:00Z'
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/documents/upload:
  get:
    operationId: GetDocumentUpload
    tags: [Documents]
    summary: Get an upload link for a new document
    description: >-
      Creates an empty document and returns a link to which you can `PUT` up to 5 GB.
      Despite the method, every call creates a document. If the site schema requires attributes,
      [start the upload with metadata](api:AddDocumentUpload) instead.


      Requires the `WRITE` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - name: path
        in: query
        required: true
        description: The folders and file name of the new document.
        schema:
          type: string
          maxLength: 1024
        example: invoices/2026/INV-1042.pdf
      - $ref: '../components/parameters.yaml#/expiresInQuery'
    responses:
      '200':
        description: Where to send the file.
        content:
          application/json:
            schema:
              $ref: '../schemas/documents.yaml#/UploadTicket'
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
  post:
    operationId: AddDocumentUpload
    tags: [Documents]
    summary: Start an upload with metadata
    description: >-
      Creates a document in `PENDING_UPLOAD` and returns a link to which you can `PUT`
      up to 5 GB. The document becomes `ACTIVE` and its actions start when the file arrives.
      If none arrives within 24 hours, the document is dropped.


      Requires the `WRITE` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - $ref: '../components/parameters.yaml#/expiresInQuery'
    requestBody:
      description: Everything about the document but its content.
      required: true
      content:
        application/json:
          schema:
            $ref: '../schemas/documents.yaml#/DocumentInput'
          examples:
            scanToReadAndIndex:
              summary: A scan to read and index
              value:
                path: invoices/2026/INV-1042.pdf
                contentType: application/pdf
                attributes:
                  - key: invoiceNumber
                    type: STRING
                    values: [INV-1042]
                actions:
                  - type: OCR
                  - type: FULLTEXT
            onlyPath:
              summary: Only a path
              value:
                path: invoices/2026/INV-1042.pdf
    responses:
      '201':
        description: The document is waiting for its content.
        content:
          application/json:
            schema:
              $ref: '../schemas/documents.yaml#/UploadTicket'
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
    x-codeSamples:
      - lang: Shell
        label: Both steps
        source: |
          UPLOAD_URL=$(curl -sS "$API_URL/documents/upload?siteId=finance" \
            -H "Authorization: Bearer $TOKEN" \
            -H "Content-Type: application/json" \
            -d '{"path": "invoices/2026/INV-1042.pdf"}' | jq -r .url)

          curl -sS -T INV-1042.pdf -H "Content-Type: application/pdf" "$UPLOAD_URL"

/documents/{documentId}/upload:
  parameters:
    - $ref: '../components/parameters.yaml#/documentId'
  get:
    operationId: GetDocumentIdUpload
    tags: [Documents]
    summary: Get an upload link for new content
    description: >-
      Returns a link that replaces the content of an existing document, keeping its tags
      and attributes. Readers get the old content until the upload finishes. Use it also
      when a first upload link has expired.


      Requires the `WRITE` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - $ref: '../components/parameters.yaml#/expiresInQuery'
    responses:
      '200':
        description: Where to send the new file.
        content:
          application/json:
            schema:
              $ref: '../schemas/documents.yaml#/UploadTicket'
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '423':
        $ref: '../components/responses.yaml#/DocumentLocked'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/documents/{documentId}/restore:
  parameters:
    - $ref: '../components/parameters.yaml#/documentId'
  put:
    operationId: SetDocumentRestore
    x-refbook-mock: { set: { status: ACTIVE } }
    tags: [Documents]
    summary: Restore a deleted document
    description: >-
      Takes a document out of the trash with its tags, attributes and versions, and emits
      `document.restored`. It fails if another document has taken the path in the meantime.


      Requires the `DELETE` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '200':
        description: The document, active again.
        content:
          application/json:
            schema:
              $ref: '../schemas/documents.yaml#/Document'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/documents/compress:
  post:
    operationId: CompressDocuments
    tags: [Documents]
    summary: Download documents as a ZIP file
    description: >-
      Builds an archive in the background, with each document at its path. The link is
      returned at once and answers `404` until the archive is ready, so poll it every
      few seconds.


      Requires the `READ` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    requestBody:
      description: The documents to include.
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [documentIds]
            properties:
              documentIds:
                type: array
                description: Active documents that total no more than 5 GB.
                items:
                  type: string
                  format: uuid
                minItems: 1
                maxItems: 500
                uniqueItems: true
                examples:
                  - [7c1f4b9e-2d63-4a58-9e07-b3a5d8c61f24]
              fileName:
                type: string
                description: The name under which a browser saves the archive.
                default: documents.zip
                examples: [invoices-march.zip]
    responses:
      '202':
        description: The archive is being built.
        content:
          application/json:
            schema:
              $ref: '../schemas/documents.yaml#/DownloadLink'
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/documents/{documentId}/checkout:
  parameters:
    - $ref: '../components/parameters.yaml#/documentId'
  put:
    operationId: SetDocumentCheckout
    tags: [Documents]
    summary: Check out a document
    description: >-
      Stops everyone else from changing a document. The checkout ends when you upload
      new content or when it expires. Call again to extend it, or with a duration of 0
      to release it.


      Requires the `WRITE` permission and the `versioning` module.
    x-since: '1.18.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    requestBody:
      description: How long to hold the document.
      required: true
      content:
        application/json:
          schema:
            type: object
            properties:
              durationMinutes:
                type: integer
                description: The length of the checkout, from now.
                minimum: 0
                maximum: 10080
                default: 480
                examples: [480]
    responses:
      '200':
        description: The checkout and its expiry.
        content:
          application/json:
            schema:
              $ref: '../schemas/documents.yaml#/Checkout'
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '402':
        $ref: '../components/responses.yaml#/ModuleNotEnabled'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '423':
        $ref: '../components/responses.yaml#/DocumentLocked'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/documents/{documentId}/legalHold:
  parameters:
    - $ref: '../components/parameters.yaml#/documentId'
  put:
    operationId: SetDocumentCheckoutLegalHold
    tags: [Documents]
    summary: Place a legal hold
    description: >-
      Freezes a document's content, metadata and versions for everyone, administrators
      included. The hold cancels any checkout, suspends automatic purging and lasts until
      it is [released](api:DeleteDocumentCheckoutLegalHold).


      Requires the `GOVERN` permission and the `versioning` module.
    x-since: '1.18.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    requestBody:
      description: The grounds for the hold.
      required: true
      content:
        application/json:
          schema:
            $ref: '../schemas/documents.yaml#/LegalHold'
    responses:
      '200':
        description: The hold is in force.
        content:
          application/json:
            schema:
              $ref: '../schemas/documents.yaml#/LegalHold'
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '402':
        $ref: '../components/responses.yaml#/ModuleNotEnabled'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
  delete:
    operationId: DeleteDocumentCheckoutLegalHold
    tags: [Documents]
    summary: Release a legal hold
    description: >-
      Allows changes and deletion again. A document in the trash whose retention ran out
      during the hold is purged within a day.


      Requires the `GOVERN` permission and the `versioning` module.
    x-since: '1.18.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '204':
        description: The hold was released.
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '402':
        $ref: '../components/responses.yaml#/ModuleNotEnabled'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/documents/{documentId}/syncs:
  parameters:
    - $ref: '../components/parameters.yaml#/documentId'
  get:
    operationId: GetDocumentSyncs
    tags: [Documents]
    summary: List a document's syncs
    description: >-
      Shows each attempt to index the document, publish its events or import it with `filesync`,
      newest first. Look here when a document is missing from search results.


      Requires the `READ` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - $ref: '../components/parameters.yaml#/limitQuery'
      - $ref: '../components/parameters.yaml#/nextQuery'
    responses:
      '200':
        description: A page of attempts.
        content:
          application/json:
            schema:
              type: object
              required: [syncs, next]
              properties:
                syncs:
                  type: array
                  description: The syncs on this page.
                  items:
                    $ref: '../schemas/documents.yaml#/DocumentSync'
                next:
                  $ref: '../schemas/common.yaml#/NextToken'
                  description: Pass this as `next` to get the following page. It is `null` on the last page.
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
  post:
    operationId: AddDocumentSync
    tags: [Documents]
    summary: Sync a document again
    description: >-
      Sends the document's current state to the full-text index or the event topic once
      more. Subscribers see a `document.updated` event with a new `eventId`.


      Requires the `WRITE` permission.
    x-since: '1.17.1'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    requestBody:
      description: Where to send it.
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [target]
            properties:
              target:
                type: string
                description: The system that missed an update.
                enum: [FULLTEXT, EVENTS]
                examples: [FULLTEXT]
    responses:
      '202':
        description: The sync was queued.
        content:
          application/json:
            schema:
              $ref: '../schemas/common.yaml#/Job'
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/publications/{documentId}:
  parameters:
    - $ref: '../components/parameters.yaml#/documentId'
  get:
    operationId: GetPublishedDocumentContent
    tags: [Documents]
    summary: Download a published document
    description: >-
      Returns the file as it was when a `PUBLISH` action last ran, whatever edits have
      been made since. Files over 4 MB are served by a redirect.


      Requires the `READ` permission.
    x-since: '1.15.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '200':
        description: The published file.
        headers:
          Content-Disposition:
            $ref: '../components/headers.yaml#/ContentDisposition'
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      '303':
        description: The file is too large to return directly. Fetch it from `Location`.
        headers:
          Location:
            $ref: '../components/headers.yaml#/Location'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
  delete:
    operationId: DeletePublishedDocumentContent
    tags: [Documents]
    summary: Unpublish a document
    description: >-
      Removes the published copy and leaves the working document as it is. Run another
      `PUBLISH` action to publish it again.


      Requires the `DELETE` permission.
    x-since: '1.15.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '204':
        description: The published copy was removed.
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '423':
        $ref: '../components/responses.yaml#/DocumentLocked'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
