product:
  name: Acme
  slug: acme

title: '{product.name} Docs'
tagline: Guides and API reference for {product.name}, a document-management platform that runs in your own cloud account.
url: https://docs.example.com
favicon: img/favicon.svg

announcementBar:
  id: release-1.18.0
  content: '{product.name} 1.18.0 is out. [See what changed](/docs/changelog/v1.18.0)'

openapi:
  id: api
  sandbox: true
  versions:
    - { name: '1.18', spec: openapi/api.yaml }
    - { name: '0.9', spec: openapi/v0.yaml }

navbar:
  title: '{product.name}'
  logo:
    src: img/logo.svg
    srcDark: img/logo-dark.svg
    width: 28
    height: 28
  items:
    - label: Home
      to: /
    - label: Docs
      to: /docs
    - label: Blog
      href: https://blog.example.com
    - label: API Reference
      to: /docs/category/{product}-api
    - label: GitHub
      href: https://git.example.com/{product}
      position: right

footer:
  logo:
    src: img/logo.svg
    srcDark: img/logo-dark.svg
    alt: '{product.name} home'
    width: 32
    height: 32
  links:
    - title: Docs
      items:
        - label: Quick start
          to: /docs/getting-started/quick-start
        - label: Tutorials
          to: /docs/category/tutorials
        - label: API Reference
          to: /docs/category/{product}-api
    - title: Support
      items:
        - label: Issue tracker
          href: https://git.example.com/{product}/issues
        - label: Community chat
          href: https://chat.example.com/{product}
        - label: Troubleshooting
          to: /docs/category/troubleshooting
    - title: More
      items:
        - label: Product news
          to: /blog
        - label: Changelog
          to: /docs/category/changelog
  copyright: Copyright © 2025 {product.name}. {product.name} is an example that shows what Refbook builds, not a real product.

docs:
  editUrl: https://git.example.com/{product}/docs/edit/main

# With both set, Algolia replaces the built-in search engine.
search:
  appId: ${ALGOLIA_APP_ID:-}
  apiKey: ${ALGOLIA_API_KEY:-}

gtag:
  trackingId: ${GTAG_ID:-}

# With this set, guides and API pages ask "Was this helpful?".
feedback:
  url: ${FEEDBACK_URL:-}

head:
  - { tag: meta, attributes: { name: application-name, content: '{product.name} Docs' } }

checks:
  examples: error
