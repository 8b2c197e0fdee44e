name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: ['20', 'lts/*']
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # The tests use it to install etcd, kube-apiserver and kubectl.
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run

  standalone:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      # This Node becomes part of the executable. Keep it in step with the Dockerfile's.
      - uses: actions/setup-node@v4
        with:
          node-version: '24'
          cache: npm
      - run: npm run release
      - name: Smoke-test the archive
        run: |
          mkdir unpacked
          tar -xzf release/*.tar.gz -C unpacked
          node scripts/smoke.mjs unpacked/kubectl-cso*
      - uses: actions/upload-artifact@v4
        with:
          name: standalone-${{ matrix.os }}
          path: release/kubectl-cso-*

  image:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: docker build --tag kubectl-cso .
      - name: Smoke-test the image as an arbitrary user
        run: |
          docker run --rm --interactive --read-only --user 12345 kubectl-cso \
            doctor -f - --fail-on never < docs/examples/stuck.yaml > report.txt
          grep addon-applied-condition-lost report.txt
      - run: docker save --output image.tar kubectl-cso
      - uses: actions/upload-artifact@v4
        if: startsWith(github.ref, 'refs/tags/v')
        with:
          name: image
          path: image.tar

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, standalone, image]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: '24'
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - uses: actions/download-artifact@v4
        with:
          pattern: standalone-*
          path: release
          merge-multiple: true
      - uses: actions/download-artifact@v4
        with:
          name: image
      - run: npm run release -- --manifest-only && npm pack --pack-destination release
      - name: Publish the image that was tested
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker load --input image.tar
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          for tag in "$GITHUB_REF_NAME" latest; do
            docker tag kubectl-cso "$image:$tag"
            docker push "$image:$tag"
          done
      - run: gh release create "$GITHUB_REF_NAME" release/* --generate-notes
