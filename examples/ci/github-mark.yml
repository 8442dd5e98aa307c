# Marks submissions.zip on four machines. Save it in a private repository as .github/workflows/mark.yml.
name: mark
on: [workflow_dispatch]
permissions:
  contents: read
env:
  # A path or URL of the tarball that `npm pack` makes. See docs/ci.md.
  STAGEMARK_PACKAGE: ${{ vars.STAGEMARK_PACKAGE || './stagemark.tgz' }}
jobs:
  shard:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Install the sandbox
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm install --global "$STAGEMARK_PACKAGE"
      - run: stagemark mark cs-chicken submissions.zip --shard "$SHARD/4" --out "parts/$SHARD"
      - uses: actions/upload-artifact@v6
        with:
          name: part-${{ matrix.shard }}
          path: parts
          include-hidden-files: true
          retention-days: 1
  merge:
    needs: shard
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/download-artifact@v7
        with:
          pattern: part-*
          path: parts
          merge-multiple: true
      - run: npm install --global "$STAGEMARK_PACKAGE"
      - run: stagemark merge parts/* --out marks
      - uses: actions/upload-artifact@v6
        with:
          name: marks
          path: marks
