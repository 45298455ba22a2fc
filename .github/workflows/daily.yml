# After 60 days without activity in a public repository, GitHub disables a whole file that has a
# schedule. The schedule is therefore kept apart, so that pushes still deploy.
name: Daily update

on:
  schedule:
    - cron: "23 12 * * *" # a day has ended in every time zone at noon UTC on the next

jobs:
  site:
    if: vars.UPDATE_HISTORY == '' || vars.UPDATE_HISTORY == 'true'
    uses: ./.github/workflows/site.yml
    permissions:
      contents: read
      pages: write
      id-token: write
