/folders:
  get:
    operationId: GetFolderDocuments
    x-refbook-mock: { filters: [] }
    tags: [Document Folders]
    summary: List a folder's contents
    description: >-
      Returns the immediate children of a folder by name, with subfolders before documents.
      `limit` counts both together.


      Requires the `READ` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - name: path
        in: query
        description: The folder to list. Omit it for the root.
        schema:
          type: string
        example: invoices/2026
      - name: shareKey
        in: query
        description: A share through which to read the folder, if you have no other access.
        schema:
          type: string
        example: shr_51b8e0a7
      - $ref: '../components/parameters.yaml#/limitQuery'
      - $ref: '../components/parameters.yaml#/nextQuery'
    responses:
      '200':
        description: A page of the folder's contents.
        content:
          application/json:
            schema:
              type: object
              required: [folders, documents, next]
              properties:
                folders:
                  type: array
                  description: The subfolders on this page.
                  items:
                    $ref: '../schemas/folders.yaml#/Folder'
                  examples:
                    - - indexKey: fld_47a0b3d8
                        path: invoices/2026/disputed
                documents:
                  type: array
                  description: The documents on this page.
                  items:
                    $ref: '../schemas/documents.yaml#/DocumentSummary'
                next:
                  $ref: '../schemas/common.yaml#/NextToken'
                  description: Pass this as `next` to get the following page. It is `null` on the last page.
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
  post:
    operationId: AddFolder
    tags: [Document Folders]
    summary: Create a folder
    description: >-
      Creates an empty folder and any missing parents. Adding a document creates its folders
      anyway, so this is mainly for setting permissions ahead of time.


      Requires the `WRITE` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    requestBody:
      description: The folder to create.
      required: true
      content:
        application/json:
          schema:
            $ref: '../schemas/folders.yaml#/Folder'
    responses:
      '201':
        description: The folder was created.
        content:
          application/json:
            schema:
              $ref: '../schemas/folders.yaml#/Folder'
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

/folders/{indexKey}:
  parameters:
    - $ref: '../components/parameters.yaml#/indexKey'
  delete:
    operationId: DeleteFolder
    tags: [Document Folders]
    summary: Delete a folder
    description: >-
      Deletes an empty folder along with its permissions and shares. Move or delete its
      documents and subfolders first.


      Requires the `DELETE` permission.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '204':
        description: The folder was deleted.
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

/folders/{indexKey}/permissions:
  parameters:
    - $ref: '../components/parameters.yaml#/indexKey'
  get:
    operationId: GetFolderPermissions
    tags: [Document Folders]
    summary: Get a folder's permissions
    description: >-
      Returns the grants in force on a folder, whether they are its own or inherited.
      An empty list means that site permissions alone apply.


      Requires the `READ` permission and the Enterprise edition.
    x-since: '1.18.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '200':
        description: The effective grants.
        content:
          application/json:
            schema:
              type: object
              required: [grants]
              properties:
                grants:
                  type: array
                  description: One entry for each group with access.
                  items:
                    $ref: '../schemas/folders.yaml#/FolderGrant'
                inheritedFrom:
                  type: [string, 'null']
                  description: The ancestor that the grants come from, or `null` if they are the folder's own.
                  examples: [invoices]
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

/folders/permissions:
  put:
    operationId: SetFolderPermissions
    tags: [Document Folders]
    summary: Set a folder's permissions
    description: >-
      Limits a folder and its descendants to the groups you list. Grants only narrow site
      permissions; to let in a group from outside the site, [share the folder](api:AddFolderShare).


      Requires the `GOVERN` permission and the Enterprise edition.
    x-since: '1.18.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    requestBody:
      description: The folder and its grants.
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [path, grants]
            properties:
              path:
                type: string
                description: The folder to restrict.
                examples: [invoices]
              grants:
                type: array
                description: The complete list of grants. Send an empty list to inherit again.
                items:
                  $ref: '../schemas/folders.yaml#/FolderGrant'
                maxItems: 50
    responses:
      '204':
        description: The permissions were replaced.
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
