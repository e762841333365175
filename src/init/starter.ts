export const STARTER_GUIDES = {
  'content/docs/overview.md': `---
title: Overview
description: Where each part of this site comes from.
sidebar_position: 1
---

This site is made from the files in one directory. Change any of them while \`refbook develop\` runs, and the page follows.

| To change | Edit |
| --- | --- |
| This page | \`content/docs/overview.md\` |
| The title, logo, colours and menus | \`content/site.yaml\` |
| The API reference | the spec that \`openapi\` names in \`content/site.yaml\` |
| Images and other files | \`static/\` |

Start by [writing a guide](./guides/write-a-guide.md).
`,
  'content/docs/guides/_category_.yml': `label: Guides
position: 2
link:
  type: generated-index
  description: Each guide covers one task.
`,
  'content/docs/guides/write-a-guide.md': `---
title: Write a guide
description: Add a Markdown file, and it has a page, a sidebar entry and a search result.
---

## Add a file

A file in \`content/docs\` is a page, and a directory is a sidebar category.

\`\`\`md title="content/docs/guides/authentication.md"
# Authentication

Send your key with every request.
\`\`\`

## Link to the API

Write \`[text](api:operationId)\` to link to an operation. Its page then lists your guide.

:::tip
\`refbook check\` finds broken links, and \`curl\` examples that no longer match the spec.
:::

## Publish

Run \`refbook build\`, and upload \`public/\` to any static host.
`,
};

export const STARTER_SPEC = `openapi: 3.1.0
info:
  title: Notes API
  version: '1.0.0'
  description: A small example. Replace this file with your own spec.
servers:
  - url: https://api.example.com
tags:
  - name: Notes
    description: Write and read short notes.
paths:
  /notes:
    post:
      operationId: createNote
      tags: [Notes]
      summary: Create a note
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Note'
      responses:
        '201':
          $ref: '#/components/responses/Note'
  /notes/{noteId}:
    get:
      operationId: getNote
      tags: [Notes]
      summary: Get a note
      parameters:
        - name: noteId
          in: path
          required: true
          description: The id that the note was given.
          schema:
            type: string
          example: note_42
      responses:
        '200':
          $ref: '#/components/responses/Note'
        '404':
          description: No note has this id.
components:
  responses:
    Note:
      description: The note.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Note'
  schemas:
    Note:
      type: object
      required: [id, text]
      properties:
        id:
          type: string
          readOnly: true
          description: Given when the note is created.
          example: note_42
        text:
          type: string
          description: What the note says.
          example: Water the plants.
`;
