# Off until the repository variable UPDATE_HISTORY is "true": see docs/history.md.
# GitHub stops a schedule after 60 days without activity in the repository: enable it again under Actions.
name: Update the history

on:
  schedule:
    - cron: "23 12 * * *" # a day has ended in every time zone at noon UTC on the next
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: history

jobs:
  update:
    if: vars.UPDATE_HISTORY == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: write
    outputs:
      commit: ${{ steps.push.outputs.commit }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - run: make build
      # If this or the rebuild fails, nothing is pushed and the site stays as it was.
      - run: .venv/bin/wordle history update --skip-unknown
        env:
          WORDPATH_HISTORY_URL: ${{ vars.HISTORY_URL }}
      - run: make build
      - id: push
        name: Commit the history and its trees
        run: |
          git add data/history.json data/built
          git diff --cached --quiet && exit 0
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git commit --message "Update the history of past answers"
          git push
          echo "commit=$(git rev-parse HEAD)" >> "$GITHUB_OUTPUT"

  # A push by a workflow starts no other workflow, so this one calls the deployment itself.
  deploy:
    needs: update
    if: needs.update.outputs.commit != ''
    permissions:
      contents: read
      pages: write
      id-token: write
    uses: ./.github/workflows/site.yml
    with:
      ref: ${{ needs.update.outputs.commit }}
