# A GitHub Actions workflow for a repository with specs in workers/, manifests in dist/, and poolsmith in package.json.
# Copy it to .github/workflows/.
name: node plan
on: pull_request

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: node-plan-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      # The checkout is the pull request merged into its base, so HEAD^1 is what is applied today.
      - uses: actions/checkout@v4
        with: { fetch-depth: 2, persist-credentials: false }
      - uses: actions/setup-node@v4
        with: { node-version: 22, cache: npm }
      - run: npm ci

      - name: Check that dist matches the specs
        run: npx --no poolsmith check workers --prune

      # The manifests are what gets applied, so they are what is planned.
      - name: Plan
        run: npx --no poolsmith plan dist --against HEAD^1:dist --format markdown > plan.md

      # This also runs when the gate fails, which is when the plan matters most.
      - name: Post the plan
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ github.event.pull_request.html_url }}
          FROM_FORK: ${{ github.event.pull_request.head.repo.fork }}
        run: |
          # An earlier plan must not stay up in place of one that could not be made.
          [ -s plan.md ] || echo "**No node plan could be made.** See the job's log." > plan.md
          cat plan.md >> "$GITHUB_STEP_SUMMARY"
          # A fork's token cannot comment.
          [ "$FROM_FORK" = true ] || gh pr comment "$PULL_REQUEST" --body-file plan.md --edit-last --create-if-none
