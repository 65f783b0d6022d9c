name: Publish on GitHub Pages

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  publish:
    # A fork may call its default branch anything. One that has not turned Pages on is left alone.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.repository.has_pages && github.ref_name == github.event.repository.default_branch)
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The package's prepare script builds the app.
      - run: npm ci
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v4
