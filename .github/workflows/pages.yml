# Publishes the site on GitHub Pages. docs/publishing.md says how to turn it on.
name: Publish the class site

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # Options go on this line, such as: --course our-course --words spelling.txt
      # A fork is public, and so is all that you commit to it. Never commit a class's spreadsheet.
      - run: python start.py site wordlab-site
      - uses: actions/upload-artifact@v4
        with:
          name: notes-and-keys
          path: wordlab-site-notes.zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: wordlab-site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
