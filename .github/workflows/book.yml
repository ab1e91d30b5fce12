# Builds the book and puts it on GitHub Pages. In the repository's settings, under Pages,
# set the source to "GitHub Actions".
name: Book

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - uses: actions/cache@v4
        with:
          path: ~/.cache/arcadelib
          key: book-${{ hashFiles('arcadelib/site/downloads.py') }}
      - run: sudo apt-get update && sudo apt-get install --yes fonts-dejavu-core
      - run: pip install '.[book]'
      # Add --no-solutions if the exercises are graded.
      - run: arcadelib book --out build/book
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/book

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
