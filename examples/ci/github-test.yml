# Tests a student's repository on every push. Save it there as .github/workflows/test.yml.
name: test
on: [push]
permissions:
  contents: read
env:
  # A path or URL of the tarball that `npm pack` makes. See docs/ci.md.
  STAGEMARK_PACKAGE: ${{ vars.STAGEMARK_PACKAGE || './stagemark.tgz' }}
jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm install --global "$STAGEMARK_PACKAGE"
      # The runner is thrown away after the job, so the sandbox is left out. Add --min-score 50 to pass with a part done.
      - run: stagemark test cs-chicken --format github --no-sandbox
