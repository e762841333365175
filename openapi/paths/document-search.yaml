/search:
  post:
    operationId: DocumentSearch
    x-refbook-mock: { action: list, collection: '/documents/{documentId}' }
    tags: [Document Search]
    summary: Search by metadata
    description: >-
      Finds active documents by path, date, tags and attributes. Changes are searchable
      within about a second. Documents you may not read are dropped after paging, so a
      short page is not the last unless `next` is `null`. To search inside files, use
      [full-text search](api:SearchFulltext).


      Requires the `READ` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - $ref: '../components/parameters.yaml#/limitQuery'
      - $ref: '../components/parameters.yaml#/nextQuery'
    requestBody:
      description: What to find.
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [where]
            properties:
              where:
                $ref: '../schemas/search.yaml#/Criteria'
                description: The criteria that documents must meet.
              sort:
                $ref: '../schemas/search.yaml#/Sort'
                description: The order of search results.
              include:
                type: array
                description: The keys of attributes to return with each result.
                items:
                  type: string
                maxItems: 20
                examples:
                  - [invoiceNumber]
          examples:
            byTag:
              summary: By tag
              value:
                where:
                  field: tags.status
                  operator: EQ
                  value: received
                include: [invoiceNumber]
            largeUnpaidInvoices:
              summary: Large unpaid invoices
              value:
                where:
                  all:
                    - field: attributes.amount
                      operator: GTE
                      value: 1000
                    - not:
                        field: attributes.paid
                        operator: EQ
                        value: true
                sort:
                  field: attributes.dueDate
                  direction: ASC
            inEitherOfTwoDepartments:
              summary: In either of two departments
              value:
                where:
                  field: attributes.department
                  operator: IN
                  value: [finance, legal]
    responses:
      '200':
        description: A page of matches.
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
                    $ref: '../schemas/search.yaml#/SearchHit'
                next:
                  $ref: '../schemas/common.yaml#/NextToken'
                  description: Pass this as `next` to get the following page. It is `null` on the last page.
            examples:
              oneMatch:
                summary: One match
                value:
                  documents:
                    - documentId: 7c1f4b9e-2d63-4a58-9e07-b3a5d8c61f24
                      path: invoices/2026/INV-1042.pdf
                      contentType: application/pdf
                      contentLength: 48213
                      createdAt: '2026-03-02T09:15:00Z'
                      attributes:
                        - key: invoiceNumber
                          type: STRING
                          values: [INV-1042]
                  next: null
              noMatches:
                summary: No matches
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
