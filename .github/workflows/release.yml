# A tag such as v1.2.0 makes a draft release. Started by hand, this only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # uv's own Python runs on older systems than the runner's does.
  UV_MANAGED_PYTHON: "1"

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  windows:
    runs-on: windows-2025
    timeout-minutes: 45
    env:
      SIGNING: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - name: Install NSIS
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - name: Import the certificate
        if: env.SIGNING == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = "$env:RUNNER_TEMP\certificate.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $own = Import-PfxCertificate $file -CertStoreLocation Cert:\CurrentUser\My -Password $password |
            Where-Object HasPrivateKey
          Remove-Item $file
          "WINDOWS_SIGNING_THUMBPRINT=$($own.Thumbprint)" >> $env:GITHUB_ENV
          $tool = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\10.*\x64\signtool.exe" |
            Select-Object -Last 1
          $tool.DirectoryName >> $env:GITHUB_PATH
      - run: uv run --no-project packaging/build.py
      - name: Install, run selftest, upgrade and uninstall
        run: uv run --no-project packaging/check_installer.py dist/*.exe
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/*.exe
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      SIGNING: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - name: Import the certificate
        if: env.SIGNING == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db file=$RUNNER_TEMP/certificate.p12
          lock=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$file"
          security create-keychain -p "$lock" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$lock" "$keychain"
          security import "$file" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          rm "$file"
          security set-key-partition-list -S apple-tool:,apple: -k "$lock" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain-db
          identity=$(security find-identity -v -p codesigning "$keychain" |
            awk '/Developer ID Application/ && !found++ { print $2 }')
          echo "MACOS_SIGNING_IDENTITY=${identity:?no Developer ID Application certificate}" >>"$GITHUB_ENV"
      - run: uv run --no-project packaging/build.py
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - name: Run selftest from the disk image, and open the window
        timeout-minutes: 10
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/volume"
          programs=$RUNNER_TEMP/volume/AgentTester.app/Contents/MacOS
          "$programs/agenttester" selftest --keyring
          AGENTTESTER_HOME=$RUNNER_TEMP/home "$programs/agenttester-gui" &
          until [[ -e $RUNNER_TEMP/home/preferences.json ]]; do
            kill -0 $!
            sleep 1
          done
          kill $!
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*.dmg
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [tests, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: test -e "AgentTester-${GITHUB_REF_NAME#v}-windows.exe"
      - name: Attach the installers and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum AgentTester-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" AgentTester-* SHA256SUMS \
            --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes
