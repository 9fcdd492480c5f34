# A tag such as v0.2.0 publishes Linux binaries and an image, each for x86-64 and ARM64.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { arch: x86_64, runner: ubuntu-24.04 }
          - { arch: aarch64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    permissions:
      contents: read
      packages: write
    env:
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v7
      - run: docker build --tag machi --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
      - name: Check that the image solves a hand
        run: docker run --rm machi solve 1112224588899p
      # The image's own binary is the one published, so it needs only Debian 12's glibc.
      - name: Pack the binary
        run: |
          docker cp "$(docker create machi):/usr/local/bin/machi" machi
          tar -czf "machi-linux-$ARCH.tar.gz" machi LICENSE .env.example deploy/machi.service
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.arch }}
          path: machi-linux-*.tar.gz
      - name: Push the image
        env:
          TOKEN: ${{ github.token }}
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME-$ARCH"
          echo "$TOKEN" | docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin
          docker tag machi "$image"
          docker push "$image"

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Join the two images under the tag and `latest`
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          echo "$GH_TOKEN" | docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin
          docker buildx imagetools create --tag "$image:$GITHUB_REF_NAME" --tag "$image:latest" \
            "$image:$GITHUB_REF_NAME-x86_64" "$image:$GITHUB_REF_NAME-aarch64"
      - name: Publish the binaries
        run: |
          sha256sum machi-linux-*.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes \
            machi-linux-*.tar.gz SHA256SUMS
