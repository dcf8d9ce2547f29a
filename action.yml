name: oddsmith balance report
description: Shows what a pull request does to a game's balance, in the job summary, an HTML artifact and one comment.
branding:
  icon: bar-chart-2
  color: blue

inputs:
  scenarios:
    description: Scenarios or folders of them, one a line.
    default: scenarios
  base:
    description: The branch on origin to compare with. By default the pull request's base.
    default: ""
  before:
    description: Saved Results of the base. With after, these are compared instead of scenarios.
    default: ""
  after:
    description: Saved Results of the pull request.
    default: ""
  models:
    description: Files of your own models, one a line.
    default: ""
  strict:
    description: If true, the job also fails when a figure moved, a scenario broke or an expect is undecided.
    default: "false"
  comment:
    description: If false, no comment is made.
    default: "true"
  name:
    description: Names the artifact and tells this comment from others. Give each use in a workflow its own.
    default: balance-report
  working-directory:
    description: Where to run oddsmith.
    default: .
  token:
    description: The token to comment with. It needs the permission pull-requests write.
    default: ${{ github.token }}

outputs:
  moved:
    description: Whether any figure moved, true or false.
    value: ${{ steps.report.outputs.moved }}
  folder:
    description: The folder that holds report.md, report.html and report.json.
    value: ${{ steps.report.outputs.folder }}

# Inputs reach the scripts as environment variables, so that no shell ever reads one as code.
runs:
  using: composite
  steps:
    - name: Build oddsmith, unless it is installed
      shell: bash
      run: cd "$GITHUB_ACTION_PATH" && if [ ! -f dist/cli.js ]; then npm ci --no-audit --no-fund; fi

    - name: Compare
      id: report
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_SCENARIOS: ${{ inputs.scenarios }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_BEFORE: ${{ inputs.before }}
        INPUT_AFTER: ${{ inputs.after }}
        INPUT_MODELS: ${{ inputs.models }}
        INPUT_STRICT: ${{ inputs.strict }}
      run: node "$GITHUB_ACTION_PATH/action/report.mjs"

    # A failed expect fails the step above, and is just when the report is most wanted.
    - name: Upload the charts
      id: upload
      if: ${{ !cancelled() && steps.report.outputs.folder }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.name }}
        path: ${{ steps.report.outputs.folder }}
        overwrite: true

    - name: Comment
      if: ${{ !cancelled() && steps.report.outputs.folder && inputs.comment == 'true' }}
      shell: bash
      env:
        INPUT_NAME: ${{ inputs.name }}
        INPUT_TOKEN: ${{ inputs.token }}
        REPORT_FOLDER: ${{ steps.report.outputs.folder }}
        ARTIFACT_URL: ${{ steps.upload.outputs.artifact-url }}
      run: node "$GITHUB_ACTION_PATH/action/comment.mjs"
