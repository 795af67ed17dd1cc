# A tag such as v0.2.0 publishes the web page, and a release with wheels for the three systems.
# In the repository's settings, Pages must be built by GitHub Actions, and its environment must allow tags.
name: Publish
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-24.04
    env:
      CHROMIUM: /usr/bin/google-chrome
      FIREFOX: /usr/bin/firefox
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: .ci/page
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist

  deploy:
    needs: page
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  wheels:
    strategy:
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: PyO3/maturin-action@v1
        with:
          args: --profile dist --out dist
          manylinux: "2014"
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  release:
    needs: wheels
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - run: gh run download "$GITHUB_RUN_ID" --pattern 'wheel-*'
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes wheel-*/*.whl
