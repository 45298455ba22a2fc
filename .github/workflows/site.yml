# See docs/reference/hosting.md. Nothing is committed: the updated history lives in the cache, so
# the tests always run on the history as released.
# GitHub stops a schedule after 60 days without activity in the repository: enable it again under Actions.
name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "23 12 * * *" # a day has ended in every time zone at noon UTC on the next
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
    if: github.event_name != 'schedule' || vars.UPDATE_HISTORY == '' || vars.UPDATE_HISTORY == 'true'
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
    env:
      UPDATES: ${{ vars.UPDATE_HISTORY == '' || vars.UPDATE_HISTORY == 'true' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - run: make build

      - if: env.UPDATES == 'true'
        uses: actions/cache/restore@v4
        continue-on-error: true
        with:
          path: .cache/history
          key: history-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: history-
      - if: env.UPDATES == 'true'
        name: Update the history, and build the site with it
        run: .github/refresh-history ${{ inputs.older && '--older' || '' }}
        env:
          WORDPATH_HISTORY_URL: ${{ vars.HISTORY_URL }}
          SOURCES: ${{ hashFiles('data/**', 'wordle/engine/**/*.py', 'wordle/builder/*.py') }}
      - if: env.UPDATES == 'true' && !cancelled()
        uses: actions/cache/save@v4
        continue-on-error: true
        with:
          path: .cache/history
          key: history-${{ github.run_id }}-${{ github.run_attempt }}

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
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
