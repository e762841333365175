/workflows:
  get:
    operationId: GetWorkflows
    tags: [Document Workflows]
    summary: List workflows
    description: >-
      Returns the site's workflow definitions by name, each with its steps.


      Requires the `READ` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - name: status
        in: query
        description: Only workflows in this state.
        schema:
          $ref: '../schemas/common.yaml#/Status'
        example: ACTIVE
      - $ref: '../components/parameters.yaml#/limitQuery'
      - $ref: '../components/parameters.yaml#/nextQuery'
    responses:
      '200':
        description: A page of workflows.
        content:
          application/json:
            schema:
              type: object
              required: [workflows, next]
              properties:
                workflows:
                  type: array
                  description: The workflows on this page.
                  items:
                    $ref: '../schemas/automation.yaml#/Workflow'
                next:
                  $ref: '../schemas/common.yaml#/NextToken'
                  description: Pass this as `next` to get the following page. It is `null` on the last page.
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '402':
        $ref: '../components/responses.yaml#/ModuleNotEnabled'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
  post:
    operationId: AddWorkflow
    tags: [Document Workflows]
    summary: Create a workflow
    description: >-
      Defines a sequence of actions and reviews. The queues it names must [exist](api:AddQueue)
      already. Nothing runs until you [start it on a document](api:AddDocumentWorkflow)
      or [a rule](api:AddRule) does.


      Requires the `GOVERN` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    requestBody:
      description: The definition.
      required: true
      content:
        application/json:
          schema:
            $ref: '../schemas/automation.yaml#/Workflow'
          examples:
            readReviewAndPublish:
              summary: Read, review and publish
              value:
                name: Invoice approval
                description: Reads an invoice and asks for approval.
                status: ACTIVE
                steps:
                  - stepId: read
                    action:
                      type: OCR
                  - stepId: review
                    queueId: b52d9f17-0c84-4e3b-a6d9-41f7e8c2a05b
                    approverGroups: [ap-approvers]
                    onApprove: publish
                    onReject: null
                  - stepId: publish
                    action:
                      type: PUBLISH
    responses:
      '201':
        description: The workflow was created.
        headers:
          Location:
            $ref: '../components/headers.yaml#/Location'
        content:
          application/json:
            schema:
              $ref: '../schemas/automation.yaml#/Workflow'
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '402':
        $ref: '../components/responses.yaml#/ModuleNotEnabled'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/workflows/{workflowId}:
  parameters:
    - $ref: '../components/parameters.yaml#/workflowId'
  get:
    operationId: GetWorkflow
    tags: [Document Workflows]
    summary: Get a workflow
    description: >-
      Returns the current definition. Runs that began before the last edit may be following
      different steps.


      Requires the `READ` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '200':
        description: The definition.
        content:
          application/json:
            schema:
              $ref: '../schemas/automation.yaml#/Workflow'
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
  put:
    operationId: SetWorkflow
    tags: [Document Workflows]
    summary: Replace a workflow
    description: >-
      Replaces the whole definition, steps included. Runs in progress finish on the steps
      they started with.


      Requires the `GOVERN` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    requestBody:
      description: The new definition.
      required: true
      content:
        application/json:
          schema:
            $ref: '../schemas/automation.yaml#/Workflow'
    responses:
      '200':
        description: The workflow as stored.
        content:
          application/json:
            schema:
              $ref: '../schemas/automation.yaml#/Workflow'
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
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
  patch:
    operationId: UpdateWorkflow
    tags: [Document Workflows]
    summary: Rename or pause a workflow
    description: >-
      Changes a workflow's details but not its steps. An `INACTIVE` workflow starts no
      new runs and lets existing ones finish.


      Requires the `GOVERN` permission and the Enterprise edition.
    x-since: '1.14.0'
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
              name:
                type: string
                description: The name of the workflow, unique in the site.
                maxLength: 128
                examples: [Invoice approval]
              description:
                type: string
                description: What the workflow is for.
                examples: [Reads an invoice and asks for approval.]
              status:
                $ref: '../schemas/common.yaml#/Status'
                description: Whether the resource is in use. An inactive resource keeps its settings and data.
          examples:
            pauseWorkflow:
              summary: Pause the workflow
              value:
                status: INACTIVE
    responses:
      '200':
        description: The updated workflow.
        content:
          application/json:
            schema:
              $ref: '../schemas/automation.yaml#/Workflow'
            examples:
              paused:
                summary: Paused
                value:
                  workflowId: 3e8a60d2-91b7-4c45-8f1a-6d2c7b04e9a3
                  name: Invoice approval
                  description: Reads an invoice and asks for approval.
                  status: INACTIVE
                  steps:
                    - stepId: read
                      action:
                        type: OCR
                    - stepId: review
                      queueId: b52d9f17-0c84-4e3b-a6d9-41f7e8c2a05b
                      approverGroups: [ap-approvers]
                      onApprove: publish
                      onReject: null
                    - stepId: publish
                      action:
                        type: PUBLISH
                  createdAt: '2026-03-02T09:15:00Z'
                  createdBy: admin@example.com
                  updatedAt: '2026-03-02T09:16:05Z'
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
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
  delete:
    operationId: DeleteWorkflow
    tags: [Document Workflows]
    summary: Delete a workflow
    description: >-
      Deletes a workflow that has no runs in progress and that no rule refers to. Finished
      runs stay on their documents.


      Requires the `GOVERN` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '204':
        description: The workflow was deleted.
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '402':
        $ref: '../components/responses.yaml#/ModuleNotEnabled'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/workflows/{workflowId}/documents:
  parameters:
    - $ref: '../components/parameters.yaml#/workflowId'
  get:
    operationId: GetWorkflowDocuments
    tags: [Document Workflows]
    summary: List a workflow's runs
    description: >-
      Returns one run for each document that has entered the workflow, newest first. Filter
      on `FAILED` to find those that need attention.


      Requires the `READ` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - name: status
        in: query
        description: Only runs in these states, separated by commas.
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
            enum:
              - WAITING
              - RUNNING
              - COMPLETE
              - REJECTED
              - FAILED
        example: [WAITING, FAILED]
      - $ref: '../components/parameters.yaml#/limitQuery'
      - $ref: '../components/parameters.yaml#/nextQuery'
    responses:
      '200':
        description: A page of runs.
        content:
          application/json:
            schema:
              type: object
              required: [runs, next]
              properties:
                runs:
                  type: array
                  description: The runs on this page.
                  items:
                    $ref: '../schemas/automation.yaml#/WorkflowRun'
                next:
                  $ref: '../schemas/common.yaml#/NextToken'
                  description: Pass this as `next` to get the following page. It is `null` on the last page.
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

/queues:
  get:
    operationId: GetQueues
    tags: [Document Workflows]
    summary: List queues
    description: >-
      Returns the site's review queues by name, with the number of documents waiting in
      each.


      Requires the `READ` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - $ref: '../components/parameters.yaml#/limitQuery'
      - $ref: '../components/parameters.yaml#/nextQuery'
    responses:
      '200':
        description: A page of queues.
        content:
          application/json:
            schema:
              type: object
              required: [queues, next]
              properties:
                queues:
                  type: array
                  description: The queues on this page.
                  items:
                    $ref: '../schemas/automation.yaml#/Queue'
                next:
                  $ref: '../schemas/common.yaml#/NextToken'
                  description: Pass this as `next` to get the following page. It is `null` on the last page.
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '402':
        $ref: '../components/responses.yaml#/ModuleNotEnabled'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
  post:
    operationId: AddQueue
    tags: [Document Workflows]
    summary: Create a queue
    description: >-
      Creates a place for documents to wait for review. Several workflows can feed one
      queue, and each review step says who may decide.


      Requires the `GOVERN` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    requestBody:
      description: The queue to create.
      required: true
      content:
        application/json:
          schema:
            $ref: '../schemas/automation.yaml#/Queue'
    responses:
      '201':
        description: The queue was created.
        headers:
          Location:
            $ref: '../components/headers.yaml#/Location'
        content:
          application/json:
            schema:
              $ref: '../schemas/automation.yaml#/Queue'
      '400':
        $ref: '../components/responses.yaml#/BadRequest'
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '402':
        $ref: '../components/responses.yaml#/ModuleNotEnabled'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/queues/{queueId}:
  parameters:
    - $ref: '../components/parameters.yaml#/queueId'
  get:
    operationId: GetQueue
    tags: [Document Workflows]
    summary: Get a queue
    description: >-
      Returns a queue's name and backlog. It is cheaper than [listing the documents](api:GetWorkflowQueueDocuments)
      when you need only the count.


      Requires the `READ` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '200':
        description: The queue.
        content:
          application/json:
            schema:
              $ref: '../schemas/automation.yaml#/Queue'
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
    operationId: DeleteQueue
    tags: [Document Workflows]
    summary: Delete a queue
    description: >-
      Deletes a queue that is empty and is not named by any workflow step.


      Requires the `GOVERN` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '204':
        description: The queue was deleted.
      '401':
        $ref: '../components/responses.yaml#/Unauthenticated'
      '402':
        $ref: '../components/responses.yaml#/ModuleNotEnabled'
      '403':
        $ref: '../components/responses.yaml#/Forbidden'
      '404':
        $ref: '../components/responses.yaml#/NotFound'
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/queues/{queueId}/documents:
  parameters:
    - $ref: '../components/parameters.yaml#/queueId'
  get:
    operationId: GetWorkflowQueueDocuments
    tags: [Document Workflows]
    summary: List the documents in a queue
    description: >-
      Returns waiting documents, longest wait first. Each comes with the workflow and
      step that you need to [record a decision](api:AddDocumentWorkflowDecisions).


      Requires the `READ` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - $ref: '../components/parameters.yaml#/limitQuery'
      - $ref: '../components/parameters.yaml#/nextQuery'
    responses:
      '200':
        description: A page of waiting documents.
        content:
          application/json:
            schema:
              type: object
              required: [items, next]
              properties:
                items:
                  type: array
                  description: The entries of the queue.
                  items:
                    type: object
                    required: [document, run]
                    properties:
                      document:
                        $ref: '../schemas/documents.yaml#/DocumentSummary'
                        description: The fields of a document that appear in lists.
                      run:
                        $ref: '../schemas/automation.yaml#/WorkflowRun'
                        description: One document's progress through a workflow.
                next:
                  $ref: '../schemas/common.yaml#/NextToken'
                  description: Pass this as `next` to get the following page. It is `null` on the last page.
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

/documents/{documentId}/workflows:
  parameters:
    - $ref: '../components/parameters.yaml#/documentId'
  get:
    operationId: GetDocumentWorkflows
    x-refbook-mock: { action: none }
    tags: [Document Workflows]
    summary: List a document's workflows
    description: >-
      Returns the latest run of every workflow that the document has entered, finished
      or not.


      Requires the `READ` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
      - $ref: '../components/parameters.yaml#/limitQuery'
      - $ref: '../components/parameters.yaml#/nextQuery'
    responses:
      '200':
        description: A page of the document's runs.
        content:
          application/json:
            schema:
              type: object
              required: [runs, next]
              properties:
                runs:
                  type: array
                  description: The runs on this page.
                  items:
                    $ref: '../schemas/automation.yaml#/WorkflowRun'
                next:
                  $ref: '../schemas/common.yaml#/NextToken'
                  description: Pass this as `next` to get the following page. It is `null` on the last page.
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
  post:
    operationId: AddDocumentWorkflow
    tags: [Document Workflows]
    summary: Start a workflow on a document
    description: >-
      Begins an active workflow at its first step. A document can be in several workflows
      at once, but not twice in the same one.


      Requires the `WRITE` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    requestBody:
      description: The workflow to start.
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [workflowId]
            properties:
              workflowId:
                type: string
                format: uuid
                description: An active workflow in the document's site.
                examples: [3e8a60d2-91b7-4c45-8f1a-6d2c7b04e9a3]
    responses:
      '201':
        description: The run has begun.
        content:
          application/json:
            schema:
              $ref: '../schemas/automation.yaml#/WorkflowRun'
            examples:
              atFirstStep:
                summary: At the first step
                value:
                  workflowId: 3e8a60d2-91b7-4c45-8f1a-6d2c7b04e9a3
                  documentId: 7c1f4b9e-2d63-4a58-9e07-b3a5d8c61f24
                  status: RUNNING
                  currentStepId: read
                  decisions: []
                  startedAt: '2026-03-02T09:15:00Z'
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
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '423':
        $ref: '../components/responses.yaml#/DocumentLocked'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'

/documents/{documentId}/workflows/{workflowId}:
  parameters:
    - $ref: '../components/parameters.yaml#/documentId'
    - $ref: '../components/parameters.yaml#/workflowId'
  get:
    operationId: GetDocumentWorkflow
    tags: [Document Workflows]
    summary: Get a document's workflow progress
    description: >-
      Returns the current step and the decisions of the document's latest run of one workflow.


      Requires the `READ` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    responses:
      '200':
        description: The run.
        content:
          application/json:
            schema:
              $ref: '../schemas/automation.yaml#/WorkflowRun'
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

/documents/{documentId}/workflow/{workflowId}/decisions:
  parameters:
    - $ref: '../components/parameters.yaml#/documentId'
    - $ref: '../components/parameters.yaml#/workflowId'
  post:
    operationId: AddDocumentWorkflowDecisions
    tags: [Document Workflows]
    summary: Approve or reject a document
    description: >-
      Records a decision, takes the document out of its queue and moves the run on. You
      must belong to one of the step's `approverGroups`. The first decision is final,
      and a second reviewer gets `409`.


      Requires the `WRITE` permission and the Enterprise edition.
    x-since: '1.13.0'
    parameters:
      - $ref: '../components/parameters.yaml#/siteIdQuery'
    requestBody:
      description: Your decision.
      required: true
      content:
        application/json:
          schema:
            $ref: '../schemas/automation.yaml#/Decision'
          examples:
            approve:
              summary: Approve
              value:
                stepId: review
                decision: APPROVE
                comment: Matches purchase order 7731.
            reject:
              summary: Reject
              value:
                stepId: review
                decision: REJECT
                comment: The total does not match the order.
    responses:
      '200':
        description: The run after the decision.
        content:
          application/json:
            schema:
              $ref: '../schemas/automation.yaml#/WorkflowRun'
            examples:
              approved:
                summary: Approved
                value:
                  workflowId: 3e8a60d2-91b7-4c45-8f1a-6d2c7b04e9a3
                  documentId: 7c1f4b9e-2d63-4a58-9e07-b3a5d8c61f24
                  status: RUNNING
                  currentStepId: publish
                  decisions:
                    - stepId: review
                      decision: APPROVE
                      decidedBy: controller@example.com
                      decidedAt: '2026-03-03T14:02:11Z'
                  startedAt: '2026-03-02T09:15:00Z'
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
      '409':
        $ref: '../components/responses.yaml#/Conflict'
      '429':
        $ref: '../components/responses.yaml#/RateLimited'
