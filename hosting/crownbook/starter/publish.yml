name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# One run at a time, so that an older site never replaces a newer one.
concurrency:
  group: publish

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Crownbook
        run: |
          if ! grep -Eq '^ *crownbook *@' requirements.txt; then
            echo "::error::Put Crownbook's git address in requirements.txt, as its comment shows."
            exit 1
          fi
          pip install -r requirements.txt
      - run: crownbook build --book . --out "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  # The only job that can write, and it runs none of the book's code.
  deploy:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
