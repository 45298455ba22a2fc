# See docs/reference/hosting.md. Nothing is committed: each run takes the updated history back from
# the deployed site, so the tests always run on the history as released.
name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_call: # from daily.yml
  workflow_dispatch:
    inputs:
      older:
        description: Also fetch the dates of the older days (once; about half an hour)
        type: boolean
        default: false

permissions:
  contents: read

# One run at a time, so that each starts from the history of the last.
concurrency:
  group: site-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - run: make test

  build:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 240
    permissions:
      contents: read
      pages: read
    env:
      UPDATES: ${{ vars.UPDATE_HISTORY == '' || vars.UPDATE_HISTORY == 'true' }}
      BUILD_FLAGS: ${{ vars.TIMES_ARCHIVE == 'true' && '--times-archive' || '' }}
    outputs:
      hash: ${{ steps.built.outputs.hash }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - run: make build BUILD_FLAGS="$BUILD_FLAGS"

      - if: env.UPDATES == 'true'
        id: pages
        name: Find the site's address
        run: gh api "repos/$GITHUB_REPOSITORY/pages" --jq '"url=" + .html_url' >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      - if: env.UPDATES == 'true'
        uses: actions/cache/restore@v5
        continue-on-error: true
        with:
          path: |
            .cache/history
            .cache/other-history
          key: history-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: history-
      - if: env.UPDATES == 'true'
        name: Update the history, and build the site with it
        run: .github/refresh-history
        env:
          SITE_URL: ${{ steps.pages.outputs.url }}
          UPDATE_FLAGS: ${{ inputs.older && '--older' || '' }}
          WORDPATH_HISTORY_URL: ${{ vars.HISTORY_URL }}
      - if: env.UPDATES == 'true' && !cancelled()
        uses: actions/cache/save@v5
        continue-on-error: true
        with:
          path: |
            .cache/history
            .cache/other-history
          key: history-${{ github.run_id }}-${{ github.run_attempt }}

      - id: built
        run: echo "hash=$(sha256sum dist/service-worker.js | cut -d ' ' -f 1)" >> "$GITHUB_OUTPUT"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    outputs:
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  check:
    needs: [build, deploy]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          sparse-checkout: .github
      - name: Check that the live site is the one just built
        run: .github/check-live "$SITE_URL" "$HASH"
        env:
          SITE_URL: ${{ needs.deploy.outputs.url }}
          HASH: ${{ needs.build.outputs.hash }}
