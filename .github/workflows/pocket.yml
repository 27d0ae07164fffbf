# Publishes the pocket edition: the site from main, and the single file with each release.
name: Pocket edition

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions: {}

# Runs for one branch take turns, so that an older build never replaces a newer one.
concurrency:
  group: pocket-${{ github.ref }}

jobs:
  # The only job that runs the project's code and its packages. It can't write to the repository or the site.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: ./pocket "$RUNNER_TEMP/site"
      - if: github.event_name != 'release'
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
      - if: github.event_name == 'release'
        uses: actions/upload-artifact@v7
        with:
          name: single-file
          path: ${{ runner.temp }}/site/number-sleuth.html
          if-no-files-found: error
          retention-days: 7

  publish:
    needs: build
    # A run started by hand on another branch only builds.
    if: github.event_name != 'release' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  attach:
    needs: build
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: single-file
      - run: gh release upload --clobber -- "$TAG" number-sleuth.html
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
